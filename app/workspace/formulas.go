package workspace

import (
	"fmt"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/formula"
	"logitlab/model/prepare"
	"logitlab/model/store"
	"logitlab/model/table"
)

// FormulaUse is what a new formula's column is for.
type FormulaUse int

// The uses.
const (
	// InPlace is a feature that takes the place of the columns that the formula uses.
	InPlace FormulaUse = iota
	AsFeature
	AsTarget
	// AsFilter keeps the rows in which the formula gives yes.
	AsFilter
	AsColumn
)

// AddFormula adds a column that is worked out from others, and puts it to use, as one change.
func (w *Workspace) AddFormula(name string, f *formula.Compiled, use FormulaUse) {
	name = cell.Clean(name)
	related := prepare.Related(w.Table, &table.Column{Name: name, Lineage: table.Lineage{Formula: f.Formula}})
	w.Edit(func(s *store.Settings) {
		s.Steps = append(s.Steps, prepare.Step{Action: prepare.Compute, Name: name, Formula: f.Text})
		switch use {
		case InPlace:
			for _, column := range f.Columns {
				s.Spec.DropFeatures(column.Name)
			}
			s.Spec.Features = append(s.Spec.Features, name)
		case AsFeature:
			s.Spec.Features = append(s.Spec.Features, name)
		case AsTarget:
			retarget(&s.Spec, name)
			s.Spec.DropFeatures(related...)
		case AsFilter:
			keep := prepare.Step{Action: prepare.Filter, Column: name, Test: prepare.Is, Values: []string{cell.Yes}}
			s.Steps = append(s.Steps, keep)
		}
	})
}

// ChangeFormula gives a formula's column another formula, and perhaps another name.
func (w *Workspace) ChangeFormula(column *table.Column, name, text string) {
	w.Edit(func(s *store.Settings) {
		s.Steps = prepare.WithFormula(s.Steps, w.Table, column.Name, text)
		if cell.Clean(name) != column.Name {
			addSteps(s, []prepare.Step{{Action: prepare.Rename, Column: column.Name, Name: name}})
		}
	})
}

// RemoveStep takes back one step of preparation. It refuses a formula that another builds on.
func (w *Workspace) RemoveStep(at int) {
	isMade := func(c *table.Column) bool { return prepare.FormulaStep(w.Settings.Steps, c.Name) == at }
	if made := slices.IndexFunc(w.Table.Columns, isMade); made >= 0 {
		column := w.Table.Columns[made]
		for _, other := range w.Table.Columns {
			if other.Lineage.Formula.Uses(column) {
				const inUse = "the formula for %s uses %s; change or remove that one first"
				w.OnError(fmt.Errorf(inUse, other.Name, column.Name))
				return
			}
		}
	}
	w.Edit(func(s *store.Settings) {
		if at >= 0 && at < len(s.Steps) {
			s.Steps = prepare.Without(s.Steps, at)
		}
	})
}
