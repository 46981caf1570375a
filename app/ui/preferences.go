package ui

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/widgets"
)

// Preferences is what is remembered from one start to the next.
type Preferences struct{ app fyne.App }

const mostRecent = 6

func (p Preferences) stored() fyne.Preferences { return p.app.Preferences() }

// Theme is the chosen look.
func (p Preferences) Theme() widgets.Theme {
	zoom := p.stored().FloatWithFallback("zoom", 1)
	return widgets.Theme{
		Appearance: widgets.Appearance(p.stored().StringWithFallback("appearance", string(widgets.System))),
		Zoom:       float32(min(max(zoom, 0.8), 1.6)),
	}
}

// SetTheme keeps and applies a look.
func (p Preferences) SetTheme(look widgets.Theme) {
	p.stored().SetString("appearance", string(look.Appearance))
	p.stored().SetFloat("zoom", float64(look.Zoom))
	p.ApplyTheme()
}

// ApplyTheme gives the program the chosen look.
func (p Preferences) ApplyTheme() { p.app.Settings().SetTheme(p.Theme()) }

// WindowSize is the size that the window last had.
func (p Preferences) WindowSize() fyne.Size {
	width, height := p.stored().FloatWithFallback("width", 1200), p.stored().FloatWithFallback("height", 720)
	return fyne.NewSize(float32(width), float32(height))
}

// SetWindowSize keeps the window's size.
func (p Preferences) SetWindowSize(size fyne.Size) {
	p.stored().SetFloat("width", float64(size.Width))
	p.stored().SetFloat("height", float64(size.Height))
}

// Recent lists the files last used, the newest first.
func (p Preferences) Recent() []string { return p.stored().StringList("recent") }

// AddRecent puts a file at the top of that list.
func (p Preferences) AddRecent(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	others := slices.DeleteFunc(slices.Clone(p.Recent()), func(other string) bool { return other == path })
	p.stored().SetStringList("recent", append([]string{path}, others[:min(len(others), mostRecent-1)]...))
	p.setFolder(filepath.Dir(path))
}

// ClearRecent empties it.
func (p Preferences) ClearRecent() { p.stored().SetStringList("recent", []string{}) }

// folder is where file dialogs start.
func (p Preferences) folder() string { return p.stored().StringWithFallback("folder", home()) }

func (p Preferences) setFolder(folder string) { p.stored().SetString("folder", folder) }
