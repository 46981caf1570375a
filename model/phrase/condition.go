package phrase

import (
	"slices"
	"strings"
)

// divisions name a way of dividing cases, in which 1 is no yes.
var divisions = []string{
	"sex", "gender", "group", "arm", "class", "type", "status", "category", "outcome", "result", "label", "target",
}

// NamesACondition reports a label such as Hypertension, which a case can be said to have or to lack.
func NamesACondition(label string) bool {
	const mostWords = 6
	words := WordsIn(label)
	if len(words) == 0 || len(words) > mostWords || strings.ContainsAny(label, "?=(:") {
		return false
	}
	return !slices.Contains(divisions, words[len(words)-1]) && !slices.Contains(divisions, words[0])
}
