package flexible

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"logitlab/model/kernel"
)

const (
	// Pairs are added in two rounds, since the first may uncover others.
	pairRounds      = 2
	mostPairsAtOnce = 8
	// Pairs are sought among so many inputs, the strongest.
	mostPaired = 30
	// A pair has at most so many combinations of levels, or levels with a curve each.
	mostCombinations = 300
	mostCurves       = 20
)

// candidate is a pair that might be added, with the support that it gained when it was last tried.
type candidate struct {
	*effect
	gain float64
}

// candidates lists the pairs of the strongest inputs.
func (s *search) candidates(ctx context.Context) ([]candidate, error) {
	strengths := make([]float64, len(s.paired))
	for input, e := range s.effects[:len(s.paired)] {
		h, err := s.histogram(ctx, e)
		if err != nil {
			return nil, err
		}
		_, strengths[input] = stat.PopMeanVariance(e.heights(), h.curvatures)
	}
	axes := slices.DeleteFunc(slices.Clone(s.paired), (*axis).isConstant)
	slices.SortStableFunc(axes, func(a, b *axis) int { return cmp.Compare(strengths[b.input], strengths[a.input]) })
	axes = axes[:min(len(axes), mostPaired)]
	slices.SortFunc(axes, func(a, b *axis) int { return a.input - b.input })
	var all []candidate
	for i, first := range axes {
		for _, second := range axes[i+1:] {
			e := newEffect(len(s.scores), first, second)
			if e.groups <= mostCurves || e.numbers == nil && e.groups <= mostCombinations {
				all = append(all, candidate{effect: e})
			}
		}
	}
	return all, nil
}

// try works out a pair's gain, against what the model leaves unexplained.
func (s *search) try(ctx context.Context, c *candidate) error {
	h, err := s.histogram(ctx, c.effect)
	if err != nil {
		return err
	}
	all := c.quadratics(h)
	without := c.support(all, pairVariances(0))
	c.gain = math.Inf(-1)
	for _, scale := range []float64{0.1, 1, 10} {
		with := c.support(all, pairVariances(scale)) - c.overlap(all, scale)
		c.gain = max(c.gain, with-without)
	}
	return nil
}

// pairVariances scales what is usual for a pair. Heights that the inputs' own effects could give are left free.
func pairVariances(scale float64) (variances [kinds]float64) {
	variances[base] = usualVariance[base]
	variances[pairBase] = usualVariance[base]
	for k := pairPlain; k < kinds; k++ {
		variances[k] = scale * usualVariance[k]
	}
	return variances
}

// overlap is the support of the part of a pair that is the same for all of a category's levels. The other input's
// own effect has taken that part already, so the pair is not to be blamed for finding nothing there.
func (e *effect) overlap(all []quadratic, scale float64) (support float64) {
	stride := 1
	for _, a := range e.categories {
		var summed []quadratic
		for block, q := range all {
			if block/stride%a.size == 0 {
				sum := quadratic{pulls: slices.Clone(q.pulls), curvatures: slices.Clone(q.curvatures)}
				for level := 1; level < a.size; level++ {
					floats.Add(sum.pulls, all[block+level*stride].pulls)
					floats.Add(sum.curvatures, all[block+level*stride].curvatures)
				}
				summed = append(summed, sum)
			}
		}
		support += e.support(summed, pairVariances(scale/float64(a.size))) - e.support(summed, pairVariances(0))
		stride *= a.size
	}
	return support
}

// findPairs adds the pairs that earn their place.
func (s *search) findPairs(ctx context.Context, share float64) error {
	all, err := s.candidates(ctx)
	if err != nil {
		return err
	}
	for round := range pairRounds {
		before := len(all)
		if all, err = s.addPairs(ctx, all); err != nil || len(all) == before {
			return err
		}
		if err := s.settle(ctx, mostRounds, s.share+(share-s.share)/float64(pairRounds-round)); err != nil {
			return err
		}
	}
	return nil
}

// addPairs adds some pairs, the best first, and returns the others.
func (s *search) addPairs(ctx context.Context, all []candidate) ([]candidate, error) {
	err := kernel.Each(ctx, len(all), func(_, i int) error { return s.try(ctx, &all[i]) })
	if err != nil {
		return nil, err
	}
	tried := len(all)
	for len(all) > max(0, tried-mostPairsAtOnce) {
		slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.gain, a.gain) })
		best := &all[0]
		gain := best.gain
		if !(gain > s.priceOfPair(tried)) {
			break
		}
		// The pairs added since it was tried may have explained the same rows.
		if err := s.try(ctx, best); err != nil {
			return nil, err
		}
		if best.gain < gain {
			continue
		}
		s.effects = append(s.effects, best.effect)
		if err := s.update(ctx, best.effect, (*effect).addSteps); err != nil {
			return nil, err
		}
		all = all[1:]
	}
	return all, nil
}

// priceOfPair rises with the number of pairs that are tried, and falls with the number that have been found.
func (s *search) priceOfPair(tried int) float64 {
	found := len(s.effects) - len(s.paired)
	return 1 + 0.8*math.Log(max(1, float64(tried)/float64(1+found)))
}
