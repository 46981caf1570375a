// Package formula works out a column from others, by a formula as a spreadsheet user would type it.
//
// The text is parsed by expr's parser, and becomes a short list of operations on numbers. Nothing else of that
// library runs, so a formula reaches nothing but its row. Each operation says, side by side, how it is computed
// here and how it is spelt in an export.
package formula

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"logitlab/model/cell"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// The limits. Steps and depth count the formulas that a formula builds on too.
const (
	MaxLength = 2000
	MaxSteps  = 1000
	MaxDepth  = 30
)

// Mistake is what is wrong with a formula, and where.
type Mistake struct {
	// From and To count characters from 0.
	From, To int
	Words    string
	// LacksColumn tells that it names a column that is not there.
	LacksColumn bool
}

func (m *Mistake) Error() string { return m.Words }

// Compiled is a formula that has been matched to a table's columns.
type Compiled struct {
	*table.Formula
	Kind table.Kind
	// Absent is set if it asks for a level that its column lacks. Only in a test file is that no mistake.
	Absent error
	// Note tells where it means something else than in a spreadsheet.
	Note string
	// Columns holds each operand's.
	Columns []*table.Column
}

// Compile reads a formula. Its error is a Mistake.
func Compile(text string, t *table.Table) (*Compiled, error) {
	length := utf8.RuneCountInString(text)
	if length > MaxLength {
		return nil, &Mistake{From: MaxLength, To: length, Words: tooMuch("long", MaxLength, "character").Error()}
	}
	text = norm.NFC.String(text)
	parsed, err := parse(text, t.Names())
	if err != nil {
		return nil, err
	}
	c := newCompiler(parsed, t)
	compiled := c.compile()
	if c.mistake != nil {
		return nil, c.mistake
	}
	if err := Check(compiled.Formula); err != nil {
		return nil, &Mistake{To: length, Words: err.Error()}
	}
	return compiled, nil
}

func tooMuch(how string, limit int, unit string) error {
	return fmt.Errorf("the formula is too %s: the limit is %s", how, phrase.Counted(limit, unit))
}

// Column works out the formula for every row, a block at a time on all cores.
func (c *Compiled) Column(ctx context.Context, name string) (*table.Column, error) {
	values := make([]float64, c.Columns[0].Len())
	loaders := make([]loader, len(c.Columns))
	for i, column := range c.Columns {
		loaders[i] = loaderOf(column, c.Operands[i].Sought)
	}
	const share = 16 * blockRows
	err := kernel.Each(ctx, (len(values)+share-1)/share, func(_, job int) error {
		first := job * share
		NewRunner(c.Formula).Run(values[first:min(len(values), first+share)], func(operand, from int, into []float64) {
			loaders[operand](first+from, into)
		})
		return nil
	})
	if err != nil {
		return nil, err
	}
	column := c.columnOf(name, values)
	column.Lineage.Formula = c.Formula
	return column, nil
}

func (c *Compiled) columnOf(name string, values []float64) *table.Column {
	if c.Labels == nil {
		return table.NewNumbers(name, c.Kind, values)
	}
	codes := make([]int32, len(values))
	for row, value := range values {
		codes[row] = table.NoLevel
		if !math.IsNaN(value) {
			codes[row] = int32(value)
		}
	}
	return table.NewCategories(name, codes, c.Labels)
}

// loader copies an operand's values from a row on.
type loader func(from int, into []float64)

func loaderOf(column *table.Column, sought *table.Sought) loader {
	if column.Kind.Numeric() {
		return func(from int, into []float64) { copy(into, column.Numbers[from:]) }
	}
	valueOf := func(code int32) float64 { return float64(code) }
	if sought != nil {
		valueOf = func(code int32) float64 { return sought.In(column.Levels[code]) }
	}
	byCode := []float64{math.NaN()}
	for code := range column.Levels {
		byCode = append(byCode, valueOf(int32(code)))
	}
	return func(from int, into []float64) {
		for i, code := range column.Codes[from:][:len(into)] {
			into[i] = byCode[code+1]
		}
	}
}

// Check refuses a formula that is past the limits, or that comes from outside and could not have been compiled.
func Check(f *table.Formula) error {
	steps := 0
	_, err := check(f, &steps)
	return err
}

var errUnsound = errors.New("a formula is not usable")

// check returns the formula's depth, and adds its steps to a count.
func check(f *table.Formula, steps *int) (depth int, err error) {
	if f == nil {
		return 0, errUnsound
	}
	*steps += len(f.Steps) + len(f.Operands)
	if *steps > MaxSteps {
		return 0, tooMuch("large, with those that it builds on", MaxSteps, "step")
	}
	if len(f.Steps) == 0 || len(f.Operands) == 0 {
		return 0, errUnsound
	}
	operandDepths := make([]int, len(f.Operands))
	for i := range f.Operands {
		if operandDepths[i], err = checkOperand(&f.Operands[i], steps); err != nil {
			return 0, err
		}
	}
	var depths []int
	for _, step := range f.Steps {
		used := depths
		if step.Name == opLoad {
			used = operandDepths
		}
		if !isSound(step, len(used)) {
			return 0, errUnsound
		}
		depths = append(depths, depthOf(step, used))
	}
	if slices.Max(depths) > MaxDepth {
		return 0, tooMuch("deeply nested, with those that it builds on", MaxDepth, "level")
	}
	return slices.Max(depths), nil
}

func depthOf(step table.Operation, used []int) int {
	if len(step.Uses) == 0 {
		return 0
	}
	deepest := 0
	for _, at := range step.Uses {
		deepest = max(deepest, used[at])
	}
	return deepest + 1
}

func checkOperand(o *table.Operand, steps *int) (depth int, err error) {
	isSound := len(o.Levels) == len(o.Counts) && o.Min <= o.Max && o.Check() == nil
	switch o.Kind {
	case table.Category:
		isSound = isSound && len(o.Levels) > 0 && (o.Sought == nil || !o.TakesNew)
	case table.Text:
		isSound = isSound && o.Levels == nil && o.Sought != nil && !o.TakesNew
	default:
		isSound = isSound && o.Kind.Numeric() && o.Levels == nil && o.Sought == nil && !o.TakesNew
	}
	if !isSound || cell.IsBlank(o.Name) {
		return 0, errUnsound
	}
	if o.Formula == nil {
		return 0, nil
	}
	depth, err = check(o.Formula, steps)
	return depth + 1, err
}

// isSound takes the number of things that the step may use.
func isSound(step table.Operation, usable int) bool {
	if slices.ContainsFunc(step.Uses, func(at int) bool { return at < 0 || at >= usable }) ||
		slices.ContainsFunc(step.Numbers, func(x float64) bool { return bounded(x) != x }) {
		return false
	}
	switch step.Name {
	case opConstant:
		return step.Uses == nil && len(step.Numbers) <= 1
	case opSum:
		return len(step.Uses) > 0 && len(step.Numbers) == len(step.Uses)
	case opPick:
		return len(step.Uses) == 1 && len(step.Numbers) > 0 && len(step.Numbers) <= mostPicked
	}
	op, known := operations[step.Name]
	return known && len(step.Uses) == op.takes
}
