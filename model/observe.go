package model

import (
	"fmt"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Observe finds the classes of a test table's rows. Rows without a class that the model knows are left out.
func (f *Fit) Observe(t *table.Table, rows design.Rows) (design.Observations, error) {
	finder := newColumnFinder(t)
	target := finder.find(f.Target)
	roles := cast(finder, func(role *Role) string { return f.Roles[role].Name })
	if finder.err != nil {
		return design.Observations{}, finder.err
	}
	if err := roles.check(target); err != nil {
		return design.Observations{}, err
	}
	roles.settle()
	labels, classOf := target.Categories(), f.ClassFinder()
	classes := make([]int32, len(labels.Levels))
	for i, level := range labels.Levels {
		classes[i] = int32(classOf(level))
	}
	var known design.Rows
	for i := range rows.Len() {
		row := rows.At(i)
		if target.IsMissing(row) || roles.excludes(row) {
			continue
		}
		if roles[Trials] != nil || classes[labels.Codes[row]] >= 0 {
			known.List = append(known.List, int32(row))
		}
	}
	known.To = len(known.List)
	if known.Len() == 0 || roles[Trials] != nil && target.Kind != table.Number {
		return design.Observations{}, fmt.Errorf(
			"no row of %s has both the features and a known class of %s", t.Name, f.Target)
	}
	if roles[Trials] != nil {
		return observeTrials(t, target, roles, known)
	}
	return observeClasses(labels, classes, roles, known), nil
}

// ClassFinder returns a function that finds the class that a target's cell stands for, or -1.
func (o Outcome) ClassFinder() func(cell string) int {
	matcher := cell.NewMatcher(o.Classes)
	return func(cell string) int {
		class := matcher.Find(cell)
		if o.AgainstRest {
			return max(0, class)
		}
		return class
	}
}

// observeClasses makes an observation of each row, given the class of each of the target's levels.
func observeClasses(target *table.Column, classOf []int32, roles casting, rows design.Rows) design.Observations {
	seen := design.Observations{Rows: rows, Classes: make([]int32, rows.Len())}
	for i := range seen.Classes {
		seen.Classes[i] = classOf[target.Codes[rows.At(i)]]
	}
	roles.apply(&seen, rows)
	return seen
}

// observeTrials makes two observations of each row: its events, and its other trials.
func observeTrials(t *table.Table, target *table.Column, roles casting, rows design.Rows) (design.Observations, error) {
	var seen design.Observations
	for i := range rows.Len() {
		row := rows.At(i)
		events, trials := target.Numbers[row], roles[Trials].Numbers[row]
		if events > trials {
			return seen, fmt.Errorf("row %d has %s events in %s but only %s trials in %s",
				t.RowNumber(row), phrase.Exact(events), target.Name, phrase.Exact(trials), roles[Trials].Name)
		}
		for class, count := range []float64{trials - events, events} {
			if count > 0 {
				seen.Rows.List = append(seen.Rows.List, int32(row))
				seen.Classes = append(seen.Classes, int32(class))
				seen.Weights = append(seen.Weights, count)
			}
		}
	}
	seen.Rows.To = seen.Len()
	if slices.Contains(seen.ClassTotals(2), 0) {
		return seen, fmt.Errorf(
			"either none or all of the trials are events of %s, so there is nothing to tell apart", target.Name)
	}
	roles.apply(&seen, rows)
	return seen, nil
}
