package model

import "logitlab/model/design"

// Needs reports whether any prediction depends on an input. None does if all its weights are zero, as after a lasso.
func (m *Model) Needs(input int) bool { return m.neededInputs()[input] }

func (m *Model) neededInputs() []bool {
	needed, slots := make([]bool, len(m.Inputs)), m.transform.Slots
	for at, weight := range m.Weights[:m.Scores()*len(slots)] {
		if term := slots[at%len(slots)].Term; weight != 0 && term >= 0 {
			for _, factor := range m.Terms[term] {
				needed[factor.Input] = true
			}
		}
	}
	return needed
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
