package store

import (
	"context"
	"errors"
	"slices"

	"logitlab/model/format"
	"logitlab/model/formula"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/table"
)

// TestReader returns a function that reads a test file as the training table was read and prepared,
// but with all its rows.
func (s Settings) TestReader(training *read.File) func(context.Context, string) (*table.Table, error) {
	return func(ctx context.Context, path string) (*table.Table, error) {
		file, err := training.TableLike(ctx, format.FromFile(path))
		if err != nil {
			return nil, err
		}
		test := file.Table
		for _, step := range s.Steps {
			if step, applies := forTestFile(step, test); applies && err == nil {
				test, err = prepare.Apply(ctx, test, step)
			}
		}
		return test, err
	}
}

// forTestFile leaves out what concerns a column that the test file lacks, which matters only if the model asks for it.
func forTestFile(step prepare.Step, test *table.Table) (_ prepare.Step, applies bool) {
	if test == nil {
		return step, false
	}
	lacks := func(name string) bool {
		_, err := test.Column(name)
		return err != nil
	}
	switch step.Action {
	case prepare.Exclude, prepare.Split: // a model splits cells itself
		return step, false
	case prepare.Compute: // for a target or a filter; a model works out its own features
		_, err := formula.Compile(step.Formula, test)
		mistake, isWrong := errors.AsType[*formula.Mistake](err)
		return step.ForOtherTable(), !isWrong || !mistake.LacksColumn
	case prepare.Label:
		step.Labels = slices.DeleteFunc(slices.Clone(step.Labels), func(l prepare.Labelling) bool {
			return lacks(l.Column)
		})
		return step, true
	}
	return step, !lacks(step.Column)
}

// TableLink points to a model's table without holding any of it.
type TableLink struct {
	Name string `json:"name"`
	// Path is relative to the model file on disk, and absolute in memory. It is empty for a sample or a pasted table.
	Path string `json:"path,omitempty"`
	// Checksum is empty where it is not known. Only training again can then tell whether the table has changed.
	Checksum string `json:"checksum"`
}

// LinkTo returns the link to a table, or nil for none.
func LinkTo(file *read.File) *TableLink {
	if file == nil {
		return nil
	}
	return &TableLink{Name: file.Source.Name, Path: file.Source.Path, Checksum: file.Checksum}
}

// Matches reports that a table is, as far as is known, the one that was linked to.
func (l *TableLink) Matches(t *table.Table) bool {
	return l != nil && (l.Checksum == "" || l.Checksum == t.Checksum)
}
