// Package prepare makes light, replayable changes to a table, and suggests a target and features.
package prepare

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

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
)

// Step is one change to a table.
type Step struct {
	Action Action   `json:"action"`
	Column string   `json:"column,omitempty"`
	Test   Test     `json:"test,omitempty"`
	Values []string `json:"values,omitempty"`
	Name   string   `json:"name,omitempty"`
	// Rows holds row numbers as the table was read, from 1.
	Rows []int `json:"rows,omitempty"`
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
	}
	return "Make a yes/no target: " + s.Condition()
}

// Apply returns the table after the steps. The table itself is not changed.
func Apply(ctx context.Context, t *table.Table, steps ...Step) (*table.Table, error) {
	for _, step := range steps {
		next := *t
		next.Columns = slices.Clone(t.Columns)
		if err := step.apply(ctx, &next); err != nil {
			return nil, err
		}
		t = &next
	}
	return t, nil
}

func (s Step) apply(ctx context.Context, t *table.Table) error {
	if s.Action == Exclude {
		keep := slices.Repeat([]bool{true}, t.Rows)
		for _, number := range s.Rows {
			if row := t.RowAt(number); t.RowNumber(row) == number {
				keep[row] = false
			}
		}
		return keepRows(ctx, t, keep)
	}
	at, err := table.Find(t.Names(), s.Column)
	if err != nil {
		return err
	}
	column, name := t.Columns[at], table.Clean(s.Name)
	if s.Action != Filter && name == "" {
		return errors.New("the new name is empty")
	}
	if (s.Action == Rename || s.Action == Derive) && slices.Contains(t.Names(), name) {
		return fmt.Errorf("there is already a column %s", phrase.Quoted(name))
	}
	switch s.Action {
	case Rename:
		t.Columns[at] = column.Renamed(name)
		return nil
	case Merge:
		t.Columns[at] = merge(column, s.Values, name)
		return nil
	case Filter, Derive:
	default:
		return fmt.Errorf("the preparation step %s is unknown", phrase.Quoted(string(s.Action)))
	}
	met, err := s.meets(column)
	if err != nil {
		return err
	}
	if s.Action == Filter {
		return keepRows(ctx, t, met)
	}
	t.Columns = append(t.Columns, derive(column, name, met))
	return nil
}

func keepRows(ctx context.Context, t *table.Table, keep []bool) error {
	var rows, numbers []int32
	for row, kept := range keep {
		if kept {
			rows, numbers = append(rows, int32(row)), append(numbers, int32(t.RowNumber(row)-1))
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
	t.Rows, t.SourceRows = len(rows), numbers
	return nil
}

func merge(column *table.Column, values []string, name string) *table.Column {
	levels := column.Categories()
	labels, lineage := slices.Clone(levels.Levels), column.Lineage
	lineage.Merged = map[string]string{}
	maps.Copy(lineage.Merged, column.Lineage.Merged)
	for i, chosen := range chosenLevels(levels, values) {
		if !chosen || labels[i] == name {
			continue
		}
		for label, level := range lineage.Merged {
			if level == labels[i] {
				lineage.Merged[label] = name
			}
		}
		lineage.Merged[labels[i]], labels[i] = name, name
	}
	merged := table.NewCategories(column.Name, slices.Clone(levels.Codes), labels)
	merged.Notes, merged.Lineage, merged.Derived = column.Notes, lineage, column.Derived
	return merged
}

func derive(from *table.Column, name string, met []bool) *table.Column {
	codes := make([]int32, len(met))
	for row, yes := range met {
		if yes {
			codes[row] = 1
		} else if from.IsMissing(row) {
			codes[row] = table.NoLevel
		}
	}
	derived := table.NewCategories(name, codes, []string{"no", "yes"})
	derived.Derived, derived.Lineage.Source = true, from.Name
	return derived
}
