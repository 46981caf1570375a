package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// focusRing is the state of a widget that takes the keyboard.
type focusRing struct {
	widget.BaseWidget
	focused bool
}

// FocusGained implements fyne.Focusable.
func (f *focusRing) FocusGained() {
	f.focused = true
	f.Refresh()
}

// FocusLost implements fyne.Focusable.
func (f *focusRing) FocusLost() {
	f.focused = false
	f.Refresh()
}

// TypedRune implements fyne.Focusable.
func (f *focusRing) TypedRune(rune) {}

func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// passOn gives the window a key that the focused widget has no use for. It finds the window by its focus: canvasOf
// knows a widget only once it has been painted, and a quick Enter can come before that.
func passOn(from fyne.Focusable, key *fyne.KeyEvent) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if c := window.Canvas(); c.Focused() == from && c.OnTypedKey() != nil {
			c.OnTypedKey()(key)
			return
		}
	}
}

func confirms(key *fyne.KeyEvent) bool {
	return key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
}
