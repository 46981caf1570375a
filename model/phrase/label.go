package phrase

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	sentenceCase = regexp.MustCompile(`^[A-Z][a-z']{2,}($|[ ,-])`)
	// properName matches the labels that often start with a name: Title Case, Apgar score, Hispanic origin.
	properName = regexp.MustCompile(`[ -][A-Z][a-z]` +
		`|^\S+ (\S+ )?(score|index|scale|grade|class|stage|criteria|disease|syndrome|test)\b` +
		`|^(African|American|Asian|Black|British|Caucasian|Catholic|Chinese|Christian|English|European|French|German` +
		`|Hispanic|Indian|Indigenous|Jewish|Latin[oa]|Medica(id|re)|Muslim|Native|Spanish|White)\b`)
)

// MidSentence writes a label as it stands inside a sentence, without its capital unless that may be a name's.
func MidSentence(label string) string {
	if !sentenceCase.MatchString(label) || properName.MatchString(label) {
		return label
	}
	return strings.ToLower(label[:1]) + label[1:]
}

// Mention returns what to call a column inside a sentence: its label, or else its name as it is spelt.
func Mention(label, name string) string { return cmp.Or(MidSentence(label), name) }
