package kernel

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Workers is the number of goroutines that Each uses for so many jobs.
func Workers(jobs int) int { return max(1, min(jobs, runtime.GOMAXPROCS(0), runtime.NumCPU())) }

type sparing struct{}

// Sparing returns a context whose jobs leave one core free, for work that the user is not waiting for.
func Sparing(ctx context.Context) context.Context { return context.WithValue(ctx, sparing{}, true) }

type alone struct{}

// Alone returns a context whose jobs stay on their caller's goroutine, for work that already runs once on every core.
func Alone(ctx context.Context) context.Context { return context.WithValue(ctx, alone{}, true) }

// Each runs jobs 0 to count-1 on all cores, and stops at the first error or
// on cancellation. Calls with the same worker number never overlap.
func Each(ctx context.Context, count int, run func(worker, job int) error) error {
	if count == 1 {
		if err := ctx.Err(); err != nil {
			return err
		}
		return run(0, 0)
	}
	var next atomic.Int64
	var group errgroup.Group
	work := func(worker int) (err error) {
		defer next.Store(int64(count))
		defer Recover(&err)
		for job := int(next.Add(1)) - 1; job < count && err == nil; job = int(next.Add(1)) - 1 {
			if err = ctx.Err(); err == nil {
				err = run(worker, job)
			}
		}
		return err
	}
	workers := Workers(count)
	if ctx.Value(sparing{}) != nil {
		workers = min(workers, Workers(math.MaxInt)-1)
	}
	if ctx.Value(alone{}) != nil {
		workers = 1
	}
	for worker := 1; worker < workers; worker++ {
		group.Go(func() error { return work(worker) })
	}
	err := work(0)
	if others := group.Wait(); err == nil {
		err = others
	}
	return err
}

// Recover, when deferred, turns a panic into an error, so that a fault in a
// background goroutine cannot take the user's work down with the program.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("a fault inside Logitlab stopped this step (%v)", cause)
	}
}
