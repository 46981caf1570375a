package phrase

import (
	"regexp"
	"strings"
	"unicode"
)

var wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// WordsIn splits a name such as isFraud or loan_status, in lower case.
func WordsIn(name string) []string {
	spaced := strings.ToLower(wordBreak.ReplaceAllString(name, "$1 $2"))
	return strings.FieldsFunc(spaced, func(r rune) bool { return !unicode.IsLetter(r) })
}
