package apptest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"logitlab/widgets"
)

// Tap taps the first thing that shows some words and takes taps. It does not wait for what that starts.
func (u *User) Tap(text string) {
	u.t.Helper()
	for _, s := range u.InView() {
		if s.words() != text {
			continue
		}
		for _, holder := range slices.Backward(s.within) {
			if target, is := holder.(fyne.Tappable); is {
				test.TapAt(target, middleOf(s.CanvasObject, holder))
				return
			}
		}
	}
	u.t.Fatalf("there is no %q to tap in: %s", text, u.Screen())
}

// middleOf is where the middle of an object lies in something that holds it.
func middleOf(object, holder fyne.CanvasObject) fyne.Position {
	driver := fyne.CurrentApp().Driver()
	corner := driver.AbsolutePositionForObject(object).Subtract(driver.AbsolutePositionForObject(holder))
	return corner.AddXY(object.Size().Width/2, object.Size().Height/2)
}

// Click taps each text in turn, and waits for what it starts.
func (u *User) Click(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		u.Tap(text)
		u.Settle()
	}
}

// ClickOver clicks whatever lies over some words, as the button on a list's detail does.
func (u *User) ClickOver(text string) {
	u.t.Helper()
	all := u.InView()
	at := slices.IndexFunc(all, func(s Shown) bool { return s.words() == text })
	if at < 0 {
		u.t.Fatalf("there is no %q to click over in: %s", text, u.Screen())
	}
	test.TapCanvas(u.Canvas(), middleOf(all[at].CanvasObject, u.Content()))
	u.Settle()
}

// Fill types over the field after a label, or with no label over the first field.
func (u *User) Fill(label, text string) {
	u.t.Helper()
	field := After[*widgets.Field](u, label)
	u.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	test.Type(field, text)
	u.Settle()
}

// Press sends a key to whatever has the keyboard.
func (u *User) Press(key fyne.KeyName) {
	u.t.Helper()
	event := &fyne.KeyEvent{Name: key}
	if focused := u.Canvas().Focused(); focused != nil {
		focused.TypedKey(event)
	} else {
		u.Canvas().OnTypedKey()(event)
	}
	u.Settle()
}

// Choose opens the picker after a label, searches it, and takes the first match.
func (u *User) Choose(label, option string) {
	u.t.Helper()
	test.Tap(After[*widgets.Picker](u, label))
	test.Type(u.Canvas().Focused(), option)
	u.Press(fyne.KeyReturn)
}

// Menu takes an item of the main menu, after the labels of any submenus that lead to it.
func (u *User) Menu(labels ...string) {
	u.t.Helper()
	var items []*fyne.MenuItem
	for _, menu := range u.MainMenu().Items {
		items = append(items, menu.Items...)
	}
	u.Canvas().Unfocus()
	for _, label := range labels {
		at := slices.IndexFunc(items, func(item *fyne.MenuItem) bool {
			name, _, _ := strings.Cut(item.Label, "\t") // the shortcut follows
			return name == label
		})
		switch {
		case at < 0:
			u.t.Fatalf("the menu has no %q", label)
		case items[at].ChildMenu != nil:
			items = items[at].ChildMenu.Items
		default:
			items[at].Action()
		}
	}
	u.Settle()
}

// Answer enters a line in a dialog that asks for one, such as a file's path.
func (u *User) Answer(text string) {
	u.t.Helper()
	field, is := u.Canvas().Focused().(*widgets.Field)
	if !is {
		u.t.Fatalf("no field has the keyboard in: %s", u.Screen())
	}
	field.SetText(text)
	u.Press(fyne.KeyReturn)
}

// SlideCutoff moves the cut-off's slider.
func (u *User) SlideCutoff(to float64) {
	u.t.Helper()
	After[*widget.Slider](u, "Cut-off").SetValue(to)
	u.Settle()
}

// RightClick opens the menu of the grid's selection, which must hold the top left cell in view if there is one.
func (u *User) RightClick(grid *widgets.Grid) { test.TapSecondaryAt(grid, fyne.NewPos(1, 45)) }
