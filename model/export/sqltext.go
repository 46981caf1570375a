package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"logitlab/model/phrase"
)

// A dialect is a textLanguage, all but keep. NULL is its lack of an answer.

// constant has an exponent, which makes it a floating-point number rather than a fixed decimal.
func (d *dialect) constant(value float64) string {
	text := strings.ToUpper(strconv.FormatFloat(value, 'g', -1, 64))
	if !strings.Contains(text, "E") {
		text += "E0"
	}
	if value < 0 {
		return "(" + text + ")"
	}
	return text
}

func (d *dialect) text(value string) string { return "'" + d.escapes.Replace(value) + "'" }

func (d *dialect) quoted(value string) string { return d.text(value) }

func (d *dialect) none() string { return "NULL" }

func (d *dialect) join(texts ...string) string { return strings.Join(texts, " || ") }

func (d *dialect) mid(text, from, count string) string { return call("SUBSTR", text, from, count) }

func (d *dialect) length(text string) string { return call("LENGTH", text) }

func (d *dialect) replace(text, old, with string) string { return call("REPLACE", text, old, with) }

func (d *dialect) lower(text string) string { return call("LOWER", text) }

func (d *dialect) trim(text string) string { return call("TRIM", text) }

func (d *dialect) toText(value string) string { return "CAST(" + value + " AS " + d.textType + ")" }

func (d *dialect) toNumber(text string) string { return "CAST(" + text + " AS " + d.numberType + ")" }

func (d *dialect) floor(number string) string { return call("FLOOR", number) }

func (d *dialect) all(tests ...string) string { return strings.Join(tests, " AND ") }

// longestList is the most that follows IN. DuckDB makes a join of each longer list, and is slow to plan many.
const longestList = 5

func (d *dialect) oneOf(text string, choices ...string) string {
	if len(choices) == 1 {
		return text + " = " + choices[0]
	}
	var tests []string
	for some := range slices.Chunk(choices, longestList) {
		tests = append(tests, text+" "+call("IN ", some...))
	}
	if len(tests) == 1 {
		return tests[0]
	}
	return "(" + strings.Join(tests, " OR ") + ")"
}

// among looks for text in a long list by taking it out. Text with a bar of its own is made to fit nowhere.
func (d *dialect) among(text string, words []string) string {
	if len(words) <= 2*longestList || strings.Contains(strings.Join(words, ""), "|") {
		return d.oneOf(text, mapped(words, d.text)...)
	}
	list := "|" + strings.Join(words, "|") + "|"
	wanted := d.join("'|'", d.replace(text, "'|'", "'|||'"), "'|'")
	return d.length(d.replace(d.text(list), wanted, "''")) + " < " + strconv.Itoa(utf8.RuneCountInString(list))
}

func (d *dialect) onlyHas(text, characters string) string {
	return fmt.Sprintf(d.trimStart, text, characters) + " = ''"
}

// isPlain trims rather than compares shapes, which is quicker and nests less deeply than SQLite allows.
func (d *dialect) isPlain(text string) string {
	const digits = "0123456789"
	without := func(text, characters string) string { return fmt.Sprintf(d.trimStart, text, d.text(characters)) }
	unsigned := without(text, "+-")
	exponent := without(unsigned, digits+".")
	hasExponent := d.all(
		d.oneOf(d.mid(exponent, "1", "1"), "'e'", "'E'"),
		d.onlyHas(d.mid(exponent, "2", "1"), d.text(digits+"+-")),
		d.onlyHas(d.mid(exponent, "3", d.length(text)), d.text(digits)),
		d.oneOf(d.length(without(exponent, "eE+-")), "1", "2"))
	return strings.Join([]string{
		d.length(text) + " <= " + strconv.Itoa(longestNumber),
		d.length(unsigned) + " >= " + d.length(text) + " - 1",
		text + " NOT LIKE '%.%.%'",
		without(without(unsigned, "."), digits) + " <> " + without(unsigned, "."),
		"(" + exponent + " = '' OR " + hasExponent + ")",
	}, "\n  AND ")
}

func (d *dialect) isText(column string) string {
	kind := d.mid(d.lower(d.toText(fmt.Sprintf(d.typeOf, column))), "1", "4")
	return d.oneOf(kind, "'text'", "'char'", "'varc'", "'stri'", "'enum'")
}

func (d *dialect) cases(otherwise string, branches ...branch) string {
	// PostgreSQL would take a choice among NULLs for text.
	if !slices.ContainsFunc(branches, func(b branch) bool { return b.result != otherwise }) {
		return otherwise
	}
	lines := mapped(branches, func(b branch) string { return "WHEN " + b.test + " THEN " + b.result })
	if otherwise != d.none() {
		lines = append(lines, "ELSE "+otherwise)
	}
	if len(lines) == 1 {
		return "CASE " + lines[0] + " END"
	}
	return "CASE" + indented("\n"+strings.Join(lines, "\n")) + "\nEND"
}

func (d *dialect) lookUp(text string, words []word, otherwise string) string {
	var values []float64
	spellings := map[float64][]string{}
	for _, w := range words {
		values = append(values, w.value)
		spellings[w.value] = append(spellings[w.value], w.text)
	}
	var branches []branch
	for _, value := range distinct(values) {
		branches = append(branches, branch{d.among(text, spellings[value]), d.constant(value)})
	}
	return d.cases(otherwise, branches...)
}

func (d *dialect) levelOf(number string, codes []code, otherwise string) string {
	var branches []branch
	for _, c := range codes {
		branches = append(branches, branch{number + " = " + d.constant(c.number), phrase.Exact(c.level)})
	}
	return d.cases(otherwise, branches...)
}

func call(function string, arguments ...string) string {
	return function + "(" + strings.Join(arguments, ", ") + ")"
}

func indented(text string) string { return strings.ReplaceAll(text, "\n", "\n  ") }
