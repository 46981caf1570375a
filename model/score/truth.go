package score

import (
	"cmp"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/table"
)

// truth is the column of a scored file that the model's target came from.
type truth struct {
	at int
	// steps made the target of it, in order.
	steps []prepare.Step
}

// CompareWithTarget makes the job assess its predictions where the file holds
// the column that the model's target came from, by way of the given steps.
func (j *Job) CompareWithTarget(spec model.Spec, steps []prepare.Step) {
	if spec.RoleColumns() != nil {
		return // one row is not one individual there
	}
	column, converting := j.Model.Target, []prepare.Step(nil)
	for _, step := range slices.Backward(steps) {
		if from, own, made := step.Origin(column); made {
			column = from
			converting = slices.Insert(converting, 0, own)
		}
	}
	if at, err := table.Find(j.stream.Layout.Names(), column); err == nil && column != "" {
		j.truth = &truth{at: at, steps: converting}
	}
}

// classFinder returns a function, for one goroutine, that finds a row's true class, or -1.
func (t *truth) classFinder(j *Job) func(*format.Row) int {
	if t == nil {
		return func(*format.Row) int { return -1 }
	}
	cells, classOf := j.stream.Cells(t.at), j.Model.ClassFinder()
	var converters []func(string) string
	for _, step := range t.steps {
		converters = append(converters, step.Converter())
	}
	find := func(text string) int {
		if cells.IsMissing(text) && !slices.Contains(j.Model.Classes, text) {
			return -1
		}
		label := cmp.Or(cells.Names()[text], text)
		for _, convert := range converters {
			label = convert(label)
		}
		if cell.IsBlank(label) {
			return -1
		}
		return classOf(label)
	}
	const remembered = 1000
	known := map[string]int{}
	return func(row *format.Row) int {
		text := row.Text(t.at)
		class, seen := known[text]
		if !seen {
			value, status := cells.Value(row)
			class = find(text)
			if spelt := cells.Spelling(row, value, status); class < 0 && spelt != text {
				class = find(spelt)
			}
		}
		if !seen && len(known) < remembered {
			known[strings.Clone(text)] = class
		}
		return class
	}
}
