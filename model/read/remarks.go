package read

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format/delimited"
	"logitlab/model/layout"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Describe says in one line how a table was read. The table may have been prepared since.
func (o *Origin) Describe(t *table.Table) string {
	parts := o.describeForm()
	switch DecimalOf(t) {
	case cell.DecimalComma:
		parts = append(parts, "decimal commas")
	case cell.DecimalBoth:
		parts = append(parts, "decimal points and commas")
	}
	if o.Layout.HeaderLine == layout.NoHeader {
		parts = append(parts, "no header")
	}
	if skipped := o.SkippedSummary(); skipped != "" {
		parts = append(parts, skipped)
	}
	var unreadable, near, doubts int
	for _, c := range t.Columns {
		unreadable += len(c.Unreadable)
		near += len(c.NearDuplicates())
		doubts += count(c.Doubt != nil)
	}
	add := func(n int, noun string) {
		if n > 0 {
			parts = append(parts, phrase.Counted(n, noun))
		}
	}
	add(unreadable, "unreadable cell")
	add(near, "look-alike level")
	add(doubts, "open question")
	add(len(o.Facts.Notes), "warning")
	return phrase.Capital(strings.Join(parts, ", "))
}

func (o *Origin) describeForm() []string {
	facts := o.Facts
	var parts []string
	switch {
	case facts.Sheet != "":
		parts = append(parts, "sheet "+phrase.Quoted(facts.Sheet))
	case facts.Separator != "":
		parts = append(parts, string(facts.Separator)+"s")
	default:
		parts = append(parts, o.Format)
	}
	if facts.Separator != "" && !slices.Contains([]string{"", delimited.ASCII, "utf-8"}, facts.Encoding) {
		parts = append(parts, facts.Encoding)
	}
	if facts.Wrapped {
		parts = append(parts, "split from one column")
	}
	if o.Layout.Survey {
		parts = append(parts, "a survey's export")
	}
	return parts
}

// SkippedSummary counts the skipped lines by reason, and is empty if there are none.
func (o *Origin) SkippedSummary() string {
	var reasons []layout.Reason
	lines := map[layout.Reason]int{}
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
	table   *table.Table
	notes   []Remark
	skipped []Skip
	// ends holds where each column's unreadable cells end, counted over all columns.
	ends []int
}

// Remarks returns the notes on the file and its columns, then the skipped lines, then the unreadable cells.
func (o *Origin) Remarks(t *table.Table) RemarkList {
	list := RemarkList{table: t, skipped: o.Skipped}
	for _, note := range o.Facts.Notes {
		list.notes = append(list.notes, Remark{Row: -1, Where: "The file", What: note})
	}
	cells := 0
	for _, c := range t.Columns {
		for _, note := range NotesOn(c) {
			list.notes = append(list.notes, Remark{Row: -1, Column: c.Name, Where: c.Name, What: note})
		}
		cells += len(c.Unreadable)
		list.ends = append(list.ends, cells)
	}
	return list
}

// NotesOn returns every sentence on how a column was read.
func NotesOn(c *table.Column) []string {
	notes := slices.Clone(c.Notes)
	if c.Doubt != nil {
		notes = append(notes, phrase.Sentence(c.Doubt))
	} else if c.Lineage.Dates != "" {
		notes = append(notes, "Dates are read "+strings.Replace(string(c.Lineage.Dates), "-", " ", 1)+".")
	}
	for _, group := range c.NearDuplicates() {
		notes = append(notes, "These levels look alike but are kept apart: "+phrase.List(group))
	}
	if answers := c.ListedAnswers(); answers != nil {
		notes = append(notes, fmt.Sprintf("Its cells list several answers. It can be split into %s.",
			phrase.Counted(len(answers), "yes/no column")))
	}
	return notes
}

// Len is the number of remarks.
func (l RemarkList) Len() int { return len(l.notes) + len(l.skipped) + l.ends[len(l.ends)-1] }

// At returns a remark.
func (l RemarkList) At(i int) Remark {
	if i < len(l.notes) {
		return l.notes[i]
	}
	i -= len(l.notes)
	if i < len(l.skipped) {
		return l.skipped[i].remark(l.table)
	}
	i -= len(l.skipped)
	at, _ := slices.BinarySearch(l.ends, i+1)
	c := l.table.Columns[at]
	unread := c.Unreadable[i-l.ends[at]+len(c.Unreadable)]
	wanted := table.Number
	if c.Kind == table.Date {
		wanted = table.Date
	}
	return Remark{
		Row:    unread.Row,
		Column: c.Name,
		Where:  fmt.Sprintf("%s, row %s", c.Name, phrase.Count(l.table.RowNumber(unread.Row))),
		What:   fmt.Sprintf("%s is not a %s, and counts as missing", phrase.Quoted(unread.Text), wanted),
	}
}

func (s Skip) remark(t *table.Table) Remark {
	remark := Remark{Row: t.RowAt(s.Row + 1), Where: "Line " + phrase.Count(s.Line)}
	if s.Lines > 1 {
		remark.Where = fmt.Sprintf("Lines %s to %s", phrase.Count(s.Line), phrase.Count(s.Line+s.Lines-1))
	}
	remark.What = "Skipped (" + string(s.Reason) + ")"
	if s.Reason == layout.Overlong {
		remark.What = "Skipped (more cells than columns)"
	}
	if s.Text != "" {
		remark.What += ": " + s.Text
	}
	return remark
}
