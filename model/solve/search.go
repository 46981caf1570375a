package solve

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/kernel"
)

// search walks downhill by Newton steps. Between Hessians, it corrects the
// last one from the changes in the gradient (L-BFGS), which saves the costly passes.
type search struct {
	evaluate objective
	at       Point
	factor   *Factor
	pairs    []correction
	// held, if set, is a combination of the weights that no step may change.
	held []float64
	// extraHalvings is how often a step may be halved beyond the usual limit.
	extraHalvings int
	// iterations counts the steps taken, of which observe is told.
	iterations int
	observe    Observer
}

type correction struct {
	step, change []float64
	curvature    float64
}

const (
	// settled is the Newton decrement at which weights are right to about eight digits.
	settled = 1e-16
	// Below this decrement, rounding hides any fall in the cost, so a step is taken on trust.
	unmeasurable   = 1e-12
	maxCorrections = 20
	maxHalvings    = 40
)

// direction returns the next step, and the decrement: twice the fall in cost that it promises.
func (s *search) direction() (step []float64, decrement float64) {
	gradient := s.movable(s.at.Gradient)
	slope, shares := slices.Clone(gradient), make([]float64, len(s.pairs))
	for i, pair := range slices.Backward(s.pairs) {
		shares[i] = kernel.Dot(pair.step, slope) / pair.curvature
		kernel.AddScaled(slope, -shares[i], pair.change)
	}
	step = s.factor.Solve(s.movable(slope))
	for i, pair := range s.pairs {
		kernel.AddScaled(step, shares[i]-kernel.Dot(pair.change, step)/pair.curvature, pair.step)
	}
	decrement = kernel.Dot(step, gradient)
	floats.Scale(-1, step)
	return step, decrement
}

// movable returns a gradient less the part that only a change in the held combination could answer.
func (s *search) movable(gradient []float64) []float64 {
	if s.held == nil {
		return gradient
	}
	along := s.factor.Solve(s.held)
	return moved(gradient, -kernel.Dot(along, gradient)/kernel.Dot(along, s.held), s.held)
}

// noise is the least change in the cost that can be measured.
func (s *search) noise() float64 { return max(unmeasurable, s.at.Noise) }

// advance takes as much of a step as lowers the cost, and reports whether any did.
func (s *search) advance(ctx context.Context, step []float64, decrement float64, hessian bool) (bool, error) {
	for halvings, length := 0, 1.0; halvings < maxHalvings+s.extraHalvings; halvings, length = halvings+1, length/2 {
		next, err := s.evaluate(ctx, moved(s.at.Weights, length, step), hessian)
		if err != nil {
			return false, err
		}
		slack := -1e-4 * length * decrement
		if noise := s.noise(); decrement < noise {
			slack = noise
		}
		if math.IsNaN(next.Cost) || next.Cost > s.at.Cost+slack {
			continue
		}
		pair := correction{step: moved(next.Weights, -1, s.at.Weights), change: moved(next.Gradient, -1, s.at.Gradient)}
		if pair.curvature = kernel.Dot(pair.step, pair.change); pair.curvature > 0 {
			s.pairs = append(s.pairs[max(0, len(s.pairs)-maxCorrections+1):], pair)
		}
		s.at, s.iterations = next, s.iterations+1
		s.observe.tell(s.iterations, s.at, closeness(decrement, settled))
		return true, nil
	}
	return false, nil
}

// approach steps without new Hessians until the decrement is under the
// tolerance, which it reports, or until progress is too slow to be worth it.
func (s *search) approach(ctx context.Context, tolerance float64) (bool, error) {
	const patience = 5
	var decrements []float64
	for {
		step, decrement := s.direction()
		if decrement < tolerance {
			s.at.Hessian = nil
			return true, nil
		}
		if decrements = append(decrements, decrement); len(decrements) > patience && decrement > decrements[len(decrements)-1-patience]/100 {
			return false, nil
		}
		if fell, err := s.advance(ctx, step, decrement, false); !fell {
			return false, err
		}
	}
}

// refactor factors the Hessian at the current point, working it out if need be.
func (s *search) refactor(ctx context.Context, free []bool, share float64) (err error) {
	if s.at.Hessian == nil {
		if s.at, err = s.evaluate(ctx, s.at.Weights, true); err != nil {
			return err
		}
	}
	s.factor, err = factorise(ctx, s.at.Hessian, free, share)
	return err
}

func (s *search) result(status Status, free []bool) Result {
	return Result{Point: s.at, Status: status, Iterations: s.iterations, Free: free, Factor: s.factor}
}
