package solve

import (
	"context"
	"math"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// The Hessian here is not exact, so the last digits take a few more steps than Newton's method needs.
const maxFirthSteps, polishingSteps = 500, 5

// Firth maximises a binary likelihood times the root of the information's
// determinant, which has a finite maximum even under separation.
func (p *Problem) Firth(ctx context.Context, observe Observer) (Result, error) {
	s := &search{evaluate: p.Evaluate, at: Point{Weights: p.Null()}}
	if err := s.refactor(ctx, p.Estimable(), redundantShare); err != nil {
		return Result{}, err
	}
	terms := s.factor.Mask()
	return p.firth(ctx, s.at.Weights, terms, terms, polishingSteps, observe)
}

// RefitFirth fits the free weights again, holding the others at their values in start. The penalty stays that of the full model.
func (p *Problem) RefitFirth(ctx context.Context, full Result, start []float64, free []bool) (Result, error) {
	return p.firth(ctx, start, full.Free, free, 0, nil)
}

func (p *Problem) firth(ctx context.Context, start []float64, terms, free []bool, polish int, observe Observer) (_ Result, err error) {
	s := &search{evaluate: p.firthObjective(terms), observe: observe}
	if s.at, err = s.evaluate(ctx, start, true); err != nil || math.IsInf(s.at.Cost, 0) {
		return s.result(StoppedShort, free), err
	}
	observe.tell(0, s.at, 0)
	for s.iterations < maxFirthSteps {
		if err := s.refactor(ctx, free, singularShare); err != nil {
			return Result{}, err
		}
		step, decrement := s.direction()
		if decrement < settled {
			if polish--; polish < 0 || decrement < settled*1e-6 {
				return s.result(Converged, free), nil
			}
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
		case !fell && corrected:
			s.pairs = nil
		case !fell && decrement < 1e4*unmeasurable:
			return s.result(Converged, free), nil
		case !fell:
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
		return plain, nil
	}
}
