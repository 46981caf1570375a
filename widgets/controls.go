package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is Fyne's button, which also takes Enter and lets Escape through.
type Button struct {
	widget.Button
	focused bool
}

// NewButton returns an ordinary button.
func NewButton(text string, onTapped func()) *Button {
	b := &Button{}
	b.Text, b.OnTapped = text, onTapped
	b.ExtendBaseWidget(b)
	return b
}

// NewMainButton returns the button that stands out.
func NewMainButton(text string, onTapped func()) *Button {
	b := NewButton(text, onTapped)
	b.Importance = widget.HighImportance
	return b
}

// NewQuietButton returns a button with no outline. Its icon may be nil.
func NewQuietButton(text string, icon fyne.Resource, onTapped func()) *Button {
	b := NewButton(text, onTapped)
	b.Icon, b.Importance = icon, widget.LowImportance
	return b
}

// Set changes the text, if it differs.
func (b *Button) Set(text string) {
	if text != b.Text {
		b.SetText(text)
	}
}

// Below is the place in the window at which a menu opens from the button.
func (b *Button) Below() fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(b).AddXY(0, b.Size().Height)
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if confirms(key) {
		b.Tapped(nil)
	} else {
		passOn(b, key)
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.Button.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.Button.FocusLost()
}

// CreateRenderer adds a ring for the focus. Fyne only tints the button blue, which does not show on a blue one.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &ringedRenderer{WidgetRenderer: b.Button.CreateRenderer(), button: b, ring: &canvas.Rectangle{}}
	r.showRing()
	return r
}

type ringedRenderer struct {
	fyne.WidgetRenderer
	button *Button
	ring   *canvas.Rectangle
}

func (r *ringedRenderer) Objects() []fyne.CanvasObject {
	if !r.button.focused {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
}

func (r *ringedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.showRing()
}

func (r *ringedRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	r.showRing()
}

func (r *ringedRenderer) showRing() {
	if !r.button.focused {
		return
	}
	colour, inset := Palette().Accent, float32(0)
	if r.button.Importance == widget.HighImportance {
		colour, inset = Palette().Surface, 2
	}
	r.ring.StrokeColor = colour
	r.ring.StrokeWidth = 2
	r.ring.CornerRadius = theme.InputRadiusSize() - inset/2
	r.ring.Move(fyne.NewSquareOffsetPos(inset))
	r.ring.Resize(r.button.Size().SubtractWidthHeight(2*inset, 2*inset))
	r.ring.Refresh()
}

// TickIcon returns the picture of a box, ticked or not.
func TickIcon(ticked bool) fyne.Resource { return tickIcons[ticked] }

var tickIcons = map[bool]fyne.Resource{
	true:  theme.NewPrimaryThemedResource(theme.DefaultTheme().Icon(theme.IconNameCheckButtonChecked)),
	false: theme.NewDisabledResource(theme.DefaultTheme().Icon(theme.IconNameCheckButton)),
}

// Check is a tick box.
type Check struct {
	focusRing
	Text    string
	Checked bool
	// OnChanged is told of the user's changes only.
	OnChanged func(bool)
}

// NewCheck returns an unticked box.
func NewCheck(text string, onChanged func(bool)) *Check {
	c := &Check{Text: text, OnChanged: onChanged}
	c.ExtendBaseWidget(c)
	return c
}

// Set ticks or unticks the box.
func (c *Check) Set(ticked bool) {
	if ticked != c.Checked {
		c.Checked = ticked
		c.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (c *Check) Tapped(*fyne.PointEvent) {
	c.Set(!c.Checked)
	c.OnChanged(c.Checked)
}

// TypedKey takes Space for a tap.
func (c *Check) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace {
		c.Tapped(nil)
	} else {
		passOn(c, key)
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Check) CreateRenderer() fyne.WidgetRenderer {
	icon, words := widget.NewIcon(nil), func() font { return font{Scaled(normalText), false} }
	minSize := func() fyne.Size { return fyne.NewSize(words().measure(c.Text).Width+Scaled(26), Scaled(24)) }
	return &sketch{widget: c, minSize: minSize, draw: func(s *sketch, size fyne.Size) {
		if c.focused {
			s.box(theme.Color(theme.ColorNameFocus), 4, 0, 0, size.Width, size.Height)
		}
		side := Scaled(18)
		icon.SetResource(TickIcon(c.Checked))
		s.place(icon, 0, (size.Height-side)/2, side, side)
		s.text(c.Text, words(), Palette().Ink, fyne.TextAlignLeading, side+Scaled(4), 0, size.Width-side, size.Height)
	}}
}
