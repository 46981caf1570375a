package export

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"logitlab/model/cell"
	"logitlab/model/table"
)

// word is a spelling, with the number or the level that it stands for.
type word struct {
	text  string
	value float64
}

// vocabulary holds the cells that an export looks up, in the order in which it tries them.
type vocabulary struct {
	// exact words are matched as they stand, and caseless ones by the cell in lower case.
	exact, caseless []word
	// refused lists, in lower case, the missing cells that are not filled and might be taken for values.
	refused []string
}

// usualAnswers are the spellings of yes and no that programs write.
var usualAnswers = []string{"yes", "y", "true", "t", "1", "1.0", "no", "n", "false", "f", "0", "0.0"}

// vocabulary tries every likely spelling on scoring, and keeps its answers.
func (r *reading) vocabulary() vocabulary {
	var v vocabulary
	spellings := r.spellings()
	caseless := map[string]bool{}
	for _, text := range r.commonWords() {
		value := r.valueOf(text)
		switch {
		case !r.ignoresCase(text, spellings):
			spellings = append(spellings, caseVariants(text)...)
		case !math.IsNaN(value):
			v.caseless = append(v.caseless, word{text, value})
			caseless[text] = true
		case r.cells.Declares(text), r.Listed != nil:
			v.refused = append(v.refused, text)
		}
	}
	for _, text := range distinct(spellings) {
		value := r.valueOf(text)
		// SQLite knows the case of ASCII letters only.
		isCovered := caseless[strings.ToLower(text)] && !strings.ContainsFunc(text, isBeyondASCII)
		if !math.IsNaN(value) && !isCovered && !r.isParsed(text) {
			v.exact = append(v.exact, word{text, value})
		}
	}
	return v
}

// spellings lists the cells that may stand for a category's levels.
func (r *reading) spellings() []string {
	if !r.IsCategory() || r.Listed != nil {
		return nil
	}
	var spellings []string
	for _, label := range slices.Concat(r.Levels, slices.Sorted(maps.Keys(r.Merged)), r.Spellings) {
		spellings = append(spellings, caseVariants(label)...)
		if cell.IsNumber(label) {
			spellings = append(spellings, label+".0") // as a column of floating-point numbers has it
		}
	}
	return spellings
}

// commonWords lists, in lower case, the words that mean the same in any column.
func (r *reading) commonWords() []string {
	words := cell.MissingSpellings()
	for _, code := range r.MissingCodes {
		words = append(words, cell.Key(code))
		if cell.IsNumber(code) {
			words = append(words, code+".0")
		}
	}
	if r.Listed == nil {
		words = append(words, usualAnswers...)
	}
	return slices.DeleteFunc(distinct(words), r.isParsed)
}

// isParsed reports a cell that is left to the reading of numbers or dates.
func (r *reading) isParsed(text string) bool {
	_, status := r.parse(text)
	return status == cell.Present || r.parsed == table.Number && cell.IsNumber(text)
}

// ignoresCase reports a word that has one value however it is written, which NA has not beside the level Na.
func (r *reading) ignoresCase(text string, spellings []string) bool {
	variants := append(caseVariants(text), strings.Map(otherCase, capitalised(text)))
	for _, spelling := range spellings {
		if strings.EqualFold(spelling, text) {
			variants = append(variants, spelling)
		}
	}
	value := math.Float64bits(r.valueOf(text))
	differs := func(other string) bool { return math.Float64bits(r.valueOf(other)) != value }
	return !slices.ContainsFunc(variants, differs)
}

// code is a parsed number or date, with the level that it stands for.
type code struct{ number, level float64 }

// codes lists the levels of a category whose cells are parsed.
func (r *reading) codes() []code {
	var codes []code
	seen := map[float64]bool{}
	for _, label := range slices.Concat(r.Levels, slices.Sorted(maps.Keys(r.Merged)), []string{"0", "1"}) {
		number, err := r.parsed.Parse(label)
		if err != nil || seen[number] || r.cells.DeclaresNumber(number) {
			continue
		}
		seen[number] = true
		if level, remark := r.binding.Text(r.parsed.Format(number), r.cells.IsMissing); !remark.Blocks() {
			codes = append(codes, code{number, portable(level, remark)})
		}
	}
	return codes
}

// cellFor returns a cell that stands for a level: its name, unless that is another level's code.
func (r *reading) cellFor(level int) (text string, found bool) {
	for _, text := range []string{r.Levels[level], r.SpellingOf(r.Levels[level]), ""} {
		if r.valueOf(text) == float64(level) {
			return text, true
		}
	}
	return "", false
}

func caseVariants(text string) []string {
	lower := strings.ToLower(text)
	eachWord := strings.Join(mapped(strings.Split(lower, " "), capitalised), " ")
	return []string{text, lower, capitalised(lower), eachWord, strings.ToUpper(text)}
}

func capitalised(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

func otherCase(letter rune) rune {
	if unicode.IsUpper(letter) {
		return unicode.ToLower(letter)
	}
	return unicode.ToUpper(letter)
}

func isBeyondASCII(letter rune) bool { return letter > unicode.MaxASCII }

// distinct keeps the first of each value, in order.
func distinct[T comparable](values []T) []T {
	var kept []T
	seen := map[T]bool{}
	for _, value := range values {
		if !seen[value] {
			kept = append(kept, value)
			seen[value] = true
		}
	}
	return kept
}
