package workspace

import (
	"context"
	"errors"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/jobs"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/table"
)

// Result is the current model. Its Study is replaced as the slower figures come in.
type Result struct {
	*study.Study
	// Settings and Link say what it was trained with, and on what.
	Settings store.Settings
	Link     *store.TableLink
	// Cloud is the rows to draw, and nil where there are none.
	Cloud *explain.Cloud
	// Number identifies it among the models tried.
	Number int
	// Contest is the last test of another model against it, or nil.
	Contest *Contest

	// file is the table as it was read, by which a test file is read too.
	file *read.File
	// earlier holds the complete figures that the same model had before. They are saved until these are complete.
	earlier *study.Study
}

// Obstacle tells why training cannot start, or nil.
func (w *Workspace) Obstacle() error {
	switch {
	case w.Table == nil:
		return errors.New("open a table to train on")
	case w.IsRunning(Loading):
		return errors.New("the table is being read")
	}
	return model.Check(w.Table, w.Settings.Spec)
}

// Train fits a model with the current settings. The previous model stays until the new one is ready.
func (w *Workspace) Train() {
	if err := w.Obstacle(); err != nil {
		w.OnError(err)
		return
	}
	file, t, settings, live := w.File, w.Table, w.Settings, &model.Live{}
	w.stop(Studying)
	job := w.start(Training, "Training", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		r, err := train(ctx, file, t, settings, live)
		return func() { w.acceptTrained(r) }, err
	})
	w.Live = live
	job.OnEnded = func() { w.Live = nil }
	w.changed()
}

func train(ctx context.Context, file *read.File, t *table.Table, s store.Settings, live *model.Live) (*Result, error) {
	fit, err := model.Train(ctx, t, s.Spec, live)
	if err != nil {
		return nil, err
	}
	r := &Result{Settings: s, Link: store.LinkTo(file), file: file}
	r.Study, err = study.Begin(ctx, fit)
	if err != nil {
		return nil, err
	}
	r.Cloud, err = explain.CloudOfFit(ctx, fit)
	return r, err
}

func (w *Workspace) acceptTrained(r *Result) {
	r.Settings.Validation = w.Settings.Validation
	r.Settings.Per = w.Settings.Per
	w.accept(r)
	w.Finish()
}

// restoreRows gets back the rows behind a saved model, by training it again.
// Should that fail or give other weights, the saved model stands.
func (w *Workspace) restoreRows() {
	r, open := w.Result, w.File
	if r == nil || r.Model.Training == nil || !r.Link.Matches(open.Table) {
		return
	}
	saved := w.Document()
	w.start(Studying, "Restoring the plots", func(ctx context.Context, job *jobs.Job) (func(), error) {
		file, t, err := tableFor(ctx, open, saved.Settings, false, job.Advance)
		if err != nil {
			return nil, err
		}
		again, err := train(ctx, file, t, saved.Settings, nil)
		if err == nil && again.repeats(saved) {
			return func() { w.acceptTrained(again) }, nil
		}
		return func() {
			w.OnNotice("Training again does not give the saved weights, so the saved model is shown without its rows.")
		}, ctx.Err()
	})
}

func (r *Result) plan() study.Plan {
	return study.Plan{
		Validation: r.Settings.Validation,
		ReadTest:   r.Settings.TestReader(r.file),
		Per:        r.Settings.Per,
		Unhurried:  true,
	}
}

func (r *Result) lacksFigures() bool { return r != nil && r.Fit != nil && !r.Complete }

// IsUnfinished reports that slower figures are missing, and are not being worked out.
func (w *Workspace) IsUnfinished() bool {
	return w.Result.lacksFigures() && !w.IsRunning(Studying) && !w.IsRunning(Training)
}

// Finish works out the slower figures, and shows each as it comes.
func (w *Workspace) Finish() {
	r := w.Result
	if !r.lacksFigures() {
		return
	}
	begun, plan := r.Study, r.plan()
	w.start(Studying, "Working out the figures", func(ctx context.Context, job *jobs.Job) (func(), error) {
		_, err := begun.Finish(ctx, plan, &job.Meter, func(s *study.Study) {
			job.Post(func() { w.takeFigures(r, s) })
		})
		return nil, err
	})
}

func (w *Workspace) takeFigures(r *Result, s *study.Study) {
	justValidated := s.IsValidated() && !r.IsValidated()
	r.Study = s
	if r.earlier == nil {
		w.revision++
	}
	if s.Complete {
		r.earlier = nil
	}
	w.record()
	if justValidated {
		w.meetGoal()
	}
}

// revalidate follows a change in the way of validating, which needs no new fit.
func (w *Workspace) revalidate() {
	defer w.retell()
	r := w.Result
	if r == nil || r.Fit == nil || r.Settings.Validation == w.Settings.Validation {
		return
	}
	if r.Settings.Validation.Ungrouped() == w.Settings.Validation.Ungrouped() {
		r.Study = r.Ungrouped()
	} else {
		w.stop(Contesting)
		r.Study = r.Unvalidated()
		r.Contest = nil
	}
	r.Settings.Validation = w.Settings.Validation
	r.earlier = nil
	w.Finish()
}

// drawOverTable finds the open table's rows for a model of given weights.
func (w *Workspace) drawOverTable() {
	r, t := w.Result, w.Table
	if r == nil || t == nil || r.Model.Training != nil {
		return
	}
	m := r.Model
	r.Cloud = nil
	w.start(drawing, "", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		cloud, _ := explain.CloudOfTable(ctx, m, t) // a table without the model's columns is simply not drawn
		return func() { r.Cloud = cloud }, nil
	})
}
