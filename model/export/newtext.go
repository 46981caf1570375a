package export

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"logitlab/model/cell"
	"logitlab/model/table"
)

// Scoring knows more spellings of a level than an export does. So an export takes a cell for new text only if it
// cannot be one of those: it differs from every known word even when folded, and is no oddly written number.

// takesNewText reports an input that has a value for text that training never saw.
func (r *reading) takesNewText() bool {
	return (r.OtherLevel != nil || r.Sought != nil) && r.parsed == table.Category && r.Listed == nil
}

// otherValue is what a parsed number or date comes to if it is no level.
func (r *reading) otherValue() (value float64, has bool) {
	if r.OtherLevel == nil {
		return 0, false
	}
	return float64(*r.OtherLevel), true
}

// knownWords lists, folded, all the text that scoring may take for a level or for a missing value.
func (r *reading) knownWords() []string {
	words := slices.Concat(r.Levels, slices.Sorted(maps.Keys(r.Merged)), r.MissingCodes, cell.MissingSpellings())
	if r.Finder().ByCell(cell.Yes) >= 0 {
		words = slices.Concat(words, cell.AnswerWords(), []string{"1"})
	}
	for _, text := range words {
		for _, number := range cell.ParseTyped(text) {
			words = append(words, strconv.FormatFloat(number, 'f', -1, 64))
		}
	}
	return distinct(mapped(words, cell.Folded))
}

// knowsNumbers reports that some number is not new. It may be written as 07, 7.0 or USD 7.
func (r *reading) knowsNumbers() bool {
	return r.MissingRange != nil || slices.ContainsFunc(r.knownWords(), cell.IsNumber)
}

// newTextValue writes the value of a cell that is not among the vocabulary.
func (f *cellFormula) newTextValue() string {
	known := f.knownWords()
	letters := strings.Join(known, "")
	if f.Sought != nil {
		letters += f.Sought.Text
	}
	letters = foldableLetters(letters)
	isClear := f.all(
		f.onlyHas(f.cell, f.text(string(distinct([]rune(f.alphabet+otherLetters()+letters))))),
		f.lacks(f.cell, f.quoted("  ")))
	folded := f.keep("folded", f.inLowerCase(f.cell, cell.Folded(letters)))
	value := f.valueOfNew(folded)
	branches := []branch{{f.among(folded, known), f.none()}}
	if f.knowsNumbers() {
		if f.MissingRange == nil {
			isWhole := f.all(f.onlyHas(f.cell, f.quoted("0123456789")), f.part(f.cell, 0, 1)+" <> "+f.quoted("0"))
			branches = append(branches, branch{isWhole, value})
		}
		value = f.cases(f.none(), branch{f.lacks(f.keep("shape", f.shape(f.cell)), f.quoted("9")), value})
	}
	return f.cases(f.none(), branch{isClear, f.cases(value, branches...)})
}

func (f *cellFormula) valueOfNew(folded string) string {
	switch {
	case f.Sought == nil:
		return f.constant(float64(*f.OtherLevel))
	case f.Sought.Text == "":
		return f.constant(0)
	case f.Sought.Whole:
		return f.cases(f.constant(0), branch{f.oneOf(folded, f.text(f.Sought.Text)), f.constant(1)})
	}
	return f.cases(f.constant(1), branch{f.lacks(folded, f.text(f.Sought.Text)), f.constant(0)})
}

// otherLetters returns the Central European, Greek and Cyrillic letters, but for those that fold to ASCII.
func otherLetters() string {
	var letters []rune
	for _, ends := range [][2]rune{{'Ā', 'ž'}, {'Ά', 'ώ'}, {'Ѐ', 'џ'}} {
		for letter := ends[0]; letter <= ends[1]; letter++ {
			if unicode.IsLetter(letter) && strings.ContainsFunc(cell.Folded(string(letter)), isBeyondASCII) {
				letters = append(letters, letter)
			}
		}
	}
	return string(letters)
}

// foldableLetters returns the letters of folded text that are beyond ASCII, each in all its cases.
func foldableLetters(folded string) string {
	var letters []rune
	for _, letter := range distinct([]rune(folded)) {
		if !isBeyondASCII(letter) || unicode.IsMark(letter) {
			continue
		}
		letters = append(letters, letter)
		for other := unicode.SimpleFold(letter); other != letter; other = unicode.SimpleFold(other) {
			letters = append(letters, other)
		}
	}
	return string(letters)
}
