package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/ui"
	"logitlab/model/export"
	"logitlab/model/store"
	"logitlab/widgets"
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
		action := func() { w.kit.ChooseDestination("Export: "+naming.label, naming.suffix, write, kind.Extension()) }
		if kind == export.Calculator {
			action = w.askingForCover(action)
		}
		items = append(items, fyne.NewMenuItem(naming.label+"…", w.exporting(action)))
	}
	return items
}

// askingForCover returns an action that first asks what the calculator says of itself.
func (w *Window) askingForCover(then func()) func() {
	return func() {
		m := w.Work.Model()
		shown := w.Work.Settings.Cover.For(m)
		title := ui.FilledField("", shown.Title)
		description := widget.NewMultiLineEntry()
		description.Wrapping = fyne.TextWrapWord
		description.SetText(shown.Description)
		body := widgets.Column(nil,
			widgets.Above("Title", title),
			widgets.Above("Description: what it tells, and for whom it holds", description),
			widgets.NewNote("Its fields take the labels and units of the Data tab. It holds no rows of your table."))
		w.kit.ShowDialog("What the calculator says of itself", 500, body, ui.Cancel, ui.Always("Next", func() {
			w.Work.SetCover(store.Cover{Title: title.Text, Description: description.Text}.OwnWords(m))
			then()
		}))
		w.kit.Focus(title)
	}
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
