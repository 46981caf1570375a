package workspace

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"path/filepath"
	"strings"

	"logitlab/app/report"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/study"
)

// Name is what the work is called: its model file, or else its table.
func (w *Workspace) Name() string {
	switch {
	case w.Path != "":
		return filepath.Base(w.Path)
	case w.Table != nil:
		return w.Table.Name
	case w.link != nil:
		return w.link.Name
	case w.Result != nil:
		return "Given weights"
	}
	return ""
}

// Document returns what a model file of the work holds.
func (w *Workspace) Document() *store.Document {
	link, r := w.link, w.Result
	if w.Table != nil {
		link = store.LinkTo(w.File)
	}
	if r == nil {
		return store.NewDocument(w.Program, link, w.Settings, nil)
	}
	if r.Model.Training == nil {
		return store.NewDocument(w.Program, link, w.Settings, r.Study)
	}
	trained := r.Settings
	trained.Cutoff, trained.Tuned = w.Settings.Cutoff, w.Settings.Tuned
	d := store.NewDocument(w.Program, r.Link, trained, r.Study)
	if !same(trained, w.Settings) {
		d.Pending = new(w.Settings)
	}
	return d
}

// saver returns a function that saves the work as it is now. A pasted table has no file to point to, so it gets one beside the model.
func (w *Workspace) saver() func(path string) (pastedPath string, err error) {
	d, t := w.Document(), w.File
	return func(path string) (pastedPath string, err error) {
		if t != nil && t.Source.Name == pastedName && t.Source.Path == "" && d.Table != nil {
			pastedPath = pastedPathBeside(path, t.Source.Bytes())
			d.Table = &store.TableLink{Name: filepath.Base(pastedPath), Path: pastedPath, Checksum: d.Table.Checksum}
			if err := store.WriteBytes(pastedPath, t.Source.Bytes()); err != nil {
				return "", err
			}
		}
		return pastedPath, d.Save(path)
	}
}

// pastedPathBeside names a pasted table's file by its contents, so that it never replaces another table.
func pastedPathBeside(modelPath string, text []byte) string {
	stem := strings.TrimSuffix(modelPath, filepath.Ext(modelPath))
	return fmt.Sprintf("%s-table-%08x.txt", stem, crc32.ChecksumIEEE(text))
}

// Save writes the model file, and calls then if that worked.
func (w *Workspace) Save(path string, then func()) {
	save, saved, file := w.saver(), snapshot{w.Settings, w.Model()}, w.File
	w.start(Saving, "Saving "+filepath.Base(path), func(context.Context, *Job) (func(), error) {
		pastedPath, err := save(path)
		return func() {
			if w.File == file && (file != nil || w.Model() == saved.model) { // other work may have been opened since
				w.Path, w.saved = path, saved
			}
			if w.OnOpened(path); pastedPath != "" {
				w.OnNotice("Saved " + filepath.Base(path) + ", and the pasted table as " + filepath.Base(pastedPath))
			} else {
				w.OnNotice("Saved " + filepath.Base(path))
			}
			then()
		}, err
	})
}

// Write writes any file in the background, safely, and never over a file that the work reads from.
func (w *Workspace) Write(path string, write func(ctx context.Context, out io.Writer) error) {
	w.write(path, func(ctx context.Context, _ *Job, out io.Writer) error { return write(ctx, out) })
}

func (w *Workspace) write(path string, write func(context.Context, *Job, io.Writer) error) {
	protected := []string{w.Path, w.Settings.Validation.TestFile}
	for _, link := range []*store.TableLink{w.link, store.LinkTo(w.File)} {
		if link != nil {
			protected = append(protected, link.Path)
		}
	}
	if w.Scored != nil {
		protected = append(protected, w.Scored.Source().Path)
	}
	w.start(Exporting, "Writing "+filepath.Base(path), func(ctx context.Context, job *Job) (func(), error) {
		return func() { w.OnNotice("Saved " + filepath.Base(path)) }, store.WriteFile(path, func(out io.Writer) error {
			if err := write(ctx, job, out); err != nil {
				return err
			}
			return ctx.Err()
		}, protected...)
	})
}

// Export writes the model in another language.
func (w *Workspace) Export(path string, language export.Format) {
	if w.Result == nil {
		w.OnError(ErrNoModel)
		return
	}
	d, options := w.Document(), export.Options{Destination: path}
	if w.Table != nil {
		options.Source = w.File.Source
	}
	w.Write(path, func(ctx context.Context, out io.Writer) error { return export.Write(ctx, out, language, d, options) })
}

// WriteReport writes the report, first working out any figures that are still missing.
func (w *Workspace) WriteReport(path string) {
	if w.Result == nil {
		w.OnError(ErrNoModel)
		return
	}
	begun, stages, settings, program := w.Result.Study, w.Result.remaining(), w.Document().Settings, w.Program
	w.write(path, func(ctx context.Context, job *Job, out io.Writer) error {
		s, err := runStages(ctx, job, begun, stages, func(*study.Study, string) {})
		if err != nil {
			return err
		}
		job.begin("Drawing the report")
		return report.Write(ctx, out, program, s, settings)
	})
}

// Score runs the model over another table.
func (w *Workspace) Score(source *format.Source, options read.Options) {
	if w.Result == nil {
		w.OnError(ErrNoModel)
		return
	}
	d := w.Document()
	w.start(Scoring, "Scoring "+source.Name, func(ctx context.Context, job *Job) (func(), error) {
		result, err := scoreAll(ctx, d, source, options, job.advance)
		if err != nil {
			return nil, &ScoreError{ReadError{err, source, options}}
		}
		return func() { w.Scored = result }, nil
	})
}

func scoreAll(
	ctx context.Context, d *store.Document, source *format.Source, options read.Options, progress read.Progress,
) (*score.Result, error) {
	scoring, err := score.Open(ctx, d.Model, d.Cutoff, source, options, progress)
	if err != nil {
		return nil, err
	}
	scoring.CompareWithTarget(d.Spec, d.Steps)
	return scoring.Collect(ctx, progress)
}

// ScoreError is a table that could not be scored, and might be with other options.
type ScoreError struct{ ReadError }

// SaveScored writes the scored table as CSV, or as a workbook if the path asks for one.
func (w *Workspace) SaveScored(path string) {
	if scored := w.Scored; scored != nil {
		w.write(path, func(ctx context.Context, job *Job, out io.Writer) error {
			return scored.Save(ctx, out, path, job.advance)
		})
	}
}
