package design

import (
	"cmp"
	"slices"

	"logitlab/model/table"
)

// OtherLabel names the level that rare ones are pooled into.
const OtherLabel = "(other)"

// DefaultFewest is the number of cases that a level needs to stay out of the pool.
const DefaultFewest = 20

// Pooled asks for a category's rare levels to be taken as one, which also takes any level that training never saw.
// That changes the input's levels, so the basis that it learns is plain Levels.
type Pooled struct {
	Levels `json:"-"`
	// Fewest is the number of cases that a level needs to stay out of the pool, or 0 for the default.
	Fewest int `json:"fewest,omitempty"`
}

func init() { Register[Pooled]() }

// Key is "pooled".
func (Pooled) Key() string { return "pooled" }

// rareLevels marks the levels of one of the plan's columns that are to be pooled. It may return nil for none.
func (p *Plan) rareLevels(input int, seen Observations) []bool {
	at := slices.IndexFunc(p.Terms, func(term Term) bool {
		_, isPooled := term[0].Basis.(Pooled)
		return isPooled && term[0].Input == input
	})
	if at < 0 {
		return nil
	}
	column := p.Columns[input]
	cases := make([]float64, len(column.Levels))
	for i := range seen.Len() {
		if code := column.Codes[seen.Rows.At(i)]; code != table.NoLevel {
			cases[code] += seen.Cases(i)
		}
	}
	fewest := float64(cmp.Or(p.Terms[at][0].Basis.(Pooled).Fewest, DefaultFewest))
	rare := make([]bool, len(cases))
	for code, count := range cases {
		rare[code] = count < fewest || column.Levels[code] == OtherLabel
	}
	if reference := column.Lineage.Finder(column.Levels).ByName(p.References[column.Name]); reference >= 0 {
		rare[reference] = false
	}
	return rare
}

// pool gives the rare levels that have cases one more level, and enters that in recode.
// Counts and recode have an entry for each code, from the missing code -1 up.
func (in *Input) pool(column *table.Column, rare []bool, counts []float64, recode []int32) {
	var finder *table.Finder
	for code, isRare := range rare {
		if !isRare || counts[code+1] == 0 {
			continue
		}
		if in.OtherLevel == nil {
			in.OtherLevel = new(len(in.Levels))
			in.Levels = append(in.Levels, OtherLabel)
			in.Counts = append(in.Counts, 0)
			finder = in.Finder()
		}
		// Scoring would take a rare level for a common one that is spelt much like it, so training does too.
		level := finder.ByCell(column.Lineage.SpellingOf(column.Levels[code]))
		if level < 0 {
			level = *in.OtherLevel
		}
		recode[code+1] = int32(level)
		in.Counts[level] += counts[code+1]
	}
}
