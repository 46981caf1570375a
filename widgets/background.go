package widgets

import (
	"sync"

	"logitlab/model/kernel"
)

// Background runs widgets' slow work off the window's goroutine.
type Background struct {
	// Dispatch queues a function to run on the window's goroutine.
	Dispatch func(func())
	OnError  func(error)
	running  sync.WaitGroup
	pending  int
}

// Run calls work in the background, and then done on the window's goroutine, even if work panicked.
func (b *Background) Run(work, done func()) {
	b.pending++
	b.running.Go(func() {
		var err error
		defer b.Dispatch(func() {
			if b.pending--; err != nil {
				b.OnError(err)
			}
			done()
		})
		defer kernel.Recover(&err)
		work()
	})
}

// IsIdle reports that no work is running or waiting to be shown.
func (b *Background) IsIdle() bool { return b.pending == 0 }

// Wait returns once no work is running.
func (b *Background) Wait() { b.running.Wait() }
