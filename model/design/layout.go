package design

import "slices"

// Intercept is the name of the first slot.
const Intercept = "(Intercept)"

// Slot is the place of one weight. A reference level has a slot too, whose
// weight stays zero, so that the loops over rows need no special case.
type Slot struct {
	Name string
	// Term is a position in the schema's terms, and -1 for the intercept.
	Term int
	// Parts has a column or code for each factor of the term.
	Parts     []int
	Reference bool
}

// Product is the piece of a term that has one value in a row: one column of each of its numbers, multiplied.
// Its coded factors pick the slot that the value goes to.
type Product struct {
	Numbers []Column
	// Coded has the categories first. The first factor's code varies fastest along the slots.
	Coded []*Factor
	// Slot is the first of its slots, and Width their number.
	Slot, Width int
	// offset is Slot counted among the slots of coded products alone.
	offset int
}

// Column is one column of a factor with a NumberBasis, less an origin.
type Column struct {
	*Factor
	Column int
	Origin float64
}

// layOut returns the slots and products of a schema, the intercept's first.
func (s *Schema) layOut() ([]Slot, []Product) {
	slots := []Slot{{Name: Intercept, Term: -1}}
	products := []Product{{Width: 1}}
	for t, term := range s.Terms {
		order := slotOrder(term)
		codes := s.Width(slices.DeleteFunc(slices.Clone(term), func(f *Factor) bool { return !f.IsCoded() }))
		for combination := range int(s.Width(term)) {
			slot := s.slotAt(t, order, combination)
			if combination%int(codes) == 0 {
				product := productOf(term, order, slot.Parts)
				product.Slot = len(slots)
				product.Width = int(codes)
				products = append(products, product)
			}
			slots = append(slots, slot)
		}
	}
	return slots, products
}

// slotOrder returns the positions of a term's factors, from the one that varies fastest along its slots.
func slotOrder(term Term) []int {
	var categories, otherCodes, numbers []int
	for position, factor := range term {
		switch {
		case factor.IsLevels():
			categories = append(categories, position)
		case factor.IsCoded():
			otherCodes = append(otherCodes, position)
		default:
			numbers = append(numbers, position)
		}
	}
	return slices.Concat(categories, otherCodes, numbers)
}

func (s *Schema) slotAt(t int, order []int, combination int) Slot {
	term := s.Terms[t]
	slot := Slot{Term: t, Parts: make([]int, len(term))}
	for _, position := range order {
		factor := term[position]
		width := s.WidthOf(factor)
		slot.Parts[position] = combination % width
		combination /= width
		basis, coded := factor.Basis.(CodeBasis)
		if coded && slot.Parts[position] == basis.Reference(&s.Inputs[factor.Input]) {
			slot.Reference = true
		}
	}
	slot.Name = s.write(term, slot.Parts, asKey)
	return slot
}

func productOf(term Term, order, parts []int) Product {
	var product Product
	for _, position := range order {
		factor := term[position]
		if factor.IsCoded() {
			product.Coded = append(product.Coded, factor)
			continue
		}
		column := Column{Factor: factor, Column: parts[position], Origin: term.origin(position, parts)}
		product.Numbers = append(product.Numbers, column)
	}
	return product
}

// origin is what is taken from the factor at a position. A lone number needs none, since its slot has a centre.
func (t Term) origin(position int, parts []int) float64 {
	if len(t) == 1 || t[position].Origins == nil {
		return 0
	}
	return t[position].Origins[parts[position]]
}
