package effect

import (
	"slices"
	"strings"

	"logitlab/model/phrase"
)

// subgroups is the values of a feature's partners at which its odds ratios are told.
type subgroups struct {
	own      *feature
	partners []*feature
	// each holds, for each subgroup, the position of every partner's stated value.
	each [][]int
	// isCrossed tells that each holds every combination. Otherwise it holds only the usual values.
	isCrossed bool
}

func (p *Probe) subgroupsOf(own *feature) subgroups {
	const mostCombinations = 12
	g := subgroups{own: own, each: [][]int{nil}, isCrossed: true}
	var usual []int
	for _, input := range p.Partners(own.index) {
		g.partners = append(g.partners, p.features[input])
		usual = append(usual, p.features[input].reference)
	}
	for _, partner := range g.partners {
		g.each = crossed(g.each, partner.occurring())
		if len(g.partners) > 1 && len(g.each) > mostCombinations {
			g.each = [][]int{usual}
			g.isCrossed = false
			break
		}
	}
	return g
}

func crossed(combinations [][]int, positions []int) [][]int {
	var longer [][]int
	for _, combination := range combinations {
		for _, position := range positions {
			longer = append(longer, append(slices.Clone(combination), position))
		}
	}
	return longer
}

// inputs lists the feature's input, and then those of its partners but itself.
func (g subgroups) inputs() []int {
	inputs := []int{g.own.index}
	for _, partner := range g.partners {
		if partner != g.own {
			inputs = append(inputs, partner.index)
		}
	}
	return inputs
}

// holdRows reports that each row is in one of the subgroups, as it is not where a number is at stated values.
func (g subgroups) holdRows() bool {
	isNumber := func(partner *feature) bool { return partner.form != grouped }
	return g.isCrossed && !slices.ContainsFunc(g.partners, isNumber)
}

// values returns a subgroup's value for each of inputs.
func (g subgroups) values(subgroup []int) []float64 {
	values := []float64{g.own.usual()}
	for i, partner := range g.partners {
		if value := partner.stated[subgroup[i]].value; partner == g.own {
			values[0] = value
		} else {
			values = append(values, value)
		}
	}
	return values
}

// name writes a subgroup as a key, such as "race=3", and for reading.
func (g subgroups) name(subgroup []int) (key, label string) {
	var keys, labels []string
	var last string
	for i, partner := range g.partners {
		name := partner.stated[subgroup[i]].name
		keys = append(keys, partner.Name+"="+name)
		preposition, value := partner.where(subgroup[i])
		if preposition == last {
			labels = append(labels, value)
		} else {
			labels = append(labels, preposition+" "+value)
		}
		last = preposition
	}
	return strings.Join(keys, ", "), phrase.List(labels)
}

// where writes a stated value for a sentence: "at age = 25 years", "for race = White" or "with hypertension".
func (f *feature) where(position int) (preposition, value string) {
	value = f.Mention() + " = " + f.withUnit(position)
	switch {
	case f.isCondition() && position == 0:
		return "without", f.Mention()
	case f.isCondition():
		return "with", f.Mention()
	case f.IsCategory():
		return "for", value
	}
	return "at", value
}

func (f *feature) withUnit(position int) string {
	if f.Unit == "" || f.IsCategory() {
		return f.shown(f.stated[position])
	}
	return f.stated[position].name + " " + f.Unit
}
