package model

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/table"
)

// Bind finds a model's inputs in any table. It returns their frame, and the rows that can be scored.
func (m *Model) Bind(t *table.Table) (design.Frame, design.Rows, error) {
	all := m.Variables()
	frame, dropped := make(design.Frame, len(m.Inputs)), make([]bool, t.Rows)
	values := make([][]float64, len(all))
	for i := range all {
		v := &all[i]
		if !v.IsRead() {
			continue
		}
		b, err := v.bindIn(t)
		switch {
		case err != nil:
			return nil, design.Rows{}, err
		case v.IsOperand:
			values[i] = b.values(dropped)
		case v.IsCategory():
			frame[i] = b.levels(dropped)
		default:
			frame[i].Numbers = b.numbers(dropped)
		}
	}
	all.NewComputer().Run(values, t.Rows, func(r Remarked) { dropped[r.Row] = dropped[r.Row] || r.Remark.Blocks() })
	for i := range frame {
		if !all[i].IsRead() {
			frame[i] = all[i].framed(values[i], t.Rows)
		}
	}
	return frame, rowsWithout(dropped, t.Rows), nil
}

// framed takes the results of an input's formula, or nothing for an input that is not needed.
func (v *Variable) framed(values []float64, rows int) design.Values {
	if values == nil {
		values = make([]float64, rows)
		floats.AddConst(v.standIn(), values)
	}
	if !v.IsCategory() {
		return design.Values{Numbers: values}
	}
	codes := make([]int32, rows)
	for row, level := range values {
		codes[row] = int32(level)
	}
	return design.Values{Codes: codes}
}

// boundColumn is a variable in a table.
type boundColumn struct {
	*Binding
	column *table.Column
	// rows holds the column's row for each of the table's, and is nil if those are the same.
	rows []int32
	// known holds what each code of a column of words has come to.
	known map[int32]boundCell
}

type boundCell struct {
	value  float64
	remark Remark
}

// bindIn takes an operand from the table as it was read, since its column may have been changed after the formula.
func (v *Variable) bindIn(t *table.Table) (*boundColumn, error) {
	b := &boundColumn{known: map[int32]boundCell{}}
	if v.IsOperand && t.AsRead != nil {
		b.rows = t.SourceRows
		t = t.AsRead
	}
	at, err := v.FindIn(t.Names())
	if err != nil {
		return nil, err
	}
	b.column = t.Columns[at]
	switch kind := b.column.Kind; {
	case b.column.Doubt != nil:
		return nil, b.column.Doubt
	case !v.IsCategory() && kind != v.Kind:
		return nil, fmt.Errorf("the model needs a %s in %s, which holds %s", v.Kind, b.column.Name, kind)
	}
	b.Binding = v.Bind(b.column.Name, b.column.Lineage.Merged)
	return b, nil
}

func (b *boundColumn) ownRow(row int) int {
	if b.rows == nil {
		return row
	}
	return int(b.rows[row])
}

func (b *boundColumn) row(row int) (float64, Remark) {
	column := b.column
	row = b.ownRow(row)
	switch {
	case !column.Kind.Numeric():
		bound := b.code(column, column.Codes[row])
		return bound.value, bound.remark
	case b.IsCategory():
		return b.Text(column.Cell(row), cell.IsBlank)
	case !column.IsMissing(row):
		return b.Number(column.Numbers[row], cell.Present, "")
	}
	if text, found := column.UnreadableAt(row); found {
		return b.Number(math.NaN(), cell.Unreadable, text)
	}
	return b.Number(math.NaN(), cell.Missing, "")
}

func (b *boundColumn) code(column *table.Column, code int32) boundCell {
	bound, isKnown := b.known[code]
	if isKnown {
		return bound
	}
	text := ""
	if code != table.NoLevel {
		text = column.Lineage.SpellingOf(column.Levels[code])
	}
	bound.value, bound.remark = b.Text(text, cell.IsBlank)
	if column.Kind == table.Category {
		b.known[code] = bound
	}
	return bound
}

func (b *boundColumn) values(dropped []bool) []float64 {
	values := make([]float64, len(dropped))
	for row := range values {
		value, remark := b.row(row)
		values[row] = value
		dropped[row] = dropped[row] || remark.Blocks()
	}
	return values
}

func (b *boundColumn) numbers(dropped []bool) []float64 {
	if b.column.Missing == 0 && (!b.positive || b.column.Min > 0) {
		return b.column.Numbers
	}
	return b.values(dropped)
}

func (b *boundColumn) levels(dropped []bool) design.Values {
	column := b.column.Categories()
	recode := make([]int32, len(column.Levels)+1)
	for at := range recode {
		bound := b.code(column, int32(at-1))
		recode[at] = int32(bound.value)
		if bound.remark.Blocks() {
			recode[at] = -1
		}
	}
	for row, code := range column.Codes {
		dropped[row] = dropped[row] || recode[code+1] < 0
	}
	return design.Values{Codes: column.Codes, Recode: recode}
}
