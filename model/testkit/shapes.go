package testkit

import (
	"context"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
)

// Shapes describes some columns' bases, as a spec holds them.
func Shapes(bases map[string]design.Basis) map[string]design.Shape {
	var spec model.Spec
	for column, basis := range bases {
		spec.SetShape(column, basis)
	}
	return spec.Shapes
}

// Halved is the shape of a basis that exists only in tests.
var Halved = design.Shape{Key: halved{}.Key()}

func init() { design.Register[halved]() }

// halved has two codes: below a knot, and from it up.
type halved struct{ Knot float64 }

func (halved) Key() string { return "test-halved" }

func (halved) Learn(_ context.Context, from design.Evidence) (design.Basis, error) {
	return halved{Knot: slices.Sorted(slices.Values(from.Numbers()))[from.Len()/2]}, nil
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
