package design

import (
	"slices"

	"logitlab/model/kernel"
)

// Transform maps inputs to the value of each slot: (product - centre) / scale.
type Transform struct {
	Schema
	Slots []Slot
	// Centres and Scales have an entry for each slot. Slots of categories are never centred.
	Centres, Scales []float64

	// A dense term is a product of numbers; the first is the intercept. A coded term has a category in it.
	dense, coded []placedTerm
	// codedSlots is the number of slots that the coded terms take.
	codedSlots int
}

type placedTerm struct {
	numbers, categories []int
	// slot is the term's first slot, and offset the same counted among coded slots alone.
	slot, offset, width int
}

// NewTransform returns a schema's transform, with centres of 0 and scales of 1.
func NewTransform(schema Schema) *Transform {
	t := &Transform{Schema: schema, Slots: schema.slots(), dense: []placedTerm{{}}}
	t.Centres, t.Scales = make([]float64, len(t.Slots)), slices.Repeat([]float64{1}, len(t.Slots))
	slot := 1
	for _, term := range schema.Terms {
		placed := placedTerm{slot: slot, offset: t.codedSlots, width: int(schema.Width(term))}
		for _, input := range term {
			if schema.Inputs[input].IsCategory() {
				placed.categories = append(placed.categories, input)
			} else {
				placed.numbers = append(placed.numbers, input)
			}
		}
		if slot += placed.width; placed.categories == nil {
			t.dense = append(t.dense, placed)
		} else {
			t.coded, t.codedSlots = append(t.coded, placed), t.codedSlots+placed.width
		}
	}
	return t
}

// Unscaled returns the transform with scales of 1, for weights in the columns' own units.
func (t *Transform) Unscaled() *Transform {
	unscaled := *t
	unscaled.Scales = slices.Repeat([]float64{1}, len(t.Slots))
	return &unscaled
}

// BlockRows is the number of rows in a block that stays in the processor's cache.
func (t *Transform) BlockRows() int {
	switch columns := len(t.dense) + len(t.coded); {
	case columns > 1000:
		return kernel.MaxBlock / 8
	case columns > 200:
		return kernel.MaxBlock / 4
	}
	return kernel.MaxBlock / 2
}

// RowCost is roughly the number of steps that scoring one row takes.
func (t *Transform) RowCost() int { return len(t.dense) + 4*len(t.coded) + 8 }

// Values is one input's cells: numbers with NaN for missing, or codes of levels.
type Values struct {
	Numbers []float64
	Codes   []int32
	// Recode, if set, holds the input's level for each code, from the missing code -1 up.
	Recode []int32
}

// Level returns the position of a row's level among its input's.
func (v *Values) Level(row int) int {
	if v.Recode == nil {
		return int(v.Codes[row])
	}
	return int(v.Recode[v.Codes[row]+1])
}

// Frame holds the cells of each input.
type Frame []Values

// Rows picks the rows List[From:To] of a frame, or without a list the rows From to To.
type Rows struct {
	List     []int32
	From, To int
}

// Len is the number of rows.
func (r Rows) Len() int { return r.To - r.From }

// At returns the frame's row at a position, counted from From.
func (r Rows) At(i int) int {
	if r.List == nil {
		return r.From + i
	}
	return int(r.List[r.From+i])
}

// Part returns up to size rows from a position.
func (r Rows) Part(from, size int) Rows {
	return Rows{r.List, r.From + from, min(r.To, r.From+from+size)}
}

// take returns the rows' values, copied to the buffer only if they do not lie together.
func take[T any](values []T, rows Rows, buffer []T) []T {
	if rows.List == nil {
		return values[rows.From:rows.To]
	}
	list := rows.List[rows.From:rows.To]
	buffer = buffer[:len(list)]
	for i, row := range list {
		buffer[i] = values[row]
	}
	return buffer
}
