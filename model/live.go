package model

import (
	"slices"
	"sync"

	"logitlab/model/solve"
)

// Live records a training run, so that a display can pull its newest state at its own pace.
type Live struct {
	lock     sync.Mutex
	snapshot Snapshot
	latest   solve.Step
	// floor is the share of the work that earlier stages took.
	floor float64
}

// Snapshot is the state of a run.
type Snapshot struct {
	Stage string
	Share float64
	// Trace ends with the newest iteration.
	Trace []solve.Step
	// Fit has no Model yet, but can give one for the weights of any step. It is nil until iterating starts.
	Fit *Fit
}

// Snapshot returns the newest state.
func (l *Live) Snapshot() Snapshot {
	l.lock.Lock()
	defer l.lock.Unlock()
	snapshot := l.snapshot
	if snapshot.Trace = slices.Clip(snapshot.Trace); l.latest.Weights != nil && !keeps(l.latest.Iteration) {
		snapshot.Trace = append(snapshot.Trace, l.latest)
	}
	return snapshot
}

// keeps thins a trace to the first hundred iterations and then those with two
// significant digits, so that a billion iterations leave about 700.
func keeps(iteration int) bool {
	for iteration >= 100 && iteration%10 == 0 {
		iteration /= 10
	}
	return iteration < 100
}

func (l *Live) begin(fit Fit) solve.Observer {
	if l == nil {
		return nil
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	l.floor, l.latest = l.snapshot.Share, solve.Step{}
	l.snapshot = Snapshot{Stage: "Training", Share: l.floor, Fit: &fit}
	return l.record
}

func (l *Live) record(step solve.Step) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.latest = step; keeps(step.Iteration) {
		l.snapshot.Trace = append(l.snapshot.Trace, step)
	}
	l.snapshot.Share = max(l.snapshot.Share, l.floor+(1-l.floor)*step.Share)
}

// recordStage records a step of a run that has no fit to show until it ends.
func (l *Live) recordStage(stage string, step solve.Step) {
	if l != nil {
		l.advance(stage, 0)
		l.record(step)
	}
}

func (l *Live) advance(stage string, share float64) {
	if l == nil {
		return
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	l.snapshot.Stage = stage
	l.snapshot.Share += share
}
