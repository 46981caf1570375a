package app

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/store"
)

// Open opens a table or a saved model. The dialog, a drop, a pasted path, a recent file and an argument all come here.
func (w *Window) Open(path string) { w.unlessUnsaved(func() { w.Work.Open(path) }) }

// Browse asks for a file to open.
func (w *Window) Browse() { w.kit.ChooseTable("Open a table or a model", w.Open, store.Extension) }

func (w *Window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		w.Open(files[0].Path())
	}
}

// Paste opens the clipboard's table, or the file that it names.
func (w *Window) Paste() {
	text := w.kit.Clipboard().Content()
	line := strings.TrimSpace(text)
	switch {
	case line == "":
		w.status.Notify("The clipboard holds no text. Copy a table or a file's path first.")
	case !strings.ContainsAny(line, "\r\n") && filepath.IsAbs(ui.TypedPath(line)):
		w.Open(ui.TypedPath(line))
	default:
		w.unlessUnsaved(func() { w.Work.Paste(text) })
	}
}

// OpenSample opens a bundled table.
func (w *Window) OpenSample(sample *workspace.Sample) {
	w.unlessUnsaved(func() { w.Work.OpenSample(sample) })
}

func (w *Window) remember(path string) {
	w.kit.Preferences.AddRecent(path)
	w.SetMainMenu(w.mainMenu())
}

// unlessUnsaved does something that would lose the open work, once that is saved or given up.
func (w *Window) unlessUnsaved(then func()) {
	w.kit.FinishTyping()
	if !w.Work.IsUnsaved() {
		then()
		return
	}
	w.kit.Ask("Save your work first?", "The model and the settings for "+w.Work.Name()+" have not been saved.",
		ui.Always("Don't save", then), ui.Cancel, ui.Always("Save", func() { w.saveThen(then) }))
}

// Save saves the work, and asks where if it has no file yet.
func (w *Window) Save() { w.saveThen(func() {}) }

func (w *Window) saveThen(then func()) {
	w.kit.FinishTyping()
	if w.Work.Path == "" {
		w.saveAs(then)
	} else {
		w.Work.Save(w.Work.Path, then)
	}
}

func (w *Window) saveAs(then func()) {
	save := func(path string) { w.Work.Save(path, then) }
	w.kit.ChooseDestination("Save the model and its settings", "", save, store.Extension)
}

// KeepRecoveryIn keeps a copy of unsaved work in a folder, and offers back any that a crash left there.
func (w *Window) KeepRecoveryIn(folder string) {
	left, err := w.Work.KeepRecoveryIn(folder)
	if err != nil {
		w.status.Notify("Unsaved work cannot be kept safe from a crash: " + err.Error())
	}
	if left == nil {
		return
	}
	words := "Logitlab stopped on " + left.When.Format("2 January at 15:04") + " with work that had not been saved."
	bringBack := ui.Always("Bring it back", func() { w.unlessUnsaved(func() { w.Work.Recover(left) }) })
	dialog := w.kit.Ask("Bring back your unsaved work?", words, ui.Always("Discard it", left.Discard), bringBack)
	dialog.Lasting = true
}

// ScoreFile asks for a table to score.
func (w *Window) ScoreFile() {
	w.kit.ChooseTable("Choose a table to score", func(path string) {
		w.Work.Score(format.FromFile(path), read.Options{})
	})
}
