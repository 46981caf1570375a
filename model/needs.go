package model

import "logitlab/model/design"

// Needs reports whether any prediction depends on an input. None does if all its weights are zero, as after a lasso.
func (m *Model) Needs(input int) bool {
	slots := m.transform.Slots
	for at, weight := range m.Weights[:m.Scores()*len(slots)] {
		term := slots[at%len(slots)].Term
		if weight != 0 && term >= 0 && m.Terms[term].Uses(input) {
			return true
		}
	}
	return false
}

// positiveInputs marks the inputs whose logarithm is taken.
func (m *Model) positiveInputs() []bool {
	positive := make([]bool, len(m.Inputs))
	for _, term := range m.Terms {
		for _, factor := range term {
			if _, isLog := factor.Basis.(design.Log); isLog {
				positive[factor.Input] = true
			}
		}
	}
	return positive
}
