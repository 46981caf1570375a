package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Tile is a button with a title and a quieter line, such as a sample or a recent file.
type Tile struct {
	focusRing
	Title, Detail string
	OnTapped      func()
	hovered       bool
}

// NewTile returns a tile.
func NewTile(title, detail string, onTapped func()) *Tile {
	t := &Tile{Title: title, Detail: detail, OnTapped: onTapped}
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	minSize := func() fyne.Size { return fyne.NewSize(Scaled(120), Scaled(48)) }
	return &sketch{widget: t, minSize: minSize, draw: func(s *sketch, size fyne.Size) {
		p := Palette()
		box := s.box(p.Surface, 7, 0, 0, size.Width, size.Height)
		if box.StrokeColor, box.StrokeWidth = p.Tint(p.Line, 0.7), 1; t.hovered || t.focused {
			box.FillColor, box.StrokeColor = p.Tint(p.Accent, 0.07), p.Accent
		}
		s.text(t.Title, font{Scaled(normalText), true}, p.Ink, fyne.TextAlignLeading, 12, size.Height/2-Scaled(18), size.Width-24, Scaled(18))
		s.text(t.Detail, font{Scaled(12), false}, p.Muted, fyne.TextAlignLeading, 12, size.Height/2, size.Width-24, Scaled(18))
	}}
}

// Tapped gives up the keyboard, as a button does. Otherwise Enter would use the tile again after it has been hidden.
func (t *Tile) Tapped(*fyne.PointEvent) {
	if c := canvasOf(t); c != nil {
		c.Unfocus()
	}
	t.OnTapped()
}

// TypedKey takes Space or Enter for a tap.
func (t *Tile) TypedKey(key *fyne.KeyEvent) {
	if confirms(key) {
		t.Tapped(nil)
	} else {
		passOn(t, key)
	}
}

// MouseIn implements desktop.Hoverable.
func (t *Tile) MouseIn(*desktop.MouseEvent) {
	t.hovered = true
	t.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (t *Tile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *Tile) MouseOut() {
	t.hovered = false
	t.Refresh()
}
