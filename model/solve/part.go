package solve

// part is a problem with only some of another's terms, whose passes are quicker than with the rest left out.
type part struct {
	*Problem
	// slots and weights hold the whole problem's position of each of its own, and wholeSize counts the latter there.
	slots, weights []int
	wholeSize      int
}

func (p *Problem) only(terms []bool) part {
	data, slots := p.Data.Only(terms)
	own := part{slots: slots, wholeSize: p.Size()}
	own.Problem = &Problem{Data: data, Family: p.Family, Totals: p.Totals, Total: p.Total}
	for score := range p.Family.scores() {
		for _, slot := range slots {
			own.weights = append(own.weights, score*len(p.Data.Slots)+slot)
		}
	}
	for threshold := p.Family.scores() * len(p.Data.Slots); threshold < p.Size(); threshold++ {
		own.weights = append(own.weights, threshold)
	}
	return own
}

// slotsOutside marks the slots of the terms that are not marked.
func (p *Problem) slotsOutside(terms []bool) []bool {
	outside := make([]bool, len(p.Data.Slots))
	for at, slot := range p.Data.Slots {
		outside[at] = slot.Term >= 0 && !terms[slot.Term]
	}
	return outside
}

// narrowed returns a point of the whole problem as the part sees it.
func (p part) narrowed(whole Point) Point {
	at := whole
	at.Weights = picked(whole.Weights, p.weights)
	at.Gradient = picked(whole.Gradient, p.weights)
	at.Hessian = make([]float64, 0, len(p.weights)*len(p.weights))
	for _, row := range p.weights {
		at.Hessian = append(at.Hessian, picked(whole.Hessian[row*p.wholeSize:], p.weights)...)
	}
	return at
}

// widened returns the whole problem's weights, with zeros for the terms that the part lacks.
func (p part) widened(weights []float64) []float64 {
	whole := make([]float64, p.wholeSize)
	for i, weight := range weights {
		whole[p.weights[i]] = weight
	}
	return whole
}

func picked[T any](values []T, positions []int) []T {
	some := make([]T, len(positions))
	for i, at := range positions {
		some[i] = values[at]
	}
	return some
}
