package cell

import (
	"fmt"
	"strings"

	"logitlab/model/phrase"
)

// ParseTyped reads a number that a person typed, with either decimal mark.
// Text such as 1,234 has two readings: both are returned, the decimal one first.
func ParseTyped(text string) (readings []float64) {
	number := bareNumber(text, DecimalBoth)
	switch number.Form {
	case NotNumber:
		return nil
	case UnsureComma:
		return []float64{number.Value, bareNumber(text, DecimalPoint).Value}
	}
	return []float64{number.Value}
}

// TypedNumber reads a typed number, and refuses one that has two readings.
func TypedNumber(text string) (float64, error) {
	switch readings := ParseTyped(text); len(readings) {
	case 0:
		return 0, fmt.Errorf("%s is not a number", phrase.Quoted(text))
	case 1:
		return readings[0], nil
	default:
		return 0, fmt.Errorf("%s has two readings; type %s or %s",
			phrase.Quoted(text), phrase.Exact(readings[0]), phrase.Exact(readings[1]))
	}
}

// TypedDate reads a typed date, and refuses one that has two readings.
func TypedDate(text string) (float64, error) {
	if days, ok := new(DateReader).Read(text); ok {
		return days, nil
	}
	return 0, fmt.Errorf("%s is not a date such as 2024-12-31", phrase.Quoted(text))
}

// PlainNumber reads a cell that loses nothing by becoming a number in a spreadsheet.
// One with leading zeros, a unit or over 15 digits does, and so does a code such as 12E3.
func PlainNumber(text string, decimal Decimal) (float64, bool) {
	if strings.Trim(text, "0123456789-+eE.,") != "" || strings.HasSuffix(text, "-") || strings.HasPrefix(text, "+") {
		return 0, false
	}
	number := bareNumber(text, decimal)
	if number.Form != PlainWhole {
		return number.Value, number.Form.HasMark()
	}
	digits := strings.TrimPrefix(text, "-")
	signedExponent := strings.ContainsAny(digits, "+-")
	return number.Value, signedExponent || isDigits(digits) && len(digits) <= ExactDigits
}
