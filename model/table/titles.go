package table

import (
	"cmp"
	"strings"
)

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

// Title is what to call the column in a sentence.
func (c *Column) Title() string { return c.Lineage.TitleOf(c.Name) }

// Caption is Title with the unit: "Age (years)".
func (c *Column) Caption() string { return c.Lineage.CaptionOf(c.Name) }
