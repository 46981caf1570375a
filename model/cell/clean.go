// Package cell reads the text of one cell: as a number, a date, a missing value or a level.
// A Reading holds the choices that were made for a column, so that any later file is read the same way.
package cell

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// isSpace includes the invisible characters that exports leave behind.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == 0 || r == '\ufeff' || r == '\u200b' || r == '\x1a'
}

// Clean returns text in one Unicode form, trimmed, with single spaces between its words.
func Clean(text string) string {
	if isClean(text) {
		return text
	}
	return strings.Join(strings.FieldsFunc(norm.NFC.String(text), isSpace), " ")
}

// isClean is quick, and true of most cells.
func isClean(text string) bool {
	for i := range len(text) {
		visible := text[i] > ' ' && text[i] < 0x7f
		between := text[i] == ' ' && i > 0 && i < len(text)-1 && text[i-1] != ' '
		if !visible && !between {
			return false
		}
	}
	return true
}

// Key returns what identifies a word, whatever its spaces and letter case.
func Key(text string) string { return strings.ToLower(Clean(text)) }

// IsBlank reports a cell with nothing visible in it.
func IsBlank(text string) bool {
	return text == "" || (text[0] <= ' ' || text[0] >= utf8.RuneSelf) && isAllSpace(text)
}

// isAllSpace is kept apart so that IsBlank, which is asked of most cells, is inlined.
//
//go:noinline
func isAllSpace(text string) bool { return strings.TrimFunc(text, isSpace) == "" }

// CountFilled counts the cells that are not blank.
func CountFilled(cells []string) int {
	filled := 0
	for _, text := range cells {
		if !IsBlank(text) {
			filled++
		}
	}
	return filled
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// WordSet returns the set of some words, which are given with commas between them.
func WordSet(lists ...string) map[string]bool {
	set := map[string]bool{}
	for _, list := range lists {
		for word := range strings.SplitSeq(list, ",") {
			set[word] = true
		}
	}
	return set
}
