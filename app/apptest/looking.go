package apptest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"logitlab/widgets"
)

// Shown is something in view, with the widgets and containers that hold it, the nearest last.
type Shown struct {
	fyne.CanvasObject
	within []fyne.CanvasObject
}

func (s Shown) words() string {
	if text, is := s.CanvasObject.(*canvas.Text); is {
		return strings.TrimSpace(text.Text)
	}
	return ""
}

// isLabel tells a label or a heading from the same words in a grid, a field or a button.
func (s Shown) isLabel(text string) bool {
	if s.words() != text {
		return false
	}
	_, is := s.within[len(s.within)-1].(*widgets.Text)
	return is
}

// InView lists what shows in the top dialog or menu, or else in the window.
func (u *User) InView() []Shown {
	if top := u.Canvas().Overlays().Top(); top != nil {
		return appendShown(nil, top, nil)
	}
	return appendShown(nil, u.Content(), nil)
}

func appendShown(all []Shown, object fyne.CanvasObject, within []fyne.CanvasObject) []Shown {
	if !object.Visible() {
		return all
	}
	all = append(all, Shown{object, within})
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	within = append(slices.Clip(within), object)
	for _, child := range children {
		all = appendShown(all, child, within)
	}
	return all
}

// Screen is all the words in view, with a space between one text and the next.
func (u *User) Screen() string {
	var words []string
	for _, s := range u.InView() {
		if text := s.words(); text != "" {
			words = append(words, text)
		}
	}
	return strings.Join(words, " ")
}

// Sees ends the test unless every text is in view.
func (u *User) Sees(texts ...string) {
	u.t.Helper()
	screen := u.Screen()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			u.t.Fatalf("%q does not show in: %s", text, screen)
		}
	}
}

// SeesNo ends the test if any of the texts is in view.
func (u *User) SeesNo(texts ...string) {
	u.t.Helper()
	screen := u.Screen()
	for _, text := range texts {
		if strings.Contains(screen, text) {
			u.t.Fatalf("%q shows in: %s", text, screen)
		}
	}
}

// After finds the first widget of a type after a label, or with no label the first of all.
func After[T fyne.CanvasObject](u *User, label string) (found T) {
	u.t.Helper()
	passed := label == ""
	for _, s := range u.InView() {
		if object, is := s.CanvasObject.(T); is && passed {
			return object
		}
		passed = passed || s.isLabel(label)
	}
	u.t.Fatalf("there is no %T after %q in: %s", found, label, u.Screen())
	return found
}

// Copied is the text on the clipboard.
func (u *User) Copied() string { return fyne.CurrentApp().Clipboard().Content() }

// Grid finds the first grid after a label, or with no label the first of all.
func (u *User) Grid(label string) *widgets.Grid {
	u.t.Helper()
	return After[*widgets.Grid](u, label)
}
