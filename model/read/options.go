package read

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/layout"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Options overrides the guesses made in reading a file. The zero value guesses everything.
type Options struct {
	// Encoding is a name such as "utf-8" or "windows-1251".
	Encoding  string           `json:"encoding,omitempty"`
	Separator format.Separator `json:"separator,omitempty"`
	Decimal   cell.Decimal     `json:"decimal,omitempty"`
	// HeaderLine is the line that holds the names, from 1, or layout.NoHeader.
	HeaderLine int    `json:"header_line,omitempty"`
	Sheet      string `json:"sheet,omitempty"`
	// KeepRows keeps the rows that look like totals or notes.
	KeepRows bool `json:"keep_rows,omitempty"`
	// Missing lists codes that mean a missing value in every column.
	Missing []string `json:"missing,omitempty"`
	// StoredPercents is cell.Reading's, for every column.
	StoredPercents bool                     `json:"stored_percents,omitempty"`
	Columns        map[string]ColumnOptions `json:"columns,omitempty"`
}

// ColumnOptions overrides the guesses about one column.
type ColumnOptions struct {
	Kind    table.Kind     `json:"kind,omitempty"`
	Decimal cell.Decimal   `json:"decimal,omitempty"`
	Dates   cell.DateOrder `json:"dates,omitempty"`
	Limits  cell.LimitRule `json:"limits,omitempty"`
	// Missing lists further codes for a missing value, such as 9999.
	Missing []string `json:"missing,omitempty"`
	// Values lists spellings, such as NA, that are not missing here.
	Values []string `json:"values,omitempty"`
}

// WithColumn returns a copy of the options in which one column's are edited.
func (o Options) WithColumn(name string, edit func(*ColumnOptions)) Options {
	columns := make(map[string]ColumnOptions, len(o.Columns)+1)
	maps.Copy(columns, o.Columns)
	column := columns[name]
	edit(&column)
	columns[name] = column
	o.Columns = columns
	return o
}

// WithAnswer returns the options with a doubt answered.
func (o Options) WithAnswer(doubt *table.Doubt, answer table.Answer) Options {
	return o.WithColumn(doubt.Column, func(c *ColumnOptions) {
		c.Decimal = answer.Decimal
		c.Dates = answer.Dates
	})
}

// WithMissing returns the options with more codes for a missing value in a column.
func (o Options) WithMissing(name string, codes ...string) Options {
	return o.WithColumn(name, func(c *ColumnOptions) { c.Missing = slices.Concat(c.Missing, codes) })
}

// forColumns returns each named column's options, with the file's own folded in.
// Options for columns that are not there are passed over: a reloaded file may have lost them.
func (o Options) forColumns(names []string) []ColumnOptions {
	columns := make([]ColumnOptions, len(names))
	for _, name := range slices.Sorted(maps.Keys(o.Columns)) {
		if at, err := table.Find(names, name); err == nil {
			columns[at] = o.Columns[name]
		}
	}
	for i := range columns {
		columns[i].Missing = slices.Concat(columns[i].Missing, o.Missing)
		columns[i].Decimal = cmp.Or(columns[i].Decimal, o.Decimal)
	}
	return columns
}

// Validate reports a choice that has no meaning.
func (o Options) Validate() error {
	if o.HeaderLine < layout.NoHeader {
		return fmt.Errorf("the header cannot be on line %d", o.HeaderLine)
	}
	fault := cmp.Or(
		phrase.OneOf("the separator", o.Separator, format.Separators...),
		phrase.OneOf("the decimal mark", o.Decimal, cell.Decimals...))
	for _, name := range slices.Sorted(maps.Keys(o.Columns)) {
		column := o.Columns[name]
		fault = cmp.Or(fault,
			phrase.OneOf("the kind of "+name, column.Kind, table.Kinds...),
			phrase.OneOf("the decimal mark of "+name, column.Decimal, cell.Decimals...),
			phrase.OneOf("the date order of "+name, column.Dates, cell.DayFirst, cell.MonthFirst),
			phrase.OneOf("a value beyond a limit in "+name, column.Limits, cell.LimitRules...))
	}
	return fault
}
