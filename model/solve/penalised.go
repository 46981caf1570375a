package solve

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
)

// Path follows the elastic net from one lambda to the next. Its penalty is
// lambda * (mix*L1 + (1-mix)/2*L2 squared) on the weights of standardised terms.
type Path struct {
	problem *Problem
	mix     float64
	// spread is each weight's term's standard deviation, and 0 for a weight without penalty.
	spread []float64
	free   []bool
	// at is the last point evaluated. Its successor's Hessian is worked out only when hessian no longer serves.
	at      Point
	hessian []float64
	// weights is the last solution, one step past at.
	weights    []float64
	iterations int
}

// The tolerances of Solve: Rough is enough to compare lambdas, and Fine gives a final fit.
const (
	Rough = 2e-6
	Fine  = 1e-17
)

// NewPath starts a path at the weights that use no feature.
func (p *Problem) NewPath(ctx context.Context, mix float64) (path *Path, err error) {
	path = &Path{problem: p, mix: mix, free: p.Estimable(), weights: p.Null()}
	if path.spread, err = p.spreads(ctx); err != nil {
		return nil, err
	}
	for i, spread := range path.spread {
		path.free[i] = path.free[i] && (spread > 0 || p.SlotOf(i) <= 0)
	}
	path.at, err = p.Evaluate(ctx, p.Null(), true)
	path.hessian = path.at.Hessian
	return path, err
}

// Products returns the mean product of each pair of slots.
func (p *Problem) Products(ctx context.Context) ([]float64, error) {
	// At scores of zero, a binary Hessian is a quarter of that, whatever the classes.
	seen := design.Observations{Rows: p.Data.Rows, Classes: make([]int32, p.Data.Len()), Weights: p.Data.Weights}
	weights := make([]float64, len(p.Data.Slots))
	if p.Data.HasOffset() {
		weights[len(weights)-1] = -1
	}
	at, err := NewProblem(p.Data.With(seen), Binary{}).Evaluate(ctx, weights, true)
	floats.Scale(4, at.Hessian)
	return at.Hessian, err
}

// spreads returns the standard deviation of each weight's term, and 0 for intercepts and thresholds.
func (p *Problem) spreads(ctx context.Context) ([]float64, error) {
	products, err := p.Products(ctx)
	if err != nil {
		return nil, err
	}
	spreads := make([]float64, p.Size())
	for i := range spreads {
		slot := max(0, p.SlotOf(i))
		mean, square := products[slot], products[slot*len(p.Data.Slots)+slot]
		if variance := square - mean*mean; slot > 0 && variance > 1e-13*square {
			spreads[i] = math.Sqrt(variance)
		}
	}
	return spreads, nil
}

// Spreads returns what each weight is multiplied by to be that of a standardised term.
func (path *Path) Spreads() []float64 { return path.spread }

// Lambdas returns glmnet's 100 steps down from the least lambda that keeps every weight at zero.
// It must be called before Solve.
func (path *Path) Lambdas() []float64 {
	const steps = 100
	top, terms := 0.0, 0
	for i, spread := range path.spread {
		if spread > 0 && path.free[i] {
			top, terms = max(top, math.Abs(path.at.Gradient[i])/spread/max(path.mix, 1e-3)), terms+1
		}
	}
	ratio := 1e-4
	if path.problem.Total < float64(terms/path.problem.Family.scores()) {
		ratio = 1e-2
	}
	lambdas := make([]float64, steps)
	for i := range lambdas {
		lambdas[i] = max(top, 1e-12) * math.Pow(ratio, float64(i)/(steps-1))
	}
	return lambdas
}

func (path *Path) penalty(lambda float64, weights []float64) (sum float64) {
	for i, w := range weights {
		size := math.Abs(w) * path.spread[i]
		sum += size * (path.mix + (1-path.mix)/2*size)
	}
	return lambda * sum
}

// Solve moves on to a lambda by proximal Newton steps. At the Rough tolerance its Loss is an estimate.
func (path *Path) Solve(ctx context.Context, lambda, tolerance float64, observe Observer) (Result, error) {
	if tolerance == Fine && path.isWideRidge() {
		if err := path.startInRowSpace(ctx, lambda); err != nil {
			return Result{}, err
		}
		observe.tell(path.iterations, path.at, 1)
	}
	lastSize := math.Inf(1)
	for steps := 0; ; steps++ {
		size, fall, err := path.propose(ctx, lambda, tolerance)
		if err != nil {
			return Result{}, err
		}
		done := size < tolerance || size < unmeasurable/100 && size > lastSize/2 && path.at.Hessian != nil
		if done || steps == 2*maxNewtonSteps {
			result := Result{Status: Converged, Iterations: path.iterations, Free: path.free}
			result.Weights, result.Loss = slices.Clone(path.weights), path.at.Loss-fall
			if !done {
				result.Status = StoppedShort
			}
			return result, nil
		}
		if err := path.advance(ctx, lambda, size, size > lastSize/30 || size > 0.02*path.at.Loss); err != nil {
			return Result{}, err
		}
		observe.tell(path.iterations, path.at, closeness(size, tolerance))
		lastSize = size
	}
}

func (path *Path) advance(ctx context.Context, lambda, size float64, refresh bool) error {
	cost := path.at.Loss + path.penalty(lambda, path.at.Weights)
	step := moved(path.weights, -1, path.at.Weights)
	for halvings, length := 0, 1.0; ; halvings, length = halvings+1, length/2 {
		weights := slices.Clone(path.weights) // the full step keeps its exact zeros
		if halvings > 0 {
			weights = moved(path.at.Weights, length, step)
		}
		next, err := path.problem.Evaluate(ctx, weights, refresh || halvings > 0)
		if err != nil {
			return err
		}
		if next.Loss+path.penalty(lambda, weights) <= cost || size < unmeasurable || halvings == maxHalvings {
			if path.at, path.iterations = next, path.iterations+1; next.Hessian != nil {
				path.hessian = next.Hessian
			}
			return nil
		}
	}
}
