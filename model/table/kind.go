package table

import (
	"logitlab/model/cell"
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

// Format writes a value of a numeric kind in full precision.
func (k Kind) Format(value float64) string {
	if k == Date {
		return cell.FormatDate(value)
	}
	return phrase.Exact(value)
}

// Parse reads a number or date that a person typed, and refuses one that has two readings.
func (k Kind) Parse(text string) (float64, error) {
	if k == Date {
		return cell.TypedDate(text)
	}
	return cell.TypedNumber(text)
}
