package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"logitlab/model"
	"logitlab/model/format"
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
	if store.IsDocument(path) {
		w.openDocument(path, func() {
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
	given, cutoff := w.Model(), w.Settings.Cutoff
	w.start(Loading, "Reading "+source.Name, func(ctx context.Context, job *Job) (func(), error) {
		file, err := read.Table(ctx, source, options, job.advance)
		if err != nil {
			return nil, &ReadError{err, source, options}
		}
		t := file.Table
		opened := work{File: file, Table: t, Sample: sample}
		opened.Settings = store.Settings{Import: options, Cutoff: model.DefaultCutoff}
		if sample != nil {
			if opened.Settings.Spec, given = sample.Spec.Clone(), nil; sample.Given != nil {
				given, err = sample.Given()
			}
		}
		if sample == nil || sample.Given == nil {
			opened.Settings.Spec = suggested(t, opened.Settings.Spec)
		}
		if given != nil && given.Training == nil {
			// Given weights stay, to be drawn over any table that has their columns.
			if _, _, unbound := given.Bind(t); unbound == nil {
				opened.Result = &Result{Study: study.Given(given)}
			}
		}
		return func() {
			if w.replace(opened); sample == nil && w.Result != nil {
				w.Settings.Cutoff, w.saved.model = cutoff, nil
			}
			if w.drawOverTable(); source.Path != "" {
				w.OnOpened(source.Path)
			}
		}, err
	})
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
	w.markSaved()
}

// CloseWork goes back to having nothing open.
func (w *Workspace) CloseWork() {
	w.stop(Loading)
	w.replace(work{Settings: store.Settings{Cutoff: model.DefaultCutoff}})
	w.changed()
}

// openDocument shows the saved model at once, and then looks for its table.
func (w *Workspace) openDocument(path string, opened func()) {
	w.start(Loading, "Opening "+filepath.Base(path), func(context.Context, *Job) (func(), error) {
		d, err := store.Load(path)
		if err != nil {
			return nil, err
		}
		loaded, source := work{Settings: d.Settings, link: d.Table}, findTable(path, d.Table)
		if d.Pending != nil {
			loaded.Settings = *d.Pending
		}
		if d.Model != nil {
			loaded.Result = &Result{Study: d.Study(), Settings: d.Settings, Link: d.Table}
		}
		return func() {
			w.replace(loaded)
			if opened(); d.Table == nil {
				return
			}
			if w.Lost = (&Lost{Reason: fmt.Sprintf("The table %s is not where it was.", d.Table.Name)}); source != nil {
				w.Attach(source, false)
			}
		}, nil
	})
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
	w.start(Loading, "Reading "+source.Name, func(ctx context.Context, job *Job) (func(), error) {
		if wasPasted {
			text, err := os.ReadFile(source.Path)
			if err != nil {
				return nil, err
			}
			source = format.FromBytes(pastedName, text)
		}
		file, err := read.Table(ctx, source, settings.Import, job.advance)
		if err != nil {
			return nil, err
		}
		unchanged := link.Matches(file.Table)
		if !unchanged && !evenIfChanged {
			return func() { w.Lost = &Lost{fmt.Sprintf("%s has changed since this was saved.", source.Name), source} }, nil
		}
		prepared, err := prepare.Apply(ctx, file.Table, settings.Steps...)
		return func() {
			w.File, w.Table, w.Lost = file, prepared, nil
			if w.Settings.Spec = reconciled(prepared, w.Settings.Spec); source.Path != link.Path {
				w.saved = snapshot{} // where the table is now is worth saving
			}
			if r := w.Result; r != nil && r.Model.Training != nil && unchanged {
				r.Link = store.LinkTo(file)
				w.retrainSaved()
			}
			w.drawOverTable()
		}, err
	})
}

// Reload reads the table again, keeping the choices and the picked columns.
func (w *Workspace) Reload() {
	if w.File != nil {
		w.adopt(w.Settings, true, func() {})
	}
}

// Define makes a model of given weights the current one.
func (w *Workspace) Define(m *model.Model) {
	w.stop(Training, Studying)
	w.show(&Result{Study: study.Given(m)})
	w.drawOverTable()
	w.changed()
}

// ErrNoModel is the answer to anything that needs a model before there is one.
var ErrNoModel = errors.New("there is no model yet; press Train first")
