// Package workspace holds the open table, the settings, the models, undo and the background jobs.
//
// A Workspace belongs to one goroutine, the window's. Its methods never compute: they start jobs, whose
// results come back through the dispatcher. Views read its fields and change them only through its methods.
package workspace

import (
	"logitlab/model"
	"logitlab/model/jobs"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/table"
)

// Workspace is everything that one window shows.
type Workspace struct {
	work
	// Runner also serves the views, for their own slow work.
	Runner *jobs.Runner
	// OnChange is told when anything but progress has changed.
	OnChange func()
	// OnError is told why a job failed, and OnNotice what one has done.
	OnError  func(error)
	OnNotice func(string)
	// OnOpened is told of each file that has been opened or saved.
	OnOpened func(path string)

	// Program names this release.
	Program  string
	lanes    [kinds]*jobs.Lane
	recovery *recovery
	// openings counts the times that the work has been replaced.
	openings int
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
	// Tried holds every model of this work, the oldest first. It is replaced, never changed.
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
	saved snapshot
	// revision counts the changes to the models and their figures.
	revision int
}

// New returns an empty workspace.
// Dispatch must queue a function to run on the workspace's goroutine, and not wait for it.
func New(program string, dispatch func(func())) *Workspace {
	w := &Workspace{
		Runner:   jobs.NewRunner(dispatch),
		Program:  program,
		OnChange: func() {},
		OnError:  func(error) {},
		OnNotice: func(string) {},
		OnOpened: func(string) {},
	}
	w.Runner.OnError = func(err error) { w.OnError(err) }
	w.makeLanes()
	w.Settings.Cutoff = model.DefaultCutoff
	w.saved = w.snapshot()
	return w
}

func (w *Workspace) changed() {
	w.scheduleRecovery()
	w.OnChange()
}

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
	return !r.Settings.SameModel(w.Settings) || !r.Link.Matches(w.Table)
}

// Study is the current model's results, or nil.
func (w *Workspace) Study() *study.Study {
	if w.Result == nil {
		return nil
	}
	return w.Result.Study
}

// Target is the column to predict, or nil.
func (w *Workspace) Target() *table.Column {
	if w.Table == nil {
		return nil
	}
	column, err := w.Table.Column(w.Settings.Spec.Target)
	if err != nil {
		return nil
	}
	return column
}

// Close stops every job but a save, waits for them all, and removes the recovery copy.
func (w *Workspace) Close() {
	w.Runner.Close()
	w.recovery.close()
}
