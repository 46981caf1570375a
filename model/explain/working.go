package explain

import (
	"fmt"

	"logitlab/model"
)

// Working writes the prediction out step by step, with this case's numbers.
func (a Answer) Working() []string {
	m := a.Model
	values := m.ReportedValues(a.Case)
	coefficients := m.Coefficients()
	digits := m.Digits(coefficients)
	number := func(x float64) string { return model.WriteWeight(x, digits) }
	worked := model.Worked{Predicted: a.Predicted, Cutoff: a.Cutoff}
	sums := make([][]string, m.Scores())
	for _, c := range coefficients {
		switch {
		case c.IsThreshold():
			worked.Thresholds = append(worked.Thresholds, c.Estimate)
		case c.Term < 0:
			sums[c.Score] = append(sums[c.Score], "    "+number(c.Estimate)+"   (intercept)")
		case values[c.Slot] != 0 && c.Estimate != 0:
			value := values[c.Slot]
			sums[c.Score] = append(sums[c.Score], fmt.Sprintf("    + %s × %s = %s   (%s)",
				number(c.Estimate), number(value), number(c.Estimate*value), m.ReadableSlot(c.Slot)))
		}
	}
	var lines []string
	for score, sum := range sums {
		heading := "1. Add up the score: each weight times its value"
		if class := m.ScoreClass(score); class != "" {
			heading = "1. Add up the score of " + class
		}
		lines = append(append(lines, heading), sum...)
		worked.Scores = append(worked.Scores, a.predictions.Scores[score][0]+m.ScoreShift())
	}
	for class := range m.Classes {
		worked.Probabilities = append(worked.Probabilities, a.Of(class))
	}
	return append(lines, m.Response().Working(m.Outcome, worked)...)
}
