package table

import (
	"math"
	"slices"

	"logitlab/model/kernel"
)

// Summary describes a column's values. All but Missing is for numeric columns only.
type Summary struct {
	Missing int
	kernel.Moments
	// Whole tells that no value has decimals.
	Whole bool
	// Values holds the different values in order, if there are at most FewValues.
	Values []float64
}

// FewValues is the most different numbers that may well be classes rather than a measurement.
const FewValues = 50

// Summarise describes numbers, each of which counts as its weight if there are weights.
func Summarise(numbers, weights []float64) Summary {
	var s Summary
	s.Missing = s.Add(numbers, weights)
	s.Whole = !slices.ContainsFunc(numbers, func(x float64) bool { return x > math.Floor(x) })
	s.Values = DistinctValues(numbers, FewValues, nil)
	slices.Sort(s.Values)
	return s
}

// DistinctValues returns the different numbers as they first appear, or nil if
// there are more than most. If given codes, it stores each number's position there.
func DistinctValues(numbers []float64, most int, codes []int32) []float64 {
	// A small cache spares nearly every lookup in the map.
	type entry struct {
		value float64
		code  int32
	}
	cache := slices.Repeat([]entry{{value: math.NaN()}}, 1024)
	seen := map[float64]int32{}
	var values []float64
	for row, x := range numbers {
		slot := &cache[math.Float64bits(x)*0x9e3779b97f4a7c15>>54]
		code := slot.code
		if math.IsNaN(x) {
			code = NoLevel
		} else if slot.value != x {
			var known bool
			code, known = seen[x]
			if !known {
				if len(values) == most {
					return nil
				}
				code, values = int32(len(values)), append(values, x)
				seen[x] = code
			}
			*slot = entry{x, code}
		}
		if codes != nil {
			codes[row] = code
		}
	}
	return values
}

// Histogram counts a numeric column's values in equal bins from its least to its greatest.
func (c *Column) Histogram(bins int) []int {
	counts := make([]int, bins)
	scale := 0.0
	if c.Max > c.Min {
		scale = float64(bins) / (c.Max/2 - c.Min/2)
	}
	for _, x := range c.Numbers {
		if !math.IsNaN(x) {
			counts[max(0, min(bins-1, int((x/2-c.Min/2)*scale)))]++
		}
	}
	return counts
}

// HasMoreValuesThan reports whether the column has more than so many different values. It stops as soon as it knows.
func (c *Column) HasMoreValuesThan(most int) bool {
	if c.Kind.Numeric() {
		if c.Values != nil || c.Missing == c.Len() {
			return len(c.Values) > most
		}
		return DistinctValues(c.Numbers, most, nil) == nil
	}
	seen := map[string]bool{}
	for _, level := range c.Levels {
		seen[level] = true
		if len(seen) > most {
			return true
		}
	}
	return false
}
