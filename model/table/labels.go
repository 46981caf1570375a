package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// isSpace includes the invisible characters that exports leave behind.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == 0 || r == '\ufeff' || r == '\u200b' || r == '\x1a'
}

// Clean returns text in one Unicode form, trimmed, with single spaces between its words.
func Clean(text string) string {
	plain := true
	for i := 0; i < len(text) && plain; i++ {
		b := text[i]
		plain = b > ' ' && b < 0x7f || b == ' ' && i > 0 && i < len(text)-1 && text[i-1] != ' '
	}
	if plain {
		return text
	}
	return strings.Join(strings.FieldsFunc(norm.NFC.String(text), isSpace), " ")
}

var (
	yesWords = wordSet("yes,y,true,t,positive,pos,ja,j,oui,vrai,wahr,si,sí,sì,sim,tak,ano,igen,evet,kyllä,da,да,так,ναι,是,はい,예,네,כן,نعم")
	noWords  = wordSet("no,n,false,f,negative,neg,nein,non,faux,falsch,nee,nej,nei,não,nao,nie,ne,nem,hayır,ei,nu,нет,ні,όχι,否,いいえ,아니오,아니요,לא,لا")
)

// IsYes reports a word for yes, true or positive, in the common languages.
func IsYes(label string) bool { return yesWords[strings.ToLower(label)] }

// IsNo reports a word for no, false or negative, in the common languages.
func IsNo(label string) bool { return noWords[strings.ToLower(label)] }

func isYesOrNo(label string) bool { return IsYes(label) || IsNo(label) }

// labelKeys returns what identifies a clean label: exactly, and ignoring letter
// case. It also tells whether the label's case is that of a word, and so carries no meaning.
func labelKeys(label string) (exact, caseless string, wordlike bool) {
	if exact = label; firstForeign([]byte(label)) >= 0 {
		exact = norm.NFC.String(width.Fold.String(label))
	}
	caseless, letters := strings.ToLower(exact), 0
	wordlike = true
	for _, word := range strings.FieldsFunc(exact, func(r rune) bool { return !unicode.IsLetter(r) }) {
		runes := []rune(word)
		letters += len(runes)
		tail := string(runes[1:])
		wordlike = wordlike && (tail == strings.ToLower(tail) || word == strings.ToUpper(word))
	}
	return exact, caseless, wordlike && letters >= 3 || letters > 1 && isYesOrNo(exact)
}

// levelKeys gives the same key to the labels that are one level.
func levelKeys(labels []string) []string {
	exact, caseless := make([]string, len(labels)), make([]string, len(labels))
	// One spelling such as AaBb shows that case matters to its whole group.
	caseMatters, allAnswers := map[string]bool{}, true
	for i, label := range labels {
		var wordlike bool
		if exact[i], caseless[i], wordlike = labelKeys(label); !wordlike {
			caseMatters[caseless[i]] = true
		}
		allAnswers = allAnswers && (isYesOrNo(caseless[i]) || spellsMissing(label))
	}
	// Single letters are answers only where both a yes and a no appear: T and t alone may be alleles.
	allAnswers = allAnswers && slices.ContainsFunc(caseless, IsYes) && slices.ContainsFunc(caseless, IsNo)
	for i := range labels {
		if allAnswers || !caseMatters[caseless[i]] {
			exact[i] = caseless[i]
		}
	}
	return exact
}

// sortKey orders numbers by value, and then text ignoring case.
type sortKey struct {
	isText       int
	value        float64
	lower, exact string
}

func sortKeyOf(level string) sortKey {
	key := sortKey{isText: 1, lower: strings.ToLower(level), exact: level}
	if level != "" && level[0] <= '9' {
		if value, err := strconv.ParseFloat(level, 64); err == nil {
			key.isText, key.value = 0, value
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

// Matcher finds the level that a cell of another file stands for.
type Matcher struct {
	exact, caseless map[string]int
	numbers         map[float64]int
}

// NewMatcher matches against the given levels.
func NewMatcher(levels []string) Matcher {
	m := Matcher{exact: map[string]int{}, caseless: map[string]int{}, numbers: map[float64]int{}}
	keys := levelKeys(levels)
	for i, level := range levels {
		exact, caseless, wordlike := labelKeys(level)
		m.exact[exact] = i
		if value, form := readNumber(level, DecimalBoth); form != notNumber && form != longWhole {
			m.numbers[value] = i
		}
		if _, shared := m.caseless[caseless]; shared {
			m.caseless[caseless] = -1
		} else if wordlike || keys[i] != exact || isYesOrNo(level) {
			m.caseless[caseless] = i
		}
	}
	return m
}

// Find returns the position of a cell's level, or -1.
func (m Matcher) Find(cell string) int {
	if at, ok := m.exact[cell]; ok {
		return at
	}
	exact, caseless, wordlike := labelKeys(Clean(cell))
	if at, ok := m.exact[exact]; ok {
		return at
	}
	if at, ok := m.caseless[caseless]; ok && (wordlike || isYesOrNo(exact)) {
		return at
	}
	// A number used as a category may be spelled 2, 2.0 or 02.
	if value, form := readNumber(cell, DecimalBoth); form != notNumber {
		if at, ok := m.numbers[value]; ok {
			return at
		}
	}
	return -1
}

// NearDuplicates returns groups of levels that seem to mean the same, such as
// male and male., or Y and Yes, each with its commonest level first.
func (c *Column) NearDuplicates() [][]string {
	if c.Kind != Category {
		return nil
	}
	groups := map[string][]int{}
	var keys []string
	allAre := func(is func(string) bool) bool {
		return !slices.ContainsFunc(c.Levels, func(level string) bool { return !is(level) })
	}
	answers, sexes := allAre(isYesOrNo), allAre(isSex)
	for i, level := range c.Levels {
		key := strings.Map(func(r rune) rune { return pick(strings.ContainsRune(" ._,;:!*&'\"`~^", r), -1, r) }, level)
		if !strings.ContainsFunc(key, unicode.IsLetter) || strings.ContainsFunc(key, unicode.IsDigit) {
			continue
		}
		switch _, caseless, wordlike := labelKeys(key); {
		case answers:
			key = pick(IsYes(level), "yes", "no")
		case sexes:
			key = caseless[:1]
		case wordlike:
			key = caseless
		}
		if groups[key] = append(groups[key], i); len(groups[key]) == 2 {
			keys = append(keys, key)
		}
	}
	near := make([][]string, len(keys))
	for i, key := range keys {
		slices.SortStableFunc(groups[key], func(a, b int) int { return c.Counts[b] - c.Counts[a] })
		for _, level := range groups[key] {
			near[i] = append(near[i], c.Levels[level])
		}
	}
	return near
}
