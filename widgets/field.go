package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is a one-line entry that tells typing apart from the program's own changes.
type Field struct {
	widget.Entry
	// OnTyped is told of each change that the user makes, and OnDone when they press Enter or leave after one.
	OnTyped, OnDone func(text string)
	// OnKey may take a key before the entry does.
	OnKey func(*fyne.KeyEvent) bool

	setting, edited, focused bool
}

// NewField returns an empty field.
func NewField(placeholder string, onTyped func(string)) *Field {
	f := &Field{OnTyped: onTyped}
	f.ExtendBaseWidget(f)
	f.PlaceHolder = placeholder
	f.OnChanged = func(text string) {
		if f.edited = !f.setting; f.edited && f.OnTyped != nil {
			f.OnTyped(text)
		}
	}
	return f
}

// Set changes the text without telling anyone.
func (f *Field) Set(text string) {
	if text != f.Text {
		f.setting = true
		f.SetText(text)
		f.setting = false
	}
}

// Follow is Set, except while the user is typing here.
func (f *Field) Follow(text string) {
	if !f.focused || !f.edited {
		f.Set(text)
	}
}

// Finish acts on what has been typed, as leaving the field would.
func (f *Field) Finish() {
	if edited := f.edited; edited && f.OnDone != nil {
		f.edited = false
		f.OnDone(f.Text)
	}
}

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.focused = true
	f.Entry.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.focused = false
	f.Entry.FocusLost()
	f.Finish()
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	switch {
	case f.OnKey != nil && f.OnKey(key):
	case key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter:
		f.Finish()
		passOn(f, key)
	case key.Name == fyne.KeyEscape || key.Name == fyne.KeyPageUp || key.Name == fyne.KeyPageDown:
		passOn(f, key)
	default:
		f.Entry.TypedKey(key)
	}
}
