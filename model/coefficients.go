package model

import (
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Coefficient is a weight as it is reported: on the log-odds scale, for uncentred terms in their own units.
type Coefficient struct {
	// Name is as R would write it, such as race=2.
	Name string
	// Class is set where each class has a score.
	Class    string
	Estimate float64
	// Error is the standard error, and NaN where there is none.
	Error float64
	// Score and Slot tell what it multiplies. A threshold has a Slot of -1, and lies above the class Threshold.
	Score, Slot, Threshold int
	// Term is its term's position, and -1 for an intercept or threshold.
	Term int
	// Weights is the combination of the model's weights that gives it.
	Weights design.Combination
}

// IsThreshold reports a coefficient that stands between two ordered classes.
func (c Coefficient) IsThreshold() bool { return c.Slot < 0 }

// Coefficients returns the estimated weights: for each score the intercept and terms, then any thresholds.
func (m *Model) Coefficients() []Coefficient {
	var list []Coefficient
	slots := m.transform.Slots
	reported := m.transform.ReportedWeights()
	for score := range m.Scores() {
		first := score * len(slots)
		for at, slot := range slots {
			if m.Estimated[first+at] {
				c := Coefficient{Name: slot.Name, Class: m.ScoreClass(score), Score: score, Slot: at, Term: slot.Term}
				list = append(list, m.estimate(c, m.estimatedOf(reported[at], first, 1)))
			}
		}
	}
	for k := range m.Thresholds() {
		// What centring adds to the score is taken from each threshold.
		own := design.Share{At: m.Scores()*len(slots) + k, Times: 1}
		c := Coefficient{Name: m.Classes[k] + "|" + m.Classes[k+1], Slot: -1, Threshold: k, Term: -1}
		list = append(list, m.estimate(c, append(m.estimatedOf(reported[0], 0, -1), own)))
	}
	return list
}

// estimatedOf moves a combination of slots to the weights from a position on, less those that are held at zero.
func (m *Model) estimatedOf(slots design.Combination, first int, sign float64) design.Combination {
	weights := make(design.Combination, 0, len(slots)+1)
	for _, share := range slots {
		if m.Estimated[first+share.At] {
			weights = append(weights, design.Share{At: first + share.At, Times: sign * share.Times})
		}
	}
	return weights
}

func (m *Model) estimate(c Coefficient, weights design.Combination) Coefficient {
	c.Weights = weights
	c.Estimate = weights.Of(m.Weights)
	c.Error = math.NaN()
	if m.Covariance != nil {
		c.Error = math.Sqrt(weights.Between(m.Covariance, len(m.Weights), weights))
	}
	return c
}

// ScoreShift is what the reported score exceeds the centred one by. Where there is an intercept, that takes it up.
func (m *Model) ScoreShift() float64 {
	if len(m.Thresholds()) == 0 {
		return 0
	}
	return -m.transform.ReportedWeights()[0].Of(m.Weights)
}

// Variance returns the variance of a combination of the weights, and NaN if the model has no covariance.
func (m *Model) Variance(contrast []float64) float64 {
	if m.Covariance == nil {
		return math.NaN()
	}
	variance := 0.0
	for i, factor := range contrast {
		if factor != 0 {
			variance += factor * kernel.Dot(contrast, m.Covariance[i*len(contrast):])
		}
	}
	return variance
}

// Redundant writes the terms that were dropped because they are constant or follow from earlier ones,
// and names their columns.
func (m *Model) Redundant() (terms, columns []string) {
	add := func(term string, inputs ...int) {
		terms = append(terms, term)
		for _, input := range inputs {
			if name := m.Inputs[input].Name; !slices.Contains(columns, name) {
				columns = append(columns, name)
			}
		}
	}
	for i, slot := range m.transform.Slots {
		if i > 0 && !slot.Reference && !m.Estimated[i] && slot.Term < len(m.FittedTerms()) {
			add(m.ReadableSlot(i), m.Terms[slot.Term].Inputs()...)
		}
	}
	for i := range m.Inputs {
		if len(m.Inputs[i].Levels) == 1 {
			add(m.Inputs[i].Title(), i)
		}
	}
	return terms, columns
}
