package describe

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// A feature's strength is the root of the share of the target's variation that its groups explain: Cramér's V, for
// two classes. Many groups explain much by chance, so the share that noise stays under 95 times in 100 is taken off
// first. A number may instead be judged by its steady trend, of which chance gives less.

// targetScores puts numbers on the classes, so that the target's variation can be measured.
type targetScores struct {
	// ofClass holds each class's scores. Their mean is 0, and their variances add up to dimensions.
	ofClass    [][]float64
	dimensions float64
	// kurtosis is the excess over a normal's. It is great where a class is rare.
	kurtosis float64
}

// scoreClasses gives ordered classes their ranks, and others a score each.
func scoreClasses(all Group, ordered bool) targetScores {
	shares := floats.ScaleTo(make([]float64, len(all.Counts)), 1/all.Total(), all.Counts)
	t := targetScores{dimensions: float64(len(shares) - 1)}
	if ordered {
		t.dimensions = 1
		for _, rank := range standardRanks(shares) {
			t.ofClass = append(t.ofClass, []float64{rank})
		}
	} else {
		for class := range shares {
			scores := make([]float64, len(shares))
			for other, share := range shares {
				scores[other] = (float64(oneIf(other == class)) - share) / math.Sqrt(share)
			}
			t.ofClass = append(t.ofClass, scores)
		}
	}
	t.kurtosis = -t.dimensions * (t.dimensions + 2)
	for class, scores := range t.ofClass {
		t.kurtosis += shares[class] * math.Pow(floats.Dot(scores, scores), 2)
	}
	return t
}

// standardRanks returns the middle rank of each of some shares of all the individuals, with mean 0 and variance 1.
// Those that the shares leave over count as 0.
func standardRanks(shares []float64) []float64 {
	ranks := make([]float64, len(shares))
	passed := -floats.Sum(shares) / 2
	variance := 0.0
	for i, share := range shares {
		ranks[i] = passed + share/2
		passed += share
		variance += share * ranks[i] * ranks[i]
	}
	floats.Scale(1/math.Sqrt(variance), ranks)
	return ranks
}

// meanIn returns the mean scores of a group.
func (t targetScores) meanIn(g Group) []float64 {
	mean := make([]float64, len(t.ofClass[0]))
	for class, count := range g.Counts {
		floats.AddScaled(mean, count/g.Total(), t.ofClass[class])
	}
	return mean
}

// evidence is a chi-squared statistic, with its mean and variance when the classes are shuffled.
type evidence struct{ chi2, mean, variance float64 }

// betweenGroups is Pearson's statistic, or for ordered classes Kruskal and Wallis's. Its variance allows for small
// groups and rare classes, as Haldane's does.
func (t targetScores) betweenGroups(groups []Group, all Group) evidence {
	n := all.worth()
	count := float64(len(groups))
	var explained, smallness float64
	for _, g := range groups {
		share := g.Total() / all.Total()
		mean := t.meanIn(g)
		explained += share * floats.Dot(mean, mean)
		smallness += 1 / (share * n)
	}
	freedom := t.dimensions * (count - 1)
	variance := 2*freedom*(n-count)/(n-1) + t.kurtosis*(smallness-(count*count+2*count-2)/n)
	// The formula is rough where nearly every individual is a group, and may then fall below 0.
	return evidence{chi2: (n - 1) * explained, mean: freedom, variance: max(variance, freedom/2)}
}

// alongGroups is the statistic of a trend in the groups' ranks.
func (t targetScores) alongGroups(groups []Group, all Group) evidence {
	shares := make([]float64, len(groups))
	for i, g := range groups {
		shares[i] = g.Total() / all.Total()
	}
	slopes := make([]float64, len(t.ofClass[0]))
	for i, rank := range standardRanks(shares) {
		floats.AddScaled(slopes, shares[i]*rank, t.meanIn(groups[i]))
	}
	chi2 := (all.worth() - 1) * floats.Dot(slopes, slopes)
	return evidence{chi2: chi2, mean: t.dimensions, variance: 2 * t.dimensions}
}

// strengthOf also returns how often noise would look as strong.
func strengthOf(a Association, all Group, orderedClasses bool) (strength, chance float64) {
	const usualRisk = 0.05
	if len(a.Groups) < 2 || all.worth() < 2 {
		return 0, 1
	}
	t := scoreClasses(all, orderedClasses)
	tried := []evidence{t.betweenGroups(a.Groups, all)}
	if ranges := withValues(a.Groups); a.ordered && len(ranges) > 2 {
		tried = append(tried, t.alongGroups(ranges, all))
	}
	tries := float64(len(tried))
	excess := 0.0
	chance = 1
	for _, e := range tried {
		noise := distuv.Gamma{Alpha: e.mean * e.mean / e.variance, Beta: e.mean / e.variance}
		excess = max(excess, e.chi2-noise.Quantile(1-usualRisk/tries))
		chance = min(chance, tries*noise.Survival(e.chi2))
	}
	return math.Sqrt(excess / (t.dimensions * (all.worth() - 1))), chance
}
