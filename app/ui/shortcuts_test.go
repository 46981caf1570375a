package ui_test

import (
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"logitlab/app/ui"
)

func TestAShortcutIsWrittenInItsLabelAndKeepsItsName(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("a Mac draws its own menus")
	}
	test.NewTempApp(t)
	keys := &desktop.CustomShortcut{KeyName: fyne.KeyS, Modifier: fyne.KeyModifierControl | fyne.KeyModifierShift}
	item := &fyne.MenuItem{Label: "Save", Shortcut: keys}
	ui.WithLegibleShortcuts(fyne.NewMainMenu(fyne.NewMenu("File", item)))
	_, isWrittenTwice := item.Shortcut.(fyne.KeyboardShortcut)
	words := strings.Join(strings.Fields(item.Label), " ")
	if words != "Save Ctrl+Shift+S" || isWrittenTwice || item.Shortcut.ShortcutName() != keys.ShortcutName() {
		t.Errorf("the item is %+v", item)
	}
}
