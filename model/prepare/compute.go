package prepare

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/formula"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// ParseFormula reads NAME=FORMULA.
func ParseFormula(text string) (Step, error) {
	name, typed, found := strings.Cut(text, "=")
	if !found || cell.IsBlank(name) || strings.ContainsAny(name[len(name)-1:], "<>!") {
		const example = "family=SibSp + Parch + 1"
		return Step{}, fmt.Errorf("%s is not a name and a formula, such as %s", phrase.Quoted(text), example)
	}
	return Step{Action: Compute, Name: cell.Clean(name), Formula: strings.TrimSpace(typed)}, nil
}

// ForOtherTable returns the step for a table other than that of training, which may lack a level that it asks for.
func (s Step) ForOtherTable() Step {
	s.allowsAbsent = true
	return s
}

// CheckNewName refuses a name that a further column cannot have.
func CheckNewName(t *table.Table, name string) error {
	name = cell.Clean(name)
	if name == "" {
		return errors.New("the new column needs a name")
	}
	for _, column := range t.Columns {
		// A model tells its columns apart by their first names, in any letter case.
		if strings.EqualFold(column.Name, name) {
			return nameTaken(column.Name)
		}
		if strings.EqualFold(column.SourceName(), name) {
			return fmt.Errorf("%s was the name of %s; choose another", phrase.Quoted(name), column.Name)
		}
	}
	return nil
}

func (s Step) compute(ctx context.Context, t *table.Table) error {
	name := cell.Clean(s.Name)
	if s.allowsAbsent { // it may have been saved with the results, which are worked out again all the same
		t.Columns = slices.DeleteFunc(t.Columns, func(c *table.Column) bool { return strings.EqualFold(c.Name, name) })
	} else if err := CheckNewName(t, name); err != nil {
		return err
	}
	compiled, err := formula.Compile(s.Formula, t)
	if err == nil && !s.allowsAbsent {
		err = compiled.Absent
	}
	if mistake, is := errors.AsType[*formula.Mistake](err); is {
		return fmt.Errorf("in the formula for %s, at character %d, %w", name, mistake.From+1, err)
	}
	column, err := compiled.Column(ctx, name)
	t.Columns = append(t.Columns, column)
	return err
}

// FormulaStep returns the position of the step that made the column that now has a name, or -1 if no formula did.
func FormulaStep(steps []Step, name string) int {
	for at, step := range slices.Backward(steps) {
		switch {
		case cell.Clean(step.Name) != name:
		case step.Action == Compute:
			return at
		case step.Action == Rename:
			name = step.Column
		}
	}
	return -1
}

// nameAfter follows a column's name through some steps, and nameBefore goes back through them.
func nameAfter(steps []Step, name string) string {
	for _, step := range steps {
		if step.Action == Rename && strings.EqualFold(step.Column, name) {
			name = cell.Clean(step.Name)
		}
	}
	return name
}

func nameBefore(steps []Step, name string) string {
	for _, step := range slices.Backward(steps) {
		if step.Action == Rename && cell.Clean(step.Name) == name {
			name = step.Column
		}
	}
	return name
}

// FormulaNow returns a column's formula with the names that the columns have after all the steps.
func FormulaNow(steps []Step, column *table.Column) string {
	f := column.Lineage.Formula
	var names []string
	for i := range f.Operands {
		names = append(names, f.Operands[i].Name)
	}
	later := steps[FormulaStep(steps, column.Name)+1:]
	return formula.Renamed(f.Text, names, func(name string) string { return nameAfter(later, name) })
}

// Before returns a table without a formula's column and those that were made after it, which it cannot use.
func Before(steps []Step, t *table.Table, column *table.Column) *table.Table {
	at := FormulaStep(steps, column.Name)
	earlier := *t
	earlier.Columns = slices.DeleteFunc(slices.Clone(t.Columns), func(c *table.Column) bool {
		isSplitLater := c.Lineage.Listed != nil && slices.ContainsFunc(steps[at:], func(s Step) bool {
			return s.Action == Split && SplitName(s.Column, c.Lineage.Listed.Answer) == nameBefore(steps[at:], c.Name)
		})
		return FormulaStep(steps, c.Name) >= at || isSplitLater
	})
	return &earlier
}

// WithFormula returns the steps with another formula for a column. That goes by the names of the present table.
func WithFormula(steps []Step, t *table.Table, column, text string) []Step {
	at := FormulaStep(steps, column)
	steps = slices.Clone(steps)
	steps[at].Formula = formula.Renamed(text, t.Names(), func(name string) string {
		return nameBefore(steps[at:], name)
	})
	return steps
}

// Without returns the steps without one. With a formula go the later steps that only name its column or its levels.
func Without(steps []Step, at int) []Step {
	kept := slices.Clone(steps[:at])
	if steps[at].Action != Compute {
		return append(kept, steps[at+1:]...)
	}
	name := cell.Clean(steps[at].Name)
	isOwn := func(l Labelling) bool { return strings.EqualFold(l.Column, name) }
	for _, step := range steps[at+1:] {
		step.Labels = slices.DeleteFunc(slices.Clone(step.Labels), isOwn)
		switch concerns := strings.EqualFold(step.Column, name); {
		case concerns && step.Action == Rename:
			name = cell.Clean(step.Name)
		case concerns && step.Action == Merge, step.Action == Label && len(step.Labels) == 0:
		default:
			kept = append(kept, step)
		}
	}
	return kept
}
