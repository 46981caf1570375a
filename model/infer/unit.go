package infer

import (
	"math"

	"logitlab/model/design"
)

// Unit returns a round step near a number's spread.
func Unit(input *design.Input) float64 {
	if input.SD == 0 || input.Whole && input.SD < 5 {
		return 1
	}
	return math.Pow10(int(math.Floor(math.Log10(input.SD) + 0.1)))
}
