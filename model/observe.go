package model

import (
	"fmt"

	"logitlab/model/design"
	"logitlab/model/table"
)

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
