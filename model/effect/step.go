package effect

import (
	"errors"
	"math"

	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// CheckStep refuses a step that no effect can be told for.
func CheckStep(step float64) error {
	if !(step > 0) || math.IsInf(step, 0) {
		return errors.New("a step must be a number above 0")
	}
	return nil
}

// quartileInSDs is how far a normal distribution's quartiles lie from its middle.
const quartileInSDs = 0.6745

// roundStep returns the round number nearest to a spread: 1, 2 or 5 times a power of ten, or a span of the calendar.
func roundStep(in *design.Input, spread float64) float64 {
	if !(spread > 0) {
		return 1
	}
	power := math.Pow10(int(math.Floor(math.Log10(spread))))
	steps := []float64{power, 2 * power, 5 * power, 10 * power}
	if in.Kind == table.Date && spread >= 1 {
		steps = []float64{1, 7, 30, 365, 3650}
	}
	best := steps[0]
	for _, step := range steps {
		if math.Abs(math.Log(step/spread)) < math.Abs(math.Log(best/spread)) {
			best = step
		}
	}
	if in.Whole {
		best = max(1, best)
	}
	return phrase.Round(best, 3)
}

// amountOf writes a step with its unit: "25 lb", "7 days" or "10".
func amountOf(in *design.Input, step float64) string {
	switch {
	case in.Kind == table.Date && step == math.Round(step):
		return phrase.Counted(step, "day")
	case in.Kind == table.Date:
		return phrase.Number(step) + " days"
	case in.Unit != "":
		return phrase.Number(step) + " " + in.Unit
	}
	return phrase.Number(step)
}
