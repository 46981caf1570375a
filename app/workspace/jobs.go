package workspace

import "logitlab/model/jobs"

// Kind is what a job does. A new job cancels the last of its kind, except that saves and exports run in turn.
type Kind int

// The kinds of job, in the order in which their progress deserves to be shown.
const (
	Loading Kind = iota
	Training
	Scoring
	Saving
	Exporting
	Sorting
	Contesting
	Studying
	// The quiet ones show no progress.
	choosing
	drawing
	recovering
	kinds
)

func (w *Workspace) makeLanes() {
	policies := map[Kind]jobs.Policy{Saving: jobs.Lasting, Exporting: jobs.InOrder}
	for kind := range kinds {
		w.lanes[kind] = w.Runner.NewLane(policies[kind])
		w.lanes[kind].OnResult = w.changed
	}
}

// start begins a job. Its task must not touch the workspace; the function that it returns may.
func (w *Workspace) start(kind Kind, name string, task jobs.Task) *jobs.Job {
	return w.lanes[kind].Start(name, task)
}

func (w *Workspace) stop(stopped ...Kind) {
	for _, kind := range stopped {
		w.lanes[kind].Stop()
	}
}

// Cancel stops the jobs of a kind. It takes effect at once: whatever they still produce is dropped.
func (w *Workspace) Cancel(kind Kind) {
	w.stop(kind)
	w.changed()
}

// Job is a running job, for showing its progress. The zero value is none.
type Job struct {
	*jobs.Job
	Kind Kind
}

// Foremost returns the running job whose progress matters most.
func (w *Workspace) Foremost() (job Job, running bool) {
	for kind := range choosing {
		if current := w.lanes[kind].Current(); current != nil {
			return Job{Job: current, Kind: kind}, true
		}
	}
	return Job{}, false
}

// IsRunning reports whether there is a job of a kind.
func (w *Workspace) IsRunning(kind Kind) bool { return w.lanes[kind].Current() != nil }

// IsIdle reports that no job is running, here or in a view.
func (w *Workspace) IsIdle() bool { return w.Runner.IsIdle() }
