package testkit

import (
	"context"
	"errors"
	"math"
	"slices"

	"logitlab/model/design"
)

// The bases here exist only in tests. They show that a basis needs nothing outside its own file.

// The shapes of those bases.
var (
	Bent   = design.Shape{Key: bent{}.Key()}
	Halved = design.Shape{Key: halved{}.Key()}
)

func init() {
	design.Register[bent]()
	design.Register[halved]()
}

// Knot is where Bent bends and Halved cuts: the upper median.
func Knot(numbers []float64) float64 { return slices.Sorted(slices.Values(numbers))[len(numbers)/2] }

// bent has two columns: the logarithm of a number, and how far the number exceeds a knot.
type bent struct{ Knot float64 }

func (bent) Key() string { return "test-bent" }

func (bent) Learn(_ context.Context, from design.Evidence) (design.Basis, error) {
	return bent{Knot: Knot(from.Numbers())}, nil
}

func (bent) Check(in *design.Input) error {
	if in.Min <= 0 {
		return errors.New(in.Name + " has no logarithm")
	}
	return nil
}

func (bent) Width(*design.Input) int { return 2 }

func (bent) Name(of string) string { return "bent(" + of + ")" }

func (bent) Part(_ *design.Input, column int) string { return []string{"", "'"}[column] }

func (b bent) Values(buffer, x []float64, column int) []float64 {
	for i, value := range x {
		if column == 0 {
			buffer[i] = math.Log(value)
		} else {
			buffer[i] = max(0, value-b.Knot)
		}
	}
	return buffer[:len(x)]
}

func (b bent) Spell(s design.Speller, x string, column int) string {
	if column == 0 {
		return s.Log(x)
	}
	return "(" + s.Greatest([]string{s.Constant(0), x + " - " + s.Constant(b.Knot)}) + ")"
}

// halved has two codes: below a knot, and from it up.
type halved struct{ Knot float64 }

func (halved) Key() string { return "test-halved" }

func (halved) Learn(_ context.Context, from design.Evidence) (design.Basis, error) {
	return halved{Knot: Knot(from.Numbers())}, nil
}

func (halved) Check(*design.Input) error { return nil }

func (halved) Width(*design.Input) int { return 2 }

func (halved) Name(of string) string { return of }

func (halved) Part(_ *design.Input, code int) string { return []string{"low", "up"}[code] }

func (halved) Reference(*design.Input) int { return 0 }

func (h halved) Code(x float64) int {
	if x < h.Knot {
		return 0
	}
	return 1
}

func (h halved) SpellTest(s design.Speller, x string, code int) string {
	return x + []string{" < ", " >= "}[code] + s.Constant(h.Knot)
}
