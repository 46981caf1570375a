package workspace

import (
	"context"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"strings"

	"logitlab/model/jobs"
	"logitlab/model/store"
)

// snapshot tells one state of the work from another.
type snapshot struct {
	settings store.Settings
	revision int
}

// neverSaved differs from every state.
var neverSaved = snapshot{revision: -1}

func (w *Workspace) snapshot() snapshot { return snapshot{w.Settings, w.revision} }

func (s snapshot) equals(other snapshot) bool {
	return s.revision == other.revision && store.Same(s.settings, other.settings)
}

// IsUnsaved reports work that closing would lose. Training a sample as it comes is not work.
func (w *Workspace) IsUnsaved() bool {
	now := w.snapshot()
	onlyTrainedASample := w.Sample != nil && w.Sample.Given == nil && w.Path == "" &&
		len(w.Tried) == 1 && w.Tried[0].Called == "" && w.Model().Training != nil
	if onlyTrainedASample {
		now.revision = w.saved.revision
	}
	return !w.IsEmpty() && !now.equals(w.saved)
}

// Name is what the work is called: its model file, or else its table.
func (w *Workspace) Name() string {
	switch {
	case w.Path != "":
		return filepath.Base(w.Path)
	case w.Table != nil:
		return w.Table.Name
	case w.link != nil:
		return w.link.Name
	case w.Result != nil:
		return "Given weights"
	}
	return ""
}

// saver returns a function that saves the work as it is now.
// A pasted table has no file to point to, so it gets one beside the model.
func (w *Workspace) saver() func(path string) (pastedPath string, err error) {
	project, file := w.Project(), w.File
	return func(path string) (pastedPath string, err error) {
		if file == nil || file.Source.Path != "" || file.Name != pastedName {
			return "", project.Save(path)
		}
		pastedPath = pastedPathBeside(path, file.Source.Bytes())
		if err := store.WriteBytes(pastedPath, file.Source.Bytes()); err != nil {
			return "", err
		}
		link := &store.TableLink{Name: filepath.Base(pastedPath), Path: pastedPath, Checksum: file.Checksum}
		return pastedPath, project.MovedTo(link).Save(path)
	}
}

// pastedPathBeside names a pasted table's file by its contents, so that it never replaces another table.
func pastedPathBeside(modelPath string, text []byte) string {
	stem := strings.TrimSuffix(modelPath, filepath.Ext(modelPath))
	return fmt.Sprintf("%s-table-%08x.txt", stem, crc32.ChecksumIEEE(text))
}

// Save writes the model file, and calls then if that worked. Saves land in the order in which they were asked for.
func (w *Workspace) Save(path string, then func()) {
	save, saved, opening := w.saver(), w.snapshot(), w.openings
	w.start(Saving, "Saving "+filepath.Base(path), func(context.Context, *jobs.Job) (func(), error) {
		pastedPath, err := save(path)
		notice := "Saved " + filepath.Base(path)
		if pastedPath != "" {
			notice += ", and the pasted table as " + filepath.Base(pastedPath)
		}
		return func() {
			if w.openings == opening { // other work may have been opened since
				w.Path = path
				w.saved = saved
			}
			w.OnOpened(path)
			w.OnNotice(notice)
			then()
		}, err
	})
}
