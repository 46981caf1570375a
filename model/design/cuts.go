package design

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Cuts that are chosen from the target leave few bins, each with enough cases for a weight.
const (
	mostChosenBins  = 10
	fewestInBin     = 10
	leastShareInBin = 0.02
	cutsTried       = 500
)

// cutter splits a number's values where the classes differ most. A place is the position of a cut among those tried.
type cutter struct {
	// below counts the individuals of each class below each place. The first place is below all, the last above all.
	below    [][]float64
	fewest   float64
	monotone bool
}

// chooseCuts adds the cut that raises the likelihood most, for as long as that lowers the BIC.
// The first cut is made in any case, so that there is something to compare.
func chooseCuts(ctx context.Context, numbers []float64, seen Observations, monotone bool) ([]float64, error) {
	d, err := DistributionOf(ctx, numbers, seen)
	if err != nil {
		return nil, err
	}
	tried := d.Cuts(cutsTried)
	c := cutter{below: classesBelow(tried, numbers, seen), monotone: monotone}
	all := c.below[len(tried)+1]
	c.fewest = max(fewestInBin, leastShareInBin*floats.Sum(all))
	// A cut pays for its place, and for a weight for each class but one.
	price := float64(len(all)) / 2 * math.Log(floats.Sum(all))
	places := []int{0, len(tried) + 1}
	for len(places) <= mostChosenBins {
		next, gain := c.bestAddition(places)
		if next == nil || gain < price && len(places) > 2 {
			break
		}
		places = next
	}
	var cuts []float64
	for _, place := range places[1 : len(places)-1] {
		cuts = append(cuts, tried[place-1])
	}
	return cuts, nil
}

func classesBelow(cuts, numbers []float64, seen Observations) [][]float64 {
	below := make([][]float64, len(cuts)+2)
	classes := slices.Max(seen.Classes) + 1
	for place := range below {
		below[place] = make([]float64, classes)
	}
	for i, x := range numbers {
		if !math.IsNaN(x) {
			below[1+countUpTo(cuts, x)][seen.Classes[i]] += seen.Weight(i)
		}
	}
	for place := 1; place < len(below); place++ {
		floats.Add(below[place], below[place-1])
	}
	return below
}

// bestAddition returns the places with the best further one, and what that gains. It returns nil if there is none.
func (c *cutter) bestAddition(places []int) (best []int, bestGain float64) {
	for bin := 1; bin < len(places); bin++ {
		from, to := places[bin-1], places[bin]
		for place := from + 1; place < to; place++ {
			lower, upper := c.between(from, place), c.between(place, to)
			gain := likelihoodOf(lower) + likelihoodOf(upper) - likelihoodOf(c.between(from, to))
			if gain <= bestGain || min(floats.Sum(lower), floats.Sum(upper)) < c.fewest {
				continue
			}
			next := slices.Insert(slices.Clone(places), bin, place)
			if !c.monotone || c.isMonotone(next) {
				best, bestGain = next, gain
			}
		}
	}
	return best, bestGain
}

func (c *cutter) between(from, to int) []float64 {
	return floats.SubTo(make([]float64, len(c.below[to])), c.below[to], c.below[from])
}

// likelihoodOf is the log-likelihood of some counts of classes at their own shares.
func likelihoodOf(counts []float64) (sum float64) {
	total := floats.Sum(counts)
	for _, count := range counts {
		if count > 0 {
			sum += count * math.Log(count/total)
		}
	}
	return sum
}

// isMonotone reports bins along which the mean class only rises or only falls.
func (c *cutter) isMonotone(places []int) bool {
	means := make([]float64, len(places)-1)
	for bin := range means {
		counts := c.between(places[bin], places[bin+1])
		for class, count := range counts {
			means[bin] += float64(class) * count / floats.Sum(counts)
		}
	}
	if means[0] > means[len(means)-1] {
		slices.Reverse(means)
	}
	return slices.IsSorted(means)
}
