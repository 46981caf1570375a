package app

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/workspace"
	"logitlab/widgets"
)

// welcome is what shows while nothing is open.
type welcome struct {
	pane
	*Window
	recent        *fyne.Container
	recentSection fyne.CanvasObject
	paths         []string
}

func newWelcome(w *Window) *welcome {
	v := &welcome{Window: w, recent: container.NewGridWithColumns(3)}
	title, invitation := widgets.NewHeading("Logitlab"), widgets.NewHeading("Drop a table here")
	kinds := widgets.NewText("CSV, Excel, SPSS, Stata or Parquet, or a saved .logit model")
	title.Points, invitation.Points, kinds.Tone = 24, 16, widgets.Muted
	invitation.Align, kinds.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
	buttons := widgets.Row(nil, widgets.Sized(120, 32, widgets.NewMainButton("Open…", w.browse)), widgets.Sized(120, 32, widgets.NewButton("Paste a table", w.paste)))
	samples := container.NewGridWithColumns(3)
	for i := range workspace.Samples {
		sample := &workspace.Samples[i]
		samples.Add(widgets.NewTile(sample.Title, sample.Shows, func() { w.openSample(sample) }))
	}
	samples.Add(widgets.NewTile("Your own equation…", "Type in published weights, with no data", w.askWeights))
	samples.Add(widgets.NewTile("Tutorial", "From a table to a report in ten minutes", w.showHelp))
	v.recentSection = widgets.Above("Recent", v.recent)
	v.recentSection.Hide()
	v.root = container.NewVScroll(container.NewCenter(widgets.Sized(840, 0, widgets.Column(nil,
		widgets.Pad(0, 6, widgets.Row(secondGrows, logo(58), widgets.Pad(6, 0, widgets.Tight(title, widgets.NewLabel(motto))))),
		widgets.NewNotice(widgets.Accent, widgets.Pad(0, 18, widgets.Column(nil, invitation, kinds, container.NewCenter(widgets.Pad(0, 4, buttons))))),
		widgets.Pad(0, 4, widgets.Column(nil, v.recentSection, widgets.Above("Or start from a sample", samples)))))))
	return v
}

func (v *welcome) refresh() {
	paths := v.preferences.recent()
	if slices.Equal(paths, v.paths) {
		return
	}
	v.paths, v.recent.Objects = slices.Clone(paths), nil
	for _, path := range paths {
		v.recent.Add(widgets.NewTile(filepath.Base(path), filepath.Dir(path), func() { v.Open(path) }))
	}
	widgets.SetVisible(v.recentSection, len(paths) > 0)
}
