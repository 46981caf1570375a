package export

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"logitlab/model/table"
)

// textLanguage spells the parts of reading a cell, for the languages that have formulas but no regular expressions.
// A formula without an answer passes that on to any that uses it.
type textLanguage interface {
	constant(value float64) string
	// quoted writes text of our own, and text a user's.
	quoted(value string) string
	text(value string) string
	none() string

	join(texts ...string) string
	// mid takes so many characters from a position, which counts from 1.
	mid(text, from, count string) string
	length(text string) string
	replace(text, old, with string) string
	lower(text string) string
	trim(text string) string
	// toNumber is given only plain numbers.
	toNumber(text string) string
	floor(number string) string

	all(tests ...string) string
	// oneOf tests whether text is exactly one formula, or one of several quoted texts. For among they may be a user's.
	oneOf(text string, choices ...string) string
	among(text string, words []string) string
	onlyHas(text, characters string) string
	// isPlain tests for a number such as -1.5e-7, with at most two digits in its exponent.
	isPlain(text string) string
	cases(otherwise string, branches ...branch) string
	lookUp(text string, words []word, otherwise string) string
	levelOf(number string, codes []code, otherwise string) string

	// keep names a formula that is used more than once, and returns how to refer to it.
	keep(name, formula string) string
}

// branch is a result, and the test on which it is chosen.
type branch struct{ test, result string }

// cellFormula describes how one input's cell is read, once for SQL and the workbook.
type cellFormula struct {
	textLanguage
	*reading
	// cell is the cell as text, without spaces around it.
	cell string
	// isText tests that the cell is not stored as a number, in which a point always sets off decimals.
	isText string
	// plainOnly leaves out limits, currencies and percents, so that no formula need be kept.
	plainOnly bool
	// alphabet holds the characters that lists of answers are known to have.
	alphabet string
}

// value writes the input's number or level.
func (f *cellFormula) value() string {
	value := f.none()
	switch {
	case f.Listed != nil:
		value = f.listedLevel()
	case f.parsed == table.Number:
		value = f.numberValue()
	case f.parsed == table.Date:
		value = f.dateValue()
	case f.takesNewText():
		value = f.newTextValue()
	}
	words := f.vocabulary()
	if words.refused != nil {
		value = f.cases(value, branch{f.among(f.lower(f.cell), words.refused), f.none()})
	}
	if words.caseless != nil {
		value = f.lookUp(f.lower(f.cell), words.caseless, value)
	}
	if words.exact != nil {
		value = f.lookUp(f.cell, words.exact, value)
	}
	return value
}

// parsedValue is a parsed number or date itself, or a category's level for it.
func (f *cellFormula) parsedValue(number string) string {
	if !f.IsCategory() {
		return number
	}
	otherwise := f.none()
	if other, has := f.otherValue(); has {
		otherwise = f.cases(f.none(), branch{"ABS(" + number + ") >= 0", f.constant(other)})
	}
	if codes := f.codes(); codes != nil {
		return f.levelOf(number, codes, otherwise)
	}
	return otherwise
}

// listedLevel tells whether the cell lists an answer. Since any other cell is a no, it gives no answer
// for one with a character or a spacing that might hide the answer.
func (f *cellFormula) listedLevel() string {
	mark, space := f.text(f.Listed.Mark), f.quoted(" ")
	answer := strings.ToLower(f.Listed.Answer)
	list := f.inLowerCase(f.cell, answer)
	list = f.replace(f.replace(list, f.join(space, mark), mark), f.join(mark, space), mark)
	list = f.keep("list", f.join(mark, list, mark))
	isClear := f.all(
		f.onlyHas(f.cell, f.text(f.alphabet)),
		f.lacks(f.cell, f.quoted("  ")),
		f.lacks(list, f.join(f.quoted(".0"), mark))) // which may be a stored whole number
	yes, no := f.listedValues()
	isAbsent := f.lacks(list, f.join(mark, f.text(answer), mark))
	return f.cases(f.none(), branch{isClear, f.cases(f.orNone(yes), branch{isAbsent, f.orNone(no)})})
}

// inLowerCase also lowers some letters one by one, since SQLite knows the case of ASCII letters only.
func (f *cellFormula) inLowerCase(text, letters string) string {
	const deepest = 12
	text = f.lower(text)
	depth := 0
	for _, letter := range distinct([]rune(letters)) {
		if !isBeyondASCII(letter) {
			continue
		}
		for other := unicode.SimpleFold(letter); other != letter; other = unicode.SimpleFold(other) {
			text = f.replace(text, f.text(string(other)), f.text(string(letter)))
			depth++
			if depth%deepest == 0 {
				text = f.keep("letters", text)
			}
		}
	}
	return text
}

// alphabetOf returns the visible ASCII characters, the accented Latin letters, and those of any listed answer.
func alphabetOf(readings []reading) string {
	var letters []rune
	for letter := ' '; letter <= 'ÿ'; letter++ {
		if letter <= '~' || letter >= 'À' {
			letters = append(letters, letter)
		}
	}
	for _, r := range readings {
		if r.Listed != nil {
			for _, variant := range caseVariants(r.Listed.Answer + r.Listed.Mark) {
				letters = append(letters, []rune(variant)...)
			}
		}
	}
	return string(distinct(letters))
}

func (f *cellFormula) orNone(value float64) string {
	if math.IsNaN(value) {
		return f.none()
	}
	return f.constant(value)
}

func (f *cellFormula) lacks(text, part string) string {
	return f.length(f.replace(text, part, f.quoted(""))) + " = " + f.length(text)
}

func (f *cellFormula) is(text string, choices ...string) string {
	return f.oneOf(text, mapped(choices, f.quoted)...)
}

// replaced makes some replacements in turn, which are given as pairs of the old text and the new.
func (f *cellFormula) replaced(text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		text = f.replace(text, f.quoted(pairs[i]), f.quoted(pairs[i+1]))
	}
	return text
}

// part takes so many characters after skipping some.
func (f *cellFormula) part(text string, skipped, count int) string {
	return f.mid(text, strconv.Itoa(skipped+1), strconv.Itoa(count))
}

func (f *cellFormula) after(text string, skipped int) string {
	return f.mid(text, strconv.Itoa(skipped+1), f.length(text))
}

// shape writes every digit as 9, so that a spelling can be told by comparing it with a few others.
func (f *cellFormula) shape(text string) string {
	for digit := range 9 {
		text = f.replaced(text, strconv.Itoa(digit), "9")
	}
	return text
}
