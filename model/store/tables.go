package store

import (
	"context"

	"logitlab/model/prepare"
	"logitlab/model/table"
)

// ReadTest reads a test file as the training table was read, but with its own format and all its rows.
func (s Settings) ReadTest(ctx context.Context, path string) (*table.Table, error) {
	options := table.Options{Missing: s.Import.Missing}
	for name, column := range s.Import.Columns {
		options = options.WithColumn(name, func(c *table.ColumnOptions) { *c = column })
	}
	test, err := table.Read(ctx, table.FromFile(path), options, nil)
	for _, step := range s.Steps {
		if err != nil || step.Action == prepare.Exclude {
			continue
		}
		// A column that the test file lacks matters only if the model asks for it.
		if _, absent := test.Column(step.Column); absent == nil {
			test, err = prepare.Apply(ctx, test, step)
		}
	}
	return test, err
}

// TableLink points to a model's table without holding any of it.
type TableLink struct {
	Name string `json:"name"`
	// Path is relative to the model file on disk, and absolute in memory. It is empty for a sample or a pasted table.
	Path     string `json:"path,omitempty"`
	Checksum string `json:"checksum"`
}

// LinkTo returns the link to a table, or nil for none.
func LinkTo(t *table.Table) *TableLink {
	if t == nil {
		return nil
	}
	return &TableLink{Name: t.Source.Name, Path: t.Source.Path, Checksum: t.Checksum}
}
