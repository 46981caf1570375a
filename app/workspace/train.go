package workspace

import (
	"context"
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/kernel"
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
	// Number identifies it among the models tried, and is 0 if it is not one.
	Number int
	// readTest reads a test file as the table was read.
	readTest study.ReadTest
	// done names the stages that have run.
	done []string
}

// Attempt is a model that was tried, with the settings that bring it back.
type Attempt struct {
	study.Tried
	Method   string
	Settings store.Settings
}

const mostAttempts = 50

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
	job := w.start(Training, "Training", func(ctx context.Context, _ *Job) (func(), error) {
		result, tried, err := train(ctx, file, t, settings, live)
		return func() { w.accept(result, tried) }, err
	})
	w.Live, job.ended = live, func() { w.Live = nil }
	w.changed()
}

func train(
	ctx context.Context, file *read.File, t *table.Table, settings store.Settings, live *model.Live,
) (r *Result, tried study.Tried, err error) {
	fit, err := model.Train(ctx, t, settings.Spec, live)
	if err != nil {
		return nil, tried, err
	}
	r = &Result{Settings: settings, Link: store.LinkTo(file), readTest: settings.TestReader(file)}
	if r.Study, err = study.Begin(ctx, fit); err != nil {
		return nil, tried, err
	}
	r.Cloud, err = explain.CloudOfFit(ctx, fit)
	return r, r.Record(), err
}

// retrainSaved gets back the rows behind a saved model, by training it again. Should that give other weights, the saved ones stand.
func (w *Workspace) retrainSaved() {
	saved, settings, open := w.Result, w.Result.Settings, w.File
	old := saved.Model
	w.start(Studying, "Restoring the plots", func(ctx context.Context, job *Job) (func(), error) {
		file, t, err := tableFor(ctx, open, settings, false, job.advance)
		if err != nil {
			return nil, err
		}
		result, tried, err := train(ctx, file, t, settings, nil)
		if err != nil || !floats.EqualApprox(result.Model.Weights, old.Weights, 1e-9) {
			return func() {
				w.OnNotice("Training again gives other weights than those saved, so the saved model is shown without its rows.")
			}, err
		}
		return func() {
			if w.saved.model == old {
				w.saved.model = result.Model
			}
			w.accept(result, tried)
		}, nil
	})
}

// show makes a result the current one, and drops what belonged to the last.
func (w *Workspace) show(r *Result) {
	w.stop(Scoring, Studying, choosing, drawing)
	if old := w.Model(); old != nil && (old.Target != r.Model.Target || !slices.Equal(old.Classes, r.Model.Classes)) {
		w.Settings.Cutoff, w.Settings.Tuned = model.DefaultCutoff, false
	}
	w.Result, w.Scored = r, nil
}

func (w *Workspace) accept(r *Result, tried study.Tried) {
	attempt := Attempt{tried, r.Method(), r.Settings}
	if at := slices.IndexFunc(w.Tried, func(a Attempt) bool { return sameModel(a.Settings, r.Settings) }); at >= 0 {
		attempt.Number = w.Tried[at].Number
		w.Tried[at] = attempt
	} else {
		w.nextNumber++
		attempt.Number = w.nextNumber
		w.Tried = append(w.Tried[max(0, len(w.Tried)+1-mostAttempts):], attempt)
	}
	r.Number, r.Settings.Validation = attempt.Number, w.Settings.Validation
	w.show(r)
	w.Finish()
}

// remaining returns the stages that have not run.
func (r *Result) remaining() []study.Stage {
	if r == nil || r.Fit == nil {
		return nil
	}
	isDone := func(stage study.Stage) bool { return slices.Contains(r.done, stage.Name) }
	return slices.DeleteFunc(study.Stages(r.Settings.Validation, r.readTest), isDone)
}

// IsUnfinished reports that slower figures are missing, and are not being worked out.
func (w *Workspace) IsUnfinished() bool {
	return len(w.Result.remaining()) > 0 && !w.IsRunning(Studying) && !w.IsRunning(Training)
}

// Finish works out the slower figures, and shows each as it comes.
func (w *Workspace) Finish() {
	r, stages := w.Result, w.Result.remaining()
	if len(stages) == 0 {
		return
	}
	begun := r.Study
	w.start(Studying, stages[0].Name, func(ctx context.Context, job *Job) (func(), error) {
		_, err := runStages(ctx, job, begun, stages, func(s *study.Study, stage string) {
			job.post(func() {
				r.Study, r.done = s, append(r.done, stage)
				if at := w.CurrentAttempt(); at >= 0 {
					w.Tried[at].Tried = w.Tried[at].Validated(s)
				}
			})
		})
		return nil, err
	})
}

func runStages(ctx context.Context, job *Job, s *study.Study, stages []study.Stage, each func(*study.Study, string)) (_ *study.Study, err error) {
	for _, stage := range stages {
		job.begin(stage.Name)
		if s, err = s.After(ctx, stage, job.advance); err != nil {
			return nil, err
		}
		if each(s, stage.Name); stage.Name == study.Validating {
			ctx = kernel.Sparing(ctx)
		}
	}
	return s, nil
}

// revalidate follows a change in the way of validating, which needs no new fit.
func (w *Workspace) revalidate() {
	r := w.Result
	if r == nil || r.Fit == nil || r.Settings.Validation == w.Settings.Validation {
		return
	}
	unvalidated := *r.Study
	unvalidated.HeldOut, unvalidated.NotValidated = nil, ""
	r.Study, r.Settings.Validation = &unvalidated, w.Settings.Validation
	r.done = slices.DeleteFunc(r.done, func(stage string) bool { return stage == study.Validating })
	w.Finish()
}

// CurrentAttempt returns the current model's position among those tried, or -1.
func (w *Workspace) CurrentAttempt() int {
	return slices.IndexFunc(w.Tried, func(a Attempt) bool { return w.Result != nil && a.Number == w.Result.Number })
}

// BringBack restores a tried model's settings and trains it again, which gives the same model.
func (w *Workspace) BringBack(attempt Attempt) {
	w.editThen(func(s *store.Settings) {
		old := attempt.Settings.Clone()
		s.Import, s.Steps, s.Spec = old.Import, old.Steps, old.Spec
	}, w.Train)
}

// drawOverTable finds the open table's rows for a model of given weights.
func (w *Workspace) drawOverTable() {
	r, t := w.Result, w.Table
	if r == nil || t == nil || r.Model.Training != nil {
		return
	}
	m := r.Model
	r.Cloud = nil
	w.start(drawing, "", func(ctx context.Context, _ *Job) (func(), error) {
		cloud, _ := explain.CloudOfTable(ctx, m, t) // a table without the model's columns is simply not drawn
		return func() { r.Cloud = cloud }, nil
	})
}
