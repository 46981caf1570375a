package workbook

import (
	"cmp"
	"slices"
)

// merge is the first column of a range of cells that is merged downwards.
type merge struct {
	top    place
	bottom int
}

// fill is the top cell of a merge, which the lines below it repeat.
type fill struct {
	merge
	content
}

// columnFills holds the fills of one column, from the top down. They do not overlap.
type columnFills []fill

// fills returns the merges that have something to repeat, by column from the left.
func (s *sheet) fills() []columnFills {
	slices.SortFunc(s.merges, func(a, b merge) int {
		return cmp.Or(cmp.Compare(a.top.column, b.top.column), cmp.Compare(a.top.line, b.top.line))
	})
	var columns []columnFills
	var last *fill
	for _, m := range s.merges {
		sameColumn := last != nil && last.top.column == m.top.column
		if sameColumn && m.top.line <= last.bottom {
			last.bottom = max(last.bottom, m.bottom)
			continue
		}
		top, found := s.find(m.top)
		if !found {
			continue
		}
		if !sameColumn {
			columns = append(columns, nil)
		}
		column := &columns[len(columns)-1]
		*column = append(*column, fill{merge: m, content: top})
		last = &(*column)[len(*column)-1]
	}
	return columns
}

// at returns the fill that covers a line, or nil.
func (c columnFills) at(line int) *fill {
	i, _ := slices.BinarySearchFunc(c, line, func(f fill, line int) int { return cmp.Compare(f.bottom, line) })
	if i == len(c) || c[i].top.line > line {
		return nil
	}
	return &c[i]
}
