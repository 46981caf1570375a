package format

// Row is one row of cells as the file has it.
type Row struct {
	// Line counts from 1: the line of a text, the row of a sheet, or the case of a statistics file.
	Line int
	// EmptyBefore counts the empty lines just above it, which are not passed on as rows.
	EmptyBefore int
	// Texts has an entry for each cell. A typed cell's is empty, unless the file holds its Number
	// spelt plainly, such as 0.25 or 1E-3.
	Texts []string
	// Values is nil if all the cells are text, and is otherwise as long as Texts.
	Values []Value
}

// Value is a cell's type, and its number if it is not text.
type Value struct {
	Type   Type
	Number float64
}

// Type is what a file says that a cell holds.
type Type uint8

// The types of cell. A Number is always finite.
const (
	// Text is read as the cell of a CSV file is. A missing value is empty text.
	Text Type = iota
	Number
	// Percent holds the number shown: 35 for 35%.
	Percent
	// Date holds days since 1970, with the time of day as its fraction.
	Date
	// Duration holds minutes. A time of day without a date is one too.
	Duration
	// Truth holds 1 or 0.
	Truth
)

// Variable is a column as a file declares it.
type Variable struct {
	Name  string
	Label string
	// Type is that of the cells that are not missing.
	Type Type
	// Levels names some values. A number is spelt as phrase.Exact does. The order is that of the codes.
	Levels []Level
	// Missing lists the values that are declared missing, spelt likewise. Cells hold them all the same.
	Missing []string
	// MissingRange, if set, holds the ends of a range of numbers that are declared missing. Both are finite.
	MissingRange *[2]float64
}

// Level is a value's name.
type Level struct {
	Value string
	Name  string
}
