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

// Latest runs one piece of work at a time, and of those that wait only the newest.
type Latest struct {
	*Background
	busy bool
	next func()
}

// Run calls work in the background, and then the function that it returns, unless newer work has been asked for by then.
func (l *Latest) Run(work func() (show func())) {
	if l.busy {
		l.next = func() { l.Run(work) }
		return
	}
	var show func()
	l.busy = true
	l.Background.Run(func() { show = work() }, func() {
		next := l.next
		if l.busy, l.next = false, nil; next != nil {
			next()
		} else if show != nil {
			show()
		}
	})
}
