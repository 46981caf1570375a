package design

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
)

// The number of a spline's knots.
const (
	DefaultKnots = 4
	FewestKnots  = 3
	MostKnots    = 10
)

// Spline is a natural cubic spline, with the columns of R's rms::rcs. The first is the number itself.
type Spline struct {
	// Count is the number of knots to place, or 0 for the default.
	Count int `json:"count,omitempty"`
	// Knots are learned.
	Knots []float64 `json:"knots,omitempty"`
}

func init() { Register[Spline]() }

// Key is "spline".
func (Spline) Key() string { return "spline" }

// Learn spaces the knots evenly in quantile. Knots that fall on one value become one. If that leaves too few,
// they are spaced among the different values instead, and a number with only two of those stays straight.
func (s Spline) Learn(ctx context.Context, from Evidence) (Basis, error) {
	count := cmp.Or(s.Count, DefaultKnots)
	if count < FewestKnots || count > MostKnots {
		return nil, fmt.Errorf("the curve in %s takes from %d to %d knots", from.Input.Name, FewestKnots, MostKnots)
	}
	d, err := DistributionOf(ctx, from.Numbers(), from.Observations)
	if err != nil || len(d.Values) < FewestKnots {
		return Straight{}, err
	}
	knots := knotsOf(d, count)
	if len(knots) < FewestKnots {
		for i := range d.UpTo {
			d.UpTo[i] = float64(i + 1)
		}
		knots = knotsOf(d, min(count, len(d.Values)))
	}
	return Spline{Knots: knots}, nil
}

func knotsOf(d Distribution, count int) []float64 {
	outer := 0.05
	if count == FewestKnots {
		outer = 0.1
	}
	knots := floats.Span(make([]float64, count), outer, 1-outer)
	for i, share := range knots {
		knots[i] = d.Quantile(share)
	}
	return slices.Compact(knots)
}

// Check refuses knots that are too few, too many or out of order.
func (s Spline) Check(in *Input) error {
	if len(s.Knots) < FewestKnots || len(s.Knots) > MostKnots || !rises(s.Knots) {
		return fmt.Errorf("the knots of %s are not usable", in.Name)
	}
	return nil
}

// Width is one less than the knots.
func (s Spline) Width(*Input) int { return cmp.Or(len(s.Knots), s.Count, DefaultKnots) - 1 }

// Name adds nothing.
func (Spline) Name(of string) string { return of }

// Part is a prime for each column after the first, as in rms.
func (Spline) Part(_ *Input, column int) string { return strings.Repeat("'", column) }

// bend is one of a spline's later columns. It is 0 up to start, and a cubic from there. From ease on a second cubic
// is taken from it, so that from end on it is a straight line.
type bend struct {
	start, ease, end float64
	first, second    float64
	// The line is written apart, since far out the cubics would cancel to rounding errors.
	height, slope float64
}

func (s Spline) bend(column int) bend {
	last := len(s.Knots) - 1
	b := bend{start: s.Knots[column-1], ease: s.Knots[last-1], end: s.Knots[last]}
	span := b.end - s.Knots[0]
	long, short := b.end-b.start, b.end-b.ease
	b.first = 1 / (span * span)
	b.second = b.first * long / short
	b.height = b.first * long * (long - short) * (long + short)
	b.slope = 3 * b.first * long * (long - short)
	return b
}

func (b *bend) at(x float64) float64 {
	if x >= b.end {
		return b.height + b.slope*(x-b.end)
	}
	long, short := max(0, x-b.start), max(0, x-b.ease)
	return b.first*long*long*long - b.second*short*short*short
}

// Values returns one column.
func (s Spline) Values(buffer, x []float64, column int) []float64 {
	if column == 0 {
		return x
	}
	b := s.bend(column)
	for i, value := range x {
		buffer[i] = b.at(value)
	}
	return buffer[:len(x)]
}

// Spell writes one column, a piece at a time.
func (s Spline) Spell(sp Speller, x string, column int) string {
	if column == 0 {
		return x
	}
	b := s.bend(column)
	past := func(knot float64) string { return " * (" + x + " - " + sp.Constant(knot) + ")" }
	below := func(knot float64) string { return x + " < " + sp.Constant(knot) }
	first := sp.Constant(b.first) + strings.Repeat(past(b.start), 3)
	second := sp.Constant(b.second) + strings.Repeat(past(b.ease), 3)
	line := sp.Constant(b.height) + " + " + sp.Constant(b.slope) + past(b.end)
	tests := []string{below(b.start), below(b.ease), below(b.end), x + " >= " + sp.Constant(b.end)}
	return "(" + sp.FirstMet(tests, []string{sp.Constant(0), first, first + " - " + second, line}) + ")"
}
