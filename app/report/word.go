package report

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"logitlab/app/report/docx"
	"logitlab/app/sections"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/plotting"
)

// manuscript sorts contents into the order that journals ask for: the text, then the tables, then the figures.
type manuscript struct {
	passages []*passage
	tables   []notedTable
	figures  []notedPlot
}

// passage is the text under a heading. It cites the tables and figures that come before the next one.
type passage struct {
	heading             string
	paragraphs, bullets []string
	tables, figures     []int
}

type notedTable struct {
	*sheet.Table
	note string
}

type notedPlot struct {
	sections.Plot
	note string
}

// WriteWord writes a Word file that is laid out as a manuscript.
func (r Report) WriteWord(ctx context.Context, out io.Writer) error {
	var m manuscript
	for _, content := range r.Contents {
		m.add(content)
	}
	document := docx.New(r.Title, r.Program)
	for _, p := range m.passages {
		document.AddText(p.heading, p.citingParagraphs(), p.bullets)
	}
	if len(m.tables) > 0 {
		document.AddPart("Tables")
	}
	for _, table := range m.tables {
		document.AddTable(table.Table, table.note)
	}
	if len(m.figures) > 0 {
		document.AddPart("Figures")
	}
	for _, figure := range m.figures {
		if err := cmp.Or(ctx.Err(), addFigure(document, figure)); err != nil {
			return err
		}
	}
	return document.Write(out)
}

// add takes a content apart. Its note goes under its last table, or else its last figure, or else its text.
func (m *manuscript) add(content sections.Content) {
	text := &passage{heading: content.Title, paragraphs: content.Lines(), bullets: content.Bullets()}
	if len(content.Tables)+len(content.Plots) == 0 && content.Note != "" {
		text.paragraphs = append(text.paragraphs, content.Note)
	}
	if len(text.paragraphs)+len(text.bullets) > 0 {
		m.passages = append(m.passages, text)
	} else if len(m.passages) > 0 {
		text = m.passages[len(m.passages)-1]
	}
	for _, table := range content.Tables {
		titled := *table
		titled.Title = cmp.Or(table.Title, content.Title)
		m.tables = append(m.tables, notedTable{Table: &titled})
		text.tables = append(text.tables, len(m.tables))
	}
	for _, plot := range content.Plots {
		plot.Title = cmp.Or(plot.Title, content.Title)
		m.figures = append(m.figures, notedPlot{Plot: plot})
		text.figures = append(text.figures, len(m.figures))
	}
	if len(content.Tables) > 0 {
		m.tables[len(m.tables)-1].note = content.Note
	} else if len(content.Plots) > 0 {
		m.figures[len(m.figures)-1].note = content.Note
	}
}

// citingParagraphs ends the last paragraph with its tables and figures, since journals want each to be cited.
func (p *passage) citingParagraphs() []string {
	cited := append(numbered("Table", p.tables), numbered("Figure", p.figures)...)
	if len(cited) == 0 {
		return p.paragraphs
	}
	if len(p.paragraphs) == 0 {
		return []string{"See " + phrase.List(cited) + "."}
	}
	paragraphs := slices.Clone(p.paragraphs)
	paragraphs[len(paragraphs)-1] += " See " + phrase.List(cited) + "."
	return paragraphs
}

// numbered names a run of numbers, such as "Tables 1–3", unless it is empty.
func numbered(noun string, numbers []int) []string {
	switch len(numbers) {
	case 0:
		return nil
	case 1:
		return []string{fmt.Sprintf("%s %d", noun, numbers[0])}
	}
	return []string{fmt.Sprintf("%ss %d–%d", noun, numbers[0], numbers[len(numbers)-1])}
}

func addFigure(document *docx.Document, figure notedPlot) error {
	const usualWidth, printResolution = 120, 600
	paper := plotting.PaperFor(figure.Figure, usualWidth)
	if hasRows(figure.Plot) {
		paper.Width = docx.TextWidth
	}
	paper.DotsPerInch = printResolution
	var png bytes.Buffer
	if err := paper.Page().WritePNG(&png, figure.Figure); err != nil {
		return err
	}
	document.AddFigure(docx.Figure{
		Caption:     strings.TrimSpace(fullStop(figure.Title) + " " + figure.note),
		Description: describe(figure.Plot),
		PNG:         png.Bytes(),
		Width:       paper.Width,
		Height:      paper.Height,
	})
	return nil
}
