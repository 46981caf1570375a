package model

import (
	"fmt"
	"math"

	"logitlab/model/design"
	"logitlab/model/table"
)

// Bind finds a model's inputs in any table. It returns their frame, and the rows that can be scored.
func (m *Model) Bind(t *table.Table) (design.Frame, design.Rows, error) {
	frame, dropped := make(design.Frame, len(m.Inputs)), make([]bool, t.Rows)
	for i := range m.Inputs {
		input := &m.Inputs[i]
		at, err := input.FindIn(t.Names())
		if err != nil {
			return nil, design.Rows{}, err
		}
		switch column := t.Columns[at]; {
		case column.Doubt != nil:
			return nil, design.Rows{}, column.Doubt
		case input.IsCategory():
			frame[i] = bindLevels(input, column.Categories(), dropped)
		case column.Kind != input.Kind:
			return nil, design.Rows{}, fmt.Errorf("the model needs a %s in %s, which holds %s", input.Kind, column.Name, column.Kind)
		default:
			frame[i].Numbers = column.Numbers
			for row, x := range column.Numbers {
				dropped[row] = dropped[row] || math.IsNaN(x) && input.Fill == nil
			}
		}
	}
	return frame, rowsWithout(dropped, t.Rows), nil
}

func bindLevels(input *design.Input, column *table.Column, dropped []bool) design.Values {
	find, recode := input.LevelFinder(), []int32{-1}
	if input.MissingLevel {
		recode[0] = int32(len(input.Levels) - 1)
	}
	for _, label := range column.Levels {
		recode = append(recode, int32(find(label)))
	}
	for row, code := range column.Codes {
		dropped[row] = dropped[row] || recode[code+1] < 0
	}
	return design.Values{Codes: column.Codes, Recode: recode}
}

// Observe finds the classes of a test table's rows. Rows without a class that the model knows are left out.
func (f *Fit) Observe(t *table.Table, rows design.Rows) (design.Observations, error) {
	spec := f.Dataset.Spec
	finder := newColumnFinder(t)
	o := &outline{target: finder.find(f.Target), weights: finder.find(spec.Weights), trials: finder.find(spec.Trials)}
	if finder.err != nil {
		return design.Observations{}, finder.err
	}
	target, classOf := o.target.Categories(), f.ClassFinder()
	classes := make([]int32, len(target.Levels))
	for i, level := range target.Levels {
		classes[i] = int32(classOf(level))
	}
	var seen design.Observations
	for i := range rows.Len() {
		row := rows.At(i)
		counted := func(counts *table.Column) bool {
			return counts == nil || counts.Kind == table.Number && counts.Numbers[row] > 0
		}
		if target.IsMissing(row) || !counted(o.weights) || !counted(o.trials) || o.trials == nil && classes[target.Codes[row]] < 0 {
			continue
		}
		seen.Rows.List, seen.Classes = append(seen.Rows.List, int32(row)), append(seen.Classes, classes[target.Codes[row]])
		if o.weights != nil {
			seen.Weights = append(seen.Weights, o.weights.Numbers[row])
		}
	}
	if seen.Rows.To = seen.Len(); seen.Len() == 0 || o.trials != nil && o.target.Kind != table.Number {
		return seen, fmt.Errorf("no row of %s has both the features and a known class of %s", t.Name, f.Target)
	}
	if o.trials != nil {
		return observeTrials(t, o, seen.Rows)
	}
	return seen, nil
}

// ClassFinder returns a function that finds the class that a target's cell stands for, or -1.
func (o Outcome) ClassFinder() func(cell string) int {
	matcher, againstRest := table.NewMatcher(o.Classes), o.Kind == Binary && o.Classes[0] == "not "+o.Classes[1]
	return func(cell string) int {
		class := matcher.Find(cell)
		if againstRest {
			return max(0, class)
		}
		return class
	}
}
