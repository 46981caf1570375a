package cell

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// spelling is what identifies a clean label.
type spelling struct {
	exact, caseless string
	// wordlike tells that the label's case is that of a word, and so carries no meaning.
	wordlike bool
}

func spellingOf(label string) spelling {
	exact := label
	if !isASCII(label) {
		exact = norm.NFC.String(width.Fold.String(label))
	}
	letters, casedAsWords := 0, true
	for word := range strings.FieldsFuncSeq(exact, func(r rune) bool { return !unicode.IsLetter(r) }) {
		runes := []rune(word)
		letters += len(runes)
		tail := string(runes[1:])
		if tail != strings.ToLower(tail) && word != strings.ToUpper(word) {
			casedAsWords = false
		}
	}
	wordlike := casedAsWords && letters >= 3 || letters > 1 && IsYesOrNo(exact)
	return spelling{exact: exact, caseless: strings.ToLower(exact), wordlike: wordlike}
}

// WordKey returns a label in lower case if its case carries no meaning, and otherwise as it is.
func WordKey(label string) string {
	spelt := spellingOf(label)
	if spelt.wordlike {
		return spelt.caseless
	}
	return label
}

// LevelKeys gives the same key to the clean labels that are one level.
func LevelKeys(labels []string) []string {
	keys := make([]string, len(labels))
	caseless := make([]string, len(labels))
	// One spelling such as AaBb shows that case matters to its whole group.
	caseMatters := map[string]bool{}
	for i, label := range labels {
		spelt := spellingOf(label)
		keys[i] = spelt.exact
		caseless[i] = spelt.caseless
		if !spelt.wordlike {
			caseMatters[spelt.caseless] = true
		}
	}
	answers := areAnswers(caseless)
	for i := range labels {
		if answers || !caseMatters[caseless[i]] {
			keys[i] = caseless[i]
		}
	}
	return keys
}

// areAnswers asks for both a yes and a no, since T and t alone may be alleles.
func areAnswers(labels []string) bool {
	for _, label := range labels {
		if !IsYesOrNo(label) && !SpellsMissing(label) {
			return false
		}
	}
	return slices.ContainsFunc(labels, IsYes) && slices.ContainsFunc(labels, IsNo)
}

type sortKey struct {
	isText       int
	value        float64
	lower, exact string
}

func sortKeyOf(level string) sortKey {
	key := sortKey{isText: 1, lower: strings.ToLower(level), exact: level}
	if level != "" && level[0] <= '9' {
		if value, err := strconv.ParseFloat(level, 64); err == nil {
			key.isText = 0
			key.value = value
		}
	}
	return key
}

func compareSortKeys(a, b sortKey) int {
	if a.isText != b.isText || a.value != b.value {
		return cmp.Or(a.isText-b.isText, cmp.Compare(a.value, b.value))
	}
	if order := strings.Compare(a.lower, b.lower); order != 0 {
		return order
	}
	return strings.Compare(b.exact, a.exact) // lower case first, as R sorts
}

// SortLevels puts numbers first, by value, and then text ignoring case.
func SortLevels(levels []string) {
	keys := make([]sortKey, len(levels))
	for i, level := range levels {
		keys[i] = sortKeyOf(level)
	}
	slices.SortFunc(keys, compareSortKeys)
	for i, key := range keys {
		levels[i] = key.exact
	}
}

// Matcher finds the level that a cell of another file stands for.
type Matcher struct {
	exact, caseless map[string]int
	numbers         map[float64]int
}

// NewMatcher matches against the given levels.
func NewMatcher(levels []string) Matcher {
	m := Matcher{exact: map[string]int{}, caseless: map[string]int{}, numbers: map[float64]int{}}
	keys := LevelKeys(levels)
	for i, level := range levels {
		spelt := spellingOf(level)
		m.exact[spelt.exact] = i
		if number := bareNumber(level, DecimalBoth); number.Form != NotNumber && number.Form != LongWhole {
			m.numbers[number.Value] = i
		}
		if _, shared := m.caseless[spelt.caseless]; shared {
			m.caseless[spelt.caseless] = -1
		} else if spelt.wordlike || keys[i] != spelt.exact || IsYesOrNo(level) {
			m.caseless[spelt.caseless] = i
		}
	}
	return m
}

// Find returns the position of a cell's level, or -1.
func (m Matcher) Find(text string) int {
	if at, ok := m.exact[text]; ok {
		return at
	}
	spelt := spellingOf(Clean(text))
	if at, ok := m.exact[spelt.exact]; ok {
		return at
	}
	if at, ok := m.caseless[spelt.caseless]; ok && (spelt.wordlike || IsYesOrNo(spelt.exact)) {
		return at
	}
	// A number used as a category may be spelled 2, 2.0 or 02.
	if number := bareNumber(text, DecimalBoth); number.Form != NotNumber {
		if at, ok := m.numbers[number.Value]; ok {
			return at
		}
	}
	return -1
}
