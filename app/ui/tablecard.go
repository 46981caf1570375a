package ui

import (
	"context"
	"io"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/model/sheet"
	"logitlab/widgets"
)

// Tint picks the cells of a table to colour.
type Tint func(row, column int) (widgets.Tone, bool)

// TintConfusion colours the right predictions and the wrong ones.
func TintConfusion(row, column int) (widgets.Tone, bool) {
	switch column {
	case 0:
		return widgets.Ink, false
	case row + 1:
		return widgets.Good, true
	}
	return widgets.Error, true
}

// SheetSource shows a table of results in a grid. Its Tint may be nil.
type SheetSource struct {
	*sheet.Table
	Tint Tint
}

// Size implements widgets.GridSource.
func (s SheetSource) Size() (rows, columns int) { return len(s.Rows), len(s.Header) }

// RowLabel implements widgets.GridSource.
func (s SheetSource) RowLabel(int) string { return "" }

// Heading implements widgets.GridSource.
func (s SheetSource) Heading(column int) widgets.Heading {
	return widgets.Heading{Name: s.Header[column], Numeric: s.IsNumeric(column)}
}

// Cell implements widgets.GridSource.
func (s SheetSource) Cell(row, column int) widgets.GridCell {
	shown := widgets.GridCell{Shown: s.Rows[row][column].Shown, Exact: s.Rows[row][column].Exact}
	if s.Tint != nil && shown.Exact != "0" {
		shown.Tone, shown.Tinted = s.Tint(row, column)
	}
	return shown
}

// TableCard is a table of results that can be copied and saved.
type TableCard struct {
	*widgets.Card
	Note *widgets.Text
	Grid *widgets.Grid
	Tint Tint
	// Table is the last one shown.
	Table *sheet.Table
	title *widgets.Text
}

// NewTableCard returns a card whose saved file is called after name. It passes the wheel on to a page, which may
// be nil. Its buttons stand before the one that every card has.
func (k *Kit) NewTableCard(name string, page *container.Scroll, buttons ...fyne.CanvasObject) *TableCard {
	c := &TableCard{title: widgets.NewHeading(""), Note: widgets.NewNote(""), Grid: k.NewGrid()}
	c.Note.Hide()
	c.Grid.FitRows = 16
	if page != nil {
		c.Grid.OnOverscroll = page.Scrolled
	}
	heading := widgets.Row(FirstGrows, c.title)
	heading.Objects = append(heading.Objects, buttons...)
	heading.Add(k.MenuButton("Copy or save", func() []*fyne.MenuItem { return k.sharingItems(name, c.Table) }))
	c.Card = widgets.NewCard(widgets.Tight(heading, c.Grid, c.Note))
	return c
}

func (k *Kit) sharingItems(name string, t *sheet.Table) []*fyne.MenuItem {
	last := widgets.Place{Row: len(t.Rows) - 1, Column: len(t.Header) - 1}
	write := func(out io.Writer) error { return t.Write(out, ',') }
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Copy the table", func() { k.copyCells(SheetSource{Table: t}, widgets.Place{}, last) }),
		fyne.NewMenuItem("Save as CSV…", func() { k.SaveCSV("Save the table", "-"+name, write) }),
	}
}

// SaveCSV asks where to save a small table, and writes it there.
func (k *Kit) SaveCSV(title, suffix string, write func(io.Writer) error) {
	k.ChooseDestination(title, suffix, func(path string) {
		k.Work.Write(path, func(_ context.Context, out io.Writer) error { return write(out) })
	}, ".csv")
}

// Set shows a table. The card hides while there is none, or it has no rows.
func (c *TableCard) Set(t *sheet.Table) {
	shows := t != nil && len(t.Rows) > 0
	widgets.SetVisible(c.Card, shows)
	if shows && !reflect.DeepEqual(t, c.Table) {
		c.Table = t
		c.title.Set(t.Title)
		c.Grid.Set(SheetSource{Table: t, Tint: c.Tint})
	}
}
