package solve

import (
	"context"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// The Hessian here is not exact, so the last digits take a few more steps than Newton's method needs.
const maxFirthSteps, polishingSteps = 500, 5

const determinantRounding = 2e-15

// Firth maximises a binary likelihood times the root of the information's
// determinant, which has a finite maximum even under separation.
func (p *Problem) Firth(ctx context.Context, observe Observer) (Result, error) {
	s := &search{evaluate: p.Evaluate, at: Point{Weights: p.Null()}}
	if err := s.refactor(ctx, p.Estimable(), redundantShare); err != nil {
		return Result{}, err
	}
	terms := s.factor.Mask()
	result, err := p.firthFrom(ctx, p.Null(), terms, observe)
	if err != nil || !p.Data.HasFarValues() {
		return result, err
	}
	return p.betterFirth(ctx, result, observe)
}

func (p *Problem) firthFrom(ctx context.Context, start []float64, terms []bool, observe Observer) (Result, error) {
	s := &search{evaluate: p.firthObjective(terms), observe: observe}
	return p.firth(ctx, s, start, terms, forWeights)
}

// RefitFirth fits the free weights again, holding the others at zero. The penalty stays that of the full model.
func (p *Problem) RefitFirth(ctx context.Context, full Result, free []bool) (Result, error) {
	start := p.Null()
	if p.Data.HasFarValues() {
		start = slices.Clone(full.Weights) // of the two maxima, stay by the full model's
		keepFree(start, free)
	}
	return p.firth(ctx, &search{evaluate: p.firthObjective(full.Free)}, start, free, forCost)
}

// HoldFirth fits the weights again, holding one combination of them at its value in start.
func (p *Problem) HoldFirth(ctx context.Context, full Result, start, held []float64) (Result, error) {
	return p.firth(ctx, &search{evaluate: p.firthObjective(full.Free), held: held}, start, full.Free, forCost)
}

// precision is how close to its optimum a run must come.
type precision int

const (
	// forWeights gives all the digits of the weights.
	forWeights precision = iota
	// forCost gives a chi-squared to about nine decimals.
	forCost
)

// tolerance returns the decrement under which a run is there, and how many more steps it should then take.
func (p *Problem) tolerance(need precision, at Point) (decrement float64, polish int) {
	if need == forCost {
		return max(settled, 1e-9/p.Total, at.Noise/10), 0
	}
	return max(settled, at.Noise/1e4), polishingSteps
}

func (p *Problem) firth(ctx context.Context, s *search, start []float64, free []bool, need precision) (Result, error) {
	var err error
	if s.at, err = s.evaluate(ctx, start, true); err != nil || math.IsInf(s.at.Cost, 0) {
		return s.result(StoppedShort, free), err
	}
	s.observe.tell(0, s.at, 0)
	polished := 0
	for s.iterations < maxFirthSteps {
		if err := s.refactor(ctx, free, singularShare); err != nil {
			return Result{}, err
		}
		step, decrement := s.direction()
		tolerance, polish := p.tolerance(need, s.at)
		if decrement < tolerance {
			polished++
		}
		if polished > polish || decrement < settled*1e-6 {
			return s.result(Converged, free), nil
		}
		// Far from the optimum the Hessian changes too fast for the corrections to hold.
		if decrement*p.Total > 1 {
			s.pairs = nil
			step, decrement = s.direction()
		}
		corrected := len(s.pairs) > 0
		fell, err := s.advance(ctx, step, decrement, true)
		switch {
		case err != nil:
			return Result{}, err
		case fell:
		case corrected:
			s.pairs = nil
		case decrement < 1e4*s.noise():
			return s.result(Converged, free), nil
		default:
			return s.result(StoppedShort, free), nil
		}
	}
	return s.result(StoppedShort, free), s.refactor(ctx, free, singularShare)
}

// firthObjective takes two passes: one for the information, and one for each
// row's leverage h. Its Hessian weighs each row by 1+h, as R's logistf does.
func (p *Problem) firthObjective(terms []bool) objective {
	return func(ctx context.Context, weights []float64, _ bool) (Point, error) {
		plain, err := p.Evaluate(ctx, weights, true)
		if err != nil {
			return Point{}, err
		}
		information, err := Factorise(ctx, plain.Hessian, terms)
		if err != nil || len(information.Dropped) > 0 {
			return Point{Weights: weights, Cost: math.Inf(1)}, err
		}
		covariance, err := information.Inverse(ctx, 1/p.Total)
		if err != nil {
			return Point{}, err
		}
		total, err := p.accumulate(ctx, true, func(block *design.Block, seen design.Observations, into sums, s *scratch) {
			scores, slopes, curvatures, leverage := s.columns[0][:block.N], s.columns[1], s.columns[2], s.columns[3][:block.N]
			block.Scores(scores, weights)
			block.AddOffset(scores)
			kernel.LogLoss(scores, noClass[:block.N], nil, slopes, curvatures) // for class 0, the slope is the probability
			block.Quadratic(leverage, covariance, len(weights))
			kernel.Multiply(leverage, leverage, curvatures)
			weighted(leverage, seen.Weights)
			kernel.Standardise(scores, slopes, 0.5, 1)
			block.AddTransposed(into[1:], weighted(scores, leverage))
			p.Data.NewGram(into[1+len(weights):]).Add(block, weighted(leverage, curvatures), s.gram)
		})
		if err != nil {
			return Point{}, err
		}
		extra := p.pointOf(weights, total)
		kernel.AddScaled(plain.Gradient, 1, extra.Gradient)
		kernel.AddScaled(plain.Hessian, 1, extra.Hessian)
		plain.Cost -= information.LogDeterminant() / (2 * p.Total)
		// Where terms nearly repeat each other, the determinant loses as many digits as their variance is inflated.
		for i := range weights {
			plain.Noise += determinantRounding * plain.Hessian[i*len(weights)+i] * covariance[i*len(weights)+i]
		}
		return plain, nil
	}
}
