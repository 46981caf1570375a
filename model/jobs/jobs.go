// Package jobs runs slow work in the background, and brings its results back to one goroutine, the owner's.
// Everything but a Task and a Meter belongs to that goroutine.
package jobs

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"logitlab/model/kernel"
)

// Runner runs the jobs of any number of lanes.
type Runner struct {
	// OnError is told why a job failed. A panic in a job becomes an error.
	OnError func(error)
	// OnProgress is called many times a second while a job with a name runs.
	OnProgress func()

	dispatch func(func())
	jobs     []*Job
	running  sync.WaitGroup
	closed   bool
}

// NewRunner returns a runner. Dispatch must queue a function to run on the owner's goroutine, and not wait for it.
func NewRunner(dispatch func(func())) *Runner {
	return &Runner{dispatch: dispatch, OnError: func(error) {}, OnProgress: func() {}}
}

// Policy says what becomes of a lane's jobs when another is started.
type Policy int

// The policies.
const (
	// NewestWins cancels them, and drops whatever they still produce.
	NewestWins Policy = iota
	// InOrder lets them finish first.
	InOrder
	// Lasting is InOrder, and even closing the runner waits for them.
	Lasting
)

// Lane runs jobs of one kind, one at a time, in the order in which they were started.
type Lane struct {
	// OnResult, if set, is called after each result or error of the lane's jobs has been handed over.
	OnResult func()

	runner *Runner
	policy Policy
	// free is closed when the last job started has ended.
	free chan struct{}
}

// NewLane returns an empty lane.
func (r *Runner) NewLane(policy Policy) *Lane {
	l := &Lane{runner: r, policy: policy, free: make(chan struct{})}
	close(l.free)
	return l
}

// Task is the part of a job that runs in the background. Unless it fails, the function that it returns,
// which may be nil, then runs on the owner's goroutine.
type Task func(ctx context.Context, job *Job) (apply func(), err error)

// Job is a task that is waiting or running.
type Job struct {
	Meter
	// OnEnded, if set, is called however the job ends, before its result is applied.
	OnEnded func()

	lane   *Lane
	cancel context.CancelFunc
}

// Start begins a task. One with a name shows its progress.
func (l *Lane) Start(name string, task Task) *Job {
	r := l.runner
	if l.policy == NewestWins {
		l.Stop()
	}
	ctx, cancel := context.WithCancel(context.Background())
	job := &Job{lane: l, cancel: cancel}
	job.Begin(name)
	if r.closed {
		cancel()
		return job
	}
	r.jobs = append(r.jobs, job)
	before, after := l.free, make(chan struct{})
	l.free = after
	r.running.Go(func() {
		defer close(after)
		defer cancel()
		<-before
		apply, err := guarded(ctx, job, task)
		job.Post(func() { job.finish(apply, err) })
	})
	if name != "" {
		r.running.Go(func() { r.tick(ctx) })
		r.OnProgress()
	}
	return job
}

// Run is Start for quiet work that can neither fail nor be interrupted.
func (l *Lane) Run(work func() (apply func())) {
	l.Start("", func(context.Context, *Job) (func(), error) { return work(), nil })
}

func guarded(ctx context.Context, job *Job, task Task) (apply func(), err error) {
	defer kernel.Recover(&err)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return task(ctx, job)
}

// Post hands over a part of the result from the background, unless the job has been stopped by the time it arrives.
func (j *Job) Post(apply func()) {
	r := j.lane.runner
	r.dispatch(func() {
		if !slices.Contains(r.jobs, j) {
			return
		}
		apply()
		if j.lane.OnResult != nil {
			j.lane.OnResult()
		}
	})
}

func (j *Job) finish(apply func(), err error) {
	j.end()
	switch {
	case err == nil && apply != nil:
		apply()
	case err != nil && !errors.Is(err, context.Canceled):
		j.lane.runner.OnError(err)
	}
}

func (j *Job) end() {
	r := j.lane.runner
	r.jobs = slices.DeleteFunc(slices.Clone(r.jobs), func(other *Job) bool { return other == j })
	j.cancel()
	if j.OnEnded != nil {
		j.OnEnded()
	}
}

// tick asks for progress to be shown, never more often than the owner can show it.
func (r *Runner) tick(ctx context.Context) {
	ticker := time.NewTicker(80 * time.Millisecond)
	defer ticker.Stop()
	var queued atomic.Bool
	show := func() {
		queued.Store(false)
		if !r.closed {
			r.OnProgress()
		}
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if queued.CompareAndSwap(false, true) {
			r.dispatch(show)
		}
	}
}

// Stop cancels the lane's jobs. It takes effect at once: whatever they still produce is dropped.
func (l *Lane) Stop() {
	for _, job := range l.runner.jobs {
		if job.lane == l {
			job.end()
		}
	}
}

// Current returns the lane's oldest job, or nil.
func (l *Lane) Current() *Job {
	for _, job := range l.runner.jobs {
		if job.lane == l {
			return job
		}
	}
	return nil
}

// IsIdle reports that no job is running or waiting to be shown.
func (r *Runner) IsIdle() bool { return len(r.jobs) == 0 }

// After calls a function on the owner's goroutine after a delay, unless the runner has been closed by then.
func (r *Runner) After(delay time.Duration, call func()) *time.Timer {
	return time.AfterFunc(delay, func() {
		r.dispatch(func() {
			if !r.closed {
				call()
			}
		})
	})
}

// Close cancels every job that is not Lasting, and waits for them all. No result is handed over after it.
func (r *Runner) Close() {
	r.closed = true
	for _, job := range r.jobs {
		if job.lane.policy != Lasting {
			job.cancel()
		}
	}
	r.jobs = nil
	r.running.Wait()
}
