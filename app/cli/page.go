package cli

import (
	"io"
	"strings"

	"golang.org/x/text/width"

	"logitlab/app/sections"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// page is text for people: paragraphs and aligned tables, with users' control characters made harmless.
type page struct{ blocks []string }

func (p *page) lines(lines ...string) {
	if len(lines) == 0 {
		return
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(phrase.Line(line, 2000), " ") + "\n")
	}
	p.blocks = append(p.blocks, text.String())
}

// section adds all of a section but its plots.
func (p *page) section(content sections.Content) {
	var words []string
	for _, line := range content.Lines() {
		words = append(words, "  "+line)
	}
	for _, item := range content.Bullets() {
		words = append(words, "  * "+item)
	}
	if words != nil {
		p.lines(append([]string{content.Title}, words...)...)
	}
	for _, table := range content.Tables {
		p.table(table)
	}
	if content.Note != "" {
		p.lines(content.Note)
	}
}

func (p *page) table(t *sheet.Table) {
	if len(t.Rows) == 0 {
		return
	}
	lines := make([]string, 1+len(t.Rows))
	for column, name := range t.Header {
		cells := append([]string{phrase.Line(name, longestCell)}, columnTexts(t, column)...)
		widest := widestOf(cells)
		numeric := t.IsNumeric(column)
		for i, cell := range cells {
			if numeric {
				lines[i] += "  " + padding(cell, widest) + cell
			} else {
				lines[i] += "  " + cell + padding(cell, widest)
			}
		}
	}
	if t.Title != "" {
		lines = append([]string{t.Title}, lines...)
	}
	p.lines(lines...)
}

const longestCell = 80

// columnTexts returns a column's cells, indented, and with their figures lined up before any brackets.
func columnTexts(t *sheet.Table, column int) []string {
	brackets := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		if _, bracket := row[column].Parts(); bracket != "" {
			brackets[i] = " " + bracket
		}
	}
	widest := widestOf(brackets)
	texts := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		cell := row[column]
		texts[i] = phrase.Line(cell.Shown, longestCell)
		if cell.Indented {
			texts[i] = "  " + texts[i]
		}
		if cell.Numeric {
			texts[i] += padding(brackets[i], widest)
		}
	}
	return texts
}

func widestOf(texts []string) (widest int) {
	for _, text := range texts {
		widest = max(widest, displayWidth(text))
	}
	return widest
}

func padding(text string, width int) string { return strings.Repeat(" ", width-displayWidth(text)) }

func displayWidth(text string) (cells int) {
	for _, r := range text {
		cells++
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			cells++
		}
	}
	return cells
}

func (p *page) print(out io.Writer) error {
	_, err := io.WriteString(out, strings.Join(p.blocks, "\n"))
	return err
}
