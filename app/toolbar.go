package app

import (
	"fyne.io/fyne/v2"

	"logitlab/app/workspace"
	"logitlab/model/format"
	"logitlab/widgets"
)

// toolbar is the tabs, the ways to take a model elsewhere, and news about the table that it came from.
type toolbar struct {
	pane
	*Window
	tabs                  *widgets.Tabs
	stale, lostReason     *widgets.Text
	score, export, anyway *widgets.Button
	lost                  fyne.CanvasObject
}

func newToolbar(w *Window) *toolbar {
	t := &toolbar{Window: w, tabs: widgets.NewTabs(func(string) { w.refresh() }, tabData), stale: widgets.NewHeading(""), lostReason: widgets.NewParagraph("")}
	t.stale.Tone, t.stale.Points, t.stale.Align = widgets.Warning, 12, fyne.TextAlignCenter
	t.score, t.export = widgets.NewQuietButton("Score a file…", nil, w.scoreFile), w.menuButton("Export", w.exportItems)
	t.anyway = widgets.NewButton("Use it anyway", func() { w.Work.Attach(w.Work.Lost.Changed, true) })
	locate := widgets.NewButton("Locate…", func() {
		w.chooseFile("Locate the model's table", tableEndings, func(path string) { w.Work.Attach(format.FromFile(path), false) })
	})
	t.lost = widgets.NewNotice(widgets.Warning, widgets.Row(firstGrows, t.lostReason, t.anyway, locate))
	t.root = widgets.Column(nil, widgets.Row(secondGrows, t.tabs, t.stale, t.score, t.export, widgets.NewQuietButton("Save", nil, w.save)), t.lost)
	return t
}

func (t *toolbar) refresh() {
	work, stale := t.Work, ""
	if work.IsStale() && work.Live == nil {
		stale = "Out of date: train again"
	}
	t.stale.Set(stale)
	widgets.SetEnabled(t.score, work.Result != nil)
	widgets.SetEnabled(t.export, work.Result != nil)
	if widgets.SetVisible(t.lost, work.Lost != nil && !work.IsRunning(workspace.Loading)); work.Lost != nil {
		t.lostReason.Set(work.Lost.Reason + " The model and its form work without it.")
		widgets.SetVisible(t.anyway, work.Lost.Changed != nil)
	}
}
