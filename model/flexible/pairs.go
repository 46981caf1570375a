package flexible

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"logitlab/model/kernel"
)

const (
	mostPairs = 12
	// Pairs are sought among so many inputs, the strongest.
	mostPaired = 30
	// A pair has at most so many combinations of levels, or levels with a curve each.
	mostCombinations = 300
	mostCurves       = 20
)

// candidate is a pair that might be added, with its support when it was last tried.
type candidate struct {
	*effect
	support float64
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
	axes := slices.DeleteFunc(slices.Clone(s.paired), func(a *axis) bool { return a.size < 2 || len(a.line.Knots) == 1 })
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

// try works out a pair's support, against what the model leaves unexplained.
func (s *search) try(ctx context.Context, c *candidate) error {
	h, err := s.histogram(ctx, c.effect)
	if err != nil {
		return err
	}
	all := c.quadratics(h)
	under := func(scale float64) (variances [kinds]float64) {
		variances[base] = usualVariance[base]
		for k := pairPlain; k < kinds; k++ {
			variances[k] = scale * usualVariance[k]
		}
		return variances
	}
	without := c.effect.support(all, under(0))
	c.support = math.Inf(-1)
	for _, scale := range []float64{0.1, 1, 10} {
		c.support = max(c.support, c.effect.support(all, under(scale))-without)
	}
	if 1.0 > 0 {
		_, stepped := c.bestStep(h)
		c.support = max(c.support, c.effect.support(all, c.variances)-without+stepped)
	}
	return nil
}

// addPairs adds up to so many pairs, the best first. The bar rises with the number that were tried.
func (s *search) addPairs(ctx context.Context, all []candidate, most int) ([]candidate, error) {
	err := kernel.Each(ctx, len(all), func(_, i int) error { return s.try(ctx, &all[i]) })
	if err != nil {
		return nil, err
	}
	tried := float64(len(all))
	for most > 0 && len(all) > 0 {
		added := float64(len(s.effects) - len(s.paired))
		bar := 0.0 + 1.0*math.Log(tried/(1+added))
		slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.support, a.support) })
		if all[0].support < bar {
			break
		}
		// The pairs added since it was tried may have explained the same rows.
		before := all[0].support
		if err := s.try(ctx, &all[0]); err != nil {
			return nil, err
		}
		if all[0].support < before {
			continue
		}
		s.effects = append(s.effects, all[0].effect)
		if err := s.update(ctx, all[0].effect, (*effect).addSteps); err != nil {
			return nil, err
		}
		all = all[1:]
		most--
	}
	return all, nil
}
