package export

import (
	"maps"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/design"
)

// noLevel is the level of a spelling whose rows cannot be scored.
const noLevel = -1

// reading says how an export turns a raw cell into an input's value.
type reading struct {
	*design.Input
	// spellings lists a category's known cells, and levels the level of each.
	spellings []string
	levels    []int
	// numbers holds the spellings' values if all the levels are numbers, so that 2.0 finds the level 2.
	numbers map[string]float64
	// caseless tells that letter case can be ignored without confusing two levels.
	caseless bool
	// missingNumbers are the declared codes, such as 9999.
	missingNumbers []float64
}

func readingsOf(schema design.Schema) []reading {
	readings := make([]reading, len(schema.Inputs))
	for i := range readings {
		r := reading{Input: &schema.Inputs[i]}
		for _, code := range r.MissingCodes {
			r.missingNumbers = append(r.missingNumbers, cell.ParseTyped(code)...)
		}
		if r.IsCategory() {
			r.spellLevels()
		}
		readings[i] = r
	}
	return readings
}

func (r *reading) missingLevel() int {
	if r.MissingLevel {
		return len(r.Levels) - 1
	}
	return noLevel
}

func (r *reading) spellLevels() {
	find, folded := r.LevelFinder(), map[string]bool{}
	r.caseless, r.numbers = true, map[string]float64{}
	for _, label := range slices.Concat(r.Levels, slices.Sorted(maps.Keys(r.Merged)), r.Spellings) {
		level := find(label)
		if level < 0 || level == r.missingLevel() || slices.Contains(r.spellings, label) {
			continue
		}
		r.caseless = r.caseless && !folded[strings.ToLower(label)]
		r.spellings, r.levels, folded[strings.ToLower(label)] = append(r.spellings, label), append(r.levels, level), true
		if value, plain := cell.PlainNumber(label, cell.DecimalPoint); plain && r.numbers != nil {
			r.numbers[label] = value
		} else {
			r.numbers = nil
		}
	}
}

// missingSpellings lists, in lower case, the cells that stand for the missing level.
func (r *reading) missingSpellings() []string {
	return slices.Concat(cell.MissingSpellings(), mapped(r.MissingCodes, strings.ToLower))
}
