package table

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"logitlab/model/phrase"
)

// Kind is what a column holds.
type Kind string

// The kinds of column.
const (
	Number   Kind = "number"
	Category Kind = "category"
	Date     Kind = "date"
	Text     Kind = "text"
)

// Kinds lists every kind.
var Kinds = []Kind{Number, Category, Date, Text}

// Numeric reports a kind whose cells are held in Numbers.
func (k Kind) Numeric() bool { return k == Number || k == Date }

// NoLevel is the code of a missing cell.
const NoLevel = -1

// Column is one column of a table. It is never changed once made.
type Column struct {
	Name string
	Kind Kind
	// Numbers holds numbers, or dates as days since 1970. NaN is missing.
	Numbers []float64
	// Codes holds categories and text, as positions in Levels. A category's
	// levels are sorted, and each has its count of rows.
	Codes  []int32
	Levels []string
	Counts []int
	Summary
	Remarks
	Lineage Lineage
	// Derived marks a column that was made from another to be a target.
	Derived bool
	// Coded marks a category whose levels stand in the order of the numbers that they name.
	Coded bool

	categories struct {
		sync.Once
		*Column
	}
}

// Lineage is what it takes to read a column's values from another file of the same kind.
type Lineage struct {
	// Label says in words what the column holds, and Unit what its numbers count. Either may be empty.
	Label string `json:"label,omitempty"`
	Unit  string `json:"unit,omitempty"`
	// Source is the column's name in the file, if it has been renamed since.
	Source string `json:"source,omitempty"`
	// Merged holds the level that each merged label went into.
	Merged map[string]string `json:"merged,omitempty"`
	// Heading and Spellings hold the name and the labels as the file has them, where they
	// differ inside: by a line break, say. They are for languages that cannot clean text.
	Heading   string   `json:"heading,omitempty"`
	Spellings []string `json:"spellings,omitempty"`
	// MissingCodes lists the codes that the user declared missing.
	MissingCodes []string `json:"missing_codes,omitempty"`
}

// Remarks is what was assumed or noticed in reading a column.
type Remarks struct {
	// Unreadable lists the cells that count as missing because they are no number or date.
	Unreadable []Cell
	// Doubt is set where the column has two readings, and only the user knows which is right.
	Doubt   *Doubt
	Decimal Decimal
	Dates   DateOrder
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

// NewCategories returns a category column with the given codes, which it takes
// over. Equal labels become one level, empty ones are missing, and unused ones are dropped.
func NewCategories(name string, codes []int32, labels []string) *Column {
	counts := countCodes(codes, len(labels))
	var keys []sortKey
	position := map[string]int32{}
	for i, label := range labels {
		if _, seen := position[label]; !seen && label != "" && counts[i] > 0 {
			position[label], keys = 0, append(keys, sortKeyOf(label))
		}
	}
	slices.SortFunc(keys, compareSortKeys)
	c := &Column{Name: name, Kind: Category, Codes: codes, Levels: make([]string, len(keys)), Counts: make([]int, len(keys))}
	for i, key := range keys {
		c.Levels[i], position[key.exact] = key.exact, int32(i)
	}
	recode := slices.Repeat([]int32{NoLevel}, len(labels)+1)
	c.Missing = len(codes)
	for i, label := range labels {
		if level, ok := position[label]; ok {
			recode[i+1] = level
			c.Counts[level] += counts[i]
			c.Missing -= counts[i]
		}
	}
	for row, code := range codes {
		codes[row] = recode[code+1]
	}
	return c
}

func countCodes(codes []int32, levels int) []int {
	counts := make([]int, levels+1)
	for _, code := range codes {
		counts[code+1]++
	}
	return counts[1:]
}

// SourceName is the column's name in its file.
func (c *Column) SourceName() string { return cmp.Or(c.Lineage.Source, c.Name) }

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
func (c *Column) Format(value float64) string {
	if c.Kind == Date {
		return FormatDate(value)
	}
	return phrase.Exact(value)
}

// Categories returns the column with each of its values as a level.
func (c *Column) Categories() *Column {
	if c.Kind == Category {
		return c
	}
	c.categories.Do(func() {
		codes, labels := slices.Clone(c.Codes), c.Levels
		if c.Kind.Numeric() {
			codes = make([]int32, len(c.Numbers))
			values := distinctValues(c.Numbers, math.MaxInt, codes)
			labels = make([]string, len(values))
			for i, value := range values {
				labels[i] = c.Format(value)
			}
		}
		c.categories.Column = NewCategories(c.Name, codes, labels)
		c.categories.Lineage = c.Lineage
	})
	return c.categories.Column
}

// FewLevels returns a category's levels, or a numeric column's values if it has few. It is always quick.
func (c *Column) FewLevels() []string {
	if c.Kind == Category {
		return c.Levels
	}
	var levels []string
	for _, value := range c.Values {
		levels = append(levels, c.Format(value))
	}
	return levels
}

// Renamed returns the same cells under another name.
func (c *Column) Renamed(name string) *Column {
	renamed := &Column{Name: name, Kind: c.Kind, Numbers: c.Numbers, Codes: c.Codes, Levels: c.Levels, Counts: c.Counts,
		Summary: c.Summary, Remarks: c.Remarks, Lineage: c.Lineage, Derived: c.Derived}
	renamed.Lineage.Source = c.SourceName()
	return renamed
}

// Take returns a column of the given rows, which must be in order.
func (c *Column) Take(rows []int32) *Column {
	var taken *Column
	switch c.Kind {
	case Category:
		taken = NewCategories(c.Name, gather(c.Codes, rows), c.Levels)
	case Text:
		taken = newText(c.Name, gather(c.Codes, rows), c.Levels)
	default:
		taken = NewNumbers(c.Name, c.Kind, gather(c.Numbers, rows))
	}
	taken.Remarks, taken.Lineage, taken.Derived = c.Remarks, c.Lineage, c.Derived
	taken.Unreadable = nil
	for _, cell := range c.Unreadable {
		if row, kept := slices.BinarySearch(rows, int32(cell.Row)); kept {
			taken.Unreadable = append(taken.Unreadable, Cell{row, cell.Text})
		}
	}
	return taken
}

func newText(name string, codes []int32, texts []string) *Column {
	c := &Column{Name: name, Kind: Text, Codes: codes, Levels: texts}
	for _, code := range codes {
		if code == NoLevel {
			c.Missing++
		}
	}
	return c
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
	at, found := slices.BinarySearchFunc(c.Unreadable, row, func(cell Cell, row int) int { return cell.Row - row })
	if found {
		text = c.Unreadable[at].Text
	}
	return text, found
}
