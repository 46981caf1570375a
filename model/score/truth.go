package score

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/table"
)

// truth is the column of a scored file that the model's target came from.
type truth struct {
	at int
	// computed is set in place of that where a formula made it, and the file has what the formula needs.
	computed *computedTruth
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
	if computed := j.findComputedTruth(); computed != nil {
		j.truth = &truth{computed: computed, steps: converting}
	} else if at, err := table.Find(j.stream.Layout.Names(), column); err == nil && column != "" {
		j.truth = &truth{at: at, steps: converting}
	}
}

// classFinder returns a function, for one goroutine, that finds a row's true class, or -1.
func (t *truth) classFinder(j *Job) func(*format.Row) int {
	if t == nil {
		return func(*format.Row) int { return -1 }
	}
	if t.computed != nil {
		return t.computed.classFinder(j, t.steps)
	}
	r := &truthReader{truth: t, outcome: j.Model.Outcome, cells: j.stream.Cells(t.at), known: map[string]int{}}
	r.classOf = j.Model.ClassFinder()
	r.names = namesFor(j.Model.Classes, r.cells.Names())
	for _, step := range t.steps {
		r.converters = append(r.converters, step.Converter())
	}
	return r.classOfRow
}

// truthReader reads the target's cells on one goroutine.
type truthReader struct {
	*truth
	outcome    model.Outcome
	cells      *read.Cells
	names      map[string]string
	converters []func(string) string
	classOf    func(string) int
	known      map[string]int
}

func (r *truthReader) classOfRow(row *format.Row) int {
	text := row.Text(r.at)
	if class, seen := r.known[text]; seen {
		return class
	}
	value, status := r.cells.Value(row)
	spellings := []string{text, r.cells.Spelling(row, value, status)}
	if slices.ContainsFunc(r.steps, derives) {
		slices.Reverse(spellings) // a condition asks about the value, and 1.200 may be 1200
	}
	class := r.find(spellings[0])
	if class < 0 {
		class = r.find(spellings[1])
	}
	const remembered = 1000
	if len(r.known) < remembered {
		r.known[strings.Clone(text)] = class
	}
	return class
}

func derives(step prepare.Step) bool { return step.Action == prepare.Derive }

func (r *truthReader) find(text string) int {
	if r.cells.IsMissing(text) && !slices.Contains(r.outcome.Classes, text) {
		return -1
	}
	label := cmp.Or(r.names[text], text)
	for i, convert := range r.converters {
		if derives(r.steps[i]) && r.isUnknownCode(label, r.steps[i].Values) {
			return -1
		}
		label = convert(label)
	}
	if cell.IsBlank(label) || r.outcome.AgainstRest && r.isUnknownCode(label, r.outcome.Classes[1:]) {
		return -1
	}
	return r.classOf(label)
}

// isUnknownCode reports a number where training had names. It may stand for any of them, so it is not simply another.
func (r *truthReader) isUnknownCode(label string, wanted []string) bool {
	return r.cells.Kind() == table.Number && cell.IsNumber(label) && !slices.ContainsFunc(wanted, cell.IsNumber)
}

// namesFor drops a file's words for its codes where the classes are numbers, since the model knows only the codes.
func namesFor(classes []string, names map[string]string) map[string]string {
	isWord := func(text string) bool { return !cell.IsNumber(text) }
	if slices.ContainsFunc(classes, isWord) {
		return names
	}
	names = maps.Clone(names)
	maps.DeleteFunc(names, func(_, name string) bool { return isWord(name) })
	return names
}
