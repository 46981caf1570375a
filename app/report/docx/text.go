package docx

import (
	"encoding/xml"
	"regexp"
	"strings"

	"logitlab/model/phrase"
)

// escaped makes any text safe in an element or an attribute. What XML forbids becomes a space or U+FFFD.
func escaped(text string) string {
	var safe strings.Builder
	_ = xml.EscapeText(&safe, []byte(phrase.Line(text, len(text)))) // writing to memory does not fail
	return safe.String()
}

// run is a stretch of text that is written in one direction.
type run struct {
	Text        string
	RightToLeft bool
}

var rightToLeft = regexp.MustCompile(`([\p{Hebrew}\p{Arabic}\p{Syriac}\p{Thaana}]\pM*)+` +
	`([ _-]+([\p{Hebrew}\p{Arabic}\p{Syriac}\p{Thaana}]\pM*)+)*`)

// runs splits text by its direction. Word puts Hebrew and Arabic words in the wrong order unless they are marked.
func runs(text string) []run {
	var all []run
	start := 0
	for _, span := range rightToLeft.FindAllStringIndex(text, -1) {
		all = append(all, run{Text: text[start:span[0]]}, run{Text: text[span[0]:span[1]], RightToLeft: true})
		start = span[1]
	}
	return append(all, run{Text: text[start:]})
}
