package effect

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model/design"
)

// values is what is known of a number's values in training.
type values interface {
	// each yields every value, or some from all over the range.
	each() iter.Seq[float64]
	// quantiles returns the value at each share, and the distance between the quartiles or what stands in for it.
	quantiles(shares ...float64) (at []float64, spread float64)
}

// observed is an input's values in the rows.
type observed struct {
	all, sample design.Data
	input       int
}

func (o observed) each() iter.Seq[float64] { return valuesIn(o.all, o.input) }

func valuesIn(data design.Data, input int) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for i := range data.Len() {
			if !yield(data.Value(data.Frame, input, data.Rows.At(i))) {
				return
			}
		}
	}
}

func (o observed) quantiles(shares ...float64) (at []float64, spread float64) {
	numbers := slices.Collect(valuesIn(o.sample, o.input))
	weights := slices.Clone(o.sample.Weights)
	stat.SortWeighted(numbers, weights)
	quantile := func(share float64) float64 { return stat.Quantile(share, stat.Empirical, numbers, weights) }
	for _, share := range shares {
		at = append(at, quantile(share))
	}
	if spread = quantile(0.75) - quantile(0.25); spread > 0 {
		return at, spread
	}
	return at, usualDistance(numbers, quantile(0.5))
}

// usualDistance is for a number that mostly has one value: the median distance of the others from that.
func usualDistance(numbers []float64, usual float64) float64 {
	var distances []float64
	for _, x := range numbers {
		if x != usual {
			distances = append(distances, math.Abs(x-usual))
		}
	}
	if distances == nil {
		return 0
	}
	slices.Sort(distances)
	return distances[(len(distances)-1)/2]
}

// summarised is an input's values as far as its range, mean and deviation tell.
type summarised struct{ *design.Input }

func (s summarised) each() iter.Seq[float64] {
	const points = 1001
	if s.Whole && s.Max-s.Min == 1 {
		return slices.Values([]float64{s.Min, s.Max})
	}
	return slices.Values(floats.Span(make([]float64, points), s.Min, s.Max))
}

func (s summarised) quantiles(shares ...float64) (at []float64, spread float64) {
	for _, share := range shares {
		at = append(at, min(max(s.Mean+s.SD*distuv.UnitNormal.Quantile(share), s.Min), s.Max))
	}
	return at, 2 * quartileInSDs * s.SD
}
