// Package toolbar is the row of tabs, the ways to take a model elsewhere, and news about the table that it came from.
package toolbar

import (
	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/format"
	"logitlab/widgets"
)

// Host is what the toolbar asks of the window.
type Host interface {
	Save()
	ScoreFile()
	ExportItems() []*fyne.MenuItem
}

// View is the toolbar.
type View struct {
	ui.Pane
	work                  *workspace.Workspace
	stale, lostReason     *widgets.Text
	score, export, anyway *widgets.Button
	lost                  fyne.CanvasObject
}

// New returns the toolbar around the window's tabs.
func New(kit *ui.Kit, host Host, tabs fyne.CanvasObject) *View {
	work := kit.Work
	v := &View{
		work:       work,
		stale:      widgets.NewHeading(""),
		lostReason: widgets.NewParagraph(""),
		score:      widgets.NewQuietButton("Score a file…", nil, host.ScoreFile),
		export:     kit.MenuButton("Export", host.ExportItems),
		anyway:     widgets.NewButton("Use it anyway", func() { work.Attach(work.Lost.Changed, true) }),
	}
	v.stale.Tone = widgets.Warning
	v.stale.Points = 12
	v.stale.Align = fyne.TextAlignCenter
	locate := widgets.NewButton("Locate…", func() {
		kit.ChooseTable("Locate the model's table", func(path string) { work.Attach(format.FromFile(path), false) })
	})
	v.lost = widgets.NewNotice(widgets.Warning, widgets.Row(ui.FirstGrows, v.lostReason, v.anyway, locate))
	save := widgets.NewQuietButton("Save", nil, host.Save)
	v.Root = widgets.Column(nil, widgets.Row(ui.SecondGrows, tabs, v.stale, v.score, v.export, save), v.lost)
	return v
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	work, stale := v.work, ""
	if work.IsStale() && work.Live == nil {
		stale = "Out of date"
	}
	if stale != "" && work.Scored == nil { // the Scored tab takes the room for the advice
		stale += ": train again"
	}
	v.stale.Set(stale)
	widgets.SetEnabled(v.score, work.Result != nil)
	widgets.SetEnabled(v.export, work.Result != nil)
	widgets.SetVisible(v.lost, work.Lost != nil && !work.IsRunning(workspace.Loading))
	if work.Lost != nil {
		v.lostReason.Set(work.Lost.Reason + " The model and its form work without it.")
		widgets.SetVisible(v.anyway, work.Lost.Changed != nil)
	}
}
