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
		cells, widest := []string{phrase.Line(name, 50)}, 0
		for _, row := range t.Rows {
			cells = append(cells, phrase.Line(row[column].Shown, 50))
		}
		for _, cell := range cells {
			widest = max(widest, displayWidth(cell))
		}
		numeric := t.IsNumeric(column)
		for i, cell := range cells {
			if padding := strings.Repeat(" ", widest-displayWidth(cell)); numeric {
				lines[i] += "  " + padding + cell
			} else {
				lines[i] += "  " + cell + padding
			}
		}
	}
	if t.Title != "" {
		lines = append([]string{t.Title}, lines...)
	}
	p.lines(lines...)
}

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
