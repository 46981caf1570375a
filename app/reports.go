package app

import "fyne.io/fyne/v2"

// reportItems starts the Export menu.
func (w *Window) reportItems() []*fyne.MenuItem {
	item := func(label, ending string) *fyne.MenuItem {
		return fyne.NewMenuItem(label, w.exporting(func() {
			w.kit.ChooseDestination("Save the report", "-report", w.Work.WriteReport, ending)
		}))
	}
	return []*fyne.MenuItem{item("Report for a paper (Word)…", ".docx"), item("Report (HTML)…", ".html")}
}
