// Package prepare makes light, replayable changes to a table, and suggests a target and features.
package prepare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Action is what a step does.
type Action string

// The actions.
const (
	// Filter keeps the rows that meet the Test.
	Filter Action = "filter"
	// Exclude leaves out the Rows.
	Exclude Action = "exclude"
	// Rename gives the Column a Name.
	Rename Action = "rename"
	// Merge turns the Values of the Column into one level, Name.
	Merge Action = "merge"
	// Derive adds the column Name, which is yes where the Test is met and no elsewhere.
	Derive Action = "derive"
	// Split adds a yes/no column for each answer that the cells of the Column list.
	Split Action = "split"
	// Label applies the Labels.
	Label Action = "label"
	// Compute adds the column Name, which is worked out by the Formula.
	Compute Action = "compute"
)

// Step is one change to a table.
type Step struct {
	Action Action   `json:"action"`
	Column string   `json:"column,omitempty"`
	Test   Test     `json:"test,omitempty"`
	Values []string `json:"values,omitempty"`
	Name   string   `json:"name,omitempty"`
	// Rows holds row numbers as the table was read, from 1.
	Rows    []int       `json:"rows,omitempty"`
	Labels  []Labelling `json:"labels,omitempty"`
	Formula string      `json:"formula,omitempty"`

	allowsAbsent bool
}

// Describe says what a step does.
func (s Step) Describe() string {
	switch s.Action {
	case Filter:
		return "Keep rows where " + s.Condition()
	case Exclude:
		if len(s.Rows) == 1 {
			return "Leave out row " + phrase.Count(s.Rows[0])
		}
		return "Leave out " + phrase.Counted(len(s.Rows), "row")
	case Rename:
		return "Rename " + s.Column + " to " + s.Name
	case Merge:
		return "In " + s.Column + ", merge " + phrase.List(s.Values) + " into " + s.Name
	case Compute:
		return "Work out " + s.Name + " = " + s.Formula
	case Split:
		return "Split " + s.Column + " into yes/no columns"
	case Label:
		columns := map[string]bool{}
		for _, labelling := range s.Labels {
			columns[labelling.Column] = true
		}
		if len(columns) == 1 {
			return "Label " + s.Labels[0].Column
		}
		return "Label " + phrase.Counted(len(columns), "column")
	}
	return "Make a yes/no target: " + s.Condition()
}

// Apply returns the table after the steps. The table itself is not changed.
func Apply(ctx context.Context, t *table.Table, steps ...Step) (*table.Table, error) {
	lost := make([]int, len(steps))
	for i, step := range steps {
		next := *t
		next.AsRead = cmp.Or(t.AsRead, t)
		next.Columns = slices.Clone(t.Columns)
		if err := step.apply(ctx, &next); err != nil {
			return nil, err
		}
		lost[i] = t.Rows - next.Rows
		t = &next
	}
	if made := Exclusions(t, steps, lost); made != nil {
		t.Exclusions = slices.Concat(t.Exclusions, made)
	}
	return t, nil
}

func (s Step) apply(ctx context.Context, t *table.Table) error {
	switch s.Action {
	case Exclude:
		return s.exclude(ctx, t)
	case Label:
		return label(t, s.Labels)
	case Compute:
		return s.compute(ctx, t)
	}
	column, err := t.Column(s.Column)
	if err != nil {
		return err
	}
	at := slices.Index(t.Columns, column)
	switch s.Action {
	case Filter:
		return s.filter(ctx, t, column)
	case Split:
		return split(t, at)
	case Rename, Merge, Derive:
		return s.applyNamed(t, at)
	}
	return fmt.Errorf("the preparation step %s is unknown", phrase.Quoted(string(s.Action)))
}

// applyNamed carries out a step that gives a name to a column or a level.
func (s Step) applyNamed(t *table.Table, at int) error {
	column, name := t.Columns[at], cell.Clean(s.Name)
	switch {
	case name == "":
		return errors.New("the new name is empty")
	case s.Action == Merge:
		t.Columns[at] = column.Merged(s.Values, name)
		return nil
	case slices.Contains(t.Names(), name):
		return nameTaken(name)
	case s.Action == Rename:
		t.Columns[at] = column.Renamed(name)
		return nil
	}
	met, err := s.meets(column)
	if err != nil {
		return err
	}
	derived := answers(name, column, func(row int) bool { return met[row] })
	derived.Derived = true
	derived.Lineage.Source = column.Name
	t.Columns = append(t.Columns, derived)
	return nil
}

func nameTaken(name string) error {
	return fmt.Errorf("there is already a column %s", phrase.Quoted(name))
}

func (s Step) exclude(ctx context.Context, t *table.Table) error {
	keep := slices.Repeat([]bool{true}, t.Rows)
	for _, number := range s.Rows {
		if row := t.RowAt(number); t.RowNumber(row) == number {
			keep[row] = false
		}
	}
	return keepRows(ctx, t, keep)
}

func (s Step) filter(ctx context.Context, t *table.Table, column *table.Column) error {
	met, err := s.meets(column)
	if err != nil {
		return err
	}
	return keepRows(ctx, t, met)
}

func keepRows(ctx context.Context, t *table.Table, keep []bool) error {
	var rows, numbers []int32
	for row, kept := range keep {
		if kept {
			rows = append(rows, int32(row))
			numbers = append(numbers, int32(t.RowNumber(row)-1))
		}
	}
	if len(rows) == 0 {
		return errors.New("that would leave no rows")
	}
	for i, column := range t.Columns {
		if err := ctx.Err(); err != nil {
			return err
		}
		t.Columns[i] = column.Take(rows)
	}
	t.Rows = len(rows)
	t.SourceRows = numbers
	return nil
}

// answers makes a yes/no column of another. Where that is missing, only a yes is an answer.
func answers(name string, from *table.Column, isYes func(row int) bool) *table.Column {
	codes := make([]int32, from.Len())
	for row := range codes {
		if isYes(row) {
			codes[row] = 1
		} else if from.IsMissing(row) {
			codes[row] = table.NoLevel
		}
	}
	return table.NewCategories(name, codes, []string{cell.No, cell.Yes})
}

// SplitName is the name of the column that a Split step makes for an answer.
func SplitName(column, answer string) string { return column + ": " + answer }

func split(t *table.Table, at int) error {
	column := t.Columns[at]
	listed := column.ListedAnswers()
	if listed == nil || column.Lineage.Formula != nil {
		return fmt.Errorf("%s does not list several answers in a cell, such as 1,3 or Car; Bike", column.Name)
	}
	whole := column.Copy()
	whole.Split = true
	made := []*table.Column{whole}
	for _, one := range listed {
		name := SplitName(column.Name, one.Answer)
		if slices.Contains(t.Names(), name) {
			return nameTaken(name)
		}
		made = append(made, splitOff(name, column, one))
	}
	t.Columns = slices.Replace(t.Columns, at, at+1, made...)
	return nil
}

func splitOff(name string, column *table.Column, one cell.Listed) *table.Column {
	lists := make([]bool, len(column.Levels)+1)
	for code, level := range column.Levels {
		lists[code+1] = one.In(level) == cell.Yes
	}
	box := answers(name, column, func(row int) bool { return lists[column.Codes[row]+1] })
	from := column.Lineage
	box.Lineage = table.Lineage{Source: column.SourceName(), Heading: from.Heading}
	box.Lineage.Reading = cell.Reading{Listed: &one, MissingCodes: from.MissingCodes}
	if from.Label != "" {
		box.Lineage.Label = one.Answer + " – " + from.Label
	}
	return box
}
