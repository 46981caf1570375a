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
