package app

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/workspace"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/plotting"
)

// Open opens a table or a saved model. The dialog, a drop, a pasted path, a recent file and an argument all come here.
func (w *Window) Open(path string) { w.unlessUnsaved(func() { w.Work.Open(path) }) }

func (w *Window) browse() {
	w.chooseFile("Open a table or a model", append([]string{store.Extension}, tableEndings...), w.Open)
}

func (w *Window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		w.Open(files[0].Path())
	}
}

// paste opens the clipboard's table, or the file that it names.
func (w *Window) paste() {
	text := w.preferences.Clipboard().Content()
	switch line := strings.TrimSpace(text); {
	case line == "":
		w.status.notify("The clipboard holds no text. Copy a table or a file's path first.")
	case !strings.ContainsAny(line, "\r\n") && filepath.IsAbs(typedPath(line)):
		w.Open(typedPath(line))
	default:
		w.unlessUnsaved(func() { w.Work.Paste(text) })
	}
}

func (w *Window) openSample(sample *workspace.Sample) {
	w.unlessUnsaved(func() { w.Work.OpenSample(sample) })
}

func (w *Window) remember(path string) {
	w.preferences.addRecent(path)
	w.SetMainMenu(w.mainMenu())
}

// unlessUnsaved does something that would lose the open work, once that is saved or given up.
func (w *Window) unlessUnsaved(then func()) {
	if w.finishTyping(); !w.Work.IsUnsaved() {
		then()
		return
	}
	w.ask("Save your work first?", "The model and the settings for "+w.Work.Name()+" have not been saved.",
		always("Don't save", then), cancel, always("Save", func() { w.saveThen(then) }))
}

func (w *Window) save() { w.saveThen(func() {}) }

func (w *Window) saveThen(then func()) {
	if w.finishTyping(); w.Work.Path != "" {
		w.Work.Save(w.Work.Path, then)
	} else {
		w.saveAs(then)
	}
}

func (w *Window) saveAs(then func()) {
	w.chooseDestination("Save the model and its settings", "", func(path string) { w.Work.Save(path, then) }, store.Extension)
}

// KeepRecoveryIn keeps a copy of unsaved work in a folder, and offers back any that a crash left there.
func (w *Window) KeepRecoveryIn(folder string) {
	left, err := w.Work.KeepRecoveryIn(folder)
	if err != nil {
		w.status.notify("Unsaved work cannot be kept safe from a crash: " + err.Error())
	}
	if left != nil {
		w.ask("Bring back your unsaved work?", "Logitlab stopped on "+left.When.Format("2 January at 15:04")+" with work that had not been saved.",
			always("Discard it", left.Discard), always("Bring it back", func() { w.unlessUnsaved(func() { w.Work.Recover(left) }) })).lasting = true
	}
}

func (w *Window) scoreFile() {
	w.chooseFile("Choose a table to score", tableEndings, func(path string) { w.Work.Score(format.FromFile(path), read.Options{}) })
}

func (w *Window) exportItems() []*fyne.MenuItem {
	labels := map[export.Format]string{
		export.Calculator: "Calculator for colleagues (HTML)",
		export.SQL:        "SQL for SQLite, PostgreSQL or DuckDB",
		export.SparkSQL:   "SQL for Spark",
		export.Python:     "Python function",
		export.Workbook:   "Excel workbook with formulas",
		export.R:          "R script that repeats the fit",
	}
	items := []*fyne.MenuItem{fyne.NewMenuItem("Report (HTML)…", w.withModel(func() {
		w.chooseDestination("Save the report", "-report", w.Work.WriteReport, ".html")
	}))}
	for _, format := range export.Formats {
		suffix := map[export.Format]string{export.Calculator: "-calculator", export.Workbook: "-model", export.Python: "_model", export.SparkSQL: "-spark"}[format]
		items = append(items, fyne.NewMenuItem(labels[format]+"…", w.withModel(func() {
			w.chooseDestination("Export: "+labels[format], suffix, func(path string) { w.Work.Export(path, format) }, format.Extension())
		})))
	}
	return items
}

// savePlot saves a figure as it is now, in the format that the chosen name asks for.
func (w *Window) savePlot(name string, figure plotting.Figure, zoom *plotting.Window, endings ...string) {
	page := plotting.ForPaper(zoom)
	if forest, is := figure.(plotting.Forest); is {
		page.Height = forest.Height()
	}
	w.chooseDestination("Save the plot", "-"+name, func(path string) {
		w.Work.Write(path, func(_ context.Context, out io.Writer) error {
			if hasEnding(path, []string{".svg"}) {
				return page.WriteSVG(out, figure)
			}
			return page.WritePNG(out, figure)
		})
	}, endings...)
}
