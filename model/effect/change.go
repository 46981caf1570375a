package effect

import (
	"cmp"
	"slices"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Change is one change in one feature.
type Change struct {
	Feature string `json:"feature"`
	// Label is set where the feature has one, and Unit where Level and Reference are in one.
	Label string `json:"label,omitempty"`
	Unit  string `json:"unit,omitempty"`
	// Name reads "+10" for a step, "×2" for a doubling, or "B vs A".
	Name string `json:"change"`
	// Level and Reference are the two sides of a comparison. Per is set instead for a step, such as "25 lb".
	Level     string `json:"level,omitempty"`
	Reference string `json:"reference,omitempty"`
	Per       string `json:"per,omitempty"`
}

// Title is what to call the feature.
func (c Change) Title() string {
	return cmp.Or(c.Label, c.Feature)
}

// Caption is Title with any unit.
func (c Change) Caption() string {
	return (&table.Lineage{Label: c.Label, Unit: c.Unit}).CaptionOf(c.Feature)
}

// move is a change with the values that make it.
type move struct {
	Change
	// subject starts a sentence.
	subject string
	// ends returns the value before and after, given the one at which the feature is held.
	ends func(held float64) (from, to float64)
	// group is the position of the group moved to, if the feature has groups.
	group int
}

// moves returns the changes that the feature's odds ratios are told for.
func (f *feature) moves() []move {
	switch f.form {
	case stepped:
		return []move{f.stepUp()}
	case doubled:
		return []move{f.doubling()}
	case curved:
		return f.alongCurve()
	}
	return f.betweenGroups()
}

func (f *feature) stepUp() move {
	m := move{Change: Change{Feature: f.Name, Label: f.Label, Name: "+" + phrase.Exact(f.step)}}
	m.Per = amountOf(f.Input, f.step)
	m.subject = "Each " + m.Per + " more in " + f.Mention()
	if f.Kind == table.Date {
		m.subject = "Each " + m.Per + " later in " + f.Mention()
	}
	m.ends = func(held float64) (from, to float64) { return held, held + f.step }
	return m
}

func (f *feature) doubling() move {
	m := move{Change: Change{Feature: f.Name, Label: f.Label, Name: "×2", Per: "doubling"}}
	m.subject = "Each doubling of " + f.Mention()
	m.ends = func(held float64) (from, to float64) { return held, 2 * held }
	return m
}

func (f *feature) between(level, reference stated) move {
	m := move{Change: Change{Feature: f.Name, Label: f.Label, Unit: f.Unit, Name: level.name + " vs " + reference.name}}
	m.Level = f.shown(level)
	m.Reference = f.shown(reference)
	m.subject = f.Title() + " " + m.Level + ", rather than " + m.Reference + ","
	if f.isCondition() && f.reference == 0 {
		m.subject = f.Title()
	}
	m.ends = func(float64) (from, to float64) { return reference.value, level.value }
	return m
}

func (f *feature) betweenGroups() []move {
	var moves []move
	for _, group := range f.occurring() {
		if group != f.reference {
			m := f.between(f.stated[group], f.stated[f.reference])
			m.group = group
			moves = append(moves, m)
		}
	}
	return moves
}

func (f *feature) alongCurve() []move {
	values := []float64{f.tenths[0], f.tenths[1]}
	for _, quartile := range f.stated {
		values = append(values, quartile.value)
	}
	slices.Sort(values)
	var moves []move
	for _, x := range slices.Compact(values) {
		if x != f.median {
			moves = append(moves, f.between(stated{x, f.Format(x)}, f.stated[f.reference]))
		}
	}
	return moves
}
