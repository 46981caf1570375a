package workspace

import (
	"context"
	"math"
	"slices"

	"logitlab/model/jobs"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// Order is the rows sorted by a column, for display only.
type Order struct {
	Column     string
	Descending bool
	rows       []int32
}

// Row returns the table's row at a place in the display. A nil order is the file's.
func (o *Order) Row(place int) int {
	if o == nil {
		return place
	}
	return int(o.rows[place])
}

// Place is the inverse of Row.
func (o *Order) Place(row int) int {
	if o == nil {
		return row
	}
	return slices.Index(o.rows, int32(row))
}

// Sort orders the display by a column, with missing values last. A nil column restores the file's order.
func (w *Workspace) Sort(column *table.Column, descending bool) {
	if column == nil {
		w.Order = nil
		w.Cancel(Sorting)
		return
	}
	if w.Table == nil || !slices.Contains(w.Table.Columns, column) {
		return // the table has changed under an open menu
	}
	w.start(Sorting, "Sorting by "+column.Name, func(ctx context.Context, job *jobs.Job) (func(), error) {
		keys, ranked := make([]float64, column.Len()), column
		if column.Kind == table.Text {
			ranked = column.Categories()
		}
		for row := range keys {
			switch {
			case column.IsMissing(row):
				keys[row] = math.Inf(1)
				continue
			case column.Kind.Numeric():
				keys[row] = column.Numbers[row]
			default:
				keys[row] = float64(ranked.Codes[row])
			}
			if descending {
				keys[row] = -keys[row]
			}
		}
		job.Advance(0.3)
		rows, err := kernel.Order(ctx, keys)
		return func() { w.Order = &Order{column.Name, descending, rows} }, err
	})
}
