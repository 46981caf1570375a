package workspace

import (
	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/store"
)

// SetCutoff moves the cut-off, which ends any goal. Tuned tells that it was chosen by looking at the held-out rows.
func (w *Workspace) SetCutoff(cutoff float64, tuned bool) {
	if model.CheckCutoff(cutoff) != nil || cutoff == w.Settings.Cutoff {
		return
	}
	w.stop(choosing)
	tuned = tuned && cutoff != model.DefaultCutoff
	w.Settings = w.Settings.WithCutoffOf(store.Settings{Cutoff: cutoff, Tuned: tuned})
	w.changed()
}

// ChooseCutoff moves the cut-off to where it meets a goal best, for this model and for each later one.
func (w *Workspace) ChooseCutoff(goal assess.Goal) {
	w.Settings.Goal = goal
	w.meetGoal()
	w.changed()
}

func (w *Workspace) meetGoal() {
	if w.Result == nil || w.Settings.Goal.Aim == "" {
		return
	}
	settings, figures := w.Settings, w.Result.Study
	w.lanes[choosing].Run(func() func() {
		tuned := settings.TunedTo(figures)
		return func() { w.Settings = w.Settings.WithCutoffOf(tuned) }
	})
}
