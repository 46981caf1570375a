// Package sheet holds small tables of results, and writes any rows for a spreadsheet so that text stays text.
package sheet

import (
	"io"
	"slices"
)

// Cell is a value as it is shown and as it is copied.
type Cell struct {
	// Shown is rounded for reading; Exact keeps full precision, and is empty where there is no value.
	Shown, Exact string
	Numeric      bool
	// Indented, in a row's first cell, tells that the row belongs to the last one above it that is not.
	Indented bool
}

// Text returns a cell of text.
func Text(text string) Cell { return Cell{Shown: text, Exact: text} }

// Number returns a cell that shows a figure in some rounding.
func Number(figure interface{ Exact() string }, shown string) Cell {
	return Cell{Shown: shown, Exact: figure.Exact(), Numeric: true}
}

// Under returns the first cell of a row that belongs to the one above, as a level does to its feature.
func Under(text string) Cell { return Cell{Shown: text, Exact: text, Indented: true} }

// Composite returns a cell of several figures, such as "1.71 (1.38–2.12)" or "12 (40%)".
// Its exact text starts with the figure by which it sorts.
func Composite(shown, exact string) Cell { return Cell{Shown: shown, Exact: exact, Numeric: true} }

// Table is a table of results, which the window, the command line and the report each draw in their own way.
type Table struct {
	Title  string
	Header []string
	Rows   [][]Cell
}

// NewTable returns a table without rows.
func NewTable(title string, header ...string) *Table { return &Table{Title: title, Header: header} }

// Add appends a row.
func (t *Table) Add(cells ...Cell) { t.Rows = append(t.Rows, cells) }

// IsNumeric reports a column of figures, which is aligned to the right.
func (t *Table) IsNumeric(column int) bool {
	return slices.ContainsFunc(t.Rows, func(row []Cell) bool { return row[column].Numeric })
}

// WithoutEmptyColumns drops the columns in which no row has a value.
func (t *Table) WithoutEmptyColumns() *Table {
	for column := len(t.Header) - 1; column >= 0 && len(t.Rows) > 0; column-- {
		if slices.ContainsFunc(t.Rows, func(row []Cell) bool { return row[column].Exact != "" }) {
			continue
		}
		t.Header = slices.Delete(t.Header, column, column+1)
		for i, row := range t.Rows {
			t.Rows[i] = slices.Delete(row, column, column+1)
		}
	}
	return t
}

// Write writes the table in full precision, with the given separator. An indented row is named after its parent too.
func (t *Table) Write(out io.Writer, separator rune) error {
	w := NewWriter(out, separator)
	if err := w.Write(t.Header); err != nil {
		return err
	}
	parent := ""
	for _, row := range t.Rows {
		cells := exactTexts(row)
		if row[0].Indented {
			cells[0] = parent + ": " + row[0].Exact
		} else {
			parent = row[0].Exact
		}
		if err := w.Write(cells); err != nil {
			return err
		}
	}
	w.Flush()
	return w.Error()
}

func exactTexts(row []Cell) []string {
	texts := make([]string, len(row))
	for i, cell := range row {
		texts[i] = cell.Exact
		if dateLike.MatchString(cell.Exact) {
			texts[i] = "'" + cell.Exact
		}
	}
	return texts
}
