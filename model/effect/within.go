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

func (s *Survey) subgroupsOf(own *feature) subgroups {
	const mostCombinations = 12
	g := subgroups{own: own, each: [][]int{nil}, isCrossed: true}
	var usual []int
	for _, input := range s.Partners(own.index) {
		g.partners = append(g.partners, s.features[input])
		usual = append(usual, s.features[input].reference)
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
	for i, partner := range g.partners {
		name := partner.stated[subgroup[i]].name
		keys = append(keys, partner.Name+"="+name)
		labels = append(labels, partner.condition(subgroup[i]))
	}
	return strings.Join(keys, ", "), phrase.List(labels)
}

// condition writes a stated value for reading: "Age = 25 years".
func (f *feature) condition(position int) string {
	text := f.Title() + " = " + f.stated[position].name
	if f.Unit != "" && !f.IsCategory() {
		text += " " + f.Unit
	}
	return text
}

// tally counts the cases of each class, by the groups of a feature and of its partners.
type tally struct {
	subgroups
	classes int
	counts  []float64
}

func (s *Survey) tallyOf(g subgroups) tally {
	t := tally{subgroups: g, classes: len(s.Classes)}
	isNumber := func(partner *feature) bool { return partner.form != grouped }
	if s.fit == nil || !g.isCrossed || slices.ContainsFunc(g.partners, isNumber) { // no rows need have stated values
		return t
	}
	cells := t.classes
	counted := t.counted()
	for _, f := range counted {
		cells *= len(f.stated)
	}
	t.counts = make([]float64, cells)
	data := s.fit.Problem.Data
	if counted == nil && data.Units == nil {
		copy(t.counts, s.Training.ClassTotals)
		return t
	}
	for i, class := range data.Classes {
		cell := 0
		for _, f := range counted {
			cell = cell*len(f.stated) + f.groupOf(data.Value(data.Frame, f.index, data.Rows.At(i)))
		}
		t.counts[cell*t.classes+int(class)] += data.Cases(i)
	}
	return t
}

// counted returns the features whose groups split the counts.
func (t tally) counted() []*feature {
	if t.own.form == grouped {
		return append(slices.Clone(t.partners), t.own)
	}
	return t.partners
}

// of returns the cases of each class in a subgroup and, if the feature has groups, one of those. It may be nil.
func (t tally) of(subgroup []int, group int) []float64 {
	if t.counts == nil {
		return nil
	}
	cell := 0
	for i, partner := range t.partners {
		cell = cell*len(partner.stated) + subgroup[i]
	}
	if t.own.form == grouped {
		cell = cell*len(t.own.stated) + group
	}
	return t.counts[cell*t.classes:][:t.classes]
}
