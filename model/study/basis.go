package study

import (
	"logitlab/model/phrase"
)

// Basis says where the held-out figures come from, and at which cut-off they stand.
func (s *Study) Basis(cutoff float64, tuned bool) string {
	text := "There are no held-out figures yet."
	if held := s.At(cutoff).OnHeldOut; held != nil {
		// A model opened without its table has figures only at the cut-off that it was saved with.
		text, cutoff = "Held-out figures are from "+held.Basis+".", held.Cutoff
	} else if s.NotValidated != "" {
		text = "There are no held-out figures: " + s.NotValidated + "."
	}
	if !s.Model.HasOneProbability() {
		return text + " The likeliest class is predicted; rates and AUC are means over the classes."
	}
	if text += " The cut-off is " + phrase.Number(cutoff); tuned {
		return text + ". It was tuned on these same rows, so the figures at it are optimistic."
	}
	return text + "."
}
