package sheet

import (
	"regexp"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// Parts splits what a composite cell shows into its first figure and the bracket after it, so that a column
// can be aligned on that figure. Any other cell is all lead.
func (c Cell) Parts() (lead, bracket string) {
	at := strings.Index(c.Shown, " (")
	if !c.Numeric || at < 0 {
		return c.Shown, ""
	}
	return c.Shown[:at], c.Shown[at+1:]
}

// AsItReads returns the table as it is shown, with tabs between the cells, for a document or a spreadsheet.
func (t *Table) AsItReads() string {
	const indent = "\u2003"
	cells := make([]string, len(t.Header))
	for i, name := range t.Header {
		cells[i] = pastable(name)
	}
	lines := []string{strings.Join(cells, "\t")}
	for _, row := range t.Rows {
		for i, one := range row {
			cells[i] = pastable(one.Shown)
		}
		if row[0].Indented {
			cells[0] = indent + cells[0]
		}
		lines = append(lines, strings.Join(cells, "\t"))
	}
	return strings.Join(lines, "\n")
}

var (
	// dateLike matches counts such as 3/12 and ranges such as 1-5, which a spreadsheet would turn into dates.
	dateLike        = regexp.MustCompile(`^((0?[1-9]|1[0-2])[-/]\d{1,4}|\d{1,4}[-/](0?[1-9]|1[0-2]))$`)
	negativeAtStart = regexp.MustCompile(`^-\d`)
	lookAlikes      = strings.NewReplacer("-", "–", "/", "∕")
)

// pastable keeps text from becoming a date or a formula. Where it can, it uses a sign that reads the same rather
// than an apostrophe, which would show in a document.
func pastable(text string) string {
	text = phrase.Line(text, len(text))
	switch {
	case dateLike.MatchString(text):
		return lookAlikes.Replace(text)
	case negativeAtStart.MatchString(text) && !cell.IsNumber(text):
		return "−" + text[1:]
	case strings.HasPrefix(strings.TrimSpace(text), `"`):
		return "'" + text // a spreadsheet would drop the quotation marks, and run what is in them
	}
	return Guard(text)
}
