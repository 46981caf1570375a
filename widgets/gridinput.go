package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// dragMode is what the pointer took hold of.
type dragMode int

const (
	holdsNothing dragMode = iota
	holdsCells
	holdsRowBar
	holdsColumnBar
)

// placeAt returns the cell under a position. The header is the row above the first in view.
func (g *Grid) placeAt(at fyne.Position) Place {
	column := g.First.Column
	for x := g.margin(); column < g.columns-1; column++ {
		if x += g.width(column); at.X < x {
			break
		}
	}
	return Place{g.First.Row + int(math.Floor(float64((at.Y-g.headerHeight())/g.rowHeight()))), column}
}

func (g *Grid) modeAt(at fyne.Position) dragMode {
	switch size := g.Size(); {
	case g.columns == 0 || at.Y < g.headerHeight():
		return holdsNothing
	case at.X > size.Width-barWidth && g.lastFirst().Row > 0:
		return holdsRowBar
	case at.Y > size.Height-g.footer():
		return holdsColumnBar
	}
	return holdsCells
}

// MouseDown notes what a drag would hold, and whether Shift extends the selection.
func (g *Grid) MouseDown(e *desktop.MouseEvent) {
	if g.drag, g.extending = g.modeAt(e.Position), e.Modifier&fyne.KeyModifierShift != 0; g.drag == holdsCells && e.Button == desktop.MouseButtonPrimary {
		g.Select(g.placeAt(e.Position))
	}
	if c := canvasOf(g); c != nil {
		c.Focus(g)
	}
}

// MouseUp implements desktop.Mouseable.
func (g *Grid) MouseUp(*desktop.MouseEvent) {}

// Tapped selects a cell or a column, or jumps along a scroll bar.
func (g *Grid) Tapped(e *fyne.PointEvent) {
	switch mode, at := g.modeAt(e.Position), g.placeAt(e.Position); {
	case mode == holdsCells && at != g.Cursor:
		g.Select(at)
	case mode == holdsNothing && g.columns > 0 && g.OnHeading != nil:
		g.OnHeading(at.Column)
	case mode == holdsRowBar || mode == holdsColumnBar:
		g.slide(mode == holdsRowBar, e.Position)
	}
}

// TappedSecondary asks for the menu, for the selection if the pointer is inside it.
func (g *Grid) TappedSecondary(e *fyne.PointEvent) {
	if g.OnMenu == nil || g.columns == 0 {
		return
	}
	at := g.placeAt(e.Position)
	if !g.isSelected(at) {
		g.GoTo(Place{max(at.Row, g.First.Row), at.Column})
	}
	g.OnMenu(e.AbsolutePosition)
}

func (g *Grid) slide(vertical bool, to fyne.Position) {
	start, room, _, last, _ := g.track(vertical)
	_, thumb, _ := g.thumb(vertical)
	along := func(at float32) int {
		return int(math.Round(float64(last) * float64(min(max((at-start-thumb/2)/max(1, room-thumb), 0), 1))))
	}
	if vertical {
		g.scrollTo(Place{along(to.Y), g.First.Column})
	} else {
		g.scrollTo(Place{g.First.Row, along(to.X)})
	}
}

// Dragged moves a scroll bar, or extends the selection.
func (g *Grid) Dragged(e *fyne.DragEvent) {
	if g.drag == holdsCells {
		g.extending = true
		g.Select(g.placeAt(e.Position))
	} else if g.drag != holdsNothing {
		g.slide(g.drag == holdsRowBar, e.Position)
	}
}

// DragEnd implements fyne.Draggable.
func (g *Grid) DragEnd() { g.drag, g.extending = holdsNothing, false }

// Scrolled moves by whole rows and columns, and keeps the remainder of a touchpad's small steps.
func (g *Grid) Scrolled(e *fyne.ScrollEvent) {
	const perRow, perColumn = 8, 24
	last := g.lastFirst()
	if atEnd := e.Scrolled.DY > 0 && g.First.Row == 0 || e.Scrolled.DY < 0 && g.First.Row == last.Row; atEnd && g.OnOverscroll != nil {
		g.OnOverscroll(e)
		return
	}
	rows, columns := int((g.wheel.DY+e.Scrolled.DY)/perRow), int((g.wheel.DX+e.Scrolled.DX)/perColumn)
	g.wheel = fyne.NewDelta(g.wheel.DX+e.Scrolled.DX-float32(columns*perColumn), g.wheel.DY+e.Scrolled.DY-float32(rows*perRow))
	g.scrollTo(Place{g.First.Row - rows, g.First.Column - columns})
}

// KeyDown notes Shift.
func (g *Grid) KeyDown(key *fyne.KeyEvent) {
	g.extending = g.extending || key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// KeyUp notes Shift.
func (g *Grid) KeyUp(key *fyne.KeyEvent) {
	g.extending = g.extending && key.Name != desktop.KeyShiftLeft && key.Name != desktop.KeyShiftRight
}

// TypedKey moves the cursor. Home and End go to the first and the last row, and Space is a click on the heading.
func (g *Grid) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace && g.OnHeading != nil && g.columns > 0 {
		g.OnHeading(g.Cursor.Column)
		return
	}
	step, moves := map[fyne.KeyName]Place{fyne.KeyUp: {-1, 0}, fyne.KeyDown: {1, 0}, fyne.KeyLeft: {0, -1}, fyne.KeyRight: {0, 1},
		fyne.KeyPageUp: {-g.rowsInView(), 0}, fyne.KeyPageDown: {g.rowsInView(), 0}, fyne.KeyHome: {-g.rows, 0}, fyne.KeyEnd: {g.rows, 0}}[key.Name]
	pages := key.Name == fyne.KeyPageUp || key.Name == fyne.KeyPageDown
	if !moves || pages && g.lastFirst().Row == 0 {
		passOn(g, key)
		return
	}
	g.Select(Place{g.Cursor.Row + step.Row, g.Cursor.Column + step.Column})
}

// TypedShortcut selects all.
func (g *Grid) TypedShortcut(shortcut fyne.Shortcut) {
	if _, all := shortcut.(*fyne.ShortcutSelectAll); all {
		g.Anchor, g.Cursor = Place{g.rows - 1, max(0, g.columns-1)}, Place{min(0, g.rows-1), 0}
		g.Refresh()
	}
}
