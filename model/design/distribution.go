package design

import (
	"context"
	"math"
	"slices"
	"sort"

	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// Distribution is the different values of a number, in order, with the cases that have each.
type Distribution struct {
	Values []float64
	// UpTo counts the cases with each value or a lower one.
	UpTo []float64
}

// DistributionOf counts a number for each of some observations. It passes over missing ones.
func DistributionOf(ctx context.Context, numbers []float64, seen Observations) (Distribution, error) {
	var d Distribution
	order, err := kernel.Order(ctx, numbers)
	for _, at := range order {
		if x := numbers[at]; !math.IsNaN(x) {
			d.Add(x, seen.Cases(int(at)))
		}
	}
	return d, err
}

// Add takes in a value that is not below the last.
func (d *Distribution) Add(value, cases float64) {
	cases += d.Cases()
	if last := len(d.Values) - 1; last >= 0 && d.Values[last] == value {
		d.UpTo[last] = cases
		return
	}
	d.Values = append(d.Values, value)
	d.UpTo = append(d.UpTo, cases)
}

// Cases is the number of all cases.
func (d *Distribution) Cases() float64 {
	if len(d.UpTo) == 0 {
		return 0
	}
	return d.UpTo[len(d.UpTo)-1]
}

// At returns the value of the case at a position, from 0.
func (d *Distribution) At(position float64) float64 {
	at := sort.Search(len(d.UpTo)-1, func(i int) bool { return d.UpTo[i] > position })
	return d.Values[at]
}

// Quantile is R's default, type 7.
func (d *Distribution) Quantile(share float64) float64 {
	position, beyond := math.Modf(share * (d.Cases() - 1))
	below := d.At(position)
	return below + beyond*(d.At(position+1)-below)
}

// Cuts returns at most so many round numbers that part the cases about evenly, with some on both sides of each.
// A value that very many cases share has a cut on each side, and leaves the other values their share of the cuts.
func (d *Distribution) Cuts(most int) []float64 {
	size, below := 0.0, 0.0
	for _, upTo := range d.UpTo {
		size += min(upTo-below, d.Cases()/16) / float64(most)
		below = upTo
	}
	if len(d.Values) <= most {
		size = 0
	}
	for {
		above := d.startsOfParts(size)
		if len(above) <= most {
			cuts := make([]float64, len(above))
			for i, at := range above {
				cuts[i] = RoundestBetween(d.Values[at-1], d.Values[at])
			}
			return cuts
		}
		size *= 1.25
	}
}

// startsOfParts parts the values so that each part is one value or has at most so many cases.
// It returns the position of the first value of each part but the lowest.
func (d *Distribution) startsOfParts(size float64) (starts []int) {
	before := 0.0
	for i := 1; i < len(d.Values); i++ {
		if d.UpTo[i]-before > size {
			starts = append(starts, i)
			before = d.UpTo[i-1]
		}
	}
	return starts
}

// RoundestBetween returns a number with few digits that is above low, and at most high.
func RoundestBetween(low, high float64) float64 {
	if low < 0 && high >= 0 {
		return 0
	}
	for digits := 1; digits < 15; digits++ {
		for _, near := range []float64{low/2 + high/2, high} {
			if round := phrase.Round(near, digits); round > low && round <= high {
				return round
			}
		}
	}
	return high
}

// rises reports usable numbers of which each is above the last.
func rises(numbers []float64) bool {
	distinct := slices.Compact(slices.Clone(numbers))
	return AreUsable(numbers...) && slices.IsSorted(numbers) && len(distinct) == len(numbers)
}

// countUpTo counts the rising numbers that are not above x.
func countUpTo(rising []float64, x float64) int {
	low, high := 0, len(rising)
	for low < high {
		middle := (low + high) / 2
		if rising[middle] <= x {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
