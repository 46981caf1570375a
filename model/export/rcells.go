package export

import (
	"context"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/table"
)

// seenCells is what a table forgets about the cells in one position of its file.
type seenCells struct {
	// spellings holds a category's cells as they are written, and is nil for any other column.
	spellings map[string]bool
	// types holds the lines of a sheet on which each type of cell stands. Missing cells do not end a run.
	types []typedRun
}

type typedRun struct {
	span
	kind format.Type
}

func (s *seenCells) addRun(next typedRun) {
	if last := len(s.types) - 1; last >= 0 && s.types[last].kind == next.kind {
		s.types[last].to = next.to
	} else {
		s.types = append(s.types, next)
	}
}

// lookAtCells passes over a table's file once more.
func lookAtCells(ctx context.Context, file *read.File) ([]seenCells, error) {
	options := file.Options
	options.HeaderLine = file.Layout.HeaderLine
	stream, err := read.OpenStream(ctx, file.Source, options, nil, nil)
	if err != nil {
		return nil, err
	}
	whole := noCellsSeen(file)
	return whole, stream.Each(ctx, nil, func() read.Worker {
		return &cellWatcher{whole: whole, own: noCellsSeen(file), isSheet: file.Facts.Sheet != ""}
	})
}

func noCellsSeen(file *read.File) []seenCells {
	isCategory := map[string]bool{}
	for _, column := range file.Columns {
		isCategory[column.Name] = column.Kind == table.Category
	}
	seen := make([]seenCells, len(file.Layout.Columns))
	for at, column := range file.Layout.Columns {
		if isCategory[column.Name] {
			seen[at].spellings = map[string]bool{}
		}
	}
	return seen
}

// cellWatcher sees a batch of rows on one goroutine.
type cellWatcher struct {
	whole, own []seenCells
	isSheet    bool
}

func (w *cellWatcher) Add(row format.Row) {
	for at := range min(len(w.own), len(row.Texts)) {
		seen, kind := &w.own[at], row.Type(at)
		if seen.spellings != nil && !seen.spellings[row.Text(at)] {
			seen.spellings[strings.Clone(row.Text(at))] = true
		}
		if w.isSheet && (kind != format.Text || !cell.SpellsMissing(row.Texts[at])) {
			seen.addRun(typedRun{span{from: row.Line, to: row.Line}, kind})
		}
	}
}

func (w *cellWatcher) Flush() error {
	for at := range w.own {
		own, whole := &w.own[at], &w.whole[at]
		for spelling := range own.spellings {
			whole.spellings[spelling] = true
		}
		for _, next := range own.types {
			whole.addRun(next)
		}
		clear(own.spellings)
		own.types = own.types[:0]
	}
	return nil
}
