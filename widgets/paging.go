package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// page is something in view that has more to show than fits.
type page struct {
	area float32
	// focused tells that the keyboard is in it.
	focused bool
	turn    func(*fyne.KeyEvent)
}

// isPaging reports Page Up, Page Down, Home and End.
func isPaging(key *fyne.KeyEvent) bool {
	return slices.Contains([]fyne.KeyName{fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyEnd}, key.Name)
}

// TurnPage answers Page Up, Page Down, Home and End for a window or a dialog. It scrolls the part that holds the
// focused control, which may be nil, or else the largest.
func TurnPage(root fyne.CanvasObject, focused fyne.Focusable, key *fyne.KeyEvent) {
	if !isPaging(key) {
		return
	}
	var best page
	walk(root, func(object fyne.CanvasObject) bool {
		found, is := pageOf(object, focused)
		if is && !best.focused && (found.focused || found.area > best.area) {
			best = found
		}
		return !is
	})
	if best.turn != nil {
		best.turn(key)
	}
}

func pageOf(object fyne.CanvasObject, focused fyne.Focusable) (found page, is bool) {
	found.area = object.Size().Width * object.Size().Height
	switch pager := object.(type) {
	case *container.Scroll:
		found.focused = holds(pager.Content, focused)
		whole, room := pager.Content.Size().Height, pager.Size().Height
		found.turn = func(key *fyne.KeyEvent) {
			pager.ScrollToOffset(fyne.NewPos(0, turned(key, pager.Offset.Y, room, whole)))
		}
		return found, whole > room
	case *List:
		found.turn = pager.turn
		found.area = 1 // with the keyboard a list turns itself, and without it any other page comes first
		return found, pager.HeightOf(len(pager.Shown)) > pager.Size().Height
	case *Grid:
		found.turn = pager.TypedKey
		return found, pager.lastFirst().Row > 0
	}
	return found, false
}

// turned returns the offset that a key leads to. A page overlaps the last a little, so that no line is missed.
func turned(key *fyne.KeyEvent, offset, room, whole float32) float32 {
	switch key.Name {
	case fyne.KeyPageUp:
		offset -= 0.9 * room
	case fyne.KeyPageDown:
		offset += 0.9 * room
	case fyne.KeyHome:
		offset = 0
	case fyne.KeyEnd:
		offset = whole
	}
	return max(0, min(offset, whole-room))
}

// holds reports whether something shows within an object.
func holds(object fyne.CanvasObject, sought any) (found bool) {
	walk(object, func(part fyne.CanvasObject) bool {
		found = found || any(part) == sought
		return true
	})
	return found
}

// walk visits what shows within an object, and goes into those parts for which visit says so.
func walk(object fyne.CanvasObject, visit func(fyne.CanvasObject) bool) {
	if !object.Visible() || !visit(object) {
		return
	}
	switch parent := object.(type) {
	case *fyne.Container:
		for _, child := range parent.Objects {
			walk(child, visit)
		}
	case interface{ content() fyne.CanvasObject }:
		walk(parent.content(), visit)
	case *container.Scroll:
		walk(parent.Content, visit)
	}
}
