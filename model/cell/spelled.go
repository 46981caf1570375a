package cell

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// spelledNumber is the full reading of a number, with its signs, currency, thousands marks and exponent.
func spelledNumber(text string, decimal Decimal) Number {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return Number{}
	}
	if !isASCII(text) {
		text = strings.Map(plainCharacter, width.Fold.String(text))
	}
	signed, ok := stripSigns(strings.TrimPrefix(text, "'")) // spreadsheets mark a number typed as text so
	if !ok {
		return Number{}
	}
	if signed.dollars {
		decimal = DecimalPoint
	}
	digits, exponent := signed.digits, ""
	if at := strings.IndexAny(digits, "eE"); at > 0 {
		digits, exponent = digits[:at], digits[at:]
		decimal = DecimalBoth
	}
	plain, form := plainDigits(digits, decimal)
	value, err := strconv.ParseFloat(plain+exponent, 64)
	if form == NotNumber || err != nil {
		return Number{}
	}
	if exponent != "" {
		form = formBeforeExponent(form)
	}
	if signed.dollars && form >= UnsurePoint {
		form = PointStyle
	}
	return Number{Value: signed.sign * value, Form: form, Percent: signed.percent, Grouped: len(plain) < len(digits)}
}

// formBeforeExponent settles a mark as a decimal one, since no one groups thousands there.
func formBeforeExponent(form Form) Form {
	switch form {
	case UnsurePoint, PointStyle:
		return PointStyle
	case UnsureComma, CommaStyle:
		return CommaStyle
	}
	return PlainWhole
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

var currencyWords = WordSet(
	"USD,EUR,GBP,CHF,JPY,CNY,INR,CAD,AUD,SEK,NOK,DKK,PLN,RUB,BRL",
	"US$,R$,A$,C$,kr.,kr,zł,Kč,Ft,Rs.,Rs,Fr.,руб.,руб,р.,円,元,원")

// cutDigits returns the stretch from a text's first digit to its last, with a mark that starts or ends it.
func cutDigits(text string) (before, digits, after string) {
	from := strings.IndexAny(text, "0123456789")
	if from < 0 {
		return text, "", ""
	}
	to := strings.LastIndexAny(text, "0123456789") + 1
	markBefore := from > 0 && (text[from-1] == '.' || text[from-1] == ',')
	if markBefore && (from == 1 || text[from-2] < 'A') { // after a letter, it ends a word such as kr.
		from--
	}
	if to < len(text) && text[to] == '.' {
		to++
	}
	return text[:from], text[from:to], text[to:]
}

func stripSigns(text string) (signedNumber, bool) {
	before, digits, after := cutDigits(text)
	n := signedNumber{digits: digits, sign: 1}
	if digits == "" || digits == text {
		return n, digits != ""
	}
	around := before + " " + after
	if word := strings.Trim(around, " \t-+()"); currencyWords[word] {
		around = strings.Replace(around, word, "¤", 1)
	}
	if strings.Count(before, "(") == 1 && strings.Count(after, ")") == 1 {
		around = strings.NewReplacer("(", "-", ")", "").Replace(around)
	}
	signs, units := 0, 0
	for _, r := range around {
		switch {
		case isSpace(r):
		case r == '-':
			signs++
			n.sign = -1
		case r == '+' && !strings.Contains(after, "+"):
			signs++
		case r == '%':
			units++
			n.percent = true
		case unicode.Is(unicode.Sc, r):
			units++
			n.dollars = strings.ContainsAny(before, "$£") && r != '¤'
		default:
			return n, false
		}
	}
	return n, signs <= 1 && units <= 1
}

// plainDigits drops thousands marks, and makes the decimal mark a point. It gives no digits for what is no number.
func plainDigits(digits string, decimal Decimal) (string, Form) {
	if isDigits(digits) {
		return digits, wholeForm(digits)
	}
	last := strings.LastIndexAny(digits, ".,")
	if last < 0 {
		return ungrouped(digits), PlainWhole
	}
	mark, whole, fraction := digits[last], digits[:last], digits[last+1:]
	marksThousands := strings.IndexByte(whole, mark) >= 0 // since it repeats
	switch {
	case marksThousands && mark == ',':
		return ungrouped(digits), PointStyle
	case marksThousands:
		return ungrouped(digits), CommaStyle
	case fraction != "" && !isDigits(fraction):
		return "", NotNumber
	case whole == "" || isDigits(whole):
		form := oneMarkForm(whole, mark, len(fraction))
		if form == decimal.ThousandsForm() {
			return whole + fraction, form
		}
		return whole + "." + fraction, form
	case ungrouped(whole) == "":
		return "", NotNumber
	}
	return ungrouped(whole) + "." + fraction, styleOf(mark)
}

// ungrouped returns the digits of a number such as 1,234,567 or 12,34,567, and nothing if it is not one.
func ungrouped(digits string) string {
	at := strings.IndexAny(digits, ".,' ")
	if at < 1 || at > 3 || digits[0] == '0' {
		return ""
	}
	groups := strings.Split(digits, digits[at:at+1])
	mayBeIndian := digits[at] == ',' && at <= 2
	for i, group := range groups {
		indian := mayBeIndian && len(group) == 2 && i < len(groups)-1
		fits := i == 0 || len(group) == 3 || indian
		if !fits || !isDigits(group) {
			return ""
		}
	}
	return strings.Join(groups, "")
}
