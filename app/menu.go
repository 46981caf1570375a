package app

import (
	"path/filepath"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/widgets"
)

// command returns a menu item with Ctrl, or Command on a Mac, and a key. It waits while a dialog is open.
func (w *Window) command(label string, key fyne.KeyName, modifier fyne.KeyModifier, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if !w.kit.HasDialog() {
			action()
		}
	})
	item.Shortcut = &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | modifier}
	return item
}

// editing returns a menu item whose shortcut belongs to a text field while one has the keyboard.
func (w *Window) editing(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	_, copies := shortcut.(*fyne.ShortcutCopy)
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		if field, is := w.Canvas().Focused().(*widgets.Field); is {
			field.TypedShortcut(shortcut)
		} else if copies || !w.kit.HasDialog() {
			action()
		}
	}}
}

func submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...), Disabled: len(items) == 0}
}

func (w *Window) mainMenu() *fyne.MainMenu {
	bar := fyne.NewMainMenu(w.fileMenu(), w.editMenu(), w.modelMenu(), w.viewMenu(), w.helpMenu())
	return ui.WithLegibleShortcuts(bar)
}

func (w *Window) fileMenu() *fyne.Menu {
	quit := w.command("Quit", fyne.KeyQ, 0, w.Quit)
	quit.IsQuit = true
	return fyne.NewMenu("File",
		w.command("Open…", fyne.KeyO, 0, w.Browse),
		submenu("Open recent", w.recentItems()),
		submenu("Open a sample", w.sampleItems()),
		w.command("Reload the table", fyne.KeyR, 0, w.kit.WithTable(w.Work.Reload)),
		fyne.NewMenuItemSeparator(),
		w.command("Save", fyne.KeyS, 0, w.kit.WithWork(w.Save)),
		w.command("Save as…", fyne.KeyS, fyne.KeyModifierShift, w.kit.WithWork(func() { w.saveAs(func() {}) })),
		submenu("Export", w.ExportItems()),
		fyne.NewMenuItemSeparator(),
		w.command("Close", fyne.KeyW, 0, func() { w.unlessUnsaved(w.Work.CloseWork) }),
		quit)
}

func (w *Window) editMenu() *fyne.Menu {
	clipboard := w.kit.Clipboard()
	return fyne.NewMenu("Edit",
		w.editing("Undo", &fyne.ShortcutUndo{}, w.Work.Undo),
		w.editing("Redo", &fyne.ShortcutRedo{}, w.Work.Redo),
		fyne.NewMenuItemSeparator(),
		w.editing("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, w.kit.CopyFocused),
		w.editing("Paste a table or a path", &fyne.ShortcutPaste{Clipboard: clipboard}, w.Paste),
		fyne.NewMenuItemSeparator(),
		w.command("Go to a row…", fyne.KeyG, 0, w.kit.WithTable(w.askRow)))
}

func (w *Window) modelMenu() *fyne.Menu {
	return fyne.NewMenu("Model",
		w.command("Train", fyne.KeyT, 0, w.kit.WithTable(w.Train)),
		w.command("Score a file…", fyne.KeyE, 0, w.kit.WithModel(w.ScoreFile)),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Type in given weights…", func() { prompts.Weights(w.kit) }))
}

func (w *Window) viewMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, name := range usualTabs {
		items = append(items, w.command(name, fyne.KeyName(strconv.Itoa(i+1)), 0, func() { w.tabs.Select(name) }))
	}
	items = append(items, fyne.NewMenuItemSeparator())
	now := w.kit.Preferences.Theme()
	set := func(appearance widgets.Appearance, zoom float32) func() {
		return func() {
			w.kit.Preferences.SetTheme(widgets.Theme{Appearance: appearance, Zoom: zoom})
			w.SetMainMenu(w.mainMenu())
			w.refresh()
		}
	}
	for _, look := range []widgets.Appearance{widgets.System, widgets.Light, widgets.Dark} {
		items = append(items, ui.Ticked(string(look)+" theme", look == now.Appearance, set(look, now.Zoom)))
	}
	items = append(items,
		fyne.NewMenuItemSeparator(),
		w.command("Larger text", fyne.KeyEqual, 0, set(now.Appearance, now.Zoom+0.1)),
		w.command("Smaller text", fyne.KeyMinus, 0, set(now.Appearance, now.Zoom-0.1)),
		w.command("Normal text", fyne.Key0, 0, set(now.Appearance, 1)))
	return fyne.NewMenu("View", items...)
}

func (w *Window) helpMenu() *fyne.Menu {
	return fyne.NewMenu("Help",
		w.command("Manual", fyne.KeyM, fyne.KeyModifierShift, w.ShowHelp),
		fyne.NewMenuItem("About Logitlab", w.showAbout))
}

func (w *Window) recentItems() (items []*fyne.MenuItem) {
	for _, path := range w.kit.Preferences.Recent() {
		items = append(items, fyne.NewMenuItem(filepath.Base(path), func() { w.Open(path) }))
	}
	if items == nil {
		return nil
	}
	return append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Clear this list", func() {
		w.kit.Preferences.ClearRecent()
		w.SetMainMenu(w.mainMenu())
		w.refresh()
	}))
}

func (w *Window) sampleItems() (items []*fyne.MenuItem) {
	for i := range workspace.Samples {
		sample := &workspace.Samples[i]
		items = append(items, fyne.NewMenuItem(sample.Title, func() { w.OpenSample(sample) }))
	}
	return items
}
