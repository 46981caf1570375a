package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Fold is a heading that opens and closes a group. It holds no content: its owner shows and hides that.
type Fold struct {
	focusRing
	Title string
	Open  bool
	// OnToggled is told of the user's changes only.
	OnToggled func()
}

// NewFold returns a closed fold.
func NewFold(title string, onToggled func()) *Fold {
	f := &Fold{Title: title, OnToggled: onToggled}
	f.ExtendBaseWidget(f)
	return f
}

// FoldIndent is how far a fold's title stands in from its arrow, at normal zoom.
const FoldIndent = 18

// CreateRenderer implements fyne.Widget.
func (f *Fold) CreateRenderer() fyne.WidgetRenderer {
	arrow := widget.NewIcon(nil)
	minSize := func() fyne.Size { return fyne.NewSize(Scaled(60), Scaled(24)) }
	return &sketch{widget: f, minSize: minSize, draw: func(s *sketch, size fyne.Size) {
		p := Palette()
		if f.focused {
			s.box(p.Tint(p.Accent, 0.12), theme.InputRadiusSize(), 0, 0, size.Width, size.Height)
		}
		icon := theme.MenuExpandIcon()
		if f.Open {
			icon = theme.MenuDropDownIcon()
		}
		arrow.SetResource(icon)
		side, indent := Scaled(16), Scaled(FoldIndent)
		s.place(arrow, 0, (size.Height-side)/2, side, side)
		s.text(f.Title, font{Scaled(normalText), true}, p.Ink, fyne.TextAlignLeading,
			indent, 0, size.Width-indent, size.Height)
	}}
}

// Tapped implements fyne.Tappable.
func (f *Fold) Tapped(*fyne.PointEvent) {
	f.Open = !f.Open
	f.Refresh()
	f.OnToggled()
}

// TypedKey takes Space or Enter for a tap.
func (f *Fold) TypedKey(key *fyne.KeyEvent) {
	if confirms(key) {
		f.Tapped(nil)
	} else {
		passOn(f, key)
	}
}
