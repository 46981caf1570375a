package formula

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/table"
)

// blockRows keeps all of a formula's steps in the cache.
const blockRows = 1024

// Runner works out a formula a column at a time. It is for one goroutine.
type Runner struct {
	steps []table.Operation
	// values holds a block of each step's.
	values [][]float64
}

// NewRunner takes a formula that has passed Check.
func NewRunner(f *table.Formula) *Runner {
	return &Runner{steps: f.Steps, values: make([][]float64, len(f.Steps))}
}

// Run fills results, with NaN where there is none. Load copies an operand's values from a row on.
func (r *Runner) Run(results []float64, load func(operand, from int, into []float64)) {
	for from := 0; from < len(results); from += blockRows {
		block := results[from:min(len(results), from+blockRows)]
		for at, step := range r.steps {
			if cap(r.values[at]) < len(block) {
				r.values[at] = make([]float64, len(block))
			}
			into := r.values[at][:len(block)]
			if step.Name == opLoad {
				load(step.Uses[0], from, into)
				setEach(into, into, bounded)
			} else {
				apply(step, r.values, into)
			}
		}
		// Adding 0 takes the minus off a zero, which would otherwise make a level of its own.
		setEach(block, r.values[len(r.steps)-1], func(x float64) float64 { return x + 0 })
	}
}

func setEach(into, from []float64, value func(float64) float64) {
	for i := range into {
		into[i] = value(from[i])
	}
}

// apply works out a step from the values of the earlier ones.
func apply(step table.Operation, values [][]float64, into []float64) {
	switch step.Name {
	case opConstant:
		setEach(into, into, func(float64) float64 { return numberAt(step, 0) })
	case opPick:
		setEach(into, values[step.Uses[0]], func(level float64) float64 { return numberAt(step, level) })
	case opSum:
		clear(into)
		for i, at := range step.Uses {
			floats.AddScaled(into, math.Copysign(1, step.Numbers[i]), values[at][:len(into)])
		}
	default:
		last := len(step.Uses) - 1
		x, y, z := values[step.Uses[0]], values[step.Uses[min(1, last)]], values[step.Uses[last]]
		compute := operations[step.Name].apply
		for i := range into {
			into[i] = compute(x[i], y[i], z[i])
		}
	}
}

func numberAt(step table.Operation, position float64) float64 {
	if position >= 0 && position < float64(len(step.Numbers)) {
		return step.Numbers[int(position)]
	}
	return math.NaN()
}
