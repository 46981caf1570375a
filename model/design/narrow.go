package design

import "slices"

// Only returns the data with just the marked terms, scaled as they are, and the slot here of each slot there.
func (d Data) Only(terms []bool) (Data, []int) {
	whole := d.Transform
	d.Transform = NewTransform(Schema{Inputs: whole.Inputs, Terms: marked(whole.Terms, terms)})
	slots := make([]int, 0, len(d.Slots))
	for at, slot := range whole.Slots {
		if slot.Term < 0 || terms[slot.Term] {
			d.Centres[len(slots)] = whole.Centres[at]
			d.Scales[len(slots)] = whole.Scales[at]
			slots = append(slots, at)
		}
	}
	return d, slots
}

func marked(terms []Term, marks []bool) []Term {
	var kept []Term
	for t, term := range terms {
		if marks[t] {
			kept = append(kept, term)
		}
	}
	return kept
}

// Only returns the plan with just the marked terms, and the columns that they use.
func (p Plan) Only(terms []bool) Plan {
	p.Terms = marked(p.Terms, terms)
	inputs := slices.Concat(p.Terms...).Inputs()
	slices.Sort(inputs)
	return p.On(slices.Compact(inputs))
}

// On returns the plan with some of its inputs, which take the order given, and the terms that use no others.
func (p Plan) On(inputs []int) Plan {
	whole := p
	p.Columns = nil
	for _, input := range inputs {
		p.Columns = append(p.Columns, whole.Columns[input])
	}
	moved := map[*Factor]*Factor{}
	for _, factor := range FactorsOf(whole.Terms) {
		if at := slices.Index(inputs, factor.Input); at >= 0 {
			moved[factor] = &Factor{Input: at, Basis: factor.Basis}
		}
	}
	usesOthers := func(term Term) bool { return slices.Contains(term, nil) }
	p.Terms = slices.DeleteFunc(replaceFactors(whole.Terms, moved), usesOthers)
	return p
}
