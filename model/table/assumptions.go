package table

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model/phrase"
)

// Describe says in one line how the table was read.
func (t *Table) Describe() string {
	var parts []string
	if t.Layout.Sheet != "" {
		parts = append(parts, "sheet "+phrase.Quoted(t.Layout.Sheet))
	} else {
		parts = append(parts, string(t.Layout.Separator)+"s")
		if encoding := t.Layout.Encoding; encoding != ascii && encoding != "utf-8" {
			parts = append(parts, encoding)
		}
	}
	if t.Layout.Wrapped {
		parts = append(parts, "split from one column")
	}
	switch t.Decimal() {
	case DecimalComma:
		parts = append(parts, "decimal commas")
	case DecimalBoth:
		parts = append(parts, "decimal points and commas")
	}
	if t.Layout.HeaderLine == NoHeader {
		parts = append(parts, "no header")
	}
	if skipped := t.SkippedSummary(); skipped != "" {
		parts = append(parts, skipped)
	}
	var unreadable, doubts, near int
	for _, column := range t.Columns {
		unreadable += len(column.Unreadable)
		doubts += pick(column.Doubt != nil, 1, 0)
		near += len(column.NearDuplicates())
	}
	for noun, count := range []int{unreadable, near, doubts} {
		if count > 0 {
			parts = append(parts, phrase.Counted(count, []string{"unreadable cell", "look-alike level", "open question"}[noun]))
		}
	}
	return phrase.Capital(strings.Join(parts, ", "))
}

// Decimal is the decimal mark of the table's numbers, and empty if they have none.
func (t *Table) Decimal() Decimal {
	var found Decimal
	for _, column := range t.Columns {
		if column.Decimal != "" && column.Decimal != found {
			found = pick(found == "", column.Decimal, DecimalBoth)
		}
	}
	return found
}

// SkippedSummary counts the skipped lines by reason, and is empty if there are none.
func (o *Origin) SkippedSummary() string {
	var reasons []Reason
	lines := map[Reason]int{}
	for _, skip := range o.Skipped {
		if lines[skip.Reason] == 0 {
			reasons = append(reasons, skip.Reason)
		}
		lines[skip.Reason] += skip.Lines
	}
	if len(reasons) == 0 {
		return ""
	}
	parts := make([]string, len(reasons))
	for i, reason := range reasons {
		parts[i] = phrase.Counted(lines[reason], string(reason)+" row")
	}
	return phrase.List(parts) + " skipped"
}

// Remark is one thing that was assumed, skipped or unreadable.
type Remark struct {
	// Row is the nearest row, from 0, or -1. Column is empty for a whole line.
	Row         int
	Column      string
	Where, What string
}

// RemarkList lists what was noticed in reading a table, without building the list.
type RemarkList struct {
	table *Table
	notes []Remark
	// ends holds where each column's unreadable cells end, counted over all columns.
	ends []int
}

// Remarks returns the notes on columns, then the skipped lines, then the unreadable cells.
func (t *Table) Remarks() RemarkList {
	list, cells := RemarkList{table: t}, 0
	for _, column := range t.Columns {
		for _, note := range column.AllNotes() {
			list.notes = append(list.notes, Remark{Row: -1, Column: column.Name, Where: column.Name, What: note})
		}
		cells += len(column.Unreadable)
		list.ends = append(list.ends, cells)
	}
	return list
}

// AllNotes returns every sentence on how the column was read.
func (c *Column) AllNotes() []string {
	notes := slices.Clone(c.Notes)
	if c.Doubt != nil {
		notes = append(notes, phrase.Sentence(c.Doubt))
	} else if c.Dates != "" {
		notes = append(notes, "Dates are read "+strings.Replace(string(c.Dates), "-", " ", 1)+".")
	}
	for _, group := range c.NearDuplicates() {
		notes = append(notes, "These levels look alike but are kept apart: "+phrase.List(group))
	}
	return notes
}

// Len is the number of remarks.
func (l RemarkList) Len() int { return len(l.notes) + len(l.table.Skipped) + l.ends[len(l.ends)-1] }

// At returns a remark.
func (l RemarkList) At(i int) Remark {
	if i < len(l.notes) {
		return l.notes[i]
	}
	if i -= len(l.notes); i < len(l.table.Skipped) {
		return l.table.Skipped[i].remark(l.table)
	}
	i -= len(l.table.Skipped)
	at, _ := slices.BinarySearch(l.ends, i+1)
	column := l.table.Columns[at]
	cell := column.Unreadable[i-l.ends[at]+len(column.Unreadable)]
	return Remark{Row: cell.Row, Column: column.Name, Where: fmt.Sprintf("%s, row %s", column.Name, phrase.Count(l.table.RowNumber(cell.Row))),
		What: fmt.Sprintf("%s is not a %s, and counts as missing", phrase.Quoted(cell.Text), column.Kind)}
}

func (s Skip) remark(t *Table) Remark {
	remark := Remark{Row: t.RowAt(s.Row + 1), Where: "Line " + phrase.Count(s.Line), What: "Skipped (" + string(s.Reason) + ")"}
	if s.Lines > 1 {
		remark.Where = fmt.Sprintf("Lines %s to %s", phrase.Count(s.Line), phrase.Count(s.Line+s.Lines-1))
	}
	if s.Reason == SkippedOverlong {
		remark.What = "Skipped (more cells than columns)"
	}
	if s.Text != "" {
		remark.What += ": " + s.Text
	}
	return remark
}
