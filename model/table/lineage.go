package table

import (
	"cmp"
	"slices"
	"strings"

	"logitlab/model/cell"
)

// Lineage is what a column is called, and what it takes to read its values from another file of the same kind.
type Lineage struct {
	// Label says in words what the column holds, and Unit what its numbers count. Either may be empty.
	Label string `json:"label,omitempty"`
	Unit  string `json:"unit,omitempty"`
	// Source is the column's name in the file, if it has been renamed or made from another since.
	Source string `json:"source,omitempty"`
	// Merged holds the level that a spelling stands for, where it was named or merged.
	// The blank cell of a tick box is among them.
	Merged map[string]string `json:"merged,omitempty"`
	// Heading and Spellings hold the name and the labels as the file has them, where they
	// differ inside: by a line break, say. They are for languages that cannot clean text.
	Heading   string   `json:"heading,omitempty"`
	Spellings []string `json:"spellings,omitempty"`
	// ReadAs is set for a category whose cells were read as numbers or dates.
	ReadAs Kind `json:"read_as,omitempty"`
	// Formula is set for a column that is worked out from others, rather than read.
	Formula *Formula `json:"formula,omitempty"`
	// Sought is set for a formula's operand that only tells whether its cell has some text.
	Sought *Sought `json:"sought,omitempty"`
	cell.Reading
}

// TitleOf returns what to call a column in a sentence: its label, or else its name.
func (l *Lineage) TitleOf(name string) string { return cmp.Or(l.Label, name) }

// CaptionOf is TitleOf with the unit, unless the title says it already.
func (l *Lineage) CaptionOf(name string) string {
	title := l.TitleOf(name)
	if l.Unit == "" || strings.Contains(title, "("+l.Unit+")") {
		return title
	}
	return title + " (" + l.Unit + ")"
}

// SourceOf returns the name that a column has in its file.
func (l *Lineage) SourceOf(name string) string { return cmp.Or(l.Source, name) }

// NameOf returns the name of a value, or the value itself if it has none.
func (l *Lineage) NameOf(value string) string { return cmp.Or(l.Merged[value], value) }

// IsTickBox reports a column in which a blank means no.
func (l *Lineage) IsTickBox() bool { return l.Merged[""] != "" }

// Locate returns the position of a column among another file's names: under its first name, its new one or its label.
func (l *Lineage) Locate(name string, names []string) (int, error) {
	candidates := []string{l.SourceOf(name), name, l.Label}
	if l.Listed != nil {
		candidates = []string{name, l.Source} // the file may have been split already
	}
	for _, candidate := range slices.Compact(candidates) {
		if at, err := Find(names, candidate); err == nil && candidate != "" {
			return at, nil
		}
	}
	// A heading may have been retyped, from body_mass to Body Mass.
	plain := make([]string, len(names))
	for i, other := range names {
		plain[i] = withoutSpacing.Replace(other)
	}
	at, err := Find(plain, withoutSpacing.Replace(l.SourceOf(name)))
	if err == nil && !slices.Contains(plain[at+1:], plain[at]) {
		return at, nil
	}
	return Find(names, l.SourceOf(name))
}

var withoutSpacing = strings.NewReplacer("_", " ", ".", " ")
