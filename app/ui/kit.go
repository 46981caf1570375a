// Package ui is what every view of the window is built with: dialogs, menus, cards and the clipboard.
// It knows no view.
package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/workspace"
	"logitlab/model/jobs"
	"logitlab/widgets"
)

// Kit is the window as a view may use it.
type Kit struct {
	Work        *workspace.Workspace
	Preferences Preferences
	// Refresh brings every view up to date, and Notify says something in the status bar.
	Refresh func()
	Notify  func(text string)

	window  fyne.Window
	dialogs []*Dialog
}

// NewKit returns the kit of a window.
func NewKit(a fyne.App, window fyne.Window, work *workspace.Workspace) *Kit {
	k := &Kit{Work: work, Preferences: Preferences{a}, window: window}
	window.Canvas().SetOnTypedKey(k.typedKey)
	return k
}

// Arrange lays the window out again, after a part has been shown or hidden.
func (k *Kit) Arrange() { widgets.Arrange(k.window.Content()) }

// Focus gives a control the keyboard.
func (k *Kit) Focus(control fyne.Focusable) { k.window.Canvas().Focus(control) }

// FinishTyping applies what has been typed into the focused field, as leaving it would.
func (k *Kit) FinishTyping() {
	if field, is := k.window.Canvas().Focused().(*widgets.Field); is {
		field.Finish()
	}
}

// NewLane returns a lane for a view's own slow work, in which only the newest request counts.
func (k *Kit) NewLane() *jobs.Lane { return k.Work.Runner.NewLane(jobs.NewestWins) }

// needing returns an action that says what it lacks, where it cannot be done yet.
func (k *Kit) needing(has func() bool, advice string, action func()) func() {
	return func() {
		if has() {
			action()
		} else {
			k.Notify(advice)
		}
	}
}

// WithModel returns an action that needs a model.
func (k *Kit) WithModel(action func()) func() {
	hasModel := func() bool { return k.Work.Result != nil }
	return k.needing(hasModel, "That needs a model. Train or open one first.", action)
}

// WithTable returns an action that needs a table.
func (k *Kit) WithTable(action func()) func() {
	return k.needing(func() bool { return k.Work.Table != nil }, "That needs a table. Open one first.", action)
}

// WithWork returns an action that needs either.
func (k *Kit) WithWork(action func()) func() {
	return k.needing(func() bool { return !k.Work.IsEmpty() }, "Nothing is open yet.", action)
}

// ShowMenu opens a menu at a place in the window.
func (k *Kit) ShowMenu(at fyne.Position, items ...*fyne.MenuItem) {
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), k.window.Canvas(), at)
}

// MenuButton returns a quiet button that opens a menu.
func (k *Kit) MenuButton(text string, items func() []*fyne.MenuItem) *widgets.Button {
	button := widgets.NewQuietButton(text, theme.MenuDropDownIcon(), nil)
	button.OnTapped = func() { k.ShowMenu(button.Below(), items()...) }
	button.IconPlacement = widget.ButtonIconTrailingText
	return button
}
