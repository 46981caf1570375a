package table

import (
	"maps"
	"slices"

	"logitlab/model/cell"
)

// Finder finds the level that some text stands for. Its methods return a position among the levels, or -1.
// A name and a spelling can clash, as where the codes 0 to 6 are named 1 to 7. So it matters which the text is.
type Finder struct {
	names, spellings cell.Matcher
	// levels holds the level of each spelling.
	levels []int
	// yes and no are the levels of a yes/no column, or else -1.
	yes, no int
	// hasCodes tells that numbers stand for levels, so that 1 and 0 need not be yes and no.
	hasCodes bool
}

// Finder returns a finder of levels that came about in this way.
func (l *Lineage) Finder(levels []string) *Finder {
	f := &Finder{names: cell.NewMatcher(levels), yes: -1, no: -1}
	position := make(map[string]int, len(levels))
	for at, level := range levels {
		position[level] = at
	}
	var spellings []string
	for _, spelling := range slices.Sorted(maps.Keys(l.Merged)) {
		level, occurs := position[l.Merged[spelling]]
		if !occurs {
			level = -1
		}
		spellings = append(spellings, spelling)
		f.levels = append(f.levels, level)
		f.hasCodes = f.hasCodes || cell.IsNumber(spelling)
	}
	f.spellings = cell.NewMatcher(spellings)
	if len(levels) == 2 {
		f.findAnswers(levels)
	}
	return f
}

// findAnswers recognises two levels that are a yes and a no, or 1 and 0.
func (f *Finder) findAnswers(levels []string) {
	for at, level := range levels {
		if cell.IsYes(level) {
			f.yes = at
		} else if cell.IsNo(level) {
			f.no = at
		}
	}
	if f.yes < 0 || f.no < 0 {
		f.yes, f.no = f.bySpelling("1"), f.bySpelling("0")
	}
	if f.yes < 0 || f.no < 0 {
		f.yes, f.no = -1, -1
	}
}

// ByName takes text that a person typed or a file gave as a value's name.
func (f *Finder) ByName(text string) int {
	if at := f.names.Find(text); at >= 0 {
		return at
	}
	return f.ByCell(text)
}

// ByCell takes a cell as a file has it. A yes/no column also takes the other words for yes and no, and 1 and 0.
func (f *Finder) ByCell(text string) int {
	if at := f.bySpelling(text); at >= 0 || f.yes < 0 {
		return at
	}
	switch answer, isNumber := cell.AnswerOf(text); {
	case answer == "" || isNumber && f.hasCodes:
		return -1
	case answer == cell.Yes:
		return f.yes
	}
	return f.no
}

func (f *Finder) bySpelling(text string) int {
	if at := f.spellings.Find(text); at >= 0 {
		return f.levels[at]
	}
	return f.names.Find(text)
}
