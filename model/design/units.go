package design

import (
	"cmp"
	"slices"
	"strconv"
)

// Inside, a slot holds a product of centred numbers. Multiplying it out gives the products
// of the numbers as they stand, which are the terms that are reported.

// Combination is a weighted sum of a few of a vector's entries.
type Combination []Share

// Share is one entry's part in a combination.
type Share struct {
	At    int
	Times float64
}

// Of returns the combination of a vector.
func (c Combination) Of(vector []float64) (sum float64) {
	for _, share := range c {
		sum += share.Times * vector[share.At]
	}
	return sum
}

// Between returns c'Md for a square matrix M with rows of the given length.
func (c Combination) Between(matrix []float64, side int, d Combination) (sum float64) {
	for _, share := range c {
		sum += share.Times * d.Of(matrix[share.At*side:])
	}
	return sum
}

// ReportedWeights returns, for each slot, the combination of the slots' weights that is its weight in a model
// whose numbers are not centred. Scales play no part.
func (t *Transform) ReportedWeights() []Combination {
	weights := make([]Combination, len(t.Slots))
	for slot, expansion := range t.multipliedOut(-1) {
		for _, share := range expansion {
			weights[share.At] = append(weights[share.At], Share{At: slot, Times: share.Times})
		}
		if t.Centres[slot] != 0 {
			weights[0] = append(weights[0], Share{At: slot, Times: -t.Centres[slot]})
		}
	}
	return weights
}

// ReportedValues returns, for each slot, the combination of the slots' values that is its value without
// centring, but for a constant. Scales play no part.
func (t *Transform) ReportedValues() []Combination { return t.multipliedOut(1) }

// multipliedOut adds sign times its origin to each number of each slot, and writes the product as a sum of slots.
func (t *Transform) multipliedOut(sign float64) []Combination {
	expansions := make([]Combination, len(t.Slots))
	for slot := range expansions {
		expansions[slot] = Combination{{At: slot, Times: 1}}
	}
	factors := FactorsOf(t.Terms)
	if !slices.ContainsFunc(factors, func(f *Factor) bool { return f.Origins != nil }) {
		return expansions
	}
	names := keysOf(factors)
	slotOf := map[string]int{"": 0}
	for slot := len(t.Slots) - 1; slot > 0; slot-- {
		slotOf[joined(t.symbols(slot, names))] = slot
	}
	for slot := 1; slot < len(t.Slots); slot++ {
		var expansion Combination
		for key, times := range multiplyOut(t.symbols(slot, names), sign) {
			expansion = append(expansion, Share{At: slotOf[key], Times: times})
		}
		slices.SortFunc(expansion, func(a, b Share) int { return a.At - b.At })
		expansions[slot] = expansion
	}
	return expansions
}

// symbol stands for one column or code of a factor.
type symbol struct {
	key    string
	origin float64
}

func keysOf(factors []*Factor) map[*Factor]string {
	keys := make(map[*Factor]string, len(factors))
	for i, factor := range factors {
		keys[factor] = strconv.Itoa(i)
	}
	return keys
}

// symbols returns what a slot multiplies, in an order that does not depend on its term's.
func (t *Transform) symbols(slot int, names map[*Factor]string) []symbol {
	term := t.Terms[t.Slots[slot].Term]
	parts := t.Slots[slot].Parts
	symbols := make([]symbol, len(term))
	for position, factor := range term {
		key := names[factor] + "." + strconv.Itoa(parts[position]) + " "
		symbols[position] = symbol{key: key, origin: term.origin(position, parts)}
	}
	slices.SortFunc(symbols, func(a, b symbol) int { return cmp.Compare(a.key, b.key) })
	return symbols
}

func joined(symbols []symbol) (key string) {
	for _, s := range symbols {
		key += s.key
	}
	return key
}

// multiplyOut returns the multiple of each product of symbols in the product of all (symbol + sign*origin).
func multiplyOut(symbols []symbol, sign float64) map[string]float64 {
	sum := map[string]float64{"": 1}
	for _, s := range symbols {
		next := make(map[string]float64, 2*len(sum))
		for key, times := range sum {
			next[key+s.key] += times
			if s.origin != 0 {
				next[key] += float64(times * sign * s.origin) // rounded first, so that the order cannot matter
			}
		}
		sum = next
	}
	return sum
}

// centrable marks the factors that can have origins. Multiplying one out leaves the rest of each of its
// products, which must therefore be a term too.
func centrable(terms []Term) map[*Factor]bool {
	names := keysOf(FactorsOf(terms))
	keyOf := func(term Term) string {
		symbols := make([]symbol, len(term))
		for i, factor := range term {
			symbols[i].key = names[factor] + " "
		}
		slices.SortFunc(symbols, func(a, b symbol) int { return cmp.Compare(a.key, b.key) })
		return joined(symbols)
	}
	present := map[string]bool{}
	for _, term := range terms {
		present[keyOf(term)] = true
	}
	able := map[*Factor]bool{}
	for _, term := range terms {
		for position, factor := range term {
			soFar, met := able[factor]
			if len(term) > 1 && !factor.IsCoded() && (soFar || !met) {
				able[factor] = present[keyOf(term.without(position))]
			}
		}
	}
	return able
}

// Entangled returns the inputs whose centring moves weight from a slot that is kept to one that is not.
// That happens only where a term is redundant and a product with it is not.
func (t *Transform) Entangled(kept []bool) []int {
	var inputs []int
	for slot, expansion := range t.multipliedOut(-1) {
		lost := slices.ContainsFunc(expansion, func(share Share) bool { return share.At > 0 && !kept[share.At] })
		if kept[slot] && lost {
			inputs = append(inputs, t.Terms[t.Slots[slot].Term].Inputs()...)
		}
	}
	slices.Sort(inputs)
	return slices.Compact(inputs)
}
