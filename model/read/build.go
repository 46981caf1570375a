package read

import (
	"context"

	"logitlab/model/format"
	"logitlab/model/kernel"
	"logitlab/model/layout"
	"logitlab/model/table"
)

// File is a table as it was read.
type File struct {
	*table.Table
	Origin
}

// Table reads a whole table.
func Table(ctx context.Context, source *format.Source, options Options, progress Progress) (*File, error) {
	return build(ctx, source, request{options: options}, progress)
}

// TableLike reads another table, such as one to test a model on, starting from how this one's columns were read.
func (f *File) TableLike(ctx context.Context, source *format.Source) (*File, error) {
	var trained []Trained
	for _, c := range f.Columns {
		trained = append(trained, Trained{
			Name: c.Name, Kind: c.Kind, Lineage: c.Lineage, Levels: c.Levels, Whole: c.Whole,
		})
	}
	return build(ctx, source, request{trained: trained}, nil)
}

func build(ctx context.Context, source *format.Source, asked request, progress Progress) (*File, error) {
	r, err := open(ctx, source, asked, progress)
	if err != nil {
		return nil, err
	}
	if err := format.CheckShape(r.Facts.MostRows, len(r.columns)); err != nil {
		return nil, err
	}
	checksum, err := checksumOf(source, r.Facts)
	if err != nil {
		return nil, err
	}
	g, err := r.gather(ctx, true, progress)
	if err != nil {
		return nil, err
	}
	t := &table.Table{Name: source.Name, Checksum: checksum, Rows: g.rows, RowsRead: g.rows}
	t.Columns, err = r.finishAll(ctx, g)
	if err != nil {
		return nil, err
	}
	t.Account = r.Describe(t)
	return &File{Table: t, Origin: r.Origin}, nil
}

// finishAll returns the columns, less those that have neither a name nor a value.
func (r *reader) finishAll(ctx context.Context, g *gathering) ([]*table.Column, error) {
	all := make([]*table.Column, len(r.columns))
	err := kernel.Each(ctx, len(all), func(_, at int) (err error) {
		all[at], err = r.columns[at].finish(g.columns[at])
		return err
	})
	if err != nil {
		return nil, err
	}
	var kept []*table.Column
	for at, c := range all {
		if r.columns[at].Named || c.Missing < g.rows || len(c.Unreadable) > 0 {
			kept = append(kept, c)
		}
	}
	if kept == nil {
		return nil, layout.ErrEmpty
	}
	return kept, nil
}
