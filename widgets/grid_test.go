package widgets_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"logitlab/widgets"
)

// huge names each cell by its place, and counts how many it is asked for.
type huge struct{ asked *int }

func (huge) Size() (rows, columns int) { return 10_000_000, 2000 }

func (huge) RowLabel(row int) string { return fmt.Sprint(row + 1) }

func (huge) Heading(column int) widgets.Heading {
	return widgets.Heading{Name: fmt.Sprint("c", column)}
}

func (h huge) Cell(row, column int) widgets.GridCell {
	*h.asked++
	return widgets.GridCell{Shown: fmt.Sprint(row, "/", column)}
}

func TestTheGridIsExactAtTenMillionRows(t *testing.T) {
	test.NewTempApp(t)
	grid, asked := widgets.NewGrid(), 0
	window := test.NewTempWindow(t, grid)
	window.Resize(fyne.NewSize(600, 400))
	grid.Set(huge{&asked})
	shows := func(cell string) {
		t.Helper()
		if !strings.Contains(test.RenderToMarkup(window.Canvas()), ">"+cell+"<") {
			t.Errorf("%s is not in view, which starts at %v", cell, grid.First)
		}
	}
	grid.GoTo(widgets.Place{Row: 8_765_431, Column: 1999})
	shows("8765431/1999")
	grid.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	shows("9999999/1999")

	last := grid.First.Row
	grid.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: 8}})
	if test.TapAt(grid, fyne.NewPos(300, 35)); grid.Cursor.Row != last-1 {
		t.Errorf("one step up from row %d, the top row is %d", last, grid.Cursor.Row)
	}
	bar := fyne.PointEvent{Position: fyne.NewPos(grid.Size().Width-3, 300)}
	grid.MouseDown(&desktop.MouseEvent{PointEvent: bar})
	bar.Position.Y = -50
	grid.Dragged(&fyne.DragEvent{PointEvent: bar})
	if shows("0/1999"); asked > 5000 {
		t.Errorf("the grid asked for %d cells", asked)
	}
}
