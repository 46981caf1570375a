package score

import (
	"slices"

	"logitlab/model"
	"logitlab/model/prepare"
	"logitlab/model/table"
)

// CompareWithTarget makes the job assess its predictions where the file holds
// the column that the model's target came from, by way of the given steps.
func (j *Job) CompareWithTarget(spec model.Spec, steps []prepare.Step) {
	if spec.Trials != "" || spec.Weights != "" {
		return // one row is not one individual there
	}
	column, convert := j.Model.Target, func(label string) string { return label }
	for _, step := range slices.Backward(steps) {
		later := convert
		switch {
		case step.Action == prepare.Rename && table.Clean(step.Name) == column:
			column = step.Column
		case step.Action == prepare.Derive && table.Clean(step.Name) == column, step.Action == prepare.Merge && step.Column == column:
			own := step.Converter()
			column, convert = step.Column, func(label string) string { return later(own(label)) }
		}
	}
	classOf := j.Model.ClassFinder()
	at, err := table.Find(j.reader.Layout.Names, column)
	if err != nil || column == "" {
		return
	}
	cells := j.reader.CellReader(at)
	j.target, j.truth = at, func(cell string) int {
		if slices.Contains(j.Model.Classes, cell) && column == j.Model.Target && len(steps) == 0 {
			return slices.Index(j.Model.Classes, cell)
		}
		if cells.IsMissing(cell) {
			return -1
		}
		if label := convert(cell); label != "" {
			return classOf(label)
		}
		return -1
	}
}
