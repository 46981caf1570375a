package design

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Factor is an input with a basis. Terms share their factors, so two are the same only if their pointers are.
type Factor struct {
	Input int
	Basis Basis
	// Origins holds what is taken from each column of a NumberBasis before it is multiplied, or is nil for nothing.
	// Powers of a number far from zero, such as the year, could otherwise not be told apart.
	Origins []float64
}

// PlainFactor returns an input as it stands: a category by its levels, and anything else straight.
func PlainFactor(input int, category bool) *Factor {
	if category {
		return &Factor{Input: input, Basis: Levels{}}
	}
	return &Factor{Input: input, Basis: Straight{}}
}

// IsStraight reports a number as it stands.
func (f *Factor) IsStraight() bool {
	_, is := f.Basis.(Straight)
	return is
}

// IsLevels reports a category by its levels.
func (f *Factor) IsLevels() bool {
	_, is := f.Basis.(Levels)
	return is
}

// IsSpline reports a curve, whose weights mean nothing one by one. Its first column is the number as it stands.
func (f *Factor) IsSpline() bool {
	_, is := f.Basis.(Spline)
	return is
}

// IsPlain reports an input as it stands, whose basis learns nothing.
func (f *Factor) IsPlain() bool { return f.IsStraight() || f.IsLevels() }

// IsCoded reports a factor whose basis is a CodeBasis.
func (f *Factor) IsCoded() bool {
	_, is := f.Basis.(CodeBasis)
	return is
}

// Spreads returns roughly how much each of the factor's columns or codes varies, from what its input keeps.
func (f *Factor) Spreads(in *Input) []float64 {
	spreads := make([]float64, f.Basis.Width(in))
	values, counts := in.survey()
	switch basis := f.Basis.(type) {
	case CodeBasis:
		total := floats.Sum(counts)
		for i, value := range values {
			spreads[basis.Code(value)] += counts[i] / total
		}
		for code, share := range spreads {
			spreads[code] = math.Sqrt(max(0, share*(1-share)))
		}
	case NumberBasis:
		if in.Min == in.Max {
			break
		}
		for column := range spreads {
			along := basis.Values(make([]float64, len(values)), values, column)
			spreads[column] = in.SD * ((slices.Max(along) - slices.Min(along)) / (in.Max - in.Min))
		}
	}
	return spreads
}

// survey returns values that cover the input, each with its weight.
func (in *Input) survey() (values, counts []float64) {
	const points = 33
	if !in.IsCategory() {
		return floats.Span(make([]float64, points), in.Min, in.Max), slices.Repeat([]float64{1}, points)
	}
	for level := range in.Levels {
		values = append(values, float64(level))
	}
	return values, in.Counts
}

// Term is a product of factors. A factor repeats for each power.
type Term []*Factor

// Contains reports whether the term has all of another's factors.
func (t Term) Contains(other Term) bool {
	rest := slices.Clone(t)
	for _, factor := range other {
		at := slices.Index(rest, factor)
		if at < 0 {
			return false
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return true
}

// Uses reports whether some factor of the term is of an input.
func (t Term) Uses(input int) bool {
	return slices.ContainsFunc(t, func(f *Factor) bool { return f.Input == input })
}

// Inputs returns the input of each factor.
func (t Term) Inputs() []int {
	inputs := make([]int, len(t))
	for i, factor := range t {
		inputs[i] = factor.Input
	}
	return inputs
}

// without returns the term less the factor at a position.
func (t Term) without(position int) Term { return slices.Concat(t[:position], t[position+1:]) }

// FactorsOf lists the factors of some terms, each once, in the order in which they first appear.
func FactorsOf(terms []Term) []*Factor {
	var factors []*Factor
	listed := map[*Factor]bool{}
	for _, factor := range slices.Concat(terms...) {
		if !listed[factor] {
			listed[factor] = true
			factors = append(factors, factor)
		}
	}
	return factors
}

func replaceFactors(terms []Term, by map[*Factor]*Factor) []Term {
	replaced := make([]Term, len(terms))
	for t, term := range terms {
		for _, factor := range term {
			replaced[t] = append(replaced[t], by[factor])
		}
	}
	return replaced
}
