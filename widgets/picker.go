package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/model/phrase"
)

// Picker is a drop-down that can be searched, and opens at once however many options it has.
type Picker struct {
	focusRing
	Options []string
	// Selected is a position among the options, or -1.
	Selected    int
	Placeholder string
	// OnPicked is told of the user's choices only.
	OnPicked func(option int)
}

// NewPicker returns a picker with nothing selected.
func NewPicker(onPicked func(option int), options ...string) *Picker {
	p := &Picker{Options: options, Selected: -1, OnPicked: onPicked, Placeholder: "Choose…"}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes the options and the selection.
func (p *Picker) Set(options []string, selected int) {
	shown := p.Value()
	if p.Options, p.Selected = options, selected; p.Value() != shown {
		p.Refresh()
	}
}

// Value is the selected option, or nothing.
func (p *Picker) Value() string {
	if p.Selected < 0 || p.Selected >= len(p.Options) {
		return ""
	}
	return p.Options[p.Selected]
}

// Pick chooses an option as the user would.
func (p *Picker) Pick(option int) {
	if option >= 0 && option < len(p.Options) {
		p.Set(p.Options, option)
		p.OnPicked(option)
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Picker) CreateRenderer() fyne.WidgetRenderer {
	arrow := widget.NewIcon(theme.MenuDropDownIcon())
	var wasDark bool
	minSize := func() fyne.Size { return fyne.NewSize(Scaled(60), Scaled(28)) }
	return &sketch{widget: p, minSize: minSize, draw: func(s *sketch, size fyne.Size) {
		colours, side := Palette(), Scaled(16)
		box := s.box(colours.Surface, theme.InputRadiusSize(), 0.5, 0.5, size.Width-1, size.Height-1)
		if box.StrokeColor, box.StrokeWidth = colours.Line, 1; p.focused {
			box.StrokeColor = colours.Accent
		}
		text, colour := p.Value(), colours.Ink
		if text == "" {
			text, colour = p.Placeholder, colours.Muted
		}
		room := size.Width - side - Scaled(9)
		s.text(phrase.Line(text, 120), itemFont(), colour, fyne.TextAlignLeading, Scaled(7), 0, room, size.Height)
		if s.place(arrow, size.Width-side-3, (size.Height-side)/2, side, side); wasDark != colours.Dark {
			wasDark = colours.Dark
			arrow.Refresh()
		}
	}}
}

// Tapped opens the list.
func (p *Picker) Tapped(*fyne.PointEvent) { p.open("") }

// TypedRune opens the list and starts a search.
func (p *Picker) TypedRune(r rune) {
	if r == ' ' {
		p.open("")
	} else {
		p.open(string(r))
	}
}

// TypedKey steps through the options with the arrow keys.
func (p *Picker) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyUp:
		p.Pick(p.Selected - 1)
	case fyne.KeyDown:
		p.Pick(p.Selected + 1)
	default:
		passOn(p, key)
	}
}

func (p *Picker) open(search string) {
	if c := canvasOf(p); c != nil {
		d := newDropDown(p, c)
		for _, r := range search {
			d.TypedRune(r)
		}
	}
}
