package formula

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// word is one piece of a formula's text.
type word struct {
	sort wordSort
	// value is a name, text without its quotation marks, a number, or a mark as the parser spells it.
	value string
	// from and to count bytes.
	from, to int
}

type wordSort int

const (
	aMark wordSort = iota
	aNumber
	aText
	aColumn
	aFunction
)

// endsValue reports a word that an operator may follow.
func (w word) endsValue() bool { return w.sort != aFunction && (w.sort != aMark || w.value == ")") }

const namePart = `\pL\pM\pN_`

var (
	enclosed = []struct {
		sort    wordSort
		pattern *regexp.Regexp
		// closer is doubled where it stands for itself.
		closer string
	}{
		{aText, regexp.MustCompile(`^"((?:[^"]|"")*)"`), `"`},
		{aText, regexp.MustCompile(`^'((?:[^']|'')*)'`), `'`},
		{aText, regexp.MustCompile(`^[“„”]([^“”]*)[“”]`), `”`},
		{aText, regexp.MustCompile(`^‘([^’]*)’`), `’`},
		{aColumn, regexp.MustCompile(`^\[((?:[^\]]|\]\])*)\]`), `]`},
		{aColumn, regexp.MustCompile("^`([^`]*)`"), "`"},
	}
	numberPattern = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	namePattern   = regexp.MustCompile(`^[` + namePart + `][` + namePart + `.]*`)
	nameParts     = regexp.MustCompile(`[` + namePart + `.]+`)
	markPattern   = regexp.MustCompile(`^(<>|<=|>=|=<|=>|==|!=|&&|\|\||\*\*|.)`)
)

// marks holds the parser's spelling of each mark and operator.
var marks = map[string]string{
	"+": "+", "-": "-", "−": "-", "–": "-", "*": "*", "×": "*", "/": "/", "÷": "/", "^": "^", "**": "^",
	"=": "==", "==": "==", "<>": "!=", "!=": "!=", "≠": "!=",
	"<": "<", ">": ">", "<=": "<=", "=<": "<=", "≤": "<=", ">=": ">=", "=>": ">=", "≥": ">=",
	"&&": "and", "and": "and", "||": "or", "or": "or", "contains": "contains",
	"(": "(", ")": ")", ",": ",", ";": ",",
}

const (
	unclosedText = "this text lacks its closing quotation mark"
	unclosedName = "this column's name lacks its closing mark"
	noNegation   = "write NOT( ) around a condition to turn it round"
)

// advice says what to write in place of a mark that formulas lack.
var advice = map[string]string{
	`"`: unclosedText, "'": unclosedText, "“": unclosedText, "[": unclosedName, "`": unclosedName,
	"!": noNegation,
	"&": "a formula cannot join text; for both of two conditions, write AND",
	"|": "for either of two conditions, write OR",
	"%": "leave out the % sign: a column's 35% is the number 35",
	":": "name each column, with commas between them",
}

// splitter cuts a formula into words. It knows the columns' names, so that most need no brackets.
type splitter struct {
	text  string
	names []string
	words []word
}

func split(text string, names []string) ([]word, error) {
	s := splitter{text: text, names: names}
	rest := strings.TrimPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), "=")
	for {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		if rest == "" {
			return s.words, s.checkCommas()
		}
		w, length := s.next(rest)
		w.from = len(text) - len(rest)
		w.to = w.from + length
		if w.sort == aMark && w.value == "" {
			return nil, mistakeAt(text, w, strayMark(rest[:length]))
		}
		s.words = append(s.words, w)
		rest = rest[length:]
	}
}

func strayMark(mark string) string {
	if words, has := advice[mark]; has {
		return words
	}
	return phrase.Quoted(mark) + " has no meaning in a formula; if it is part of a column's name, put that in [ ]"
}

func mistakeAt(text string, w word, words string) *Mistake {
	return &Mistake{From: utf8.RuneCountInString(text[:w.from]), To: utf8.RuneCountInString(text[:w.to]), Words: words}
}

// next returns the word that some text starts with, and its length.
func (s *splitter) next(rest string) (word, int) {
	for _, form := range enclosed {
		if found := form.pattern.FindStringSubmatch(rest); found != nil {
			value := strings.ReplaceAll(found[1], form.closer+form.closer, form.closer)
			return word{sort: form.sort, value: value}, len(found[0])
		}
	}
	name, number, column := namePattern.FindString(rest), numberPattern.FindString(rest), s.columnAt(rest)
	lower := strings.ToLower(name)
	followsValue := len(s.words) > 0 && s.words[len(s.words)-1].endsValue()
	isCalled := name != "" && strings.HasPrefix(strings.TrimSpace(rest[len(name):]), "(")
	_, isFunction := functions[lower]
	switch {
	case followsValue && marks[lower] != "":
		return word{value: marks[lower]}, len(name)
	case isCalled && isFunction && len(column) <= len(name):
		return word{sort: aFunction, value: name}, len(name)
	case len(column) > len(number):
		return word{sort: aColumn, value: column}, len(column)
	case number != "":
		return word{sort: aNumber, value: number}, len(number)
	case isCalled:
		return word{sort: aFunction, value: name}, len(name)
	case lower == "true" || lower == "false":
		return word{sort: aNumber, value: lower}, len(name)
	case name != "":
		return word{sort: aColumn, value: name}, len(name)
	}
	mark := markPattern.FindString(rest)
	return word{value: marks[mark]}, len(mark)
}

// columnAt returns the longest column's name that some text starts with, as the text spells it.
func (s *splitter) columnAt(rest string) (longest string) {
	for _, name := range s.names {
		if len(name) <= len(longest) || len(name) > len(rest) || !strings.EqualFold(rest[:len(name)], name) {
			continue
		}
		last, _ := utf8.DecodeLastRuneInString(name)
		runsOn := namePattern.MatchString(string(last)) && nameParts.MatchString(firstLetter(rest[len(name):]))
		if !runsOn && s.mayStandBare(name) {
			longest = rest[:len(name)]
		}
	}
	return longest
}

func firstLetter(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size]
}

// mayStandBare is false for a name that could be read as a formula, as a-b could beside the columns a and b.
func (s *splitter) mayStandBare(name string) bool {
	parts := nameParts.FindAllString(name, -1)
	hasNoOperator := !strings.ContainsAny(name, "+-*/^<>=")
	isUnknown := func(part string) bool {
		isColumn := slices.ContainsFunc(s.names, func(other string) bool { return strings.EqualFold(other, part) })
		return !isColumn && numberPattern.FindString(part) != part
	}
	return namePattern.MatchString(name) && (hasNoOperator || slices.ContainsFunc(parts, isUnknown))
}

// checkCommas refuses a comma that was meant as part of a number, which would otherwise part it in two.
func (s *splitter) checkCommas() error {
	hasSemicolons := slices.ContainsFunc(s.words, func(w word) bool { return s.text[w.from:w.to] == ";" })
	for i := 1; i < len(s.words)-1; i++ {
		before, comma, after := s.words[i-1], s.words[i], s.words[i+1]
		isInNumber := before.sort == aNumber && after.sort == aNumber && s.text[before.to:after.from] == ","
		isGroup := len(after.value) == 3 && !strings.Contains(after.value, ".") && after.value[0] == '0'
		if isInNumber && (hasSemicolons || isGroup) {
			return mistakeAt(s.text, comma, commaInNumber)
		}
	}
	return nil
}

const commaInNumber = "write a number with a decimal point and no commas, such as 1234.5"

var plainName = regexp.MustCompile(`^[\pL_][` + namePart + `.]*$`)

// Quote writes a column's name as a formula takes it.
func Quote(name string) string {
	if plainName.MatchString(name) && marks[strings.ToLower(name)] == "" {
		return name
	}
	return fmt.Sprintf("[%s]", strings.ReplaceAll(name, "]", "]]"))
}

// Renamed returns a formula with other names for the columns, whose names so far are given.
func Renamed(text string, names []string, rename func(name string) string) string {
	words, err := split(text, names)
	if err != nil {
		return text
	}
	for _, w := range slices.Backward(words) {
		at, err := table.Find(names, w.value)
		if w.sort == aColumn && err == nil && rename(names[at]) != names[at] {
			text = text[:w.from] + Quote(rename(names[at])) + text[w.to:]
		}
	}
	return text
}
