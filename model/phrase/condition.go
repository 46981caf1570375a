package phrase

import (
	"slices"
	"strings"
)

// divisions name a way of dividing cases, in which 1 is no yes.
var divisions = []string{
	"sex", "gender", "group", "arm", "class", "type", "status", "category", "outcome", "result", "label", "target",
}

// clauseStarts begin a label that says something of a case, and so cannot follow "odds of".
var clauseStarts = []string{
	"had", "has", "have", "is", "was", "were", "are", "did", "does", "do", "ever", "will", "would", "can", "whether",
}

// NamesACondition reports a label such as Hypertension, which a case can be said to have or to lack.
func NamesACondition(label string) bool {
	const mostWords = 6
	words := WordsIn(label)
	if len(words) == 0 || len(words) > mostWords || strings.ContainsAny(label, "?=(:") {
		return false
	}
	first, last := words[0], words[len(words)-1]
	isClause := slices.Contains(clauseStarts, first) || len(words) == 1 && strings.HasSuffix(first, "ed")
	return !isClause && !slices.Contains(divisions, first) && !slices.Contains(divisions, last)
}
