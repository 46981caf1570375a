package widgets_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"logitlab/widgets"
)

func hugeGrid(t *testing.T) (*stage, *widgets.Grid) {
	s, grid := newStage(t), widgets.NewGrid()
	s.show(grid, 600, 400)
	grid.Set(huge{new(int)})
	return s, grid
}

func selects(t *testing.T, grid *widgets.Grid, want string) {
	t.Helper()
	from, to := grid.Selection()
	if got := fmt.Sprintf("%d/%d to %d/%d", from.Row, from.Column, to.Row, to.Column); got != want {
		t.Errorf("the selection is %s, not %s", got, want)
	}
}

func TestCellsAreSelectedByDraggingAndWithShift(t *testing.T) {
	s, grid := hugeGrid(t)
	press := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	press.Position = s.middleOf("5/2")
	grid.MouseDown(press)
	grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: s.middleOf("3/1")}})
	grid.DragEnd()
	selects(t, grid, "3/1 to 5/2")
	s.press(fyne.KeyDown)
	selects(t, grid, "4/1 to 4/1")
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	grid.KeyDown(shift)
	s.press(fyne.KeyRight, fyne.KeyHome)
	grid.KeyUp(shift)
	selects(t, grid, "0/1 to 4/2")
	s.press(fyne.KeyUp, fyne.KeyEscape)
	selects(t, grid, "0/2 to 0/2")
	grid.TypedShortcut(&fyne.ShortcutSelectAll{})
	selects(t, grid, "0/0 to 9999999/1999")
}

func TestARightClickKeepsOnlyASelectionThatItIsIn(t *testing.T) {
	s, grid := hugeGrid(t)
	menus := 0
	grid.OnMenu = func(fyne.Position) { menus++ }
	grid.Anchor, grid.Cursor = widgets.Place{Row: 1}, widgets.Place{Row: 3, Column: 1}
	test.TapSecondaryAt(grid, s.middleOf("2/1"))
	selects(t, grid, "1/0 to 3/1")
	test.TapSecondaryAt(grid, s.middleOf("4/1"))
	selects(t, grid, "4/1 to 4/1")
	if menus != 2 {
		t.Errorf("%d menus were asked for", menus)
	}
}

func TestAHeadingReportsItsColumnAndThePageTakesTheWheelAtTheTop(t *testing.T) {
	s, grid := hugeGrid(t)
	var headings heard[int]
	var passed heard[float32]
	grid.OnHeading = headings.hear
	grid.OnOverscroll = func(e *fyne.ScrollEvent) { passed.hear(e.Scrolled.DY) }
	s.tap("c3")
	for _, turn := range []float32{8, -16, 16, 24} {
		grid.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: turn}})
	}
	headings.is(t, 3)
	passed.is(t, 8, 24)
}
