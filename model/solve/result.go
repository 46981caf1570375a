package solve

import "math"

// Status tells why a run stopped.
type Status string

// The ways in which a run stops.
const (
	Converged Status = "converged"
	// StoppedShort is a run that used up its iterations while the cost was still falling.
	StoppedShort Status = "stopped-short"
	// Unsteady is a run whose steps were too long for the cost to settle.
	Unsteady Status = "unsteady"
	// Diverged is a run whose cost ended higher than it began.
	Diverged Status = "diverged"
	// Separated is a run that found the cost to have no minimum at finite weights.
	Separated Status = "separated"
)

// Result is where a run ended.
type Result struct {
	Point
	Status     Status
	Iterations int
	// Free marks the weights that were fitted. The others are zero.
	Free []bool
	// Factor is that of the Hessian, where the solver gives standard errors.
	Factor *Factor
	// Separation is set with the status Separated.
	Separation *Separation
}

// Step is the state after an iteration. Iteration 0 is the start.
type Step struct {
	Iteration int `csv:"iteration"`
	// Loss is the mean log-loss on all rows.
	Loss float64 `csv:"cost"`
	// Weights are never changed afterwards.
	Weights []float64 `csv:"-"`
	// Share estimates how much of the run is done.
	Share float64 `csv:"-"`
}

// Observer is told of every iteration. It may be nil.
type Observer func(Step)

func (o Observer) tell(iteration int, at Point, share float64) {
	if o != nil {
		o(Step{Iteration: iteration, Loss: at.Loss, Weights: at.Weights, Share: share})
	}
}

// closeness is how far a measure has come from 1 towards its tolerance, on a log scale.
func closeness(measure, tolerance float64) float64 {
	if measure >= 1 || tolerance <= 0 || tolerance >= 1 {
		return 0
	}
	return min(1, math.Log(max(measure, tolerance))/math.Log(tolerance))
}
