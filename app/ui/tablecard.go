package ui

import (
	"context"
	"io"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/model/phrase"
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
	cell := s.Rows[row][column]
	shown := widgets.GridCell{Exact: cell.Exact, Indented: cell.Indented, Spanning: !cell.Numeric}
	shown.Shown, shown.Bracket = cell.Parts()
	if s.Tint != nil && shown.Exact != "0" {
		shown.Tone, shown.Tinted = s.Tint(row, column)
	}
	return shown
}

// TableCard is a table of results that can be sorted, copied and saved.
type TableCard struct {
	*widgets.Card
	Note *widgets.Text
	Grid *widgets.Grid
	// Tint colours cells by their place, so a table that has it keeps its order.
	Tint Tint
	// Table is the last one set, in its own order.
	Table *sheet.Table

	title  *widgets.Text
	sorted sortedSheet
}

// NewTableCard returns a card whose saved file is called after name. It passes the wheel on to a page, which may
// be nil. Its buttons stand before the one that every card has.
func (k *Kit) NewTableCard(name string, page *container.Scroll, buttons ...fyne.CanvasObject) *TableCard {
	c := &TableCard{title: widgets.NewHeading(""), Note: widgets.NewNote(""), Grid: k.NewGrid()}
	c.Note.Hide()
	c.Grid.FitRows = 16
	c.Grid.GivesWay = true
	c.Grid.OnHeading = c.sortBy
	c.Grid.OnMenu = func(at fyne.Position) {
		selection := k.CopyItem(c.Grid)
		selection.Label = "Copy the selected cells"
		k.ShowMenu(at, append(k.sharingItems(name, c.sorted.Table), fyne.NewMenuItemSeparator(), selection)...)
	}
	if page != nil {
		c.Grid.OnOverscroll = page.Scrolled
	}
	heading := widgets.Row(FirstGrows, c.title)
	heading.Objects = append(heading.Objects, buttons...)
	heading.Add(k.MenuButton("Copy or save", func() []*fyne.MenuItem { return k.sharingItems(name, c.sorted.Table) }))
	c.Card = widgets.NewCard(widgets.Captioned(heading, c.Grid, c.Note))
	return c
}

// FillHeight makes the card ask for little height, and show as many rows as fit in what it is given.
// It is for a card that has a page to itself, outside anything that scrolls.
func (c *TableCard) FillHeight() { c.Grid.FitRows = 3 }

func (k *Kit) sharingItems(name string, t *sheet.Table) []*fyne.MenuItem {
	last := widgets.Place{Row: len(t.Rows) - 1, Column: len(t.Header) - 1}
	copyExact := func() {
		var text strings.Builder
		_ = t.Write(&text, '\t') // writing to memory does not fail
		k.Clipboard().SetContent(strings.TrimSuffix(text.String(), "\n"))
		k.Notify("Copied " + phrase.Counted(len(t.Rows), "row") + ", in full precision")
	}
	write := func(out io.Writer) error { return t.Write(out, ',') }
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Copy the table", func() { k.copyAsItReads(t, widgets.Place{}, last) }),
		fyne.NewMenuItem("Copy in full precision", copyExact),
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
	if !shows || reflect.DeepEqual(t, c.Table) {
		return
	}
	by := c.sorted.by
	if c.Table == nil || !slices.Equal(t.Header, c.Table.Header) {
		by = sorting{}
	}
	selected := c.SelectedRow()
	c.Table = t
	c.title.Set(t.Title)
	c.show(by, selected)
}

// SelectedRow is the position in Table of the row that has the cursor, however the card is sorted, or -1.
func (c *TableCard) SelectedRow() int {
	if row := c.Grid.Cursor.Row; row >= 0 && row < len(c.sorted.order) {
		return c.sorted.order[row]
	}
	return -1
}

func (c *TableCard) sortBy(column int) {
	if c.Tint == nil {
		c.Grid.First.Row = 0
		c.show(c.sorted.by.next(column), c.SelectedRow())
	}
}

// show sorts the table, and keeps the cursor on the selected row.
func (c *TableCard) show(by sorting, selected int) {
	c.sorted = sortSheet(SheetSource{Table: c.Table, Tint: c.Tint}, by)
	c.Grid.Cursor.Row = slices.Index(c.sorted.order, selected)
	c.Grid.Anchor = c.Grid.Cursor
	c.Grid.Set(c.sorted)
}
