package app

import "fyne.io/fyne/v2"

// reportItems starts the Export menu.
func (w *Window) reportItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{fyne.NewMenuItem("Report (HTML)…", w.exporting(func() {
		w.kit.ChooseDestination("Save the report", "-report", w.Work.WriteReport, ".html")
	}))}
}
