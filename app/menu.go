package app

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"logitlab/app/workspace"
	"logitlab/widgets"
)

// command returns a menu item with Ctrl, or Command on a Mac, and a key. It waits while a dialog is open.
func (w *Window) command(label string, key fyne.KeyName, modifier fyne.KeyModifier, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | modifier}, Action: func() {
		if len(w.dialogs) == 0 {
			action()
		}
	}}
}

// editing returns a menu item whose shortcut belongs to a text field while one has the keyboard.
func (w *Window) editing(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		if field, is := w.Canvas().Focused().(*widgets.Field); is {
			field.TypedShortcut(shortcut)
		} else if _, copies := shortcut.(*fyne.ShortcutCopy); copies || len(w.dialogs) == 0 {
			action()
		}
	}}
}

// needing returns an action that says what it lacks, where it cannot be done yet.
func (w *Window) needing(has func() bool, advice string, action func()) func() {
	return func() {
		if has() {
			action()
		} else {
			w.status.notify(advice)
		}
	}
}

func (w *Window) withModel(action func()) func() {
	return w.needing(func() bool { return w.Work.Result != nil }, "That needs a model. Train or open one first.", action)
}

func (w *Window) withTable(action func()) func() {
	return w.needing(func() bool { return w.Work.Table != nil }, "That needs a table. Open one first.", action)
}

func (w *Window) withWork(action func()) func() {
	return w.needing(func() bool { return !w.Work.IsEmpty() }, "Nothing is open yet.", action)
}

func submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...), Disabled: len(items) == 0}
}

func (w *Window) mainMenu() *fyne.MainMenu {
	line, clipboard, quit := fyne.NewMenuItemSeparator, w.preferences.Clipboard(), w.command("Quit", fyne.KeyQ, 0, w.Quit)
	quit.IsQuit = true
	return fyne.NewMainMenu(
		fyne.NewMenu("File", w.command("Open…", fyne.KeyO, 0, w.browse), submenu("Open recent", w.recentItems()), submenu("Open a sample", w.sampleItems()),
			w.command("Reload the table", fyne.KeyR, 0, w.withTable(w.Work.Reload)), line(),
			w.command("Save", fyne.KeyS, 0, w.withWork(w.save)), w.command("Save as…", fyne.KeyS, fyne.KeyModifierShift, w.withWork(func() { w.saveAs(func() {}) })),
			submenu("Export", w.exportItems()), line(),
			w.command("Close", fyne.KeyW, 0, func() { w.unlessUnsaved(w.Work.CloseWork) }), quit),
		fyne.NewMenu("Edit", w.editing("Undo", &fyne.ShortcutUndo{}, w.Work.Undo), w.editing("Redo", &fyne.ShortcutRedo{}, w.Work.Redo), line(),
			w.editing("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, w.copyFocused), w.editing("Paste a table or a path", &fyne.ShortcutPaste{Clipboard: clipboard}, w.paste), line(),
			w.command("Go to a row…", fyne.KeyG, 0, w.withTable(w.data.askRow))),
		fyne.NewMenu("Model", w.command("Train", fyne.KeyT, 0, w.withTable(w.train)), w.command("Score a file…", fyne.KeyE, 0, w.withModel(w.scoreFile)), line(),
			fyne.NewMenuItem("Type in given weights…", w.askWeights)),
		fyne.NewMenu("View", w.viewItems()...),
		fyne.NewMenu("Help", w.command("Manual", fyne.KeyM, fyne.KeyModifierShift, w.showHelp), fyne.NewMenuItem("About Logitlab", w.showAbout)),
	)
}

func (w *Window) recentItems() (items []*fyne.MenuItem) {
	for _, path := range w.preferences.recent() {
		items = append(items, fyne.NewMenuItem(filepath.Base(path), func() { w.Open(path) }))
	}
	if items == nil {
		return nil
	}
	return append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Clear this list", func() {
		w.preferences.clearRecent()
		w.SetMainMenu(w.mainMenu())
		w.refresh()
	}))
}

func (w *Window) sampleItems() (items []*fyne.MenuItem) {
	for i := range workspace.Samples {
		items = append(items, fyne.NewMenuItem(workspace.Samples[i].Title, func() { w.openSample(&workspace.Samples[i]) }))
	}
	return items
}

func (w *Window) viewItems() (items []*fyne.MenuItem) {
	for i, name := range []string{tabData, tabModel, tabResults, tabEvaluate} {
		items = append(items, w.command(name, fyne.KeyName(rune('1'+i)), 0, func() { w.toolbar.tabs.Select(name) }))
	}
	items = append(items, fyne.NewMenuItemSeparator())
	now := w.preferences.theme()
	set := func(appearance widgets.Appearance, zoom float32) func() {
		return func() {
			w.preferences.setTheme(widgets.Theme{Appearance: appearance, Zoom: zoom})
			w.SetMainMenu(w.mainMenu())
			w.refresh()
		}
	}
	for _, appearance := range []widgets.Appearance{widgets.System, widgets.Light, widgets.Dark} {
		items = append(items, ticked(string(appearance)+" theme", appearance == now.Appearance, set(appearance, now.Zoom)))
	}
	return append(items, fyne.NewMenuItemSeparator(), w.command("Larger text", fyne.KeyEqual, 0, set(now.Appearance, now.Zoom+0.1)),
		w.command("Smaller text", fyne.KeyMinus, 0, set(now.Appearance, now.Zoom-0.1)), w.command("Normal text", fyne.Key0, 0, set(now.Appearance, 1)))
}
