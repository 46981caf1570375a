package design

import (
	"context"
	"fmt"
)

// Polyline joins a height at each knot by straight lines, and stays level beyond the outer knots.
// Each weight is the height at one knot.
type Polyline struct {
	Knots []float64 `json:"knots"`
}

func init() { Register[Polyline]() }

// Key is "polyline".
func (Polyline) Key() string { return "polyline" }

// Learn keeps the knots.
func (p Polyline) Learn(context.Context, Evidence) (Basis, error) { return p, nil }

// Check refuses knots that are too few or out of order.
func (p Polyline) Check(in *Input) error {
	if len(p.Knots) < 2 || !rises(p.Knots) {
		return fmt.Errorf("the knots of %s are not usable", in.Name)
	}
	return nil
}

// Width is the number of knots.
func (p Polyline) Width(*Input) int { return len(p.Knots) }

// Name adds nothing.
func (Polyline) Name(of string) string { return of }

// Part names the knot.
func (p Polyline) Part(in *Input, knot int) string { return " near " + in.Format(p.Knots[knot]) }

// Values is 1 at a knot, and falls to 0 at its neighbours.
func (p Polyline) Values(buffer, x []float64, knot int) []float64 {
	at := p.Knots[knot]
	rise, fall := p.slopes(knot)
	for i, value := range x {
		buffer[i] = max(0, 1-max(rise*(at-value), fall*(value-at)))
	}
	return buffer[:len(x)]
}

// slopes returns how steeply a column rises to its knot and falls from it, which is 0 on the outer sides.
func (p Polyline) slopes(knot int) (rise, fall float64) {
	if knot > 0 {
		rise = 1 / (p.Knots[knot] - p.Knots[knot-1])
	}
	if knot < len(p.Knots)-1 {
		fall = 1 / (p.Knots[knot+1] - p.Knots[knot])
	}
	return rise, fall
}

// Spell writes one column.
func (p Polyline) Spell(s Speller, x string, knot int) string {
	at := s.Constant(p.Knots[knot])
	rise, fall := p.slopes(knot)
	away := s.Greatest([]string{
		s.Constant(rise) + " * (" + at + " - " + x + ")",
		s.Constant(fall) + " * (" + x + " - " + at + ")",
	})
	return s.Greatest([]string{s.Constant(0), s.Constant(1) + " - " + away})
}

// At returns the line's height at x, given its height at each knot.
func (p Polyline) At(heights []float64, x float64) float64 {
	above := countUpTo(p.Knots, x)
	if above == 0 || above == len(p.Knots) {
		return heights[max(0, above-1)]
	}
	share := (x - p.Knots[above-1]) / (p.Knots[above] - p.Knots[above-1])
	return heights[above-1] + share*(heights[above]-heights[above-1])
}
