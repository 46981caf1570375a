package solve

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// The problems here differ a little from one that has been solved, whose Hessian then saves most of the passes.

// Refit fits a model with other terms than a solved one. The factor is that one's Hessian in the weights to fit.
// It is for comparing costs, so it works out no Hessian unless it must.
func (p *Problem) Refit(ctx context.Context, full Result, factor *Factor) (result Result, err error) {
	if p.Data.HasFarValues() {
		return p.Exact(ctx, nil) // a far row's curvature changes too fast for the full model's to be a guide
	}
	s, free := &search{evaluate: p.Evaluate, factor: factor}, factor.Mask()
	start, _ := nearest(full.Point, factor)
	if s.at, err = p.Evaluate(ctx, start, false); err != nil {
		return result, err
	}
	if !(s.at.Cost < p.NullCost()) {
		if s.at, err = p.Evaluate(ctx, p.Null(), false); err != nil {
			return result, err
		}
	}
	// The last step is not taken but allowed for, which leaves a chi-squared right to about six decimals.
	if near, err := s.approach(ctx, max(100*settled, min(1e-9, 1e-5/p.Total))); near || err != nil {
		_, decrement := s.direction()
		s.at.Cost -= decrement / 2
		s.at.Loss = s.at.Cost
		return s.result(Converged, free), err
	}
	s.factor = nil
	return p.newton(ctx, s, free)
}

// nearest returns the lowest point of the quadratic around another, among those where only the factor's weights
// are not zero, and the change in the cost that it expects there.
func nearest(from Point, factor *Factor) (weights []float64, change float64) {
	free := factor.Mask()
	weights = slices.Clone(from.Weights)
	slope := slices.Clone(from.Gradient)
	for i, weight := range from.Weights {
		if !free[i] && weight != 0 {
			curvatures := from.Hessian[i*len(free):][:len(free)]
			change += weight * (weight*curvatures[i]/2 - slope[i])
			kernel.AddScaled(slope, -weight, curvatures)
			weights[i] = 0
		}
	}
	step := factor.Solve(slope)
	return moved(weights, -1, step), change - kernel.Dot(step, slope)/2
}

// Without returns the maximum-likelihood fit of all but some observations, given that of all. It
// returns nil where leaving them out changes the problem in kind, as by a lost level or separation.
func (p *Problem) Without(ctx context.Context, full Result, out design.Observations) (*Result, error) {
	// A lost direction shrinks the Hessian's determinant by far more than this, and separation takes far more steps.
	const lostLogDeterminant, mostSteps = 6, 6
	if p.Data.HasFarValues() {
		return nil, nil
	}
	part := NewProblem(p.Data.With(out), p.Family)
	less := func(all, some Point) Point {
		rest := p.Total - part.Total
		mix := func(a, b []float64) []float64 {
			return moved(floats.ScaleTo(make([]float64, len(b)), -part.Total/rest, b), p.Total/rest, a[:len(b)])
		}
		cost := (p.Total*all.Cost - part.Total*some.Cost) / rest
		return Point{Weights: some.Weights, Gradient: mix(all.Gradient, some.Gradient), Hessian: mix(all.Hessian, some.Hessian), Cost: cost, Loss: cost}
	}
	some, err := part.Evaluate(ctx, full.Weights, true)
	if err != nil {
		return nil, err
	}
	s := &search{at: less(Point{Gradient: make([]float64, len(full.Weights)), Hessian: full.Hessian, Cost: full.Cost}, some)}
	s.evaluate = func(ctx context.Context, weights []float64, _ bool) (Point, error) {
		all, err := p.Evaluate(ctx, weights, false)
		if err != nil {
			return all, err
		}
		some, err := part.Evaluate(ctx, weights, false)
		return less(all, some), err
	}
	if err := s.refactor(ctx, full.Free, singularShare); err != nil || len(s.factor.Dropped) > 0 || !(s.factor.LogDeterminant() > full.Factor.LogDeterminant()-lostLogDeterminant) {
		return nil, err
	}
	if near, err := s.approach(ctx, min(1e-5/p.Total, 1e-10)); !near || s.iterations > mostSteps {
		return nil, err
	}
	step, _ := s.direction()
	s.at.Weights = moved(s.at.Weights, 1, step)
	return new(s.result(Converged, full.Free)), nil
}
