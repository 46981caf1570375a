package table

import (
	"math"
	"slices"
	"sync"
)

// NoLevel is the code of a missing cell.
const NoLevel = -1

// Column is one column of a table. It is never changed once made.
type Column struct {
	Name string
	Kind Kind
	// Numbers holds numbers, or dates as days since 1970. NaN is missing.
	Numbers []float64
	// Codes holds categories and text, as positions in Levels. A category's
	// levels are in order, and each has its count of rows.
	Codes  []int32
	Levels []string
	Counts []int
	Summary
	Remarks
	Lineage Lineage
	Traits

	categories struct {
		sync.Once
		*Column
	}
}

// Traits is what is known about a column besides its cells.
type Traits struct {
	// Derived marks a column that was made from another to be a target.
	Derived bool
	// Coded marks a category whose levels stand in the order of the numbers that they name.
	Coded bool
	// Unnamed marks a column whose name was made up, and Bookkeeping what a survey tool records about a response.
	Unnamed, Bookkeeping bool
	// Split marks a column of listed answers that has been split into yes/no columns.
	Split bool
	// named tells that levels have been named, so that their order is no longer that of their text.
	named bool
}

// Remarks is what was assumed or noticed in reading a column.
type Remarks struct {
	// Unreadable lists the cells that count as missing because they are no number or date.
	Unreadable []Cell
	// Bounded counts the values beyond a laboratory's limit, such as <1.
	Bounded int
	// Doubt is set where the column has two readings, and only the user knows which is right.
	Doubt *Doubt
	// Notes holds plain sentences on the rest.
	Notes []string
}

// Cell is a cell's text and its row, from 0.
type Cell struct {
	Row  int
	Text string
}

// NewNumbers returns a column of numbers or dates.
func NewNumbers(name string, kind Kind, numbers []float64) *Column {
	return &Column{Name: name, Kind: kind, Numbers: numbers, Summary: Summarise(numbers, nil)}
}

// NewText returns a column of text, whose codes are positions among the texts.
func NewText(name string, codes []int32, texts []string) *Column {
	c := &Column{Name: name, Kind: Text, Codes: codes, Levels: texts}
	for _, code := range codes {
		if code == NoLevel {
			c.Missing++
		}
	}
	return c
}

// SourceName is the column's name in its file.
func (c *Column) SourceName() string { return c.Lineage.SourceOf(c.Name) }

// Title is what to call the column in a sentence: its label, or else its name.
func (c *Column) Title() string { return c.Lineage.TitleOf(c.Name) }

// Caption is Title with the unit: "Age (years)".
func (c *Column) Caption() string { return c.Lineage.CaptionOf(c.Name) }

// Len is the number of rows.
func (c *Column) Len() int { return max(len(c.Numbers), len(c.Codes)) }

// IsMissing reports whether a row has no value.
func (c *Column) IsMissing(row int) bool {
	if c.Kind.Numeric() {
		return math.IsNaN(c.Numbers[row])
	}
	return c.Codes[row] == NoLevel
}

// Cell returns a row's value in full precision, and nothing if it is missing.
func (c *Column) Cell(row int) string {
	switch {
	case c.IsMissing(row):
		return ""
	case c.Kind.Numeric():
		return c.Format(c.Numbers[row])
	}
	return c.Levels[c.Codes[row]]
}

// Format writes a value of a numeric column in full precision.
func (c *Column) Format(value float64) string { return c.Kind.Format(value) }

// Copy returns a column with the same cells, whose other fields may be changed before it is shared.
func (c *Column) Copy() *Column {
	twin := &Column{Kind: c.Kind, Numbers: c.Numbers, Codes: c.Codes, Levels: c.Levels, Counts: c.Counts}
	twin.Summary = c.Summary
	twin.inherit(c)
	return twin
}

// inherit takes over all that is not the cells.
func (c *Column) inherit(from *Column) {
	c.Name = from.Name
	c.Remarks = from.Remarks
	c.Lineage = from.Lineage
	c.Traits = from.Traits
}

// Renamed returns the same cells under another name.
func (c *Column) Renamed(name string) *Column {
	renamed := c.Copy()
	renamed.Name = name
	renamed.Lineage.Source = c.SourceName()
	renamed.Unnamed = false
	return renamed
}

// Take returns a column of the given rows, which must be in order.
func (c *Column) Take(rows []int32) *Column {
	var taken *Column
	switch c.Kind {
	case Category:
		taken = newCategories(c.Name, gather(c.Codes, rows), c.Levels, asGiven)
	case Text:
		taken = NewText(c.Name, gather(c.Codes, rows), c.Levels)
	default:
		taken = NewNumbers(c.Name, c.Kind, gather(c.Numbers, rows))
	}
	taken.inherit(c)
	taken.Unreadable = nil
	for _, unread := range c.Unreadable {
		if row, kept := slices.BinarySearch(rows, int32(unread.Row)); kept {
			taken.Unreadable = append(taken.Unreadable, Cell{row, unread.Text})
		}
	}
	return taken
}

func gather[T any](values []T, rows []int32) []T {
	taken := make([]T, len(rows))
	for i, row := range rows {
		taken[i] = values[row]
	}
	return taken
}

// UnreadableAt returns the text of a row's cell, if it could not be read.
func (c *Column) UnreadableAt(row int) (text string, found bool) {
	at, found := slices.BinarySearchFunc(c.Unreadable, row, func(unread Cell, row int) int { return unread.Row - row })
	if found {
		text = c.Unreadable[at].Text
	}
	return text, found
}
