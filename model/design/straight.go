package design

import (
	"context"
	"fmt"
)

// Straight is a number or a date as it stands.
type Straight struct{}

func init() { Register[Straight]() }

// Key is "straight".
func (Straight) Key() string { return "straight" }

// Learn has nothing to learn.
func (s Straight) Learn(context.Context, Evidence) (Basis, error) { return s, nil }

// Check refuses a category.
func (Straight) Check(in *Input) error {
	if in.IsCategory() {
		return fmt.Errorf("%s is a category, so it has no straight line", in.Name)
	}
	return nil
}

// Width is 1.
func (Straight) Width(*Input) int { return 1 }

// Name adds nothing.
func (Straight) Name(of string) string { return of }

// Part is empty.
func (Straight) Part(*Input, int) string { return "" }

// Values returns x itself.
func (Straight) Values(_, x []float64, _ int) []float64 { return x }

// Spell returns x itself.
func (Straight) Spell(_ Speller, x string, _ int) string { return x }
