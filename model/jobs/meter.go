package jobs

import (
	"math"
	"sync/atomic"
)

// Meter holds what a job is doing and how far it has come. One goroutine writes it, and a display pulls from another.
type Meter struct {
	name  atomic.Pointer[string]
	share atomic.Uint64
}

// Begin starts a named step.
func (m *Meter) Begin(name string) {
	m.name.Store(&name)
	m.Advance(0)
}

// Advance sets the share of the step that is done.
func (m *Meter) Advance(share float64) { m.share.Store(math.Float64bits(share)) }

// Progress returns the step's name and share.
func (m *Meter) Progress() (name string, share float64) {
	if begun := m.name.Load(); begun != nil {
		name = *begun
	}
	return name, math.Float64frombits(m.share.Load())
}
