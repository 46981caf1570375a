package format

import (
	"slices"
	"strings"
)

// Separator names what stands between the cells of a line of text.
type Separator string

// The separators, in the order that settles a tie between them.
const (
	Tab       Separator = "tab"
	Semicolon Separator = "semicolon"
	Pipe      Separator = "pipe"
	Comma     Separator = "comma"
	Spaces    Separator = "space"
)

// Separators lists every separator.
var Separators = []Separator{Tab, Semicolon, Pipe, Comma, Spaces}

// SeparatorBytes holds the character of each of the Separators.
const SeparatorBytes = "\t;|, "

// Byte returns the separator's character. A file without one has a comma, for showing and saving its rows.
func (s Separator) Byte() byte {
	if s == "" {
		return ','
	}
	return SeparatorBytes[slices.Index(Separators, s)]
}

// SeparatorOf returns the separator with a character, or nothing.
func SeparatorOf(character byte) Separator {
	if at := strings.IndexByte(SeparatorBytes, character); at >= 0 {
		return Separators[at]
	}
	return ""
}
