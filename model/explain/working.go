package explain

import (
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
)

// mostWorkedTerms is shared among the scores. More would not be read, and would slow typing down.
const mostWorkedTerms = 120

// product is a term's part in a score.
type product struct {
	name          string
	weight, value float64
}

func (p product) size() float64 { return math.Abs(p.weight * p.value) }

// Steps works the prediction out with this case's numbers: a table for each score, and then the probabilities.
func (a Answer) Steps() []model.WorkingStep {
	m := a.Model
	values := m.ReportedValues(a.Case)
	coefficients := m.Addends()
	worked := model.Worked{Predicted: a.Predicted, Cutoff: a.Cutoff}
	products := make([][]product, m.Scores())
	for _, c := range coefficients {
		switch {
		case c.IsThreshold():
			worked.Thresholds = append(worked.Thresholds, c.Estimate)
		case c.Term < 0:
			products[c.Score] = append(products[c.Score], product{"intercept", c.Estimate, 1})
		case values[c.Slot] != 0 && c.Estimate != 0:
			products[c.Score] = append(products[c.Score], product{m.ReadableSlot(c.Slot), c.Estimate, values[c.Slot]})
		}
	}
	digits, most := m.Digits(coefficients), max(5, mostWorkedTerms/m.Scores())
	var steps []model.WorkingStep
	for k := range products {
		score := a.predictions.Scores[k][0] + m.ScoreShift()
		worked.Scores = append(worked.Scores, score)
		step := model.WorkingStep{Title: "1. Add up the score", Rows: tabulate(products[k], most, digits)}
		if class := m.ScoreClass(k); class != "" {
			step.Title += " of " + class
		}
		step.Rows = append(step.Rows, []string{"Score", "", "", writePart(score)})
		steps = append(steps, step)
	}
	for class := range m.Classes {
		worked.Probabilities = append(worked.Probabilities, a.Of(class))
	}
	return append(steps, m.Response().Working(m.Outcome, worked)...)
}

// writePart has fixed decimals, so that a column of parts can be added up by eye.
func writePart(x float64) string { return phrase.Fixed(x, 4) }

// tabulate gives the largest products a row each, in the model's order, and pools the rest.
func tabulate(products []product, most, digits int) [][]string {
	number := func(x float64) string { return model.WriteWeight(x, digits) }
	least := 0.0
	if len(products) > most+1 {
		sizes := make([]float64, len(products))
		for i, p := range products {
			sizes[i] = p.size()
		}
		slices.Sort(sizes)
		least = sizes[len(sizes)-most]
	}
	rows := [][]string{{"Term", "Weight", "× Value", "= Part"}}
	pooled, rest := 0, 0.0
	for _, p := range products {
		if p.size() < least {
			pooled++
			rest += p.weight * p.value
			continue
		}
		rows = append(rows, []string{p.name, number(p.weight), number(p.value), writePart(p.weight * p.value)})
	}
	if pooled > 0 {
		rows = append(rows, []string{phrase.Counted(pooled, "smaller term"), "", "", writePart(rest)})
	}
	return rows
}
