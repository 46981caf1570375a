package flexible

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// usualRounds is about how many sweeps it takes to settle.
const usualRounds = 6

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
	const amongRivals = 0.6
	if len(s.scores) > 1 {
		return amongRivals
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

// learnVariances sets each effect's variances by what its weights showed. A straight line has just one weight
// to show, so it leans on the plain weights of all the inputs, much as under a ridge penalty.
func (s *search) learnVariances() {
	const trustInOthers = 3
	var all tally
	for _, e := range s.effects {
		// Each counts as one weight at most, so that a category of many levels does not speak for all.
		own := e.evidence[plain]
		all.squares += own.squares / max(1, own.freedom)
		all.freedom += min(1, own.freedom)
	}
	usualPlain := all.variance(usualVariance[plain], 1)
	for _, e := range s.effects {
		e.variances[plain] = e.evidence[plain].variance(usualPlain, trustInOthers)
		for k := bend; k < kinds; k++ {
			e.variances[k] = e.evidence[k].variance(usualVariance[k], 1)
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
		slope += *weight * way / variance
		curvature += way * way / variance
	})
	if !(slope < 0) {
		return nil
	}
	longest := 0.0
	for _, way := range from.scores {
		longest = max(longest, floats.Norm(way, math.Inf(1)))
	}
	// A way that is mere rounding must not be magnified, since the scores and the weights would part company.
	const mostTimes = 30
	length := min(-slope/curvature*s.stride(), longestMove/longest, mostTimes)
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

// settle sweeps until the loss stands still, or for so many rounds. That brings the work up to a share of all.
func (s *search) settle(ctx context.Context, rounds int, share float64) error {
	const leastChange, leastShare = 0.08, 1e-5
	earlier := s.position()
	s.status = solve.StoppedShort
	for round := range rounds {
		s.tell()
		before, start := s.loss, s.position()
		if err := s.moveLines(ctx); err != nil {
			return err
		}
		if err := s.sweep(ctx, nil); err != nil {
			return err
		}
		if err := s.pressOn(ctx, earlier); err != nil {
			return err
		}
		earlier = start
		s.learnVariances()
		s.share += (share - s.share) / float64(min(rounds-round, usualRounds))
		if round > 1 && math.Abs(before-s.loss) < leastChange+leastShare*s.loss {
			s.status = solve.Converged
			break
		}
	}
	s.share = share
	return nil
}
