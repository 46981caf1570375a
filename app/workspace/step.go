package workspace

import (
	"maps"

	"logitlab/model/effect"
	"logitlab/model/store"
)

// SetStep chooses the step that a number's effect is told for, which needs no new fit.
func (w *Workspace) SetStep(column string, step float64) error {
	if err := effect.CheckStep(step); err != nil {
		return err
	}
	w.Edit(func(s *store.Settings) {
		if s.Per == nil {
			s.Per = map[string]float64{}
		}
		s.Per[column] = step
	})
	return nil
}

// ResetStep goes back to a round step.
func (w *Workspace) ResetStep(column string) {
	w.Edit(func(s *store.Settings) { delete(s.Per, column) })
}

// retell follows a change of the steps, which needs no new fit.
func (w *Workspace) retell() {
	r := w.Result
	if r == nil || r.Fit == nil || maps.Equal(r.Settings.Per, w.Settings.Per) {
		return
	}
	r.Study = r.Untold()
	r.Settings.Per = w.Settings.Per
	r.earlier = nil
	w.Finish()
}
