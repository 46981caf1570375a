package app_test

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"logitlab/app"
	"logitlab/widgets"
)

// user works the window through Fyne's test driver, finding things by the words that show.
// The test's goroutine is the window's: background work reaches it only through the queue, as in the real driver.
type user struct {
	*app.Window
	t     *testing.T
	lock  sync.Mutex
	queue []func()
}

func newUser(t *testing.T) *user {
	u := &user{t: t}
	u.Window = app.New(test.NewTempApp(t), app.Config{Version: "1.2.3", Manual: os.DirFS(".."), Dispatch: func(f func()) {
		u.lock.Lock()
		defer u.lock.Unlock()
		u.queue = append(u.queue, f)
	}})
	u.Resize(fyne.NewSize(1024, 680))
	u.Show()
	t.Cleanup(u.Close)
	return u
}

func (u *user) pump() {
	u.lock.Lock()
	queued := u.queue
	u.queue = nil
	u.lock.Unlock()
	for _, f := range queued {
		f()
	}
}

func (u *user) waitFor(what string, done func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(time.Millisecond) {
		if u.pump(); done() {
			return
		} else if time.Now().After(deadline) {
			u.t.Fatalf("%s never came; the window shows %s", what, u.screen())
		}
	}
}

func (u *user) settle() {
	u.t.Helper()
	u.waitFor("the end of all jobs", u.IsIdle)
}

// shown is something in view, with the widgets and containers that hold it.
type shown struct {
	fyne.CanvasObject
	within []fyne.CanvasObject
}

// inView lists what shows in the top dialog or menu, or else in the window.
func (u *user) inView() (all []shown) {
	var walk func(fyne.CanvasObject, []fyne.CanvasObject)
	walk = func(object fyne.CanvasObject, within []fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		all = append(all, shown{object, within})
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child, append(slices.Clip(within), object))
		}
	}
	if top := u.Canvas().Overlays().Top(); top != nil {
		walk(top, nil)
	} else {
		walk(u.Content(), nil)
	}
	return all
}

func wordsOf(object fyne.CanvasObject) string {
	if text, is := object.(*canvas.Text); is {
		return strings.TrimSpace(text.Text)
	}
	return ""
}

func (u *user) screen() string {
	var words []string
	for _, s := range u.inView() {
		if text := wordsOf(s.CanvasObject); text != "" {
			words = append(words, text)
		}
	}
	return strings.Join(words, " ")
}

func (u *user) sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !strings.Contains(u.screen(), text) {
			u.t.Fatalf("%q does not show in: %s", text, u.screen())
		}
	}
}

func (u *user) seesNo(text string) {
	u.t.Helper()
	if strings.Contains(u.screen(), text) {
		u.t.Fatalf("%q shows in: %s", text, u.screen())
	}
}

// tap taps the first thing that shows some words and takes taps.
func (u *user) tap(text string) {
	u.t.Helper()
	for _, s := range u.inView() {
		for _, holder := range slices.Backward(s.within) {
			if target, is := holder.(fyne.Tappable); is && wordsOf(s.CanvasObject) == text {
				driver := fyne.CurrentApp().Driver()
				test.TapAt(target, driver.AbsolutePositionForObject(s.CanvasObject).Subtract(driver.AbsolutePositionForObject(holder)).AddXY(s.Size().Width/2, s.Size().Height/2))
				return
			}
		}
	}
	u.t.Fatalf("there is no %q to tap in: %s", text, u.screen())
}

func (u *user) click(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		u.tap(text)
		u.settle()
	}
}

// after finds the first widget of a type after some words, or with no words the first of all.
func after[T fyne.CanvasObject](u *user, text string) (found T) {
	u.t.Helper()
	passed := text == ""
	for _, s := range u.inView() {
		if object, is := s.CanvasObject.(T); is && passed {
			return object
		}
		_, isLabel := append([]fyne.CanvasObject{nil}, s.within...)[len(s.within)].(*widgets.Text)
		passed = passed || isLabel && wordsOf(s.CanvasObject) == text
	}
	u.t.Fatalf("there is no %T after %q in: %s", found, text, u.screen())
	return found
}

// fill types over the field after a label.
func (u *user) fill(label, text string) {
	u.t.Helper()
	field := after[*widgets.Field](u, label)
	u.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	test.Type(field, text)
	u.settle()
}

func (u *user) press(key fyne.KeyName) {
	u.t.Helper()
	if focused := u.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	} else {
		u.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
	u.settle()
}

// choose opens the picker after a label, and searches it.
func (u *user) choose(label, option string) {
	u.t.Helper()
	test.Tap(after[*widgets.Picker](u, label))
	test.Type(u.Canvas().Focused(), option)
	u.press(fyne.KeyReturn)
}

func (u *user) menu(labels ...string) {
	u.t.Helper()
	var items []*fyne.MenuItem
	for _, menu := range u.MainMenu().Items {
		items = append(items, menu.Items...)
	}
	u.Canvas().Unfocus()
	for _, label := range labels {
		item := items[slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label })]
		if item.ChildMenu != nil {
			items = item.ChildMenu.Items
		} else {
			item.Action()
		}
	}
	u.settle()
}

// path answers a file dialog.
func (u *user) path(path string) {
	u.t.Helper()
	field, _ := u.Canvas().Focused().(*widgets.Field)
	field.SetText(path)
	u.press(fyne.KeyReturn)
}

func (u *user) slideCutoff(to float64) {
	after[*widget.Slider](u, "Cut-off").SetValue(to)
	u.settle()
}
