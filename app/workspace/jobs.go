package workspace

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"logitlab/model/kernel"
)

// Kind is what a job does. A new job cancels the last of its kind, except that saves and exports all run to the end.
type Kind int

// The kinds of job, in the order in which their progress deserves to be shown.
const (
	Loading Kind = iota
	Training
	Scoring
	Saving
	Exporting
	Sorting
	Studying
	// The quiet ones show no progress.
	choosing
	drawing
	recovering
)

// Job is work that runs in the background.
type Job struct {
	Kind  Kind
	name  atomic.Pointer[string]
	share atomic.Uint64

	workspace *Workspace
	cancel    context.CancelFunc
	// ended runs on the workspace's goroutine however the job ends, before its result is applied.
	ended func()
}

// Progress says what the job is doing and how much of that is done.
func (j *Job) Progress() (name string, share float64) {
	if live := j.workspace.Live; j.Kind == Training && live != nil {
		if now := live.Snapshot(); now.Stage != "" {
			return now.Stage, now.Share
		}
	}
	return *j.name.Load(), math.Float64frombits(j.share.Load())
}

func (j *Job) begin(name string) {
	j.name.Store(&name)
	j.advance(0)
}

func (j *Job) advance(share float64) { j.share.Store(math.Float64bits(share)) }

// post applies a result on the workspace's goroutine, unless the job has been cancelled by then.
func (j *Job) post(apply func()) {
	w := j.workspace
	w.dispatch(func() {
		if slices.Contains(w.jobs, j) && !w.closed {
			apply()
			w.changed()
		}
	})
}

// task is the part of a job that runs in the background. It must not touch the workspace; the function that it returns may.
type task func(ctx context.Context, job *Job) (apply func(), err error)

func (w *Workspace) start(kind Kind, name string, run task) *Job {
	if kind != Saving && kind != Exporting {
		w.stop(kind)
	}
	ctx, cancel := context.WithCancel(context.Background())
	job := &Job{Kind: kind, workspace: w, cancel: cancel, ended: func() {}}
	if job.begin(name); w.closed {
		cancel()
		return job
	}
	w.jobs = append(w.jobs, job)
	w.running.Go(func() {
		defer cancel()
		apply, err := guarded(ctx, job, run)
		job.post(func() {
			w.remove(job)
			if err == nil && apply != nil {
				apply()
			} else if err != nil && !errors.Is(err, context.Canceled) {
				w.OnError(err)
			}
		})
	})
	if kind < choosing {
		w.running.Go(func() { w.tick(ctx) })
		w.OnProgress()
	}
	return job
}

func guarded(ctx context.Context, job *Job, run task) (apply func(), err error) {
	defer kernel.Recover(&err)
	return run(ctx, job)
}

// tick asks for progress to be shown, never more often than the window can show it.
func (w *Workspace) tick(ctx context.Context) {
	ticker := time.NewTicker(80 * time.Millisecond)
	defer ticker.Stop()
	var queued atomic.Bool
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if queued.CompareAndSwap(false, true) {
			w.dispatch(func() {
				if queued.Store(false); !w.closed {
					w.OnProgress()
				}
			})
		}
	}
}

func (w *Workspace) remove(job *Job) {
	w.jobs = slices.DeleteFunc(slices.Clone(w.jobs), func(other *Job) bool { return other == job })
	job.cancel()
	job.ended()
}

func (w *Workspace) stop(kinds ...Kind) {
	for _, job := range w.jobs {
		if slices.Contains(kinds, job.Kind) {
			w.remove(job)
		}
	}
}

// Cancel stops the jobs of a kind. It takes effect at once: whatever they still produce is dropped.
func (w *Workspace) Cancel(kind Kind) {
	w.stop(kind)
	w.changed()
}

// Foremost returns the running job whose progress matters most, or nil.
func (w *Workspace) Foremost() (first *Job) {
	for _, job := range w.jobs {
		if job.Kind < choosing && (first == nil || job.Kind < first.Kind) {
			first = job
		}
	}
	return first
}

// IsRunning reports whether there is a job of a kind.
func (w *Workspace) IsRunning(kind Kind) bool {
	return slices.ContainsFunc(w.jobs, func(job *Job) bool { return job.Kind == kind })
}

// IsIdle reports that no job is running.
func (w *Workspace) IsIdle() bool { return len(w.jobs) == 0 }
