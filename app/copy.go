package app

import (
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/widgets"
)

// mostCopied keeps a copy quick enough to be made on the window's thread.
const mostCopied = 100_000

func (w *Window) newGrid() *widgets.Grid {
	grid := widgets.NewGrid()
	grid.OnMenu = func(at fyne.Position) { w.showMenu(at, w.copyItem(grid)) }
	grid.OnSelected = func(at widgets.Place) { w.spellOut(grid, at) }
	return grid
}

// spellOut shows a cell in the status bar, if the grid may have rounded or cut it.
func (w *Window) spellOut(grid *widgets.Grid, at widgets.Place) {
	if cell := grid.Source().Cell(at.Row, at.Column); len(cell.Exact) > len(cell.Shown) || len(cell.Exact) > 12 {
		w.status.notify(cell.Exact)
	} else {
		w.status.notify("")
	}
}

func (w *Window) copyItem(grid *widgets.Grid) *fyne.MenuItem {
	return fyne.NewMenuItem("Copy", func() { w.copySelection(grid) })
}

func (w *Window) copyFocused() {
	if grid, is := w.Canvas().Focused().(*widgets.Grid); is {
		w.copySelection(grid)
	}
}

func (w *Window) copySelection(grid *widgets.Grid) {
	if from, to := grid.Selection(); grid.Source() != nil {
		w.copyCells(grid.Source(), from, to)
	}
}

// copyCells copies cells for a spreadsheet, in full precision. Whole columns come with their names.
func (w *Window) copyCells(source widgets.GridSource, from, to widgets.Place) {
	rows, _ := source.Size()
	cells := make([]string, to.Column-from.Column+1)
	if count := (to.Row - from.Row + 1) * len(cells); count > mostCopied {
		w.status.notify("Not copied: select at most " + phrase.Counted(mostCopied, "cell") + ".")
		return
	}
	var text strings.Builder
	out := sheet.NewWriter(&text, '\t')
	write := func(cell func(column int) string) {
		for i := range cells {
			cells[i] = cell(from.Column + i)
		}
		_ = out.Write(cells) // writing to memory does not fail
	}
	if from.Row == 0 && to.Row == rows-1 && from != to {
		write(func(column int) string { return source.Heading(column).Name })
	}
	for row := from.Row; row <= to.Row; row++ {
		write(func(column int) string { return source.Cell(row, column).Exact })
	}
	out.Flush()
	w.preferences.Clipboard().SetContent(strings.TrimSuffix(text.String(), "\n"))
	w.status.notify("Copied " + phrase.Counted(to.Row-from.Row+1, "row") + ", in full precision")
}
