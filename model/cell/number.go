package cell

import (
	"math"
	"strconv"
	"strings"

	"logitlab/model/kernel"
)

// Decimal says which marks set off decimals. The other one marks thousands.
type Decimal string

// The decimal marks.
const (
	DecimalPoint Decimal = "point"
	DecimalComma Decimal = "comma"
	DecimalBoth  Decimal = "both"
)

// Decimals lists every choice of decimal mark.
var Decimals = []Decimal{DecimalPoint, DecimalComma, DecimalBoth}

// Form is what a number's spelling tells about its column.
type Form uint8

// The forms. Those from PointStyle on have a mark.
const (
	NotNumber Form = iota
	PlainWhole
	PaddedPair  // 07
	PaddedWhole // 007
	LongWhole   // more digits than a float64 holds
	Unspelt     // stored as a number, or written as a duration
	PointStyle  // 1.5 or 1,234,567
	CommaStyle  // 1,5 or 1.234.567
	UnsurePoint // 1.234
	UnsureComma // 1,234
	// Forms is the number of forms.
	Forms
)

// HasMark reports a form with a point or a comma.
func (f Form) HasMark() bool { return f >= PointStyle }

// Number is a cell read as a number. Its Form is NotNumber if it is none.
type Number struct {
	Value float64
	Form  Form
	// Percent tells that it has a percent sign, and Grouped that it has thousands marks.
	Percent, Grouped bool
	// Bound is -1 for a value such as <1, and 1 for one such as >200.
	Bound int8
}

// IsNumber reports a number in any of its usual spellings, without a bound or a unit.
func IsNumber(text string) bool { return bareNumber(text, DecimalPoint).Form != NotNumber }

// ExactDigits is the most digits that a float64 holds exactly.
const ExactDigits = 15

// ShapeForms holds the form of each shape of short decimal, which nearly every number cell is.
var ShapeForms = func() (found [kernel.Shapes]Form) {
	for shape := range kernel.Shape(kernel.Shapes) {
		found[shape] = spelledNumber(shape.Specimen(), DecimalBoth).Form
	}
	return found
}()

// ThousandsForm is the form whose mark, though it could be a decimal one, is read as marking thousands.
func (d Decimal) ThousandsForm() Form {
	switch d {
	case DecimalComma:
		return UnsurePoint
	case DecimalPoint:
		return UnsureComma
	}
	return Forms
}

// bareNumber reads a number without a bound or a unit. The decimal mark
// matters only for cells such as 1,234, which have two readings.
func bareNumber(text string, decimal Decimal) Number {
	switch value, form := Plain(text); form {
	case NotNumber:
		return otherNumber(text, decimal)
	case decimal.ThousandsForm():
		return Number{Value: math.Round(1000 * value), Form: form, Grouped: true}
	default:
		return Number{Value: value, Form: form}
	}
}

// Plain reads digits with at most a minus and one mark, which it takes for a decimal one. It is the short cut
// for nearly every number that programs write, and gives NotNumber for any other text.
func Plain(text string) (float64, Form) {
	if len(text) <= kernel.ShortDecimal {
		value, shape := kernel.ReadDecimal(text)
		return value, ShapeForms[shape]
	}
	value, mark := kernel.ReadLongDecimal(text)
	if mark == 0 {
		return 0, NotNumber
	}
	return value, styleOf(mark)
}

// otherNumber has a short cut for long numbers such as 1.2345678901234567e-05.
func otherNumber(text string, decimal Decimal) Number {
	point := strings.IndexByte(text, '.')
	scientific := point == 1 || point == 2 && text[0] == '-'
	if scientific && len(text) > kernel.ShortDecimal && !strings.Contains(text, "_") {
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			return Number{Value: value, Form: PointStyle}
		}
	}
	return spelledNumber(text, decimal)
}

// styleOf is the form of a number whose decimals are clearly set off by a mark.
func styleOf(mark byte) Form {
	if mark == '.' {
		return PointStyle
	}
	return CommaStyle
}

func wholeForm(digits string) Form {
	const largestExact = "9007199254740992"
	switch {
	case len(digits) > len(largestExact), len(digits) == len(largestExact) && digits > largestExact:
		return LongWhole
	case digits[0] != '0' || len(digits) == 1:
		return PlainWhole
	case len(digits) == 2:
		return PaddedPair
	}
	return PaddedWhole
}

// oneMarkForm judges a number with a single point or comma in it.
func oneMarkForm(whole string, mark byte, decimals int) Form {
	mayBeThousands := decimals == 3 && len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0'
	switch {
	case !mayBeThousands:
		return styleOf(mark)
	case mark == '.':
		return UnsurePoint
	}
	return UnsureComma
}
