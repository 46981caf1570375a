// Package phrase writes numbers and lists for people to read.
package phrase

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// None stands where a figure does not exist.
const None = "–"

// Count writes a whole number with thousands marks.
func Count[N int | int64 | float64](n N) string {
	digits := strconv.FormatFloat(math.Round(float64(n)), 'f', 0, 64)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Counted writes "1 row" or "1,200 rows".
func Counted[N int | int64 | float64](n N, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "ss"):
		noun += "es"
	default:
		noun += "s"
	}
	return Count(n) + " " + noun
}

// Exact writes the shortest text that reads back as the same number.
func Exact(x float64) string {
	if size := math.Abs(x); size != 0 && (size < 1e-6 || size >= 1e18) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x+0, 'f', -1, 64)
}

// Number rounds to four significant digits.
func Number(x float64) string { return Digits(x, 4) }

// Digits rounds to so many significant digits, but never rounds away whole units.
func Digits(x float64, digits int) string {
	size := math.Abs(x)
	switch {
	case math.IsNaN(x):
		return None
	case math.IsInf(x, 0):
		return strings.NewReplacer("+Inf", "∞", "Inf", "∞").Replace(fmt.Sprint(x))
	case size != 0 && (size < 1e-4 || size >= 1e15):
		return strconv.FormatFloat(x, 'e', min(digits, 3)-1, 64)
	case size >= math.Pow10(digits):
		return Count(x)
	}
	return Exact(Round(x, digits))
}

// Round rounds to so many significant digits.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
	return rounded
}

// Fixed writes so many decimals.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) || math.Abs(x) >= 1e15 {
		return Number(x)
	}
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if isZero(text) {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

func isZero(written string) bool { return strings.Trim(written, "-0.") == "" }

// Percent writes a share to a tenth of a percent.
func Percent(share float64) string {
	if math.IsNaN(share) {
		return None
	}
	return Fixed(100*share, 1) + "%"
}

// Probability is Percent, but never claims certainty.
func Probability(p float64) string {
	switch {
	case p < 0.0005:
		return "<0.1%"
	case p >= 0.9995:
		return ">99.9%"
	}
	return Percent(p)
}

// PValue writes a p-value as journals print it.
func PValue(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return Fixed(p, 3)
}

// List writes "a, b and c", and counts the items past the eighth.
func List(items []string) string {
	const most = 8
	if len(items) > most+1 {
		return strings.Join(items[:most], ", ") + " and " + Count(len(items)-most) + " more"
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns an error's text into a sentence. One that starts with the name of a column or a file keeps that as it is spelt.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	first, rest, _ := strings.Cut(text, " ")
	verb, _, _ := strings.Cut(rest, " ")
	if slices.Contains([]string{"is", "has", "was", "can", "cannot", "could"}, verb) && !slices.Contains([]string{"there", "this", "that", "it"}, first) {
		return text
	}
	return Capital(text)
}

// Line makes text safe to show on one line, in at most so many characters.
func Line(text string, most int) string {
	var line []rune
	for _, r := range text {
		if len(line) == most {
			return string(line[:most-1]) + "…"
		}
		if unicode.IsControl(r) {
			r = ' '
		}
		line = append(line, r)
	}
	return string(line)
}

// Quoted sets a user's text apart inside a message.
func Quoted(text string) string { return "“" + Line(text, 60) + "”" }

// OneOf returns an error that names the choices, unless value is empty or among them.
func OneOf[S ~string](what string, value S, choices ...S) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	last := len(choices) - 1
	return fmt.Errorf("%s must be %s or %s, not %s",
		what, strings.Join(Strings(choices[:last]), ", "), choices[last], Quoted(string(value)))
}

// Strings converts named choices to plain text.
func Strings[S ~string](choices []S) []string {
	texts := make([]string, len(choices))
	for i, choice := range choices {
		texts[i] = string(choice)
	}
	return texts
}

// Signed puts a plus before a written number that is above zero.
func Signed(number string) string {
	if number == None || isZero(number) || strings.HasPrefix(number, "-") {
		return number
	}
	return "+" + number
}
