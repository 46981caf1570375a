package infer

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// CanProfile reports a Firth fit that is small enough for profile intervals to take seconds at most.
func CanProfile(fit *model.Fit) bool {
	const mostWork = 2e8
	data, weights := fit.Problem.Data, float64(fit.EstimatedWeights())
	perRow := float64(len(data.Terms) + 4)
	work := weights * (float64(data.Len())*perRow*perRow + weights*weights*weights)
	return fit.Method == model.Firth && fit.HasLikelihood() && work < mostWork
}

// Profile returns a Firth fit's coefficients with profile-likelihood intervals and penalised likelihood-ratio p-values.
func Profile(ctx context.Context, fit *model.Fit, progress func(float64)) ([]Coefficient, error) {
	rows, estimates := Wald(fit.Model), fit.Coefficients()
	var done atomic.Int64
	return rows, kernel.Each(ctx, len(rows), func(_, i int) error {
		estimate, err := newProfiler(fit, estimates[i]).run(ctx)
		rows[i].set(estimate, estimates[i].Term >= 0)
		rows[i].Z = model.NoFigure()
		progress(float64(done.Add(1)) / float64(len(rows)))
		return err
	})
}

// profiler holds one coefficient at a value and fits the rest.
type profiler struct {
	problem         *solve.Problem
	best            solve.Result
	estimate, error float64
	// held is the combination of the solver's weights that gives the coefficient.
	held []float64
	// drift is how the weights move near the optimum when the coefficient rises by 1.
	drift []float64
}

func newProfiler(fit *model.Fit, c model.Coefficient) *profiler {
	p := &profiler{problem: fit.Problem.Clone(), best: fit.Solution, estimate: c.Estimate, error: c.Error}
	p.held = make([]float64, len(fit.Weights))
	for _, share := range c.Weights {
		p.held[share.At] += share.Times
	}
	floats.Div(p.held, fit.WeightScales())
	p.drift = p.best.Factor.Solve(p.held)
	floats.Scale(1/kernel.Dot(p.drift, p.held), p.drift)
	return p
}

func (p *profiler) run(ctx context.Context) (Estimate, error) {
	low, err := p.bound(ctx, -1)
	if err != nil {
		return Estimate{}, err
	}
	high, err := p.bound(ctx, 1)
	if err != nil {
		return Estimate{}, err
	}
	atZero, err := p.walkTo(ctx, 0)
	test := LikelihoodRatio(p.problem.Total*(atZero.Cost-p.best.Cost), 1)
	return Estimate{Value: p.estimate, Low: low, High: high, P: float64(test.P)}, err
}

// at fits with the coefficient held at a value, starting from a nearby fit. The cost is NaN if that fails.
func (p *profiler) at(ctx context.Context, near solve.Result, value float64) (solve.Result, error) {
	start := slices.Clone(near.Weights)
	kernel.AddScaled(start, value-kernel.Dot(p.held, start), p.drift)
	result, err := p.problem.HoldFirth(ctx, p.best, start, p.held)
	if result.Status != solve.Converged {
		result.Cost = math.NaN()
	}
	return result, err
}

// walkTo reaches a distant value in a few steps, so as to stay in the same valley.
func (p *profiler) walkTo(ctx context.Context, value float64) (result solve.Result, err error) {
	from := p.estimate
	steps := math.Ceil(min(8, max(1, math.Abs(value-from)/p.error/2)))
	result = p.best
	for step := 1.0; step <= steps && err == nil && !math.IsNaN(result.Cost); step++ {
		result, err = p.at(ctx, result, from+(value-from)*step/steps)
	}
	return result, err
}

// bound finds where the root of twice the lost log-likelihood is Z95, by Newton's method within a bracket.
func (p *profiler) bound(ctx context.Context, direction float64) (float64, error) {
	// Newton's step from this close leaves an error of about its square.
	const closeEnough = 1e-4
	inside, outside := 0.0, math.Inf(1)
	distance, near := model.Z95*p.error, p.best
	for range 60 {
		result, err := p.at(ctx, near, p.estimate+direction*distance)
		if err != nil {
			return 0, err
		}
		root := math.Sqrt(max(0, 2*p.problem.Total*(result.Cost-p.best.Cost)))
		if root < model.Z95 {
			inside, near = distance, result
		} else {
			outside = distance
		}
		next := math.NaN()
		if !math.IsNaN(root) {
			slope := direction * p.problem.Total * kernel.Dot(result.Gradient, p.drift)
			next = distance + (model.Z95-root)*root/slope
		}
		limit := min(outside, 2*distance)
		switch {
		case math.Abs(next-distance) < closeEnough*distance:
			return p.estimate + direction*next, nil
		case outside-inside < closeEnough*distance: // the profile jumps here from one maximum to another
			return p.estimate + direction*distance, nil
		case next > inside && next < limit:
			distance = next
		default:
			distance = min(limit, inside/2+outside/2)
		}
	}
	return math.NaN(), nil
}
