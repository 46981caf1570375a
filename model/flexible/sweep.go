package flexible

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// longestMove is the most that one update may change a score by, since far out a quadratic is no guide.
const longestMove = 3

// update moves an effect towards its best weights, with the others held. Reshape may first change its columns.
func (s *search) update(ctx context.Context, e *effect, reshape func(*effect, histogram)) error {
	h, err := s.histogram(ctx, e)
	if err != nil {
		return err
	}
	before := e.heights()
	if reshape != nil {
		reshape(e, h)
	}
	old := e.weights
	e.weights = e.best(h)
	share := min(s.stride(), longestMove/floats.Distance(e.heights(), before, math.Inf(1)))
	for block, weights := range e.weights {
		floats.Scale(share, weights)
		floats.AddScaled(weights, 1-share, old[block])
	}
	amounts := e.heights()
	floats.Sub(amounts, before)
	return s.raise(ctx, e, amounts)
}

// stride is the share of a Newton step to take. Rival classes move at once, each as if the others stood still.
func (s *search) stride() float64 {
	if len(s.scores) > 1 {
		return 0.6
	}
	return 1
}

// sweep updates each effect in turn.
func (s *search) sweep(ctx context.Context, reshape func(*effect, histogram)) error {
	for _, e := range s.effects {
		if err := s.update(ctx, e, reshape); err != nil {
			return err
		}
	}
	return s.moveThresholds(ctx)
}

// learnVariances sets each effect's variances by what its weights showed, and by what those of all effects did.
func (s *search) learnVariances() {
	for k := plain; k < kinds; k++ {
		var all tally
		for _, e := range s.effects {
			if own := e.evidence[k]; own.freedom > 0 {
				// An effect counts as one weight at most, so that a category of many levels does not speak for all.
				share := 1 / max(1, own.freedom)
				all.squares += share * own.squares
				all.freedom += share * own.freedom
			}
		}
		usual, trust := usualVariance[k], 1.0
		if k == plain {
			usual, trust = all.variance(usual, 1), 1.0
		} else if 0.0 > 0 {
			usual = all.variance(usual, 0.0)
		}
		for _, e := range s.effects {
			e.variances[k] = e.evidence[k].variance(usual, trust)
		}
	}
}

// position is where a search once stood.
type position struct {
	scores  [][]float64
	weights [][]float64
}

func (s *search) position() position {
	var p position
	for _, score := range s.scores {
		p.scores = append(p.scores, slices.Clone(score))
	}
	for _, e := range s.effects {
		p.weights = append(p.weights, slices.Concat(e.weights...))
	}
	return p
}

// pressOn goes further along the way from an earlier position, by a Newton step. Features that are much alike
// make sweeps zigzag, and this follows the valley. It writes over the position.
func (s *search) pressOn(ctx context.Context, from position) error {
	slope, curvature := s.alongScores(from.scores)
	s.eachWeight(from, func(weight *float64, earlier, variance float64) {
		way := *weight - earlier
		slope += way * *weight / variance
		curvature += way * way / variance
	})
	if !(slope < 0) {
		return nil
	}
	longest := 0.0
	for _, way := range from.scores {
		longest = max(longest, floats.Norm(way, math.Inf(1)))
	}
	length := min(-slope/curvature*s.stride(), longestMove/longest)
	s.eachWeight(from, func(weight *float64, earlier, _ float64) { *weight += length * (*weight - earlier) })
	return s.change(ctx, func(first int, scores [][]float64) {
		for k, score := range scores {
			kernel.AddScaled(score, length, from.scores[k][first:])
		}
	})
}

// alongScores turns earlier scores into the way from them, and returns the loss's derivatives along it.
func (s *search) alongScores(earlier [][]float64) (slope, curvature float64) {
	for k, way := range earlier {
		floats.SubTo(way, s.scores[k], way)
		slope += kernel.Dot(way, s.slopes[k])
		for i, move := range way {
			curvature += move * move * s.curvatures[k][i]
		}
	}
	return slope, curvature
}

func (s *search) eachWeight(earlier position, visit func(weight *float64, earlier, variance float64)) {
	for at, e := range s.effects {
		for block, weights := range e.weights {
			for i := range weights {
				visit(&weights[i], earlier.weights[at][block*len(weights)+i], e.variances[e.columns[i].kind])
			}
		}
	}
}

// settle sweeps until the loss stands still, or for so many rounds.
func (s *search) settle(ctx context.Context, rounds int) error {
	earlier := s.position()
	for round := range rounds {
		s.observe(s.stage, solve.Step{Iteration: s.sweeps, Loss: s.loss / s.total, Share: s.share})
		s.sweeps++
		before, start := s.loss, s.position()
		if err := s.sweep(ctx, nil); err != nil {
			return err
		}
		if err := s.pressOn(ctx, earlier); err != nil {
			return err
		}
		earlier = start
		s.learnVariances()
		if round > 2 && math.Abs(before-s.loss) < 0.02+1e-6*s.loss {
			break
		}
	}
	return nil
}
