package table

import (
	"fmt"
	"strings"

	"logitlab/model/phrase"
)

// ParseTyped reads a number that a person typed, with either decimal mark.
// Text such as 1,234 has two readings: both are returned, the decimal one first.
func ParseTyped(text string) (readings []float64) {
	value, f := readNumber(text, DecimalBoth)
	switch f &^ percentSign {
	case notNumber:
		return nil
	case unsureComma:
		thousands, _ := readNumber(text, DecimalPoint)
		return []float64{value, thousands}
	}
	return []float64{value}
}

// ParseValue reads a typed number or date, and refuses one that has two readings.
func ParseValue(text string, kind Kind) (float64, error) {
	if kind == Date {
		if days, ok := (&dateReader{}).read(text); ok {
			return days, nil
		}
		return 0, fmt.Errorf("%s is not a date such as 2024-12-31", phrase.Quoted(text))
	}
	switch readings := ParseTyped(text); len(readings) {
	case 0:
		return 0, fmt.Errorf("%s is not a number", phrase.Quoted(text))
	case 1:
		return readings[0], nil
	default:
		return 0, fmt.Errorf("%s has two readings; type %s or %s", phrase.Quoted(text), phrase.Exact(readings[0]), phrase.Exact(readings[1]))
	}
}

// PlainNumber reads a cell that loses nothing by becoming a number: no leading zeros, units or thousands marks.
func PlainNumber(cell string, decimal Decimal) (float64, bool) {
	mark := pick(decimal == DecimalComma, ",", ".")
	value, f := readNumber(cell, DecimalBoth)
	return value, (f == plainWhole || f.hasMark()) && strings.Trim(cell, "0123456789-+eE"+mark) == "" && strings.Count(cell, mark) <= 1 && !strings.HasSuffix(cell, "-")
}
