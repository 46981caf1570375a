package solve

import (
	"context"
	"math"
	"slices"
)

// A row with a far value has nearly all the curvature in its direction. Newton's method then only edges that row
// further onto its own side, which looks like separation or like the optimum, while the other rows wait.
// Those others settle both questions: if they have a finite optimum, so have all the rows.

func (p *Problem) exactWithFarValues(ctx context.Context, observe Observer) (Result, error) {
	near, err := p.on(p.Data.Near()).Exact(ctx, nil)
	if err != nil {
		return Result{}, err
	}
	s := &search{evaluate: p.Evaluate, at: Point{Weights: p.Null()}, observe: observe, extraHalvings: 60}
	if err := s.refactor(ctx, p.Estimable(), redundantShare); err != nil {
		return Result{}, err
	}
	needsFarRows := slices.ContainsFunc(s.factor.Kept, func(weight int) bool { return !near.Free[weight] })
	if near.Status != Converged || needsFarRows {
		whole, err := p.exact(ctx, observe)
		if whole.Status == Separated && near.Status == Separated {
			whole.Separation = near.Separation
		}
		return whole, err
	}
	observe.tell(0, s.at, 0)
	// Far rows that agree with the others change nothing. One that does not is best approached from no slope at all.
	start, err := p.Evaluate(ctx, near.Weights, true)
	if err != nil {
		return Result{}, err
	}
	if start.Cost < s.at.Cost {
		s.at = start
	}
	return p.settle(ctx, s, near.Free)
}

// settle takes Newton steps towards an optimum that is known to exist, until the curvature too has stopped changing.
func (p *Problem) settle(ctx context.Context, s *search, free []bool) (Result, error) {
	const steadyLogDeterminant = 0.01
	lastLogDeterminant, lastDecrement := math.Inf(1), math.Inf(1)
	for range 5 * maxNewtonSteps {
		// While a far row drowns a weight, that weight stands still.
		if err := s.refactor(ctx, free, 10*singularShare); err != nil {
			return Result{}, err
		}
		s.pairs = nil
		step, decrement := s.direction()
		logDeterminant := s.factor.LogDeterminant()
		isSteady := math.Abs(logDeterminant-lastLogDeterminant) < steadyLogDeterminant
		atRounding := decrement < unmeasurable/100 && decrement > lastDecrement/10
		if isSteady && (decrement < settled || atRounding) {
			if len(s.factor.Dropped) > 0 {
				break
			}
			return s.result(Converged, free), nil
		}
		if fell, err := s.advance(ctx, step, decrement, false); !fell {
			return s.result(StoppedShort, free), err
		}
		lastLogDeterminant, lastDecrement = logDeterminant, decrement
	}
	return s.result(StoppedShort, free), nil
}

// betterFirth returns the higher of two maxima. The penalty rewards a far row's curvature, so it makes
// a maximum with no slope, which is the one found from the start; the other is by the near rows' own fit.
func (p *Problem) betterFirth(ctx context.Context, found Result, observe Observer) (Result, error) {
	near, err := p.on(p.Data.Near()).Firth(ctx, nil)
	if err != nil || near.Status != Converged {
		return found, err
	}
	other, err := p.firthFrom(ctx, near.Weights, near.Free, nil)
	if err != nil || other.Status != Converged {
		return found, err
	}
	if found.Status == Converged && found.Cost < other.Cost {
		return found, nil
	}
	other.Iterations += found.Iterations + 1
	observe.tell(other.Iterations, other.Point, 1)
	return other, nil
}
