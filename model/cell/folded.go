package cell

import (
	"maps"
	"slices"
	"strings"
)

// Folded returns text without the differences of spacing, width and letter case. Cells of one level share it.
func Folded(text string) string {
	clean := Clean(text)
	if isASCII(clean) {
		return strings.ToLower(clean)
	}
	// By way of the capitals, so that σ and ς are one letter.
	return strings.ToLower(strings.ToUpper(spellingOf(clean).exact))
}

// AnswerWords lists the words for yes and no, in lower case.
func AnswerWords() []string {
	return slices.Concat(slices.Sorted(maps.Keys(yesWords)), slices.Sorted(maps.Keys(noWords)))
}
