package solve

import (
	"context"
	"math"

	"logitlab/model/kernel"
)

// Descent is the settings of gradient descent, which starts from zero weights.
type Descent struct {
	// Rate is the learning rate. At 0 it is chosen anew as the run goes.
	Rate float64
	// BatchSize is the number of rows in each step, and 0 for all of them.
	BatchSize int
	// Iterations is the most passes over the rows. The run ends sooner once no part of the gradient exceeds Tolerance.
	Iterations int
	Tolerance  float64
	Seed       uint64
	// Ridge is the lambda of a ridge penalty, or 0.
	Ridge float64
}

// stepper makes one pass over the rows from a point.
type stepper func(ctx context.Context, from Point) (Point, error)

// Descend runs gradient descent on the free weights.
func (p *Problem) Descend(ctx context.Context, settings Descent, free []bool, observe Observer) (Result, error) {
	shrink, err := p.ridge(ctx, settings.Ridge)
	if err != nil {
		return Result{}, err
	}
	evaluate := func(ctx context.Context, weights []float64) (Point, error) {
		at, err := p.Evaluate(ctx, weights, false)
		for i := range min(len(shrink), len(at.Gradient)) {
			at.Gradient[i] += shrink[i] * weights[i]
			at.Cost += shrink[i] * weights[i] * weights[i] / 2
		}
		keepFree(at.Gradient, free)
		return at, err
	}
	start := make([]float64, p.Size())
	if _, ordered := p.Family.(Ordinal); ordered {
		start = p.Null() // thresholds that are all zero leave no room for the middle classes
	}
	at, err := evaluate(ctx, start)
	if err != nil {
		return Result{}, err
	}
	step := batchStepper(evaluate, settings.Rate)
	if settings.BatchSize > 0 && settings.BatchSize < p.Data.Len() {
		step = p.epochStepper(evaluate, settings, free, shrink)
	}
	observe.tell(0, at, 0)
	result, first, lastRise, share := Result{Status: Converged, Free: free}, at.Cost, 0, 0.0
	for steepest(at.Gradient) > settings.Tolerance {
		if result.Iterations == settings.Iterations {
			result.Status = unfinished(at.Cost, first, lastRise, result.Iterations)
			break
		}
		next, err := step(ctx, at)
		if err != nil {
			return Result{}, err
		}
		if !(next.Cost < 1e100 && steepest(next.Weights) < 1e100) { // also catches NaN
			result.Status = Diverged
			break
		}
		if result.Iterations++; next.Cost > at.Cost+unmeasurable {
			lastRise = result.Iterations
		}
		if at = next; result.Iterations < 100 || result.Iterations%16 == 0 {
			share = max(float64(result.Iterations)/float64(settings.Iterations), math.Pow(closeness(steepest(at.Gradient), settings.Tolerance), 4))
		}
		observe.tell(result.Iterations, at, share)
	}
	result.Point = at
	return result, nil
}

// ridge returns the curvature that a ridge penalty adds to each weight, or nil for no penalty.
func (p *Problem) ridge(ctx context.Context, lambda float64) ([]float64, error) {
	if lambda == 0 {
		return nil, nil
	}
	shrink, err := p.spreads(ctx)
	for i, spread := range shrink {
		shrink[i] = lambda * spread * spread
	}
	return shrink, err
}

func unfinished(cost, first float64, lastRise, iterations int) Status {
	switch {
	case cost > first:
		return Diverged
	case lastRise > 0 && lastRise >= iterations-max(2, iterations/10):
		return Unsteady
	}
	return StoppedShort
}

func keepFree(values []float64, free []bool) {
	for i := range values {
		if !free[i] {
			values[i] = 0
		}
	}
}

func steepest(gradient []float64) (most float64) {
	for _, slope := range gradient {
		most = max(most, math.Abs(slope))
	}
	return most
}

type evaluator func(ctx context.Context, weights []float64) (Point, error)

// batchStepper steps against the whole gradient. With no rate given, it takes
// Barzilai and Borwein's, and stays put for an iteration when that overshoots.
func batchStepper(evaluate evaluator, rate float64) stepper {
	if rate > 0 {
		return func(ctx context.Context, from Point) (Point, error) {
			return evaluate(ctx, moved(from.Weights, -rate, from.Gradient))
		}
	}
	rate = 1
	var shortRates [5]float64
	steps := 0
	return func(ctx context.Context, from Point) (Point, error) {
		next, err := evaluate(ctx, moved(from.Weights, -rate, from.Gradient))
		if err != nil || !(next.Cost <= from.Cost+1e-15) {
			rate /= 4
			return from, err
		}
		change := moved(next.Gradient, -1, from.Gradient)
		bend := -rate * kernel.Dot(from.Gradient, change)
		if !(bend > 0) {
			rate *= 2
			return next, nil
		}
		long, short := rate*rate*kernel.Dot(from.Gradient, from.Gradient)/bend, bend/kernel.Dot(change, change)
		shortRates[steps%len(shortRates)], steps = short, steps+1
		// Short steps clear the steep directions out of the gradient, until a long one is safe.
		if rate = long; short < 0.8*long {
			for _, recent := range shortRates[:min(steps, len(shortRates))] {
				rate = min(rate, recent)
			}
		}
		return next, nil
	}
}
