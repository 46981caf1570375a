package flexible

import (
	"math"
	"slices"

	"logitlab/model/design"
)

// piece is the part of an effect that one term holds: its smooth columns, or its sharp ones.
type piece struct {
	*effect
	isSharp bool
	// term has the effect's numbers and then its categories.
	term design.Term
	// points holds, for each of the numbers, the value at which each column or code of its factor is read off.
	points [][]float64
}

// pieces returns the terms that the effect needs. Levels holds the one factor of each category.
func (e *effect) pieces(levels []*design.Factor) []piece {
	smooth := piece{effect: e}
	sharp := piece{effect: e, isSharp: true}
	for at, a := range e.numbers {
		if e.isPair() || e.has(bend) || a.hasFarValues && e.has(plain) {
			smooth.addFactor(a, a.line, a.line.Knots)
		} else {
			smooth.addFactor(a, design.Straight{}, a.line.Knots)
		}
		bins := design.Bins{Cuts: e.edges(at), FromTarget: true, Missing: e.has(blank)}
		if bins.Missing {
			bins.Special = []float64{*a.fill}
		}
		sharp.addFactor(a, bins, slices.Concat(bins.Special, []float64{-math.MaxFloat64}, bins.Cuts))
	}
	for _, a := range e.categories {
		smooth.term = append(smooth.term, levels[a.input])
		sharp.term = append(sharp.term, levels[a.input])
	}
	if slices.ContainsFunc(e.columns, func(c column) bool { return c.kind.isSharp() }) {
		return []piece{smooth, sharp}
	}
	return []piece{smooth}
}

func (p *piece) addFactor(a *axis, basis design.Basis, points []float64) {
	p.term = append(p.term, &design.Factor{Input: a.input, Basis: basis})
	p.points = append(p.points, points)
}

// at returns what the piece adds to a score, given a point or a level for each factor.
func (p *piece) at(score int, parts []int) (sum float64) {
	block := score
	for at, a := range slices.Backward(p.categories) {
		block = block*a.size + parts[len(p.numbers)+at]
	}
	for i, c := range p.columns {
		if c.kind.isSharp() != p.isSharp {
			continue
		}
		product := p.weights[block][i]
		for at, own := range c.curves {
			product *= own.at(p.points[at][parts[at]])
		}
		sum += product
	}
	return sum
}

// weight returns a slot's weight, and what that leaves for the intercept, which is the same for all the term's slots.
func (p *piece) weight(score int, slot design.Slot, inputs []design.Input) (weight, rest float64) {
	first := p.term[0]
	if p.isPair() {
		return p.at(score, slot.Parts), 0
	}
	if coded, isCoded := first.Basis.(design.CodeBasis); isCoded {
		rest = p.at(score, []int{coded.Reference(&inputs[first.Input])})
		return p.at(score, slot.Parts) - rest, rest
	}
	rest = p.at(score, []int{0})
	if !first.IsStraight() {
		return p.at(score, slot.Parts) - rest, rest
	}
	knots := p.points[0]
	last := len(knots) - 1
	if last == 0 {
		return 0, rest
	}
	return (p.at(score, []int{last}) - rest) / (knots[last] - knots[0]), rest
}

// layout is the effects as a model's terms.
type layout struct {
	*design.Transform
	pieces []piece
}

func (s *search) layOut(inputs []design.Input) layout {
	var l layout
	schema := design.Schema{Inputs: inputs}
	levels := make([]*design.Factor, len(inputs))
	for input := range levels {
		levels[input] = design.PlainFactor(input, true)
	}
	for _, e := range s.effects {
		for _, p := range e.pieces(levels) {
			l.pieces = append(l.pieces, p)
			schema.Terms = append(schema.Terms, p.term)
		}
	}
	l.Transform = design.NewTransform(schema)
	for at, slot := range l.Slots {
		if at > 0 && l.Terms[slot.Term][0].IsStraight() {
			l.Centres[at] = l.pieces[slot.Term].points[0][0]
		}
	}
	return l
}

// weights returns the search's present weights, as a solver lays them out.
func (l layout) weights(s *search) []float64 {
	var weights []float64
	for score, intercept := range s.intercepts {
		own := make([]float64, len(l.Slots))
		own[0] = intercept
		for at := 1; at < len(own); at++ {
			slot := l.Slots[at]
			weight, rest := l.pieces[slot.Term].weight(score, slot, l.Inputs)
			own[at] = weight
			if l.Slots[at-1].Term != slot.Term {
				own[0] += rest
			}
		}
		weights = append(weights, own...)
	}
	// A model with thresholds has no intercept.
	for _, threshold := range s.thresholds {
		weights = append(weights, threshold-weights[0])
	}
	if len(s.thresholds) > 0 {
		weights[0] = 0
	}
	return weights
}
