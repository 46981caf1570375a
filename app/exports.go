package app

import (
	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model/export"
)

// exports holds each export's label, and what is added to the work's name to name its file.
var exports = map[export.Format]struct{ label, suffix string }{
	export.Calculator: {"Calculator for colleagues (HTML)", "-calculator"},
	export.SQL:        {"SQL for SQLite, PostgreSQL or DuckDB", ""},
	export.SparkSQL:   {"SQL for Spark", "-spark"},
	export.Python:     {"Python function", "_model"},
	export.Workbook:   {"Excel workbook with formulas", "-model"},
	export.R:          {"R script that repeats the fit", ""},
}

// ExportItems is the Export menu.
func (w *Window) ExportItems() []*fyne.MenuItem {
	items := w.reportItems()
	for _, kind := range export.Formats {
		naming := exports[kind]
		write := func(path string) { w.Work.Export(path, kind) }
		items = append(items, fyne.NewMenuItem(naming.label+"…", w.exporting(func() {
			w.kit.ChooseDestination("Export: "+naming.label, naming.suffix, write, kind.Extension())
		})))
	}
	return items
}

// exporting returns an action that needs a model, and asks first if the choices in view are no longer its own.
func (w *Window) exporting(action func()) func() {
	const words = "Your choices have changed since it was trained. The export would hold the model as it was then."
	return w.kit.WithModel(func() {
		w.kit.FinishTyping()
		if !w.Work.IsStale() {
			action()
			return
		}
		w.kit.Ask("This model is out of date", words,
			ui.Always("Export it as it was", action), ui.Cancel, ui.Always("Train again", w.Train))
	})
}
