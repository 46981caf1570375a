package ui

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// unwritten is a shortcut that works, but that Fyne does not write in its menu.
type unwritten struct{ fyne.Shortcut }

// WithLegibleShortcuts moves each shortcut into its item's label, after a tab. Fyne writes them at a fifth of the
// text's strength, which no theme can make readable. A Mac draws its own menus.
func WithLegibleShortcuts(bar *fyne.MainMenu) *fyne.MainMenu {
	if runtime.GOOS == "darwin" {
		return bar
	}
	for _, menu := range bar.Items {
		var widest float32
		for _, item := range menu.Items {
			widest = max(widest, widthOf(item.Label))
		}
		for _, item := range menu.Items {
			if shortcut, is := item.Shortcut.(fyne.KeyboardShortcut); is {
				item.Label = tabbedPast(item.Label, widest+theme.TextSize()) + keysOf(shortcut)
				item.Shortcut = unwritten{shortcut}
			}
		}
	}
	return bar
}

func widthOf(text string) float32 {
	return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{}).Width
}

// tabbedPast adds tabs as far as the first stop past some width.
func tabbedPast(label string, width float32) string {
	const mostTabs = 40
	for range mostTabs {
		label += "\t"
		if widthOf(label+"x")-widthOf("x") > width {
			break
		}
	}
	return label
}

func keysOf(shortcut fyne.KeyboardShortcut) string {
	var keys []string
	if shortcut.Mod()&fyne.KeyModifierControl != 0 {
		keys = append(keys, "Ctrl")
	}
	if shortcut.Mod()&fyne.KeyModifierAlt != 0 {
		keys = append(keys, "Alt")
	}
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		keys = append(keys, "Shift")
	}
	return strings.Join(append(keys, string(shortcut.Key())), "+")
}
