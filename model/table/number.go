package table

import (
	"math"
	"strconv"
	"strings"

	"logitlab/model/kernel"
)

// form is what a cell's spelling tells about its column.
type form uint8

const (
	notNumber form = iota
	plainWhole
	paddedPair  // 07
	paddedWhole // 007
	longWhole   // more digits than a float64 holds
	pointStyle  // 1.5 or 1,234,567
	commaStyle  // 1,5 or 1.234.567
	unsurePoint // 1.234
	unsureComma // 1,234
	forms

	percentSign form = 0x10
)

func (f form) hasMark() bool { return f&^percentSign >= pointStyle }

// IsNumber reports a number in any of its usual spellings.
func IsNumber(cell string) bool {
	_, form := readNumber(cell, DecimalPoint)
	return form != notNumber
}

// exactDigits is the most digits that a float64 holds exactly.
const exactDigits = 15

// shapeForms holds the form of each shape of short decimal, which nearly every number cell is.
var shapeForms = func() (found [kernel.Shapes]form) {
	for shape := range kernel.Shape(kernel.Shapes) {
		_, found[shape] = readSpelledNumber(shape.Specimen(), DecimalBoth)
	}
	return found
}()

// thousandsForm is the form whose mark, though it could be a decimal one, is read as marking thousands.
func (d Decimal) thousandsForm() form {
	return pick(d == DecimalComma, unsurePoint, pick(d == DecimalPoint, unsureComma, forms))
}

// readNumber reads a number in any of its usual spellings. The decimal mark
// matters only for cells such as 1,234, which have two readings.
func readNumber(cell string, decimal Decimal) (float64, form) {
	if value, shape := kernel.ReadDecimal(cell); shapeForms[shape] == decimal.thousandsForm() {
		return math.Round(1000 * value), shapeForms[shape]
	} else if shapeForms[shape] != notNumber {
		return value, shapeForms[shape]
	}
	if len(cell) <= kernel.ShortDecimal {
		return readSpelledNumber(cell, decimal)
	}
	if value, mark := kernel.ReadLongDecimal(cell); mark != 0 {
		return value, pick(mark == '.', pointStyle, commaStyle)
	}
	// Still longer numbers and those with exponents are common enough for a short cut.
	if point := strings.IndexByte(cell, '.'); point == 1 || point == 2 && cell[0] == '-' {
		if value, err := strconv.ParseFloat(cell, 64); err == nil && strings.IndexByte(cell, '_') < 0 {
			return value, pointStyle
		}
	}
	return readSpelledNumber(cell, decimal)
}

func wholeForm(digits string) form {
	switch {
	case len(digits) > exactDigits && (len(digits) > exactDigits+1 || digits > "9007199254740992"):
		return longWhole
	case digits[0] != '0' || len(digits) == 1:
		return plainWhole
	case len(digits) == 2:
		return paddedPair
	}
	return paddedWhole
}

// oneMarkForm judges a number with a single point or comma in it.
func oneMarkForm(whole string, mark byte, decimals int, decimal Decimal) (f form, marksThousands bool) {
	if f = pick(mark == '.', pointStyle, commaStyle); decimals == 3 && len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' {
		f = pick(mark == '.', unsurePoint, unsureComma)
	}
	return f, f == decimal.thousandsForm()
}
