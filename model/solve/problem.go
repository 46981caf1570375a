// Package solve finds weights for a design: by Newton's method, by gradient
// descent, or under a penalty. Costs are means over the individuals.
package solve

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Problem is a design and the family that links its scores to classes. It
// keeps working space, so it serves one goroutine at a time.
type Problem struct {
	Data   design.Data
	Family Family
	// Totals counts the individuals in each class, and Total all of them.
	Totals []float64
	Total  float64
	// LeftOut marks the slots whose weights are held at zero, and may be nil.
	LeftOut []bool

	// A pass and its sums are kept for each of: without and with the Hessian.
	passes  [2]*design.Pass
	sums    [2][]float64
	scratch []*scratch
	// null is the fit of the offset alone, once that has been needed.
	null *Point
}

// NewProblem returns the problem of fitting a family to data.
func NewProblem(data design.Data, family Family) *Problem {
	totals := data.ClassTotals(family.Classes())
	return &Problem{Data: data, Family: family, Totals: totals, Total: floats.Sum(totals)}
}

// Clone returns the same problem for use on another goroutine.
func (p *Problem) Clone() *Problem {
	return &Problem{Data: p.Data, Family: p.Family, Totals: p.Totals, Total: p.Total, LeftOut: p.LeftOut, null: p.null}
}

// on returns the same problem with other data.
func (p *Problem) on(data design.Data) *Problem {
	other := NewProblem(data, p.Family)
	other.LeftOut = p.LeftOut
	return other
}

// Size is the number of weights.
func (p *Problem) Size() int { return p.Family.size(len(p.Data.Slots)) }

// Estimable marks the weights that are neither left out nor held at zero by the coding itself.
// An offset's weight is held at zero too, since the families add the offset to the scores themselves.
func (p *Problem) Estimable() []bool {
	free := make([]bool, p.Size())
	for i := range free {
		free[i] = true
		if at := p.SlotOf(i); at > 0 {
			slot := &p.Data.Slots[at]
			isHeld := slot.Reference || p.Data.Terms[slot.Term].IsOffset()
			free[i] = !isHeld && (p.LeftOut == nil || !p.LeftOut[at])
		}
	}
	free[0] = p.Family.hasFirstIntercept()
	return free
}

// SlotOf returns the slot that a weight multiplies, or -1 for a threshold.
func (p *Problem) SlotOf(weight int) int {
	slots := len(p.Data.Slots)
	if weight >= p.Family.scores()*slots {
		return -1
	}
	return weight % slots
}

// Point is a set of weights with the cost and its derivatives there.
type Point struct {
	Weights, Gradient []float64
	// Hessian is nil unless it was asked for.
	Hessian []float64
	// Cost is what is being minimised, and Loss its part without any penalty.
	Cost, Loss float64
	// Noise is how far rounding may have moved the cost, where that can be more than usual.
	Noise float64
}

// objective evaluates a cost, with its Hessian if asked.
type objective func(ctx context.Context, weights []float64, hessian bool) (Point, error)

// sums is where a family adds up a block: the loss, the gradient and, if there is room, the Hessian's parts.
type sums []float64

// scratch is one worker's space for a value per row.
type scratch struct {
	columns [][]float64
	gram    []float64
}

func (p *Problem) newScratch(block *design.Block) *scratch {
	s := &scratch{gram: block.NewGramScratch(), columns: make([][]float64, p.Family.scratchColumns())}
	for i := range s.columns {
		s.columns[i] = make([]float64, p.Data.BlockRows())
	}
	return s
}

// accumulate runs add over all blocks, and returns the total of what it added up.
func (p *Problem) accumulate(ctx context.Context, hessian bool, add func(*design.Block, design.Observations, sums, *scratch)) (sums, error) {
	which, size := 0, 1+p.Size()
	if hessian {
		which, size = 1, size+p.Family.hessianSums(p.Data.Transform)
	}
	if p.passes[which] == nil {
		p.passes[which] = p.Data.NewPass(p.Data.Frame, p.Data.Rows, size)
		// The gap keeps two workers' sums off the same cache line.
		p.sums[which] = make([]float64, p.passes[which].Segments*(size+16))
		p.scratch = append(p.scratch, make([]*scratch, p.passes[which].Workers())...)
	} else {
		clear(p.sums[which])
	}
	pass, all := p.passes[which], p.sums[which]
	err := pass.Run(ctx, func(v design.Visit) {
		if p.scratch[v.Worker] == nil {
			p.scratch[v.Worker] = p.newScratch(v.Block)
		}
		add(v.Block, p.Data.Part(v.From, v.N), all[v.Segment*(size+16):][:size], p.scratch[v.Worker])
	})
	for segment := 1; segment < pass.Segments; segment++ {
		kernel.AddScaled(all[:size], 1, all[segment*(size+16):])
	}
	return all[:size], err
}

// Evaluate returns the mean log-loss and its derivatives, in one pass over the rows.
func (p *Problem) Evaluate(ctx context.Context, weights []float64, hessian bool) (Point, error) {
	total, err := p.accumulate(ctx, hessian, func(block *design.Block, seen design.Observations, into sums, s *scratch) {
		p.Family.add(p.Data.Transform, block, seen, weights, into, s)
	})
	if err != nil {
		return Point{}, err
	}
	return p.pointOf(weights, total), nil
}

func (p *Problem) pointOf(weights []float64, total sums) Point {
	size := len(weights)
	at := Point{Weights: weights, Gradient: make([]float64, size), Cost: total[0] / p.Total, Loss: total[0] / p.Total}
	kernel.Standardise(at.Gradient, total[1:], 0, 1/p.Total)
	if len(total) > 1+size {
		at.Hessian = make([]float64, size*size)
		p.Family.storeHessian(p.Data.Transform, at.Hessian, total[1+size:], 1/p.Total)
	}
	return at
}

// moved returns weights + length*step.
func moved(weights []float64, length float64, step []float64) []float64 {
	next := make([]float64, len(weights))
	copy(next, weights)
	kernel.AddScaled(next, length, step)
	return next
}
