package effect

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/phrase"
)

// form is the way in which a feature's values are compared.
type form int

const (
	// grouped sets each level, bin or value against a reference.
	grouped form = iota
	// stepped adds a step to a number.
	stepped
	// doubled doubles a number that enters by its logarithm.
	doubled
	// curved sets a few values along a curve against the median.
	curved
)

// feature is an input with the values at which it is compared.
type feature struct {
	*design.Input
	index int
	form  form
	// stated holds a value from each group, or a number's quartiles. Reference is a position among them.
	stated    []stated
	reference int
	// groupOf returns the position of a value's group, if the form is grouped.
	groupOf func(x float64) int

	// A continuous feature is a number with more than two values.
	isContinuous bool
	step         float64
	median       float64
	// tenths are the values with a tenth of the rows beyond them, and ends those with a hundredth.
	tenths, ends [2]float64
}

// stated is a value with its name.
type stated struct {
	value float64
	name  string
}

func newFeature(in *design.Input, index int, factors []*design.Factor, seen values) *feature {
	f := &feature{Input: in, index: index}
	f.isContinuous = !in.IsCategory() && hasValueInside(in, seen.each())
	if f.isContinuous {
		f.takeQuantiles(seen)
	}
	coded, isCoded := factors[0].Basis.(design.CodeBasis)
	switch {
	case len(factors) == 1 && isCoded && in.IsCategory():
		f.group(coded, positions(len(in.Levels)))
	case len(factors) == 1 && isCoded:
		f.group(coded, seen.each())
	case in.IsCategory():
		f.group(design.Levels{}, positions(len(in.Levels)))
	case !f.isContinuous:
		f.groupByEnds()
	case len(factors) > 1:
		f.form = curved
	default:
		f.form = formOf(factors[0])
	}
	return f
}

func formOf(factor *design.Factor) form {
	switch factor.Basis.(type) {
	case design.Straight:
		return stepped
	case design.Log:
		return doubled
	}
	return curved
}

func hasValueInside(in *design.Input, each iter.Seq[float64]) bool {
	for x := range each {
		if x > in.Min && x < in.Max {
			return true
		}
	}
	return false
}

func positions(count int) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for position := range count {
			if !yield(float64(position)) {
				return
			}
		}
	}
}

func (f *feature) takeQuantiles(seen values) {
	at, spread := seen.quantiles(0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99)
	const shortScale = 6
	f.step = roundStep(f.Input, spread)
	if span := at[5] - at[1]; f.Whole && span > 0 && span <= shortScale { // a count or a grade goes one by one
		f.step = 1
	}
	f.ends = [2]float64{at[0], at[6]}
	if at[0] == at[6] {
		f.ends = [2]float64{f.Min, f.Max}
	}
	for i, x := range at {
		at[i] = f.readable(x)
	}
	f.median = at[3]
	f.tenths = [2]float64{at[1], at[5]}
	quartiles := slices.Compact(at[2:5])
	if f.hasFewValues() {
		quartiles = floats.Span(make([]float64, int(f.Max-f.Min)+1), f.Min, f.Max)
	}
	if len(quartiles) == 1 { // most rows share one value, so another is taken from among the rest
		quartiles = append(quartiles, f.apartFromMedian())
		slices.Sort(quartiles)
	}
	for _, x := range quartiles {
		f.stated = append(f.stated, stated{x, f.Format(x)})
	}
	f.reference = max(0, slices.Index(quartiles, f.median))
}

// hasFewValues reports a number, such as a class of travel, whose every value can be stated.
func (f *feature) hasFewValues() bool {
	const widest = 3
	return f.Whole && f.Max-f.Min <= widest
}

// readable rounds a value, unless that would take it out of the range that was seen.
func (f *feature) readable(x float64) float64 {
	if rounded := f.Rounded(x); rounded >= f.Min && rounded <= f.Max {
		return rounded
	}
	return x
}

func (f *feature) apartFromMedian() float64 {
	if f.median < f.Max {
		return min(f.Max, f.readable(f.median+f.step))
	}
	return max(f.Min, f.readable(f.median-f.step))
}

// group states the first value found in each of a basis's groups. A group that has none is NaN.
func (f *feature) group(basis design.CodeBasis, each iter.Seq[float64]) {
	f.groupOf = basis.Code
	f.reference = basis.Reference(f.Input)
	f.stated = make([]stated, basis.Width(f.Input))
	for code := range f.stated {
		f.stated[code] = stated{math.NaN(), basis.Part(f.Input, code)}
	}
	lacking := len(f.stated)
	for x := range each {
		if own := &f.stated[basis.Code(x)]; math.IsNaN(own.value) {
			own.value = x
			lacking--
		}
		if lacking == 0 {
			return
		}
	}
}

// groupByEnds is for a number with one value or two, between which nothing lies for a slope to be about.
func (f *feature) groupByEnds() {
	for _, x := range slices.Compact([]float64{f.Min, f.Max}) {
		f.stated = append(f.stated, stated{x, f.Format(x)})
	}
	f.groupOf = func(x float64) int {
		if x > f.Min {
			return 1
		}
		return 0
	}
}

// occurring returns the positions of the stated values that some row has.
func (f *feature) occurring() []int {
	var found []int
	for position, own := range f.stated {
		if !math.IsNaN(own.value) {
			found = append(found, position)
		}
	}
	return found
}

// usual is the value at which the feature is held while others change.
func (f *feature) usual() float64 {
	if value := f.stated[f.reference].value; !math.IsNaN(value) {
		return value
	}
	return f.Typical()
}

// isCondition reports a feature whose label names what a case has or lacks, and whose two values only say which.
func (f *feature) isCondition() bool {
	if len(f.stated) != 2 || !phrase.NamesACondition(f.Label) {
		return false
	}
	return f.IsZeroOrOne() || cell.IsNo(f.stated[0].name) && cell.IsYes(f.stated[1].name)
}

// shown is a stated value's name for reading.
func (f *feature) shown(own stated) string {
	switch {
	case !f.IsZeroOrOne() || !f.isCondition():
		return own.name
	case own.value == 0:
		return "No"
	}
	return "Yes"
}
