package score

import (
	"slices"

	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/formula"
	"logitlab/model/prepare"
)

// computedTruth is a target that is worked out from a scored file's columns.
type computedTruth struct {
	// variables starts with the formula's own column.
	variables model.Variables
	columns   []int
}

func (j *Job) findComputedTruth() *computedTruth {
	variables := j.Model.TargetVariables()
	columns, err := j.findColumns(variables)
	if variables == nil || err != nil {
		return nil
	}
	return &computedTruth{variables: variables, columns: columns}
}

// classFinder takes the steps that made the target of the formula's column.
func (t *computedTruth) classFinder(j *Job, steps []prepare.Step) func(*format.Row) int {
	cellOf, classOf := t.cellFinder(j), j.Model.ClassFinder()
	var converters []func(string) string
	for _, step := range steps {
		converters = append(converters, step.Converter())
	}
	return func(row *format.Row) int {
		text := cellOf(row)
		for _, convert := range converters {
			if text != "" {
				text = convert(text)
			}
		}
		if text == "" {
			return -1
		}
		return classOf(text)
	}
}

// cellFinder returns a function that gives the formula's result in a row, and nothing if it has none.
func (t *computedTruth) cellFinder(j *Job) func(*format.Row) string {
	target, values := t.variables[0], model.Columns(len(t.variables), 1)
	bound := make([]boundInput, len(t.variables))
	for i, at := range t.columns {
		if at >= 0 {
			bound[i] = j.bind(&t.variables[i], at)
		}
	}
	// Its result is wanted as a cell, and not as a variable's value.
	operands := slices.Clone(t.variables)
	operands[0].Needed = false
	computer, runner := operands.NewComputer(), formula.NewRunner(target.Formula)
	return func(row *format.Row) string {
		isRead := true
		for i, at := range t.columns {
			if at >= 0 {
				value, remark := bound[i].bind(row, at)
				values[i][0] = value
				isRead = isRead && !remark.Blocks()
			}
		}
		computer.Run(values, 1, func(r model.Remarked) { isRead = isRead && !r.Remark.Blocks() })
		if !isRead {
			return ""
		}
		runner.Run(values[0], func(operand, _ int, into []float64) { into[0] = values[target.Operands[operand]][0] })
		return target.ResultCell(values[0][0])
	}
}
