package model

import (
	"errors"
	"fmt"
	"slices"

	"logitlab/model/design"
	"logitlab/model/table"
)

// TakesOffset reports whether the spec's model of a target, which may be nil, has one score to add an offset to.
func (s Spec) TakesOffset(target *table.Column) bool {
	hasOneScore := s.Ordinal || s.Positive != "" || s.Trials != ""
	return !s.Flexible && (hasOneScore || target == nil || len(target.FewLevels()) <= 2)
}

func (o *outline) checkOffset(spec Spec) error {
	column := o.roles[Offset]
	switch {
	case column == nil:
		return nil
	case slices.Contains(o.features, column):
		return fmt.Errorf("%s is the offset, so it cannot also be a feature", column.Name)
	case column.Derived:
		return fmt.Errorf("%s was made to be a target, so it cannot be the offset", column.Name)
	case spec.Flexible:
		return errors.New("a flexible model takes no offset; make that column a feature instead")
	}
	return nil
}

// addOffset makes the offset, if there is one, the plan's last input and last term.
func (d *Dataset) addOffset() error {
	column := d.roles[Offset]
	if column == nil {
		return nil
	}
	if d.Traits().ScorePerClass {
		return fmt.Errorf("the classes of %s each have a score, so there is no one score to add the offset to; "+
			"order the classes, or predict one against the rest", d.Target)
	}
	d.Plan.Terms = append(d.Plan.Terms, design.Term{{Input: len(d.Plan.Columns), Basis: design.Offset{}}})
	d.Plan.Columns = append(d.Plan.Columns, column)
	return nil
}

// FittedTerms returns the terms that have weights of their own, which are the first of the model's.
func (m *Model) FittedTerms() []design.Term {
	switch {
	case m.SelectedNothing():
		return nil
	case m.HasOffset():
		return m.Terms[:len(m.Terms)-1]
	}
	return m.Terms
}

// Addends returns all that goes into a score: the coefficients, and then any offset with its weight of 1.
func (m *Model) Addends() []Coefficient {
	addends := m.Coefficients()
	if !m.HasOffset() {
		return addends
	}
	at := len(m.transform.Slots) - 1
	slot := m.transform.Slots[at]
	offset := Coefficient{Name: slot.Name, Slot: at, Term: slot.Term}
	return append(addends, m.estimate(offset, design.Combination{{At: at, Times: 1}}))
}
