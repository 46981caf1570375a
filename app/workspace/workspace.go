// Package workspace holds the open table, the settings, the models, undo and the background jobs.
//
// A Workspace belongs to one goroutine, the window's. Its methods never compute: they start jobs, whose
// results come back through the dispatcher. Views read its fields and change them only through its methods.
package workspace

import (
	"bytes"
	"encoding/json"
	"sync"

	"logitlab/model"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/table"
)

// Workspace is everything that one window shows.
type Workspace struct {
	work
	// OnChange is told when anything but progress has changed, and OnProgress many times a second while a job runs.
	OnChange, OnProgress func()
	// OnError is told why a job failed, and OnNotice what one has done.
	OnError  func(error)
	OnNotice func(string)
	// OnOpened is told of each file that has been opened or saved.
	OnOpened func(path string)

	// Program names this release.
	Program  string
	dispatch func(func())
	jobs     []*Job
	running  sync.WaitGroup
	closed   bool
	recovery *recovery
}

// work is the part of a workspace that opening another file replaces.
type work struct {
	// File is the table as it was read, and Table the same after preparation.
	// Both are nil before a table is open, and beside a model opened alone.
	File     *read.File
	Table    *table.Table
	Settings store.Settings
	// Order lists the rows as they are sorted for display, and is nil for the file's order.
	Order  *Order
	Result *Result
	// Live is set while a model is being trained.
	Live *model.Live
	// Tried holds the models trained on this table, the oldest first.
	Tried  []Attempt
	Scored *score.Result
	// Path is the model file, once there is one.
	Path string
	// Sample is set if the table is one.
	Sample *Sample
	// Lost is set when a saved model's table has moved or changed.
	Lost *Lost
	// Typed holds the prediction form's values by name, and Kept the cases set aside to compare.
	Typed Values
	Kept  []Values

	// link is the table that an opened model file points to.
	link *store.TableLink
	// pending holds settings whose table is still being made.
	pending    *store.Settings
	undo, redo []store.Settings
	// before is what the settings were until the last change.
	before store.Settings
	// saved is what there is no need to save.
	saved      snapshot
	nextNumber int
}

type snapshot struct {
	settings store.Settings
	model    *model.Model
}

// New returns an empty workspace. Dispatch must queue a function to run on the workspace's goroutine, and not wait for it.
func New(program string, dispatch func(func())) *Workspace {
	w := &Workspace{Program: program, dispatch: dispatch, OnChange: func() {}, OnProgress: func() {},
		OnError: func(error) {}, OnNotice: func(string) {}, OnOpened: func(string) {}}
	w.Settings.Cutoff = model.DefaultCutoff
	w.markSaved()
	return w
}

func (w *Workspace) changed() {
	w.scheduleRecovery()
	w.OnChange()
}

// same compares settings as they would be saved, so that an empty list equals none.
func same(a, b any) bool {
	text := func(value any) []byte {
		encoded, _ := json.Marshal(value) // settings hold only text and finite numbers
		return bytes.ReplaceAll(encoded, []byte(`"features":[]`), []byte(`"features":null`))
	}
	return bytes.Equal(text(a), text(b))
}

func sameTable(a, b store.Settings) bool {
	return same(a.Import, b.Import) && (len(a.Steps)+len(b.Steps) == 0 || same(a.Steps, b.Steps))
}

func sameModel(a, b store.Settings) bool { return sameTable(a, b) && same(a.Spec, b.Spec) }

// IsEmpty reports that neither a table nor a model is open.
func (w *Workspace) IsEmpty() bool { return w.Table == nil && w.Result == nil }

// Model returns the current model, or nil.
func (w *Workspace) Model() *model.Model {
	if w.Result == nil {
		return nil
	}
	return w.Result.Model
}

// IsStale reports that the model no longer matches the table or the settings.
func (w *Workspace) IsStale() bool {
	r := w.Result
	if r == nil || r.Model.Training == nil || w.Table == nil {
		return false
	}
	return !sameModel(r.Settings, w.Settings) || !r.Link.Matches(w.Table)
}

func (w *Workspace) markSaved() { w.saved = snapshot{w.Settings, w.Model()} }

// IsUnsaved reports work that closing would lose. Training a sample as it comes is not work.
func (w *Workspace) IsUnsaved() bool {
	return !w.IsEmpty() && (!same(w.Settings, w.saved.settings) || w.Model() != w.saved.model && (w.Sample == nil || w.Model() != nil && w.Model().Training == nil))
}

// Close stops every job but a save, waits for them all, and removes the recovery copy.
func (w *Workspace) Close() {
	w.closed = true
	for _, job := range w.jobs {
		if job.Kind != Saving {
			job.cancel()
		}
	}
	w.running.Wait()
	w.jobs = nil
	w.recovery.close()
}
