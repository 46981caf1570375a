package solve

import (
	"context"
	"slices"
)

const maxNewtonSteps = 200

// Exact finds the maximum-likelihood weights, leaving out redundant terms. If
// there is no finite maximum, it stops with the status Separated.
func (p *Problem) Exact(ctx context.Context, observe Observer) (Result, error) {
	if p.Data.HasFarValues() {
		return p.exactWithFarValues(ctx, observe)
	}
	return p.exact(ctx, observe)
}

func (p *Problem) exact(ctx context.Context, observe Observer) (Result, error) {
	s := &search{evaluate: p.Evaluate, at: Point{Weights: p.Null(), Loss: p.NullCost()}, observe: observe}
	observe.tell(0, s.at, 0)
	free, err := p.startFromSample(ctx, s)
	if err == nil && free == nil {
		if err = s.refactor(ctx, p.Estimable(), redundantShare); err == nil {
			free = s.factor.Mask()
		}
	}
	if err != nil {
		return Result{}, err
	}
	return p.newton(ctx, s, free)
}

// sampleSize is the number of rows whose Hessian stands in well for the whole one.
func (p *Problem) sampleSize() int { return max(1000, 16*p.Size(), p.Data.Len()/32) }

// startFromSample brings a large problem close to its optimum with the Hessian
// of a sample. It returns the free weights, or nil if the problem is too small to gain.
func (p *Problem) startFromSample(ctx context.Context, s *search) ([]bool, error) {
	if p.Data.Len() < max(20_000, 4*p.sampleSize()) {
		return nil, nil
	}
	data, err := p.Data.With(p.Data.Sample(p.sampleSize())).Compact(ctx)
	if err != nil {
		return nil, err
	}
	sample := p.on(data)
	if slices.Contains(sample.Totals, 0) {
		return nil, nil
	}
	trial := &search{evaluate: sample.Evaluate, at: Point{Weights: s.at.Weights}}
	if err := trial.refactor(ctx, p.Estimable(), 100*redundantShare); err != nil {
		return nil, err
	}
	// Terms that are independent in a sample are so in the whole; the reverse has to be checked.
	free := trial.factor.Mask()
	if len(trial.factor.Dropped) > 0 {
		if err := s.refactor(ctx, p.Estimable(), redundantShare); err != nil || !slices.Equal(s.factor.Mask(), free) {
			return nil, err
		}
	}
	if _, err := trial.approach(ctx, 0.1*float64(len(trial.factor.Kept))/float64(data.Len())); err != nil {
		return nil, err
	}
	if err := trial.refactor(ctx, free, singularShare); err != nil || len(trial.factor.Dropped) > 0 {
		return nil, err
	}
	start, err := p.Evaluate(ctx, trial.at.Weights, false)
	if err != nil || !(start.Cost < s.at.Loss+0.1) {
		return nil, err
	}
	s.at, s.factor, s.iterations = start, trial.factor, 1
	s.observe.tell(1, start, 0.1)
	_, err = s.approach(ctx, settled/4)
	s.factor = nil
	return free, err
}

// newton takes full Newton steps to the optimum, watching for separation.
func (p *Problem) newton(ctx context.Context, s *search, free []bool) (Result, error) {
	var previous []float64
	lastDecrement := 1.0
	for steps := 0; ; steps++ {
		if steps > 0 || s.factor == nil {
			if err := s.refactor(ctx, free, singularShare); err != nil {
				return Result{}, err
			}
		}
		s.pairs = nil
		step, decrement := s.direction()
		stuck := steps > 0 && len(s.factor.Dropped) > 0 || steps == maxNewtonSteps
		// Near a finite optimum the decrement collapses. Under separation it only shrinks by a steady factor.
		slow := steps >= 4 && decrement > lastDecrement/10
		done := decrement < settled || slow && decrement < unmeasurable/100
		if stuck && previous != nil {
			step = previous
		}
		if slow || done || stuck {
			separation, err := p.separation(ctx, s.at, step, done || stuck)
			if err != nil || separation != nil {
				result := s.result(Separated, free)
				result.Separation, result.Factor = separation, nil
				return result, err
			}
		}
		if done && len(s.factor.Dropped) == 0 {
			s.at.Weights = moved(s.at.Weights, 1, step)
			return s.result(Converged, free), nil
		}
		if fell, err := s.advance(ctx, step, decrement, true); !fell || stuck {
			return s.result(StoppedShort, free), err
		}
		previous, lastDecrement = step, decrement
	}
}
