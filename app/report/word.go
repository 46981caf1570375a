package report

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"

	"logitlab/app/report/docx"
	"logitlab/app/sections"
	"logitlab/model/sheet"
)

// manuscript sorts contents into the order that journals ask for: the text, then the tables, then the figures.
type manuscript struct {
	tables  []notedTable
	figures []notedPlot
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
	document := docx.New(r.Title, r.Program)
	var m manuscript
	for _, content := range r.Contents {
		m.add(document, content)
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

// add writes a content's text, and keeps its tables and figures for later. Its note goes under the last table,
// or else the last figure, or else the text.
func (m *manuscript) add(document *docx.Document, content sections.Content) {
	for _, table := range content.Tables {
		titled := *table
		titled.Title = cmp.Or(table.Title, content.Title)
		m.tables = append(m.tables, notedTable{Table: &titled})
	}
	for _, plot := range content.Plots {
		plot.Title = cmp.Or(plot.Title, content.Title)
		m.figures = append(m.figures, notedPlot{Plot: plot})
	}
	lines := content.Lines()
	switch {
	case len(content.Tables) > 0:
		m.tables[len(m.tables)-1].note = content.Note
	case len(content.Plots) > 0:
		m.figures[len(m.figures)-1].note = content.Note
	case content.Note != "":
		lines = append(lines, content.Note)
	}
	bullets := content.Bullets()
	if len(lines)+len(bullets) > 0 {
		document.AddText(content.Title, lines, bullets)
	}
}

func addFigure(document *docx.Document, figure notedPlot) error {
	const usualWidth, printResolution = 120, 600
	paper := paperOf(figure.Plot, usualWidth)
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
