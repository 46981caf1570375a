package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// readSpelledNumber is the full reading of a number, with its signs, units, thousands marks and exponent.
func readSpelledNumber(cell string, decimal Decimal) (float64, form) {
	if !strings.ContainsFunc(cell, unicode.IsDigit) {
		return 0, notNumber
	}
	if firstForeign([]byte(cell)) >= 0 {
		cell = strings.Map(plainCharacter, width.Fold.String(cell))
	}
	n, ok := stripSigns(strings.TrimPrefix(cell, "'")) // spreadsheets mark a number typed as text so
	if !ok {
		return 0, notNumber
	}
	if n.dollars {
		decimal = DecimalPoint
	}
	digits, exponent := n.digits, ""
	if at := strings.IndexAny(digits, "eE"); at > 0 {
		digits, exponent, decimal = digits[:at], digits[at:], DecimalBoth
	}
	plain, f := plainDigits(digits, decimal)
	if f == notNumber {
		return 0, notNumber
	}
	value, err := strconv.ParseFloat(plain+exponent, 64)
	switch {
	case err != nil || math.IsInf(value, 0):
		return 0, notNumber
	case (exponent != "" || n.dollars) && f == unsurePoint, n.dollars && f == unsureComma:
		f = pointStyle
	case exponent != "" && f == unsureComma:
		f = commaStyle
	case exponent != "" && !f.hasMark():
		f = plainWhole
	}
	if n.percent {
		f |= percentSign
	}
	return n.sign * value, f
}

func plainCharacter(r rune) rune {
	switch {
	case r == '−' || r == '–' || r == '‒' || r == '‐':
		return '-'
	case r == '’' || r == 'ʼ':
		return '\''
	case isSpace(r):
		return ' '
	}
	return r
}

// signedNumber is a number's digits and marks, and what stood around them.
type signedNumber struct {
	digits           string
	sign             float64
	percent, dollars bool
}

var currencyWords = wordSet("USD,EUR,GBP,CHF,JPY,CNY,INR,CAD,AUD,SEK,NOK,DKK,PLN,RUB,BRL,US$,R$,A$,C$,kr.,kr,zł,Kč,Ft,Rs.,Rs,Fr.,руб.,руб,р.,円,元,원")

func stripSigns(cell string) (signedNumber, bool) {
	n := signedNumber{sign: 1}
	from := strings.IndexAny(cell, "0123456789")
	if from < 0 {
		return n, false
	}
	to := strings.LastIndexAny(cell, "0123456789") + 1
	if from > 0 && (cell[from-1] == '.' || cell[from-1] == ',') && (from == 1 || cell[from-2] < 'A') {
		from--
	}
	if to < len(cell) && cell[to] == '.' {
		to++
	}
	n.digits = cell[from:to]
	before, after := cell[:from], cell[to:]
	if before == "" && after == "" {
		return n, true
	}
	bracketed := strings.Count(before, "(") == 1 && strings.Count(after, ")") == 1
	around := before + " " + after
	if word := strings.Trim(around, " \t-+()"); currencyWords[word] {
		around = strings.Replace(around, word, "¤", 1)
	}
	signs, units := 0, 0
	for _, r := range around {
		switch {
		case isSpace(r), bracketed && (r == '(' || r == ')'):
		case r == '-':
			signs, n.sign = signs+1, -1
		case r == '+' && !strings.Contains(after, "+"):
			signs++
		case r == '%':
			units, n.percent = units+1, true
		case unicode.Is(unicode.Sc, r):
			units, n.dollars = units+1, (r == '$' || r == '£') && strings.ContainsRune(before, r)
		default:
			return n, false
		}
	}
	if bracketed {
		signs, n.sign = signs+1, -1
	}
	return n, signs <= 1 && units <= 1
}

// plainDigits drops thousands marks, and makes the decimal mark a point.
func plainDigits(digits string, decimal Decimal) (string, form) {
	if isDigits(digits) {
		return digits, wholeForm(digits)
	}
	last := strings.LastIndexAny(digits, ".,")
	if last < 0 {
		return ungrouped(digits), pick(ungrouped(digits) != "", plainWhole, notNumber)
	}
	mark, whole, fraction := digits[last], digits[:last], digits[last+1:]
	if strings.IndexByte(whole, mark) >= 0 { // the mark repeats, so it marks thousands
		return ungrouped(digits), pick(ungrouped(digits) != "", pick(mark == ',', pointStyle, commaStyle), notNumber)
	}
	if fraction != "" && !isDigits(fraction) {
		return "", notNumber
	}
	if whole != "" && !isDigits(whole) {
		whole = ungrouped(whole)
		return whole + "." + fraction, pick(whole != "", pick(mark == '.', pointStyle, commaStyle), notNumber)
	}
	f, marksThousands := oneMarkForm(whole, mark, len(fraction), decimal)
	switch {
	case marksThousands:
		return whole + fraction, f
	case mark == '.':
		return digits, f
	}
	return whole + "." + fraction, f
}

// ungrouped returns the digits of a number such as 1,234,567 or 12,34,567, and nothing if it is not one.
func ungrouped(digits string) string {
	at := strings.IndexAny(digits, ".,' ")
	if at < 1 || at > 3 || digits[0] == '0' {
		return ""
	}
	groups := strings.Split(digits, digits[at:at+1])
	for i, group := range groups {
		indian := digits[at] == ',' && len(group) == 2 && i < len(groups)-1 && at <= 2
		if !isDigits(group) || i > 0 && len(group) != 3 && !indian {
			return ""
		}
	}
	return strings.Join(groups, "")
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
