package infer

import (
	"errors"
	"math"
)

// CheckStep refuses a step that no effect can be told for.
func CheckStep(step float64) error {
	if !(step > 0) || math.IsInf(step, 0) {
		return errors.New("a step must be a number above 0")
	}
	return nil
}
