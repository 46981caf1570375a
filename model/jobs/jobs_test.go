package jobs_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"go.uber.org/goleak"

	"logitlab/model/jobs"
	"logitlab/model/testkit"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// owner is a runner whose goroutine is the test's.
type owner struct {
	*jobs.Runner
	queue chan func()
	log   []string
}

func newOwner(t *testing.T) *owner {
	o := &owner{queue: make(chan func(), 1000)}
	o.Runner = jobs.NewRunner(func(f func()) { o.queue <- f })
	o.OnError = func(err error) { o.log = append(o.log, err.Error()) }
	t.Cleanup(o.Close)
	return o
}

func (o *owner) settle() string {
	for !o.IsIdle() {
		(<-o.queue)()
	}
	return fmt.Sprint(o.log)
}

// logging returns a task that waits to be released or cancelled, and whose result logs its name.
func (o *owner) logging(name string, release chan struct{}) jobs.Task {
	return func(ctx context.Context, _ *jobs.Job) (func(), error) {
		select {
		case <-release:
		case <-ctx.Done():
		}
		return func() { o.log = append(o.log, name) }, nil
	}
}

func released() chan struct{} {
	release := make(chan struct{})
	close(release)
	return release
}

func TestTheNewestJobWins(t *testing.T) {
	o := newOwner(t)
	lane, other := o.NewLane(jobs.NewestWins), o.NewLane(jobs.NewestWins)
	lane.OnResult = func() { o.log = append(o.log, "shown") }
	lane.Start("", o.logging("old", nil)).OnEnded = func() { o.log = append(o.log, "ended") }
	newest := lane.Start("", o.logging("new", released()))
	if lane.Current() != newest || other.Current() != nil {
		t.Error("the wrong job is current")
	}
	if got := o.settle(); got != "[ended new shown]" {
		t.Errorf("got %s", got)
	}
}

func TestJobsInOrderNeverOvertake(t *testing.T) {
	o, release := newOwner(t), make(chan struct{})
	lane := o.NewLane(jobs.InOrder)
	lane.Start("", o.logging("slow", release))
	lane.Start("", o.logging("quick", released()))
	o.NewLane(jobs.InOrder).Run(func() func() { return func() { close(release) } })
	if got := o.settle(); got != "[slow quick]" {
		t.Errorf("got %s", got)
	}
}

func TestFailuresAreReportedButCancellingIsNot(t *testing.T) {
	o := newOwner(t)
	lane := o.NewLane(jobs.InOrder)
	for _, err := range []error{errors.New("it broke"), context.Canceled} {
		apply := func() { t.Error("it was applied") }
		lane.Start("", func(context.Context, *jobs.Job) (func(), error) { return apply, err })
	}
	lane.Run(func() func() { panic("a slip") })
	if got := o.settle(); got != "[it broke a fault inside Logitlab stopped this step (a slip)]" {
		t.Errorf("got %s", got)
	}
}

func TestClosingWaitsOnlyForLastingJobs(t *testing.T) {
	o, saved := newOwner(t), 0
	o.NewLane(jobs.InOrder).Start("", o.logging("export", nil))
	saving := o.NewLane(jobs.Lasting)
	save := func(ctx context.Context, _ *jobs.Job) (func(), error) {
		time.Sleep(time.Millisecond)
		if ctx.Err() == nil {
			saved++
		}
		return nil, nil
	}
	saving.Start("", save)
	saving.Start("", save)
	o.Close()
	saving.Start("", save)
	o.After(0, func() { t.Error("a timer ran after closing") })
	for range 4 {
		(<-o.queue)()
	}
	if saved != 2 || o.log != nil {
		t.Errorf("%d saves ran, and %s was handed over", saved, o.log)
	}
}

func TestProgressIsPulledWhileANamedJobRuns(t *testing.T) {
	o, release := newOwner(t), make(chan struct{})
	lane := o.NewLane(jobs.NewestWins)
	o.OnProgress = func() {
		if job := lane.Current(); job != nil && o.log == nil {
			if name, share := job.Progress(); share > 0 {
				o.log = append(o.log, name)
				testkit.Near(t, "the share", share, 0.5, 0)
				close(release)
			}
		}
	}
	lane.Start("Reading", func(_ context.Context, job *jobs.Job) (func(), error) {
		job.Begin("Sorting")
		job.Advance(0.5)
		<-release
		job.Post(func() { o.log = append(o.log, "part") })
		return nil, nil
	})
	if got := o.settle(); got != "[Sorting part]" {
		t.Errorf("got %s", got)
	}
}
