package table

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// A pass is repeated if it finds a footer or overturns a guess. Each can happen only so often.
const maxPasses = 5

// Table reads all the rows into typed columns.
func (r *Reader) Table(ctx context.Context, progress Progress) (*Table, error) {
	if err := checkShape(r.lines, len(r.Layout.Names)); err != nil {
		return nil, err
	}
	g, doubts, err := r.gather(ctx, false, progress)
	if err != nil {
		return nil, err
	}
	columns := make([]*Column, len(g.columns))
	err = kernel.Each(ctx, len(columns), func(_, i int) error {
		columns[i] = r.finish(i, g.columns[i], doubts[i])
		lineage := &columns[i].Lineage
		if typed := strings.TrimSpace(r.Layout.Header[i]); typed != columns[i].Name && Clean(typed) == columns[i].Name {
			lineage.Heading = typed
		}
		lineage.MissingCodes = r.columns[i].Missing
		return nil
	})
	if err != nil {
		return nil, err
	}
	t := &Table{Rows: g.rows, RowsRead: g.rows, Name: r.Source.Name, Origin: r.Origin}
	for i, column := range columns {
		if r.Layout.named[i] || column.Missing < g.rows || len(column.Unreadable) > 0 {
			t.Columns = append(t.Columns, column)
		}
	}
	if len(t.Columns) == 0 {
		return nil, errEmpty
	}
	t.Account = t.Describe()
	return t, nil
}

func (r *Reader) gather(ctx context.Context, discard bool, progress Progress) (g *gathering, doubts []string, err error) {
	for pass, from := 1, r.done; ; pass, from = pass+1, from+0.9*(1-from) {
		g = r.newGathering(r.lines, discard)
		s, err := r.scan(ctx, discard, progress.Part(from, from+0.9*(1-from)), g.newWorker)
		if err != nil {
			return nil, nil, err
		}
		if r.Skipped = s.skipped; g.rows == 0 {
			return nil, nil, fmt.Errorf("the file has no rows of data: %s", r.SkippedSummary())
		}
		if err := checkOverlong(s, &r.Layout); err != nil {
			return nil, nil, err
		}
		if pass < maxPasses-2 && r.findFooter(s, g) {
			continue
		}
		if doubts, again := r.settle(g); !again || discard || pass == maxPasses {
			return g, doubts, nil
		}
	}
}

// findFooter reports whether rows at the end have turned out not to be data.
func (r *Reader) findFooter(s *scanner, g *gathering) bool {
	switch {
	case r.Layout.keepRows:
		return false
	case s.footerLine > r.Layout.FirstLine && s.footerLine <= s.lastLine:
		r.Layout.endLine = s.footerLine
	case g.endsInSums():
		r.Layout.endLine = s.lastLine
	default:
		return false
	}
	return true
}

// checkOverlong refuses a file in which rows with too many cells are more than a slip.
func checkOverlong(s *scanner, layout *Layout) error {
	long := slices.DeleteFunc(slices.Clone(s.skipped), func(skip Skip) bool { return skip.Reason != SkippedOverlong })
	if len(long) <= max(1, s.rows/20) {
		return nil
	}
	return fmt.Errorf("%s, the first on line %d, have more cells than the table's %s; a cell that holds a %s needs quotation marks around it",
		phrase.Counted(len(long), "row"), long[0].Line, phrase.Counted(len(layout.Names), "column"), layout.Separator)
}
