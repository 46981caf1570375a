package design

import (
	"slices"

	"logitlab/model/kernel"
)

// Transform maps inputs to the value of each slot: (product - centre) / scale.
type Transform struct {
	Schema
	Slots []Slot
	// Products are in the order of their slots. The first is the intercept's.
	Products []Product
	// Centres and Scales have an entry for each slot. Slots of coded products are never centred.
	Centres, Scales []float64

	// A dense product has numbers alone, and a coded one has a coded factor.
	dense, coded []Product
	// codedSlots is the number of slots that the coded products take.
	codedSlots int
}

// NewTransform returns a schema's transform, with centres of 0 and scales of 1.
func NewTransform(schema Schema) *Transform {
	t := &Transform{Schema: schema}
	t.Slots, t.Products = schema.layOut()
	t.Centres = make([]float64, len(t.Slots))
	t.Scales = slices.Repeat([]float64{1}, len(t.Slots))
	for _, product := range t.Products {
		if product.Coded == nil {
			t.dense = append(t.dense, product)
			continue
		}
		product.offset = t.codedSlots
		t.coded = append(t.coded, product)
		t.codedSlots += product.Width
	}
	return t
}

// Uncentred returns the transform whose slots hold the terms as they are reported.
func (t *Transform) Uncentred() *Transform {
	plain := map[*Factor]*Factor{}
	for _, factor := range FactorsOf(t.Terms) {
		plain[factor] = &Factor{Input: factor.Input, Basis: factor.Basis}
	}
	return NewTransform(Schema{Inputs: t.Inputs, Terms: replaceFactors(t.Terms, plain)})
}

// Unscaled returns the transform with scales of 1, for weights in the columns' own units.
func (t *Transform) Unscaled() *Transform {
	unscaled := *t
	unscaled.Scales = slices.Repeat([]float64{1}, len(t.Slots))
	return &unscaled
}

// SlotsOf marks the slots of the marked terms. It returns nil for nil.
func (t *Transform) SlotsOf(terms []bool) []bool {
	if terms == nil {
		return nil
	}
	slots := make([]bool, len(t.Slots))
	for at, slot := range t.Slots {
		slots[at] = slot.Term >= 0 && terms[slot.Term]
	}
	return slots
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
