package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/jobs"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/table"
)

// ReadError is a table that could not be read, and might be with other options.
type ReadError struct {
	error
	Source  *format.Source
	Options read.Options
}

func (e *ReadError) Unwrap() error { return e.error }

// Lost is a saved model's table that has moved or changed.
type Lost struct {
	Reason string
	// Changed is the table as it is now, if it is still there.
	Changed *format.Source
}

const pastedName = "Pasted table"

// Open opens a table or a saved model. If that fails, the open work stays as it is.
func (w *Workspace) Open(path string) {
	if store.IsProject(path) {
		w.openProject(path, func() {
			w.Path = path
			w.OnOpened(path)
		})
		return
	}
	w.OpenTable(format.FromFile(path), read.Options{})
}

// Paste opens text as a table.
func (w *Workspace) Paste(text string) {
	w.OpenTable(format.FromBytes(pastedName, []byte(text)), read.Options{})
}

// OpenTable opens a table, with a likely target and features already chosen.
func (w *Workspace) OpenTable(source *format.Source, options read.Options) {
	w.openTable(source, options, nil)
}

// OpenSample opens a sample with its settings.
func (w *Workspace) OpenSample(sample *Sample) {
	w.openTable(sampleSource(sample.File), read.Options{}, sample)
}

func (w *Workspace) openTable(source *format.Source, options read.Options, sample *Sample) {
	// Given weights stay, to be drawn over any table that has their columns.
	given := w.Document()
	if given != nil && given.Model.Training != nil || sample != nil {
		given = nil
	}
	w.start(Loading, "Reading "+source.Name, func(ctx context.Context, job *jobs.Job) (func(), error) {
		file, err := read.Table(ctx, source, options, job.Advance)
		if err != nil {
			return nil, &ReadError{err, source, options}
		}
		opened, err := workOn(file, sample)
		if err != nil {
			return nil, err
		}
		keepsGiven := given != nil && canBind(given.Model, file.Table)
		return func() {
			w.replace(opened)
			if keepsGiven {
				w.Settings.Cutoff = given.Cutoff
				w.Define(given.Model)
			}
			w.drawOverTable()
			if source.Path != "" {
				w.OnOpened(source.Path)
			}
		}, nil
	})
}

func canBind(m *model.Model, t *table.Table) bool {
	_, _, err := m.Bind(t)
	return err == nil
}

// workOn returns the work on a newly opened table, which may be a sample.
func workOn(file *read.File, sample *Sample) (work, error) {
	opened := work{File: file, Table: file.Table, Sample: sample}
	opened.Settings = store.Settings{Import: file.Options, Cutoff: model.DefaultCutoff}
	if sample != nil {
		opened.Settings.Spec = sample.Spec.Clone()
	}
	if sample == nil || sample.Given == nil {
		opened.Settings.Spec = suggested(file.Table, opened.Settings.Spec)
		return opened, nil
	}
	given, err := sample.Given()
	if err == nil {
		opened.Result = &Result{Study: study.Given(given), Number: 1}
	}
	return opened, err
}

func suggested(t *table.Table, spec model.Spec) model.Spec {
	if spec.Target == "" {
		spec.Target = prepare.SuggestTarget(t)
	}
	if len(spec.Features) == 0 {
		spec.Features = prepare.SuggestFeatures(t, append(spec.RoleColumns(), spec.Target)...)
	}
	return spec
}

func (w *Workspace) replace(opened work) {
	w.stop(Training, Scoring, Sorting, Studying, choosing, drawing)
	w.work = opened
	w.openings++
	w.record()
	w.saved = w.snapshot()
}

// CloseWork goes back to having nothing open.
func (w *Workspace) CloseWork() {
	w.stop(Loading)
	w.replace(work{Settings: store.Settings{Cutoff: model.DefaultCutoff}})
	w.changed()
}

// openProject shows the saved model at once, and then looks for its table.
func (w *Workspace) openProject(path string, opened func()) {
	w.start(Loading, "Opening "+filepath.Base(path), func(context.Context, *jobs.Job) (func(), error) {
		project, err := store.Load(path)
		if err != nil {
			return nil, err
		}
		loaded, source := workOf(project), findTable(path, project.Table)
		return func() {
			w.replace(loaded)
			opened()
			if project.Table != nil {
				w.Lost = &Lost{Reason: fmt.Sprintf("The table %s is not where it was.", project.Table.Name)}
			}
			if source != nil {
				w.Attach(source, false)
			}
		}, nil
	})
}

func workOf(project *store.Project) work {
	loaded := work{Settings: project.Settings, link: project.Table}
	for _, d := range project.Models {
		loaded.Tried = append(loaded.Tried, attemptOf(d))
		if d.Number == project.Current {
			loaded.Result = resultOf(d)
		}
	}
	return loaded
}

// findTable looks where the table was, then beside the model, then among the samples.
func findTable(modelPath string, link *store.TableLink) *format.Source {
	if link == nil {
		return nil
	}
	for _, path := range []string{link.Path, filepath.Join(filepath.Dir(modelPath), filepath.Base(link.Name))} {
		if store.IsFile(path) {
			return format.FromFile(path)
		}
	}
	if link.Path != "" {
		return nil
	}
	return sampleSource(link.Name)
}

// Attach reads a saved model's table and restores all that goes with it. A table that differs
// from the one the model was trained on is only reported, unless it is wanted even so.
func (w *Workspace) Attach(source *format.Source, evenIfChanged bool) {
	settings, link := w.Settings, w.link
	if link == nil {
		return
	}
	wasPasted := w.recovery.holds(source.Path)
	w.start(Loading, "Reading "+source.Name, func(ctx context.Context, job *jobs.Job) (func(), error) {
		if wasPasted {
			text, err := os.ReadFile(source.Path)
			if err != nil {
				return nil, err
			}
			source = format.FromBytes(pastedName, text)
		}
		file, err := read.Table(ctx, source, settings.Import, job.Advance)
		if err != nil {
			return nil, err
		}
		if !link.Matches(file.Table) && !evenIfChanged {
			return func() { w.Lost = &Lost{fmt.Sprintf("%s has changed since this was saved.", source.Name), source} }, nil
		}
		prepared, err := prepare.Apply(ctx, file.Table, settings.Steps...)
		return func() { w.attach(file, prepared) }, err
	})
}

func (w *Workspace) attach(file *read.File, prepared *table.Table) {
	if file.Source.Path != w.link.Path {
		w.revision++ // where the table is now is worth saving
	}
	w.File, w.Table, w.Lost = file, prepared, nil
	w.Settings.Spec = reconciled(prepared, w.Settings.Spec)
	w.followTable(store.LinkTo(file))
	w.restoreRows()
	w.drawOverTable()
}

// followTable points the models that were trained on a table to where it is now.
func (w *Workspace) followTable(link *store.TableLink) {
	w.Tried = slices.Clone(w.Tried)
	for i, d := range w.Project().MovedTo(link).Models {
		w.Tried[i].Saved = d
		if d.Number == w.Result.Number {
			w.Result.Link = d.Table
		}
	}
}

// Reload reads the table again, keeping the choices and the picked columns.
func (w *Workspace) Reload() {
	if w.File != nil {
		w.adopt(w.Settings, true, func() {})
	}
}

// ErrNoModel is the answer to anything that needs a model before there is one.
var ErrNoModel = errors.New("there is no model yet; press Train first")
