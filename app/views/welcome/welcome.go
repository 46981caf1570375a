// Package welcome is what shows while nothing is open.
package welcome

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/widgets"
)

// Host is what the welcome asks of the window.
type Host interface {
	Browse()
	Paste()
	Open(path string)
	OpenSample(*workspace.Sample)
	ShowHelp()
}

// View is the welcome.
type View struct {
	ui.Pane
	preferences   ui.Preferences
	host          Host
	recent        *fyne.Container
	recentSection fyne.CanvasObject
	paths         []string
}

// New returns the welcome.
func New(kit *ui.Kit, host Host) *View {
	v := &View{preferences: kit.Preferences, host: host, recent: container.NewGridWithColumns(3)}
	v.recentSection = widgets.Above("Recent", v.recent)
	v.recentSection.Hide()
	title := widgets.NewHeading("Logitlab")
	title.Points = 24
	name := widgets.Pad(6, 0, widgets.Tight(title, widgets.NewLabel(ui.Motto)))
	starts := widgets.Column(nil, v.recentSection, widgets.Above("Or start from a sample", samples(kit, host)))
	page := widgets.Column(nil,
		widgets.Pad(0, 6, widgets.Row(ui.SecondGrows, ui.Logo(58), name)),
		invitation(host),
		widgets.Pad(0, 4, starts))
	v.Root = container.NewVScroll(container.NewCenter(widgets.Sized(840, 0, page)))
	return v
}

func invitation(host Host) fyne.CanvasObject {
	heading := widgets.NewHeading("Drop a table here")
	heading.Points = 16
	heading.Align = fyne.TextAlignCenter
	kinds := widgets.NewText("CSV, Excel, SPSS, Stata or Parquet, or a saved .logit model")
	kinds.Tone = widgets.Muted
	kinds.Align = fyne.TextAlignCenter
	buttons := widgets.Row(nil,
		widgets.Sized(120, 32, widgets.NewMainButton("Open…", host.Browse)),
		widgets.Sized(120, 32, widgets.NewButton("Paste a table", host.Paste)))
	content := widgets.Column(nil, heading, kinds, container.NewCenter(widgets.Pad(0, 4, buttons)))
	return widgets.NewNotice(widgets.Accent, widgets.Pad(0, 18, content))
}

func samples(kit *ui.Kit, host Host) fyne.CanvasObject {
	tiles := container.NewGridWithColumns(3)
	for i := range workspace.Samples {
		sample := &workspace.Samples[i]
		tiles.Add(widgets.NewTile(sample.Title, sample.Shows, func() { host.OpenSample(sample) }))
	}
	askWeights := func() { prompts.Weights(kit) }
	tiles.Add(widgets.NewTile("Your own equation…", "Type in published weights, with no data", askWeights))
	tiles.Add(widgets.NewTile("Tutorial", "From a table to a report in ten minutes", host.ShowHelp))
	return tiles
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	paths := v.preferences.Recent()
	if slices.Equal(paths, v.paths) {
		return
	}
	v.paths = slices.Clone(paths)
	v.recent.Objects = nil
	for _, path := range paths {
		v.recent.Add(widgets.NewTile(filepath.Base(path), filepath.Dir(path), func() { v.host.Open(path) }))
	}
	widgets.SetVisible(v.recentSection, len(paths) > 0)
}
