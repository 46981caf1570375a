package app

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/widgets"
)

// preferences is what is remembered from one start to the next.
type preferences struct{ fyne.App }

const mostRecent = 6

func (p preferences) theme() widgets.Theme {
	return widgets.Theme{Appearance: widgets.Appearance(p.Preferences().StringWithFallback("appearance", string(widgets.System))),
		Zoom: float32(min(max(p.Preferences().FloatWithFallback("zoom", 1), 0.8), 1.6))}
}

func (p preferences) setTheme(theme widgets.Theme) {
	p.Preferences().SetString("appearance", string(theme.Appearance))
	p.Preferences().SetFloat("zoom", float64(theme.Zoom))
	p.applyTheme()
}

func (p preferences) applyTheme() { p.Settings().SetTheme(p.theme()) }

func (p preferences) windowSize() fyne.Size {
	return fyne.NewSize(float32(p.Preferences().FloatWithFallback("width", 1200)), float32(p.Preferences().FloatWithFallback("height", 720)))
}

func (p preferences) setWindowSize(size fyne.Size) {
	p.Preferences().SetFloat("width", float64(size.Width))
	p.Preferences().SetFloat("height", float64(size.Height))
}

func (p preferences) recent() []string { return p.Preferences().StringList("recent") }

func (p preferences) addRecent(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	others := slices.DeleteFunc(slices.Clone(p.recent()), func(other string) bool { return other == path })
	p.Preferences().SetStringList("recent", append([]string{path}, others[:min(len(others), mostRecent-1)]...))
	p.setFolder(filepath.Dir(path))
}

func (p preferences) clearRecent() { p.Preferences().SetStringList("recent", []string{}) }

// folder is where file dialogs start.
func (p preferences) folder() string { return p.Preferences().StringWithFallback("folder", home()) }

func (p preferences) setFolder(folder string) { p.Preferences().SetString("folder", folder) }

func home() string {
	folder, _ := os.UserHomeDir() // without one, the working folder serves
	folder, _ = filepath.Abs(folder)
	return folder
}
