package design

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// MostBins keeps a formula within the depth to which Excel nests its tests.
const MostBins = 60

// Bins gives a weight to each range of a number. A range includes its lower edge.
// The special values have the first codes, and the ranges follow from the lowest, which is the reference.
type Bins struct {
	// Cuts are the edges between the ranges. If none are given, they are chosen from the target.
	Cuts []float64 `json:"cuts,omitzero"`
	// Special holds values that have a bin of their own, and are in no range.
	Special []float64 `json:"special,omitempty"`
	// Missing tells that the first special value is the one that missing values are filled with, and no other has.
	Missing bool `json:"missing,omitempty"`
	// Monotone asks for cuts along which the target only rises or only falls.
	Monotone bool `json:"monotone,omitempty"`
	// FromTarget is learned. It tells that the cuts were chosen from the target.
	FromTarget bool `json:"from_target,omitempty"`
}

func init() { Register[Bins]() }

// Key is "bins".
func (Bins) Key() string { return "bins" }

// Learn chooses the cuts if none were given. No bin is left without rows, since it could have no weight:
// an empty range joins a neighbour, and a special value that never occurs is an ordinary one.
func (b Bins) Learn(ctx context.Context, from Evidence) (Basis, error) {
	numbers := from.Numbers()
	var learned Bins
	for _, value := range inOrder(b.Special) {
		if replace(numbers, value, math.NaN()) {
			learned.Special = append(learned.Special, value)
		}
	}
	if len(b.Cuts) > 0 {
		learned.Cuts = occupied(inOrder(b.Cuts), numbers)
		return learned, nil
	}
	var err error
	learned.FromTarget = true
	learned.Cuts, err = chooseCuts(ctx, numbers, from.Observations, b.Monotone)
	return learned, err
}

func inOrder(numbers []float64) []float64 {
	return slices.Compact(slices.Sorted(slices.Values(numbers)))
}

// replace changes every number that has a value, and reports whether any had.
func replace(numbers []float64, value, by float64) (found bool) {
	for i, x := range numbers {
		if x == value {
			numbers[i] = by
			found = true
		}
	}
	return found
}

// occupied returns the cuts that have a number in the range above them, and one somewhere below.
func occupied(cuts, numbers []float64) []float64 {
	held := make([]bool, len(cuts)+1)
	for _, x := range numbers {
		if !math.IsNaN(x) {
			held[countUpTo(cuts, x)] = true
		}
	}
	kept := []float64{} // nil would ask for cuts to be chosen
	for i, cut := range cuts {
		if held[i+1] && slices.Contains(held[:i+1], true) {
			kept = append(kept, cut)
		}
	}
	return kept
}

// Check refuses too many bins, and edges out of order.
func (b Bins) Check(in *Input) error {
	if len(b.Special)+len(b.Cuts) >= MostBins {
		return fmt.Errorf("%s has more than the limit of %d bins", in.Name, MostBins)
	}
	if !rises(b.Cuts) || !rises(b.Special) {
		return fmt.Errorf("the bins of %s are not usable", in.Name)
	}
	return nil
}

// Width is the number of bins.
func (b Bins) Width(*Input) int {
	if b.Cuts == nil && !b.FromTarget {
		return len(b.Special) + mostChosenBins
	}
	return len(b.Special) + len(b.Cuts) + 1
}

// Name adds nothing.
func (Bins) Name(of string) string { return of }

// Part names a special value or a range.
func (b Bins) Part(in *Input, code int) string {
	above := code - len(b.Special)
	switch {
	case code == 0 && b.Missing:
		return MissingLabel
	case above < 0:
		return in.Format(b.Special[code])
	case len(b.Cuts) == 0:
		return "any other value"
	case above == 0:
		return "under " + in.Format(b.Cuts[0])
	case above == len(b.Cuts):
		return in.Format(b.Cuts[above-1]) + " and over"
	}
	return in.Format(b.Cuts[above-1]) + " to under " + in.Format(b.Cuts[above])
}

// Reference is the lowest range.
func (b Bins) Reference(*Input) int { return len(b.Special) }

// Code returns a value's bin.
func (b Bins) Code(x float64) int {
	if special := slices.Index(b.Special, x); special >= 0 {
		return special
	}
	return len(b.Special) + countUpTo(b.Cuts, x)
}

// SpellTest writes equality as a distance of nothing, since languages differ in their sign for it.
func (b Bins) SpellTest(s Speller, x string, code int) string {
	above := code - len(b.Special)
	switch {
	case above < 0:
		value := s.Constant(b.Special[code])
		return s.Constant(0) + " >= " + s.Greatest([]string{x + " - " + value, value + " - " + x})
	case len(b.Cuts) == 0:
		return x + " >= " + x
	case above == len(b.Cuts):
		return x + " >= " + s.Constant(b.Cuts[above-1])
	}
	return x + " < " + s.Constant(b.Cuts[above])
}

// BinsMissing reports a number whose missing values have a weight of their own. They then do not count as its Fill,
// which is only their mark.
func (s *Schema) BinsMissing(input int) bool {
	return slices.ContainsFunc(s.Terms, func(term Term) bool {
		bins, isBinned := term[0].Basis.(Bins)
		return isBinned && bins.Missing && term[0].Input == input
	})
}
