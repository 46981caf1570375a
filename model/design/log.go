package design

import (
	"context"
	"fmt"
	"math"

	"logitlab/model/table"
)

// Log is the natural logarithm of a number.
type Log struct{}

func init() { Register[Log]() }

// Key is "log".
func (Log) Key() string { return "log" }

// Learn has nothing to learn.
func (l Log) Learn(context.Context, Evidence) (Basis, error) { return l, nil }

// Check refuses a date, and a number that is not always above zero.
func (Log) Check(in *Input) error {
	if in.Kind != table.Number {
		return fmt.Errorf("there is no logarithm of a %s, which %s is", in.Kind, in.Name)
	}
	if in.Min <= 0 {
		return fmt.Errorf("there is no logarithm of %s, the lowest value of %s; give it a curve or bins instead",
			in.Format(in.Min), in.Name)
	}
	return nil
}

// Width is 1.
func (Log) Width(*Input) int { return 1 }

// Name is as R would write it.
func (Log) Name(of string) string { return "log(" + of + ")" }

// Part is empty.
func (Log) Part(*Input, int) string { return "" }

// Values gives NaN for a number that is not above zero.
func (Log) Values(buffer, x []float64, _ int) []float64 {
	for i, value := range x {
		if value > 0 {
			buffer[i] = math.Log(value)
		} else {
			buffer[i] = math.NaN()
		}
	}
	return buffer[:len(x)]
}

// Spell writes the logarithm.
func (Log) Spell(s Speller, x string, _ int) string { return s.Log(x) }
