package solve

import (
	"context"
	"math"
	"slices"
)

// Null returns the best weights that use no feature.
func (p *Problem) Null() []float64 {
	if p.Data.HasOffset() {
		return slices.Clone(p.offsetAlone().Weights)
	}
	return p.byShares()
}

// NullCost is the cost at the Null weights.
func (p *Problem) NullCost() float64 {
	if p.Data.HasOffset() {
		return p.offsetAlone().Cost
	}
	cost := 0.0
	for _, total := range p.Totals {
		if total > 0 {
			cost -= total / p.Total * math.Log(total/p.Total)
		}
	}
	return cost
}

// byShares returns the weights that predict every class by its share.
func (p *Problem) byShares() []float64 {
	// A class that a fold lacks must still give finite weights.
	totals := make([]float64, len(p.Totals))
	for class, total := range p.Totals {
		totals[class] = max(total, 1e-3*p.Total/float64(p.Data.Len()))
	}
	weights := make([]float64, p.Size())
	p.Family.setNull(weights, totals)
	return weights
}

// offsetAlone fits the intercept or the thresholds beside the offset, once.
func (p *Problem) offsetAlone() *Point {
	if p.null != nil {
		return p.null
	}
	last := len(p.Data.Terms) - 1
	part := p.only(toggled(make([]bool, last+1), last))
	mean := p.Data.Inputs[p.Data.Terms[last][0].Input].Mean
	start := part.byShares()
	if p.Family.hasFirstIntercept() {
		start[0] -= mean
	}
	for threshold := len(part.slots); threshold < len(start); threshold++ {
		start[threshold] += mean
	}
	// A few passes over one column are too brief to need cancelling, which is the only way to fail.
	at, _ := part.newtonUntil(context.Background(), start, part.Estimable(), settled)
	p.null = &Point{Weights: part.widened(at.Weights), Cost: at.Cost}
	return p.null
}
