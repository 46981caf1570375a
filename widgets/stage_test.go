package widgets_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"logitlab/widgets"
)

// stage is a window that holds one object.
type stage struct {
	fyne.Window
	t *testing.T
	// passedOn holds the keys that no widget had a use for.
	passedOn []fyne.KeyName
}

// newStage must come before the widgets, which measure their text by the program's theme.
func newStage(t *testing.T) *stage {
	test.NewTempApp(t).Settings().SetTheme(widgets.Theme{Appearance: widgets.Light, Zoom: 1})
	s := &stage{Window: test.NewTempWindow(t, container.NewStack()), t: t}
	s.SetPadded(false)
	s.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { s.passedOn = append(s.passedOn, key.Name) })
	return s
}

func (s *stage) show(object fyne.CanvasObject, width, height float32) {
	s.SetContent(object)
	s.Resize(fyne.NewSize(width, height))
}

func (s *stage) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		s.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
}

// textsOf lists the lines in view within an object.
func textsOf(object fyne.CanvasObject) (texts []*canvas.Text) {
	if !object.Visible() {
		return nil
	}
	var children []fyne.CanvasObject
	switch found := object.(type) {
	case *canvas.Text:
		if found.Text != "" {
			return []*canvas.Text{found}
		}
	case *fyne.Container:
		children = found.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(found).Objects()
	}
	for _, child := range children {
		texts = append(texts, textsOf(child)...)
	}
	return texts
}

func (s *stage) front() fyne.CanvasObject {
	if top := s.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return s.Content()
}

// shows checks all the lines in view, with a bar between one and the next.
func (s *stage) shows(want string) {
	s.t.Helper()
	var lines []string
	for _, text := range textsOf(s.front()) {
		lines = append(lines, text.Text)
	}
	if got := strings.Join(lines, "|"); got != want {
		s.t.Errorf("it shows %q, not %q", got, want)
	}
}

// middleOf is the place in the window where a line shows.
func (s *stage) middleOf(line string) fyne.Position {
	s.t.Helper()
	for _, text := range textsOf(s.front()) {
		if text.Text == line {
			corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(text)
			return corner.AddXY(text.Size().Width/2, text.Size().Height/2)
		}
	}
	s.t.Fatalf("%q does not show", line)
	return fyne.Position{}
}

func (s *stage) tap(line string) {
	s.t.Helper()
	test.TapCanvas(s.Canvas(), s.middleOf(line))
}

func (s *stage) colourAt(x, y int) color.NRGBA {
	c, _ := color.NRGBAModel.Convert(s.Canvas().Capture().At(x, y)).(color.NRGBA)
	return c
}

// heard collects what a callback is told.
type heard[T comparable] struct{ values []T }

func (h *heard[T]) hear(value T) { h.values = append(h.values, value) }

func (h *heard[T]) is(t *testing.T, want ...T) {
	t.Helper()
	if !slices.Equal(h.values, want) {
		t.Errorf("the callback was told %v, not %v", h.values, want)
	}
}
