package workspace

import (
	"context"
	"io"
	"path/filepath"

	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/jobs"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
)

// Write writes any file in the background, safely, and never over a file that the work reads from.
func (w *Workspace) Write(path string, write func(ctx context.Context, out io.Writer) error) {
	w.write(path, func(ctx context.Context, _ *jobs.Job, out io.Writer) error { return write(ctx, out) })
}

func (w *Workspace) write(path string, write func(context.Context, *jobs.Job, io.Writer) error) {
	protected := append(w.Project().Sources(), w.Path)
	if w.Scored != nil {
		protected = append(protected, w.Scored.Source().Path)
	}
	w.start(Exporting, "Writing "+filepath.Base(path), func(ctx context.Context, job *jobs.Job) (func(), error) {
		return func() { w.OnNotice("Saved " + filepath.Base(path)) }, store.WriteFile(path, func(out io.Writer) error {
			if err := write(ctx, job, out); err != nil {
				return err
			}
			return ctx.Err()
		}, protected...)
	})
}

// SetCover changes what the calculator says of itself. It needs no table.
func (w *Workspace) SetCover(cover store.Cover) {
	w.Settings.Cover = cover
	w.changed()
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
	w.Write(path, func(ctx context.Context, out io.Writer) error {
		return export.Write(ctx, out, language, d, options)
	})
}

// Score runs the model over another table.
func (w *Workspace) Score(source *format.Source, options read.Options) {
	if w.Result == nil {
		w.OnError(ErrNoModel)
		return
	}
	d := w.Document()
	w.start(Scoring, "Scoring "+source.Name, func(ctx context.Context, job *jobs.Job) (func(), error) {
		result, err := scoreAll(ctx, d, source, options, job.Advance)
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
		w.write(path, func(ctx context.Context, job *jobs.Job, out io.Writer) error {
			return scored.Save(ctx, out, path, job.Advance)
		})
	}
}
