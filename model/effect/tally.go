package effect

import (
	"slices"
)

// tally counts the cases of each class, by the groups of a feature and of its partners.
type tally struct {
	subgroups
	classes int
	counts  []float64
}

func (p *Probe) tallyOf(g subgroups) tally {
	t := tally{subgroups: g, classes: len(p.Classes)}
	if p.fit == nil {
		return t
	}
	if !g.holdRows() {
		t.partners = nil
	}
	cells := t.classes
	counted := t.counted()
	for _, f := range counted {
		cells *= len(f.stated)
	}
	t.counts = make([]float64, cells)
	data := p.fit.Problem.Data
	if counted == nil && data.Units == nil {
		copy(t.counts, p.Training.ClassTotals)
		return t
	}
	for i, class := range data.Classes {
		cell := 0
		for _, f := range counted {
			cell = cell*len(f.stated) + f.groupOf(data.Value(data.Frame, f.index, data.Rows.At(i)))
		}
		t.counts[cell*t.classes+int(class)] += data.Counted(i)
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
