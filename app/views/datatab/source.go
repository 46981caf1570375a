package datatab

import (
	"math"
	"strconv"
	"strings"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// tableSource shows the open table, with each column's kind and role.
type tableSource struct {
	*table.Table
	order    *workspace.Order
	spec     model.Spec
	features map[string]bool
	// decimals holds how many each column is shown with, once that has been worked out.
	decimals map[int]int
}

func newTableSource(work *workspace.Workspace) tableSource {
	spec := work.Settings.Spec
	s := tableSource{Table: work.Table, order: work.Order, spec: spec, decimals: map[int]int{}}
	s.features = ui.SetOf(spec.Features)
	return s
}

const mostDecimals = 6

func decimalsOf(number string) int {
	_, fraction, _ := strings.Cut(number, ".")
	return len(fraction)
}

// usualDecimals judges a column from cells all over it.
func (s tableSource) usualDecimals(at int) int {
	if _, known := s.decimals[at]; !known {
		sampled, most := min(s.Rows, 100), 0
		for i := range sampled {
			most = max(most, decimalsOf(s.Columns[at].Cell(i*s.Rows/sampled)))
		}
		s.decimals[at] = most
	}
	return s.decimals[at]
}

// aligned pads a number with zeros so that a column's points line up, and rounds only a very long one.
func (s tableSource) aligned(at int, value float64, exact string) string {
	isTiny := decimalsOf(exact) > mostDecimals && math.Abs(value) < 1e-3
	switch {
	case isTiny || strings.Contains(exact, "e"):
		return strconv.FormatFloat(value, 'g', mostDecimals, 64)
	case math.Abs(value) >= 1e9:
		return exact
	}
	return strconv.FormatFloat(value, 'f', min(mostDecimals, max(s.usualDecimals(at), decimalsOf(exact))), 64)
}

func (s tableSource) Size() (rows, columns int) { return s.Rows, len(s.Columns) }

func (s tableSource) RowLabel(row int) string { return phrase.Count(s.RowNumber(s.order.Row(row))) }

func (s tableSource) Heading(at int) widgets.Heading {
	column := s.Columns[at]
	h := widgets.Heading{Name: column.Caption(), Detail: ui.KindIn(s.spec, column), Tone: widgets.Good}
	h.Numeric = column.Kind.Numeric()
	switch role := s.spec.RoleOf(column.Name); {
	case column.Doubt != nil:
		h.Detail = "two readings"
		h.Tone = widgets.Warning
	case column.Name == s.spec.Target:
		h.Detail += " · target"
	case s.features[column.Name]:
		h.Detail += " · feature"
		h.Tone = widgets.Accent
	case role != nil:
		h.Detail += " · " + role.Noun
	default:
		h.Tone = widgets.Muted
	}
	isSorted := s.order != nil && s.order.Column == column.Name
	if isSorted && s.order.Descending {
		h.Detail += " · falling"
	} else if isSorted {
		h.Detail += " · rising"
	}
	return h
}

func (s tableSource) Cell(place, at int) widgets.GridCell {
	column, row := s.Columns[at], s.order.Row(place)
	if text, found := column.UnreadableAt(row); found {
		return widgets.GridCell{Shown: text, Tone: widgets.Warning, Tinted: true}
	}
	if column.IsMissing(row) {
		return widgets.GridCell{Shown: phrase.None, Tone: widgets.Muted}
	}
	text := column.Cell(row)
	if column.Kind == table.Number {
		return widgets.GridCell{Shown: s.aligned(at, column.Numbers[row], text), Exact: text}
	}
	return widgets.GridCell{Shown: text, Exact: text}
}
