// Package design turns columns into model terms. One Transform serves both
// training and prediction, a block of rows at a time.
package design

import (
	"slices"
	"strconv"
	"strings"
)

// Term is a product of inputs, given by position. An input repeats for each power.
type Term []int

// Contains reports whether the term has all of another's factors.
func (t Term) Contains(other Term) bool {
	rest := slices.Clone(t)
	for _, input := range other {
		at := slices.Index(rest, input)
		if at < 0 {
			return false
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return true
}

// Schema is a model's inputs and the terms made of them.
type Schema struct {
	Inputs []Input `json:"inputs"`
	Terms  []Term  `json:"terms"`
}

// TermName returns a name such as age, age^2 or lwt:race.
func (s *Schema) TermName(term Term) string { return s.name(term, nil, false) }

// Readable writes a term as a textbook would, such as age² × [race = 2]. Levels may be nil.
func (s *Schema) Readable(term Term, levels []int) string { return s.name(term, levels, true) }

var superscripts = strings.NewReplacer("^", "", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// name writes the term with a level for each of its categories, if levels are given.
func (s *Schema) name(term Term, levels []int, readable bool) string {
	var parts []string
	for i := 0; i < len(term); {
		input, power := &s.Inputs[term[i]], 1
		for i+power < len(term) && term[i+power] == term[i] {
			power++
		}
		part, exponent := input.Name, "^"+strconv.Itoa(power)
		switch {
		case input.IsCategory() && levels != nil && readable:
			part, levels = "["+part+" = "+input.Levels[levels[0]]+"]", levels[1:]
		case input.IsCategory() && levels != nil:
			part, levels = part+"="+input.Levels[levels[0]], levels[1:]
		case power > 1 && readable:
			part += superscripts.Replace(exponent)
		case power > 1:
			part += exponent
		}
		parts, i = append(parts, part), i+power
	}
	if readable {
		return strings.Join(parts, " × ")
	}
	return strings.Join(parts, ":")
}

// Width is the number of slots that a term takes: one for each combination of its levels.
func (s *Schema) Width(term Term) float64 {
	width := 1.0
	for _, input := range term {
		width *= float64(max(1, len(s.Inputs[input].Levels)))
	}
	return width
}

// Intercept is the name of the first slot.
const Intercept = "(Intercept)"

// Slot is the place of one weight. A reference level has a slot too, whose
// weight stays zero, so that the loops over rows need no special case.
type Slot struct {
	Name string
	// Term is a position in the schema's terms, and -1 for the intercept.
	Term int
	// Levels has a level for each category in the term.
	Levels    []int
	Reference bool
}

func (s *Schema) slots() []Slot {
	slots := []Slot{{Name: Intercept, Term: -1}}
	for t, term := range s.Terms {
		for combination := range int(s.Width(term)) {
			slot, rest := Slot{Term: t, Levels: []int{}}, combination
			for _, at := range term {
				if input := &s.Inputs[at]; input.IsCategory() {
					level := rest % len(input.Levels)
					slot.Levels, rest = append(slot.Levels, level), rest/len(input.Levels)
					slot.Reference = slot.Reference || level == input.Reference
				}
			}
			slot.Name = s.name(term, slot.Levels, false)
			slots = append(slots, slot)
		}
	}
	return slots
}
