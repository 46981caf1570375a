package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/widgets"
)

// mostCopied keeps a copy quick enough to be made on the window's thread.
const mostCopied = 100_000

// Clipboard is the system's.
func (k *Kit) Clipboard() fyne.Clipboard { return k.Preferences.app.Clipboard() }

// NewGrid returns a grid whose cells can be copied.
func (k *Kit) NewGrid() *widgets.Grid {
	grid := widgets.NewGrid()
	grid.OnMenu = func(at fyne.Position) { k.ShowMenu(at, k.CopyItem(grid)) }
	grid.OnSelected = func(at widgets.Place) { k.SpellOut(grid, at) }
	return grid
}

// SpellOut shows a cell in the status bar, if the grid may have rounded or cut it.
func (k *Kit) SpellOut(grid *widgets.Grid, at widgets.Place) {
	const alwaysFits = 12
	selected := grid.Source().Cell(at.Row, at.Column)
	if len(selected.Exact) > min(len(selected.Shown), alwaysFits) {
		k.Notify(selected.Exact)
	} else {
		k.Notify("")
	}
}

// CopyItem returns the menu item that copies a grid's selection.
func (k *Kit) CopyItem(grid *widgets.Grid) *fyne.MenuItem {
	return fyne.NewMenuItem("Copy", func() { k.copySelection(grid) })
}

// CopyFocused copies the selection of the grid that has the keyboard.
func (k *Kit) CopyFocused() {
	if grid, is := k.window.Canvas().Focused().(*widgets.Grid); is {
		k.copySelection(grid)
	}
}

func (k *Kit) copySelection(grid *widgets.Grid) {
	from, to := grid.Selection()
	switch source := grid.Source().(type) {
	case nil:
	case sortedSheet:
		k.copyAsItReads(source.Table, from, to)
	default:
		k.copyCells(source, from, to)
	}
}

// hasWholeColumns reports a selection that is copied with the columns' names.
func hasWholeColumns(from, to widgets.Place, rows int) bool {
	return from.Row == 0 && to.Row == rows-1 && from != to
}

func (k *Kit) copyAsItReads(t *sheet.Table, from, to widgets.Place) {
	part := sheet.NewTable("", t.Header[from.Column:to.Column+1]...)
	for _, row := range t.Rows[from.Row : to.Row+1] {
		part.Add(row[from.Column : to.Column+1]...)
	}
	text := part.AsItReads()
	if !hasWholeColumns(from, to, len(t.Rows)) {
		_, text, _ = strings.Cut(text, "\n")
	}
	k.Clipboard().SetContent(text)
	k.Notify("Copied " + phrase.Counted(len(part.Rows), "row") + ", rounded as shown")
}

// copyCells copies cells for a spreadsheet, in full precision.
func (k *Kit) copyCells(source widgets.GridSource, from, to widgets.Place) {
	rows, _ := source.Size()
	cells := make([]string, to.Column-from.Column+1)
	if count := (to.Row - from.Row + 1) * len(cells); count > mostCopied {
		k.Notify("Not copied: select at most " + phrase.Counted(mostCopied, "cell") + ".")
		return
	}
	var text strings.Builder
	out := sheet.NewWriter(&text, '\t')
	write := func(textOf func(column int) string) {
		for i := range cells {
			cells[i] = textOf(from.Column + i)
		}
		_ = out.Write(cells) // writing to memory does not fail
	}
	if hasWholeColumns(from, to, rows) {
		write(func(column int) string { return source.Heading(column).Name })
	}
	for row := from.Row; row <= to.Row; row++ {
		write(func(column int) string { return source.Cell(row, column).Exact })
	}
	out.Flush()
	k.Clipboard().SetContent(strings.TrimSuffix(text.String(), "\n"))
	k.Notify("Copied " + phrase.Counted(to.Row-from.Row+1, "row") + ", in full precision")
}
