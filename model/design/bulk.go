package design

import (
	"math"
	"slices"

	"logitlab/model/kernel"
	"logitlab/model/table"
)

// One cell of 999999999 drags a mean so far from the other values that their differences drown
// in rounding, and it hides every other row from a solver. Such values are called far.

// Span is a stretch of numbers.
type Span struct{ Low, High float64 }

// Excludes reports a number outside the span. A missing one is not.
func (s Span) Excludes(x float64) bool { return x < s.Low || x > s.High }

// farDistance returns how many typical distances from the median make a value far, given its highest power.
func farDistance(power int) float64 { return max(30, math.Pow(1e4, 1/float64(power))) }

// bulkOf returns the span outside which a column's values are far, or nil if none is.
func bulkOf(column *table.Column, seen Observations, all kernel.Moments, power int) *Span {
	distance := farDistance(power)
	if all.Min == all.Max || column.Whole && all.Max-all.Min <= distance {
		return nil
	}
	median, typical := middleOf(column.Numbers, seen.Rows)
	bulk := Span{Low: median - distance*typical, High: median + distance*typical}
	if bulk.Excludes(all.Min) || bulk.Excludes(all.Max) {
		return &bulk
	}
	return nil
}

// middleOf estimates the median of some rows' numbers, and the median distance from it of those that differ.
// It is for numbers that are not all the same.
func middleOf(numbers []float64, rows Rows) (median, distance float64) {
	const enough = 16
	var sample, distances []float64
	// A column that is mostly missing, or mostly one value, needs a closer look.
	for size := 4 * enough; len(distances) < enough && size < 16*max(4*enough, rows.Len()); size *= 16 {
		sample = evenSample(numbers, rows, min(size, rows.Len()))
		if len(sample) == 0 {
			continue
		}
		slices.Sort(sample)
		median = sample[(len(sample)-1)/2]
		distances = distances[:0]
		for _, x := range sample {
			if x != median {
				distances = append(distances, math.Abs(x-median))
			}
		}
	}
	if len(distances) == 0 {
		return median, math.Inf(1)
	}
	slices.Sort(distances)
	return median, distances[(len(distances)-1)/2]
}

func evenSample(numbers []float64, rows Rows, size int) []float64 {
	sample := make([]float64, 0, size)
	for i := range size {
		if x := numbers[rows.At(i*rows.Len()/size)]; !math.IsNaN(x) {
			sample = append(sample, x)
		}
	}
	return sample
}

// within returns the observations whose numbers are not outside a span.
func (o Observations) within(numbers []float64, span Span) Observations {
	positions := make([]int32, 0, o.Len())
	for i := range o.Len() {
		if !span.Excludes(numbers[o.Rows.At(i)]) {
			positions = append(positions, int32(i))
		}
	}
	return o.Pick(positions)
}

// HasFarValues reports whether some input has values far from its others.
func (d Data) HasFarValues() bool {
	return slices.ContainsFunc(d.Bulks, func(bulk *Span) bool { return bulk != nil })
}

// Near returns the data without the observations that have a far value. If all have one, it keeps them all.
func (d Data) Near() Data {
	near := d.Observations
	for input, bulk := range d.Bulks {
		if bulk != nil {
			near = near.within(d.Frame[input].Numbers, *bulk)
		}
	}
	if near.Len() > 0 {
		d.Observations = near
	}
	d.Bulks = nil
	return d
}
