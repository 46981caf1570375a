package effect

import (
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
)

// contraster works out what a change in one input adds to a score.
type contraster struct {
	*model.Model
	*part
	// inputs starts with the one that changes. The others are held at given values.
	inputs []int
	// blind holds the directions in which the rows say nothing of the part's weights, by the model's slots.
	blind []design.Combination
}

// newContraster takes a fit that may be nil.
func newContraster(m *model.Model, fit *model.Fit, inputs []int) *contraster {
	c := &contraster{Model: m, part: newPart(m, 2, inputs[0]), inputs: inputs}
	for _, input := range c.involved {
		c.set(input, 0, m.Inputs[input].Typical())
		c.set(input, 1, m.Inputs[input].Typical())
	}
	for _, slot := range c.slots[1:] {
		own := m.Transform().Slots[slot]
		if !m.Estimated[slot] && !own.Reference && !c.repeatsAFlag(m.Terms[own.Term]) {
			c.blind = append(c.blind, blindDirection(fit, slot))
		}
	}
	return c
}

// repeatsAFlag reports a power of a 0/1 number, which is dropped since it equals the number, and hides nothing.
func (c *contraster) repeatsAFlag(term design.Term) bool {
	for i, factor := range term {
		if c.Inputs[factor.Input].IsZeroOrOne() && term[:i].Uses(factor.Input) {
			return true
		}
	}
	return false
}

// blindDirection returns a change in the weights that changes no row's score, given a slot that was dropped.
func blindDirection(fit *model.Fit, dropped int) design.Combination {
	const rounding = 1e-7
	if fit == nil || fit.InverseInformation == nil {
		return design.Combination{{At: dropped, Times: 1}}
	}
	scales := fit.Problem.Data.Scales
	direction := design.Combination{{At: dropped, Times: 1 / scales[dropped]}}
	size := len(fit.Weights)
	curvature := fit.Solution.Hessian[dropped*size:][:size]
	if curvature[dropped] == 0 { // no row has it
		return direction
	}
	for slot, share := range fit.Solution.Factor.Solve(curvature)[:len(scales)] {
		if math.Abs(share) > rounding {
			direction = append(direction, design.Share{At: slot, Times: -share / scales[slot]})
		}
	}
	return direction
}

// between returns the combination of the first score's weights by which it rises as the input goes from one value
// to another, with the other inputs held. That is nil if the rows cannot tell.
func (c *contraster) between(from, to float64, held []float64) design.Combination {
	if math.IsNaN(from) || math.IsNaN(to) {
		return nil
	}
	for i, value := range held {
		c.set(c.inputs[1+i], 0, value)
		c.set(c.inputs[1+i], 1, value)
	}
	c.set(c.inputs[0], 0, from)
	c.set(c.inputs[0], 1, to)
	c.block.Load(c.frame, design.Rows{To: 2})
	differences := make([]float64, len(c.slots))
	c.block.AddTransposed(differences, []float64{-1, 1})
	combination := design.Combination{}
	for own, difference := range differences {
		if difference != 0 {
			combination = append(combination, design.Share{At: c.slots[own], Times: difference})
		}
	}
	if slices.ContainsFunc(c.blind, func(blind design.Combination) bool { return overlap(combination, blind) }) {
		return nil
	}
	return slices.DeleteFunc(combination, func(share design.Share) bool { return !c.Estimated[share.At] })
}

// overlap reports two combinations that are not at right angles.
func overlap(a, b design.Combination) bool {
	const rounding = 1e-6
	var sum, size float64
	for _, first := range a {
		for _, second := range b {
			if first.At == second.At {
				sum += first.Times * second.Times
				size += math.Abs(first.Times * second.Times)
			}
		}
	}
	return math.Abs(sum) > rounding*size
}

// forScore moves a combination of the first score's weights to another score's.
func (c *contraster) forScore(combination design.Combination, score int) design.Combination {
	moved := slices.Clone(combination)
	for i := range moved {
		moved[i].At += score * len(c.Centres)
	}
	return moved
}
