package infer

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// CanProfile reports a Firth fit that is small enough for profile intervals to take seconds at most.
func CanProfile(fit *model.Fit) bool {
	const mostWork = 2e8
	data, weights := fit.Problem.Data, float64(EstimatedWeights(fit.Model))
	perRow := float64(len(data.Terms) + 4)
	return fit.Method == model.Firth && fit.Covariance != nil && weights*(float64(data.Len())*perRow*perRow+weights*weights*weights) < mostWork
}

// Profile returns a Firth fit's coefficients with profile-likelihood intervals and penalised likelihood-ratio p-values.
func Profile(ctx context.Context, fit *model.Fit, progress func(float64)) ([]Coefficient, error) {
	rows, estimates := Wald(fit.Model), fit.Coefficients()
	var done atomic.Int64
	return rows, kernel.Each(ctx, len(rows), func(_, i int) error {
		p, err := newProfiler(ctx, fit, estimates[i])
		if err != nil {
			return err
		}
		var bounds [2]float64
		for side, direction := range []float64{-1, 1} {
			if bounds[side], err = p.bound(ctx, direction); err != nil {
				return err
			}
		}
		atZero, err := p.walkTo(ctx, 0)
		rows[i].setInterval(bounds[0]/p.scale, bounds[1]/p.scale, estimates[i].Term >= 0)
		rows[i].Z, rows[i].P = model.NoFigure(), LikelihoodRatio(p.problem.Total*(atZero.Cost-p.best.Cost), 1).P
		progress(float64(done.Add(1)) / float64(len(rows)))
		return err
	})
}

// profiler holds one weight at a value and fits the others.
type profiler struct {
	problem      *solve.Problem
	best         solve.Result
	weight       int
	free         []bool
	scale, error float64
	// drift is how the other weights follow this one near the optimum.
	drift []float64
}

func newProfiler(ctx context.Context, fit *model.Fit, c model.Coefficient) (p *profiler, err error) {
	p = &profiler{problem: fit.Problem.Clone(), best: fit.Solution, weight: c.Weight, free: slices.Clone(fit.Solution.Free)}
	p.free[c.Weight], p.scale = false, p.problem.Data.Scales[c.Weight]
	p.error = c.Error * p.scale
	if c.Term < 0 {
		// The reported intercept is a single weight only on uncentred terms.
		uncentred, start := *p.problem.Data.Transform, slices.Clone(p.best.Weights)
		uncentred.Centres, start[0] = make([]float64, len(start)), c.Estimate
		p.problem.Data.Transform = &uncentred
		if p.best, err = p.problem.RefitFirth(ctx, fit.Solution, start, fit.Solution.Free); err != nil || p.best.Factor == nil {
			p.best.Cost, p.drift = math.NaN(), start
			return p, err
		}
	}
	unit := make([]float64, len(p.free))
	unit[p.weight] = 1
	p.drift = p.best.Factor.Solve(unit)
	kernel.Standardise(p.drift, p.drift, 0, 1/p.drift[p.weight])
	return p, nil
}

// at fits with the weight held at a value, starting from a nearby fit. The cost is NaN if that fails.
func (p *profiler) at(ctx context.Context, near solve.Result, value float64) (solve.Result, error) {
	start := slices.Clone(near.Weights)
	kernel.AddScaled(start, value-start[p.weight], p.drift)
	start[p.weight] = value
	result, err := p.problem.RefitFirth(ctx, p.best, start, p.free)
	if result.Status != solve.Converged {
		result.Cost = math.NaN()
	}
	return result, err
}

// walkTo reaches a distant value in a few steps, so as to stay in the same valley.
func (p *profiler) walkTo(ctx context.Context, value float64) (result solve.Result, err error) {
	from := p.best.Weights[p.weight]
	steps := math.Ceil(min(8, max(1, math.Abs(value-from)/p.error/2)))
	result = p.best
	for step := 1.0; step <= steps && err == nil && !math.IsNaN(result.Cost); step++ {
		result, err = p.at(ctx, result, from+(value-from)*step/steps)
	}
	return result, err
}

// bound finds where the root of twice the lost log-likelihood is Z95, by Newton's method within a bracket.
func (p *profiler) bound(ctx context.Context, direction float64) (float64, error) {
	inside, outside, distance, near := 0.0, math.Inf(1), model.Z95*p.error, p.best
	for try := 0; try < 60 && !math.IsNaN(p.best.Cost); try++ {
		value := p.best.Weights[p.weight] + direction*distance
		result, err := p.at(ctx, near, value)
		if err != nil {
			return 0, err
		}
		root, next := math.Sqrt(max(0, 2*p.problem.Total*(result.Cost-p.best.Cost))), math.NaN()
		if math.Abs(root-model.Z95) < 1e-8 || outside-inside < 1e-9*distance {
			return value, nil
		}
		if root < model.Z95 {
			inside, near = distance, result
		} else {
			outside = distance
		}
		if !math.IsNaN(root) {
			next = distance + (model.Z95-root)*root/(direction*p.problem.Total*result.Gradient[p.weight])
		}
		if limit := min(outside, 2*distance); next > inside && next < limit {
			distance = next
		} else {
			distance = min(limit, inside/2+outside/2)
		}
	}
	return math.NaN(), nil
}
