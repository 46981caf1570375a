package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"logitlab/model/phrase"
)

// Options overrides the guesses made in reading a file. The zero value guesses everything.
type Options struct {
	// Encoding is a name such as "utf-8" or "windows-1251".
	Encoding  string    `json:"encoding,omitempty"`
	Separator Separator `json:"separator,omitempty"`
	Decimal   Decimal   `json:"decimal,omitempty"`
	// HeaderLine is the line that holds the names, from 1, or NoHeader.
	HeaderLine int    `json:"header_line,omitempty"`
	Sheet      string `json:"sheet,omitempty"`
	// KeepRows keeps the rows that look like totals or notes.
	KeepRows bool `json:"keep_rows,omitempty"`
	// Missing lists codes that mean a missing value in every column.
	Missing []string                 `json:"missing,omitempty"`
	Columns map[string]ColumnOptions `json:"columns,omitempty"`
}

// NoHeader is the HeaderLine of a file whose columns have no names.
const NoHeader = -1

// ColumnOptions overrides the guesses about one column.
type ColumnOptions struct {
	Kind    Kind      `json:"kind,omitempty"`
	Decimal Decimal   `json:"decimal,omitempty"`
	Dates   DateOrder `json:"dates,omitempty"`
	// Missing lists further codes for a missing value, such as 9999.
	Missing []string `json:"missing,omitempty"`
	// Values lists spellings, such as NA, that are not missing here.
	Values []string `json:"values,omitempty"`
}

// Separator names what stands between the cells of a line.
type Separator string

// The separators, in the order that settles a tie between them.
const (
	Tab       Separator = "tab"
	Semicolon Separator = "semicolon"
	Pipe      Separator = "pipe"
	Comma     Separator = "comma"
	Spaces    Separator = "space"
)

// Separators lists every separator.
var Separators = []Separator{Tab, Semicolon, Pipe, Comma, Spaces}

const separatorBytes = "\t;|, "

// Byte returns the separator's character.
func (s Separator) Byte() byte { return separatorBytes[slices.Index(Separators, s)] }

// Decimal says which marks set off decimals. The other one marks thousands.
type Decimal string

// The decimal marks.
const (
	DecimalPoint Decimal = "point"
	DecimalComma Decimal = "comma"
	DecimalBoth  Decimal = "both"
)

// DateOrder says how to read a date such as 01/02/2024.
type DateOrder string

// The date orders.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

// WithColumn returns a copy of the options in which one column's are edited.
func (o Options) WithColumn(name string, edit func(*ColumnOptions)) Options {
	columns := make(map[string]ColumnOptions, len(o.Columns)+1)
	maps.Copy(columns, o.Columns)
	column := columns[name]
	edit(&column)
	columns[name], o.Columns = column, columns
	return o
}

// forColumns returns each named column's options, with the file's own folded in.
// Options for columns that are not there are passed over: a reloaded file may have lost them.
func (o Options) forColumns(names []string) []ColumnOptions {
	columns := make([]ColumnOptions, len(names))
	for _, name := range slices.Sorted(maps.Keys(o.Columns)) {
		if at, err := Find(names, name); err == nil {
			columns[at] = o.Columns[name]
		}
	}
	for i := range columns {
		columns[i].Missing = slices.Concat(columns[i].Missing, o.Missing)
		if columns[i].Decimal == "" {
			columns[i].Decimal = o.Decimal
		}
	}
	return columns
}

// Validate reports a choice that has no meaning.
func (o Options) Validate() error {
	faults := []error{
		phrase.OneOf("the separator", o.Separator, Separators...),
		phrase.OneOf("the decimal mark", o.Decimal, DecimalPoint, DecimalComma, DecimalBoth),
	}
	for name, column := range o.Columns {
		faults = append(faults,
			phrase.OneOf("the kind of "+name, column.Kind, Kinds...),
			phrase.OneOf("the decimal mark of "+name, column.Decimal, DecimalPoint, DecimalComma, DecimalBoth),
			phrase.OneOf("the date order of "+name, column.Dates, DayFirst, MonthFirst))
	}
	if o.HeaderLine < NoHeader {
		faults = append(faults, fmt.Errorf("the header cannot be on line %d", o.HeaderLine))
	}
	faults = slices.DeleteFunc(faults, func(err error) bool { return err == nil })
	if len(faults) == 0 {
		return nil
	}
	return slices.MinFunc(faults, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
}
