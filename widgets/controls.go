package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Button is Fyne's button, which also takes Enter and lets Escape through.
type Button struct{ widget.Button }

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

// Check is a tick box that tells the user's changes apart from the program's.
type Check struct{ widget.Check }

// NewCheck returns an unticked box.
func NewCheck(text string, onChanged func(bool)) *Check {
	c := &Check{}
	c.Text, c.OnChanged = text, onChanged
	c.ExtendBaseWidget(c)
	return c
}

// Set ticks or unticks the box without telling anyone.
func (c *Check) Set(ticked bool) {
	if ticked != c.Checked {
		c.Checked = ticked
		c.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { passOn(c, key) }
