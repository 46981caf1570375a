package kernel

import (
	"math"
	"math/bits"
)

// Shape tells how a short decimal is spelt: its length, the place of its mark, and the three flags below.
// Text that is not such a decimal has the shape 0.
type Shape uint16

const (
	negative Shape = 1 << 0
	// The mark's place, or else the length, takes four bits from placeShift. The length takes four from lengthShift.
	placeShift, lengthShift       = 1, 5
	commaMark               Shape = 1 << 9
	leadingZero             Shape = 1 << 10
	// Shapes is more than any shape.
	Shapes = 1 << 11
	// ShortDecimal is the greatest length. A float64 holds so many digits exactly, so one division rounds them rightly.
	ShortDecimal = 15
)

func (s Shape) parts() (start, place, length int) {
	return int(s & negative), int(s >> placeShift & 15), int(s >> lengthShift & 15)
}

// Specimen returns some text of this shape, and nothing if no text has it.
func (s Shape) Specimen() string {
	start, place, length := s.parts()
	if place < start || place > length {
		return ""
	}
	text := []byte("-111111111111111"[1-start:][:length])
	if s&leadingZero != 0 && start < place {
		text[start] = '0'
	}
	if place < length {
		text[place] = ".,"[s&commaMark/commaMark]
	}
	return string(text)
}

// For each length, place and sign: where the digits stand, from the right, and what to divide them by.
var digitPlaces, divisors = func() (places [commaMark][16]byte, divisors [commaMark]float64) {
	for s := range commaMark {
		start, place, length := s.parts()
		at := length - 1
		divisors[s] = float64(1 - 2*start)
		for lane := 15; lane >= 0; lane, at = lane-1, at-1 {
			if at == place {
				at--
			}
			if places[s][lane] = byte(at); at < start {
				places[s][lane] = 0x80 // a zero
			} else if at > place {
				divisors[s] *= 10
			}
		}
	}
	return places, divisors
}()

// ReadDecimal reads short text made of a minus if any, and digits with at most one point or comma among them, as the decimal mark.
func ReadDecimal(text string) (float64, Shape) {
	if text == "" || len(text) > ShortDecimal {
		return 0, 0
	}
	var digits int64
	shape, start, place := Shape(len(text))<<lengthShift, 0, len(text)
	if text[0] == '-' {
		shape, start = shape|negative, 1
	}
	for at := start; at < len(text); at++ {
		switch c := text[at]; {
		case c-'0' <= 9:
			digits = 10*digits + int64(c-'0')
		case place < len(text) || c != '.' && c != ',':
			return 0, 0
		case c == ',':
			shape |= commaMark
			fallthrough
		default:
			place = at
		}
	}
	if shape |= Shape(place) << placeShift; start < len(text) && text[start] == '0' {
		shape |= leadingZero
	}
	return float64(digits) / divisors[shape%commaMark], shape
}

// ReadDecimals is ReadDecimal for many cells. It may pass a cell over, giving it the shape 0.
func ReadDecimals(values []float64, shapes []Shape, cells []string) {
	values, shapes = values[:len(cells)], shapes[:len(cells)]
	if hasVectors && len(cells) > 0 {
		decimalsVector(&values[0], &shapes[0], &cells[0], len(cells), &digitPlaces[0][0], &divisors[0])
		return
	}
	for i, cell := range cells {
		values[i], shapes[i] = ReadDecimal(cell)
	}
}

// ReadLongDecimal reads up to 19 digits around one point or comma, as programs write numbers in full. Its mark is 0 for other text.
func ReadLongDecimal(text string) (value float64, mark byte) {
	sign := 1.0
	if text != "" && text[0] == '-' {
		text, sign = text[1:], -1
	}
	digits, rest := leadingDigits(0, text)
	if len(text) > 20 || len(rest) < 2 || rest[0] != '.' && rest[0] != ',' {
		return 0, 0
	}
	digits, left := leadingDigits(digits, rest[1:])
	if left != "" {
		return 0, 0
	}
	// Dividing whole numbers gives more bits than a float64 holds. A last bit for the remainder makes them round rightly.
	divisor := uint64(math.Pow10(len(rest) - 1))
	up, down := bits.LeadingZeros64(digits), bits.LeadingZeros64(divisor)
	quotient, remainder := bits.Div64(digits<<up>>2, digits<<up<<62, divisor<<down)
	return sign * float64(int64(quotient|min(remainder, 1))) * math.Float64frombits(uint64(1023-62+down-up)<<52), rest[0]
}

// leadingDigits appends the digits at the start of some text to a number.
func leadingDigits(number uint64, text string) (_ uint64, rest string) {
	at := 0
	for ; at < len(text) && text[at]-'0' <= 9; at++ {
		number = 10*number + uint64(text[at]-'0')
	}
	return number, text[at:]
}
