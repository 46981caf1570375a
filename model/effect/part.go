package effect

import (
	"slices"

	"logitlab/model"
	"logitlab/model/design"
)

// part is the terms of a model that use some inputs. Only they are scored again when those inputs change.
type part struct {
	transform *design.Transform
	// slots holds the model's slot for each of the part's, and weights their weights for each score.
	slots   []int
	weights [][]float64
	// involved lists the inputs of its terms. A few rows of each are held in frame, where they can be changed.
	involved []int
	frame    design.Frame
	block    *design.Block
}

func newPart(m *model.Model, rows int, inputs ...int) *part {
	isOwn := make([]bool, len(m.Terms))
	var terms []design.Term
	for t, term := range m.Terms {
		isOwn[t] = slices.ContainsFunc(inputs, term.Uses)
		if isOwn[t] {
			terms = append(terms, term)
		}
	}
	p := &part{transform: design.NewTransform(design.Schema{Inputs: m.Inputs, Terms: terms}), slots: []int{0}}
	for i, slot := range m.Transform().Slots {
		if i > 0 && isOwn[slot.Term] {
			p.slots = append(p.slots, i)
		}
	}
	p.weights = model.Columns(m.Scores(), len(p.slots))
	for own := 1; own < len(p.slots); own++ {
		p.transform.Centres[own] = m.Centres[p.slots[own]]
		for k := range p.weights {
			p.weights[k][own] = m.Weights[k*len(m.Centres)+p.slots[own]]
		}
	}
	p.frame = make(design.Frame, len(m.Inputs))
	for _, factor := range design.FactorsOf(terms) {
		p.involved = append(p.involved, factor.Input)
		p.frame[factor.Input] = design.Values{Numbers: make([]float64, rows), Codes: make([]int32, rows)}
	}
	p.block = p.transform.NewBlock(rows)
	return p
}

// set gives an input a value in one row of the frame.
func (p *part) set(input, row int, value float64) {
	p.frame[input].Numbers[row] = value
	p.frame[input].Codes[row] = int32(value)
}

// score sets each column to the part's score in the first rows of the frame.
func (p *part) score(columns [][]float64, rows int) {
	p.block.Load(p.frame, design.Rows{To: rows})
	for k := range columns {
		columns[k] = columns[k][:rows]
		p.block.Scores(columns[k], p.weights[k])
	}
}
