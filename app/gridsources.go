package app

import (
	"math"
	"strconv"
	"strings"

	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/sheet"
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
	return tableSource{work.Table, work.Order, spec, setOf(spec.Features), map[int]int{}}
}

func decimalsOf(number string) int {
	_, fraction, _ := strings.Cut(number, ".")
	return len(fraction)
}

// aligned pads a number with zeros so that a column's points line up, and rounds only a very long one.
func (s tableSource) aligned(at int, value float64, exact string) string {
	const sampled, most = 100, 6
	if _, known := s.decimals[at]; !known {
		for i := range min(s.Rows, sampled) {
			s.decimals[at] = max(s.decimals[at], min(most, decimalsOf(s.Columns[at].Cell(i*s.Rows/min(s.Rows, sampled)))))
		}
	}
	switch {
	case strings.Contains(exact, "e") || decimalsOf(exact) > most && math.Abs(value) < 1e-3:
		return strconv.FormatFloat(value, 'g', most, 64)
	case math.Abs(value) >= 1e9:
		return exact
	}
	return strconv.FormatFloat(value, 'f', max(s.decimals[at], min(most, decimalsOf(exact))), 64)
}

func (s tableSource) Size() (rows, columns int) { return s.Rows, len(s.Columns) }

func (s tableSource) RowLabel(row int) string { return phrase.Count(s.RowNumber(s.order.Row(row))) }

func (s tableSource) Heading(at int) widgets.Heading {
	column := s.Columns[at]
	h := widgets.Heading{Name: column.Caption(), Detail: kindIn(s.spec, column), Tone: widgets.Muted}
	h.Numeric = column.Kind.Numeric()
	switch name := column.Name; {
	case column.Doubt != nil:
		h.Detail, h.Tone = "two readings", widgets.Warning
	case name == s.spec.Target:
		h.Detail, h.Tone = h.Detail+" · target", widgets.Good
	case s.features[name]:
		h.Detail, h.Tone = h.Detail+" · feature", widgets.Accent
	case s.spec.RoleOf(name) != nil:
		h.Detail, h.Tone = h.Detail+" · "+s.spec.RoleOf(name).Noun, widgets.Good
	}
	if s.order != nil && s.order.Column == column.Name {
		h.Detail += map[bool]string{false: " · rising", true: " · falling"}[s.order.Descending]
	}
	return h
}

func (s tableSource) Cell(place, at int) widgets.GridCell {
	column, row := s.Columns[at], s.order.Row(place)
	if !column.IsMissing(row) {
		text := column.Cell(row)
		if column.Kind == table.Number {
			return widgets.GridCell{Shown: s.aligned(at, column.Numbers[row], text), Exact: text}
		}
		return widgets.GridCell{Shown: text, Exact: text}
	}
	if text, found := column.UnreadableAt(row); found {
		return widgets.GridCell{Shown: text, Tone: widgets.Warning, Tinted: true}
	}
	return widgets.GridCell{Shown: phrase.None, Tone: widgets.Muted}
}

// sheetSource shows a table of results. Tint, if set, picks the cells to colour.
type sheetSource struct {
	*sheet.Table
	tint func(row, column int) (widgets.Tone, bool)
}

func (s sheetSource) Size() (rows, columns int) { return len(s.Rows), len(s.Header) }

func (s sheetSource) RowLabel(int) string { return "" }

func (s sheetSource) Heading(column int) widgets.Heading {
	return widgets.Heading{Name: s.Header[column], Numeric: s.IsNumeric(column)}
}

func (s sheetSource) Cell(row, column int) widgets.GridCell {
	cell := widgets.GridCell{Shown: s.Rows[row][column].Shown, Exact: s.Rows[row][column].Exact}
	if s.tint != nil && cell.Exact != "0" {
		cell.Tone, cell.Tinted = s.tint(row, column)
	}
	return cell
}

// scoredSource shows a scored file with the added columns first, where they are seen without scrolling.
type scoredSource struct{ *score.Result }

func (s scoredSource) Size() (rows, columns int) { return s.Rows, len(s.Header) }

func (s scoredSource) RowLabel(row int) string { return phrase.Count(row + 1) }

func (s scoredSource) inFile(column int) (at int, added bool) {
	at = (column + s.Added()) % len(s.Header)
	return at, at >= s.Added()
}

func (s scoredSource) Heading(column int) widgets.Heading {
	at, added := s.inFile(column)
	if added {
		return widgets.Heading{Name: s.Header[at], Detail: "added", Tone: widgets.Accent, Numeric: at < len(s.Header)-2}
	}
	return widgets.Heading{Name: s.Header[at], Detail: "as in the file", Tone: widgets.Muted}
}

func (s scoredSource) Cell(row, column int) widgets.GridCell {
	at, added := s.inFile(column)
	text := s.Result.Cell(row, at)
	shown := widgets.GridCell{Shown: text, Exact: text}
	if readings := cell.ParseTyped(text); added && at < len(s.Header)-2 && readings != nil {
		shown.Shown = strconv.FormatFloat(readings[0], 'f', 4, 64)
	} else if at == len(s.Header)-1 {
		shown.Tone = widgets.Warning
	}
	return shown
}

// remarkSource shows what was noticed in reading a table.
type remarkSource struct{ read.RemarkList }

func (s remarkSource) Size() (rows, columns int) { return s.Len(), 2 }

func (s remarkSource) RowLabel(int) string { return "" }

func (s remarkSource) Heading(column int) widgets.Heading {
	return widgets.Heading{Name: []string{"Where (click to go)", "What was noticed"}[column]}
}

func (s remarkSource) Cell(row, column int) widgets.GridCell {
	remark := s.At(row)
	text := []string{remark.Where, remark.What}[column]
	return widgets.GridCell{Shown: text, Exact: text}
}
