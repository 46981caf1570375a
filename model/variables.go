package model

import (
	"reflect"
	"slices"

	"logitlab/model/design"
	"logitlab/model/formula"
	"logitlab/model/table"
)

// Variable is a value that a model takes from a row: one of its inputs, or an operand of a formula.
// It is read from a cell, unless it has a Formula.
type Variable struct {
	*design.Input
	// Needed is false if no prediction depends on it.
	Needed bool
	// IsOperand tells that it may be missing, which is for its formula to deal with.
	IsOperand bool
	// Operands holds the positions among the variables of those that its formula takes.
	Operands []int
	// positive tells that its logarithm is taken, and hasRange that its range is that of training.
	positive, hasRange bool
	// binsMissing tells that a missing number has a weight of its own, and that its Fill is only its mark.
	binsMissing bool
}

// IsRead reports a variable that is needed, and that comes straight from a cell.
func (v *Variable) IsRead() bool { return v.Needed && v.Formula == nil }

// weighsMissing reports that a missing value has a weight of its own, rather than counting as another value.
func (v *Variable) weighsMissing() bool { return v.MissingLevel || v.binsMissing }

// CountsAs says what becomes of a missing value that is given another.
func (v *Variable) CountsAs(value string) string {
	if v.binsMissing {
		return "which has a weight of its own"
	}
	return "so it counts as " + value
}

// Variables holds a model's inputs, in their own positions, and then the operands.
type Variables []Variable

// Variables lists all that the model takes from a row.
func (m *Model) Variables() Variables {
	all := make(Variables, len(m.Inputs))
	needed, positive := m.neededInputs(), m.positiveInputs()
	for i := range all {
		all[i] = Variable{Input: &m.Inputs[i], Needed: needed[i], positive: positive[i], hasRange: m.Training != nil}
		all[i].binsMissing = m.Method == Flexible && m.BinsMissing(i)
	}
	for i := range m.Inputs {
		all.addOperandsOf(i)
	}
	return all
}

// TargetVariables holds the column behind the target and then its operands. It is nil unless a formula made that.
func (m *Model) TargetVariables() Variables {
	if m.Population == nil || m.Population.Target == nil {
		return nil
	}
	all := Variables{{Input: inputOf(m.Population.Target), Needed: true, IsOperand: true}}
	all.addOperandsOf(0)
	return all
}

func (all *Variables) addOperandsOf(user int) {
	f := (*all)[user].Formula
	if f == nil {
		return
	}
	operands := make([]int, len(f.Operands))
	for i := range f.Operands {
		in := inputOf(&f.Operands[i])
		at := slices.IndexFunc(*all, func(v Variable) bool {
			return v.IsOperand && v.Name == in.Name && reflect.DeepEqual(v.Input, in)
		})
		if at < 0 {
			at = len(*all)
			*all = append(*all, Variable{Input: in, IsOperand: true, hasRange: !all.isFeature(in)})
		}
		(*all)[at].Needed = (*all)[at].Needed || (*all)[user].Needed
		all.addOperandsOf(at)
		operands[i] = at
	}
	(*all)[user].Operands = operands
}

// isFeature reports an operand whose column is an input too, which has its range from the very rows of training.
func (all Variables) isFeature(operand *design.Input) bool {
	return slices.ContainsFunc(all, func(v Variable) bool {
		return !v.IsOperand && v.Needed && v.SourceName() == operand.SourceName()
	})
}

// inputOf makes a category without levels of a column of text.
func inputOf(o *table.Operand) *design.Input {
	in := &design.Input{
		Name: o.Name, Kind: o.Kind, Lineage: o.Lineage, Levels: o.Levels,
		Min: o.Min, Max: o.Max, Mean: o.Mean, SD: o.SD, Whole: o.Whole,
	}
	if o.Kind == table.Text {
		in.Kind = table.Category
	}
	for _, count := range o.Counts {
		in.Counts = append(in.Counts, float64(count))
	}
	if o.TakesNew {
		in.OtherLevel = new(len(in.Levels))
		in.Levels = append(slices.Clip(in.Levels), design.OtherLabel)
		in.Counts = append(in.Counts, 0)
	}
	return in
}

// Computed lists the variables that are needed and have a formula, each after its operands.
func (all Variables) Computed() []int {
	var order []int
	var add func(int)
	add = func(at int) {
		if !all[at].Needed || all[at].Formula == nil || slices.Contains(order, at) {
			return
		}
		for _, operand := range all[at].Operands {
			add(operand)
		}
		order = append(order, at)
	}
	for at := range all {
		add(at)
	}
	return order
}

// Behind lists the variables that come straight from a cell, and that one goes back to or is.
func (all Variables) Behind(at int) []int {
	if all[at].Formula == nil {
		return []int{at}
	}
	var read []int
	for _, operand := range all[at].Operands {
		read = append(read, all.Behind(operand)...)
	}
	slices.Sort(read)
	return slices.Compact(read)
}

// Computer works out the variables that have formulas. It is for one goroutine.
type Computer struct {
	order    []int
	bindings []*Binding
	runners  []*formula.Runner
}

// NewComputer returns a computer of those that are needed.
func (all Variables) NewComputer() *Computer {
	c := &Computer{order: all.Computed()}
	for _, at := range c.order {
		c.bindings = append(c.bindings, all[at].Bind("", nil))
		c.runners = append(c.runners, formula.NewRunner(all[at].Formula))
	}
	return c
}

// Remarked is what there is to say about a formula's result in one row.
type Remarked struct {
	Variable, Row int
	Remark        Remark
	// Result is the formula's own, as a cell.
	Result string
}

// Run takes a column of values for each operand that is read, and sets the columns of the computed variables.
func (c *Computer) Run(values [][]float64, rows int, remark func(Remarked)) {
	for i, at := range c.order {
		b := c.bindings[i]
		values[at] = slices.Grow(values[at][:0], rows)[:rows]
		c.runners[i].Run(values[at], func(operand, from int, into []float64) {
			copy(into, values[b.Operands[operand]][from:])
		})
		for row, result := range values[at] {
			value, said := b.Result(result)
			values[at][row] = value
			if said != Plain && said != WasBlank {
				remark(Remarked{Variable: at, Row: row, Remark: said, Result: b.ResultCell(result)})
			}
		}
	}
}
