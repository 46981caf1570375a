package solve

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
)

// Separation is a direction in which the weights can grow for ever while the cost keeps falling.
type Separation struct {
	Direction []float64
	// Complete tells that it puts every row on its own side, and not only some.
	Complete bool
}

// separation looks for proof that the cost has no minimum: weights or a step
// that move some rows towards their own class and none away from it. When the
// search can go no further, a step that still moves scores far is proof enough.
func (p *Problem) separation(ctx context.Context, at Point, step []float64, final bool) (*Separation, error) {
	const farMove = 0.1
	// No scaled value exceeds the root of the number of individuals, so a step this short moves no score far.
	isScaled := !p.Data.HasFarValues() && slices.ContainsFunc(p.Data.Centres, func(c float64) bool { return c != 0 })
	if isScaled && floats.Norm(step, 1)*math.Sqrt(p.Total) < farMove/10 {
		return nil, nil
	}
	if at.Loss*float64(p.Data.Len()) < 2 {
		if least, _, err := p.marginRange(ctx, at.Weights); err != nil || least > 0 {
			return &Separation{Direction: at.Weights, Complete: true}, err
		}
	}
	least, most, err := p.marginRange(ctx, step)
	if err != nil || most < farMove || least < -1e-9*most && !final {
		return nil, err
	}
	return &Separation{Direction: step, Complete: least > 1e-6*most}, nil
}

func (p *Problem) marginRange(ctx context.Context, direction []float64) (least, most float64, err error) {
	pass := p.Data.NewPass(p.Data.Frame, p.Data.Rows, 0)
	lows, highs := slices.Repeat([]float64{math.Inf(1)}, pass.Workers()), make([]float64, pass.Workers())
	spaces := make([]*scratch, pass.Workers())
	err = pass.Run(ctx, func(v design.Visit) {
		if spaces[v.Worker] == nil {
			spaces[v.Worker] = p.newScratch(v.Block)
		}
		low, high := lows[v.Worker], highs[v.Worker]
		p.Family.margins(v.Block, p.Data.Classes[v.From:][:v.N], direction, spaces[v.Worker], func(margin float64) {
			low, high = min(low, margin), max(high, margin)
		})
		lows[v.Worker], highs[v.Worker] = low, high
	})
	return slices.Min(lows), slices.Max(highs), err
}
