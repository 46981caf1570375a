package model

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
