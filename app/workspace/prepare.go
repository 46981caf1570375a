package workspace

import (
	"context"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/table"
)

// Prepare adds steps of preparation, as one change.
// The spec follows a renamed column, and takes a derived one as its target.
func (w *Workspace) Prepare(steps ...prepare.Step) {
	w.Edit(func(s *store.Settings) { addSteps(s, steps) })
}

func addSteps(s *store.Settings, steps []prepare.Step) {
	for _, step := range steps {
		s.Steps = append(s.Steps, step)
		switch name := cell.Clean(step.Name); step.Action {
		case prepare.Rename:
			s.Spec = s.Spec.Renamed(func(old string) string {
				if old == step.Column {
					return name
				}
				return old
			})
			if s.Validation.By == step.Column {
				s.Validation.By = name
			}
			if per, chosen := s.Per[step.Column]; chosen {
				delete(s.Per, step.Column)
				s.Per[name] = per
			}
		case prepare.Derive:
			retarget(&s.Spec, name)
			s.Spec.DropFeatures(step.Column)
		}
	}
}

// Split makes a yes/no column of each answer that a column lists. They take its place among the features.
func (w *Workspace) Split(column *table.Column, answers []cell.Listed) {
	w.Edit(func(s *store.Settings) {
		s.Steps = append(s.Steps, prepare.Step{Action: prepare.Split, Column: column.Name})
		at := slices.Index(s.Spec.Features, column.Name)
		s.Spec.DropFeatures(column.Name)
		if at < 0 {
			at = len(s.Spec.Features)
		}
		for i, listed := range answers {
			s.Spec.Features = slices.Insert(s.Spec.Features, at+i, prepare.SplitName(column.Name, listed.Answer))
		}
	})
}

// EditColumn changes how one column is read.
func (w *Workspace) EditColumn(column *table.Column, edit func(*read.ColumnOptions)) {
	w.Edit(func(s *store.Settings) { s.Import = s.Import.WithColumn(column.SourceName(), edit) })
}

// ReadCodebook labels the table's columns from a file.
func (w *Workspace) ReadCodebook(source *format.Source) {
	t := w.Table
	if t == nil {
		return
	}
	w.start(Loading, "Reading "+source.Name, func(ctx context.Context, _ *jobs.Job) (func(), error) {
		book, err := prepare.ReadCodebook(ctx, source, t)
		notice := "Labelled " + phrase.Counted(len(book.Step.Labels), "column")
		if book.Absent != nil {
			notice += "; the table has no " + phrase.List(book.Absent)
		}
		return func() {
			w.editThen(func(s *store.Settings) { s.Steps = append(s.Steps, book.Step) }, func() { w.OnNotice(notice) })
		}, err
	})
}
