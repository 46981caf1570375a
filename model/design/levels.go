package design

import (
	"context"
	"fmt"
	"slices"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Levels gives each level of a category a weight. It is the one basis that a category has.
type Levels struct{}

func init() { Register[Levels]() }

// Key is "levels".
func (Levels) Key() string { return "levels" }

// Learn has nothing to learn: the input holds the levels, since reading a cell needs them too.
func (l Levels) Learn(context.Context, Evidence) (Basis, error) { return l, nil }

// Check refuses a number.
func (Levels) Check(in *Input) error {
	if !in.IsCategory() {
		return fmt.Errorf("%s is a number, so it has no levels", in.Name)
	}
	return nil
}

// Width is the number of levels.
func (Levels) Width(in *Input) int { return len(in.Levels) }

// Name adds nothing.
func (Levels) Name(of string) string { return of }

// Part is the level's name.
func (Levels) Part(in *Input, level int) string { return in.Levels[level] }

// Reference is the input's reference level.
func (Levels) Reference(in *Input) int { return in.Reference }

// Code is the level's position.
func (Levels) Code(level float64) int { return int(level) }

// SpellTest compares the level's position.
func (Levels) SpellTest(s Speller, level string, code int) string {
	return level + " < " + s.Constant(float64(code+1))
}

// learnLevels keeps the levels that occur in the scope, and pools the rare ones if any are marked.
// It returns the input's level for each of the column's codes.
func (in *Input) learnLevels(column *table.Column, seen, scope Observations, rare []bool, fill bool) []int32 {
	counts := scope.countCodes(column)
	recode := make([]int32, len(counts))
	add := func(code int, label string) {
		recode[code+1] = int32(len(in.Levels))
		in.Levels = append(in.Levels, label)
		in.Counts = append(in.Counts, counts[code+1])
	}
	for code, label := range column.Levels {
		if counts[code+1] > 0 && (rare == nil || !rare[code]) {
			add(code, label)
		}
	}
	if rare != nil {
		in.pool(column, rare, counts, recode)
	}
	switch {
	case !fill:
	case len(in.Levels) == 0 || blanksMakeALevel(column, seen, scope):
		add(table.NoLevel, MissingLabel)
		in.MissingLevel = true
	default:
		known := seen.countCodes(column)[1:]
		recode[0] = recode[1+slices.Index(known, slices.Max(known))]
		in.Counts[recode[0]] += counts[0]
		in.FillLevel = new(int(recode[0]))
	}
	return recode
}

// countCodes counts the individuals with each code, from the missing code -1 up.
func (o Observations) countCodes(column *table.Column) []float64 {
	counts := make([]float64, len(column.Levels)+1)
	if !o.isAll(column) {
		for i := range o.Len() {
			counts[column.Codes[o.Rows.At(i)]+1] += o.Weight(i)
		}
		return counts
	}
	counts[0] = float64(column.Missing)
	for code, count := range column.Counts {
		counts[code+1] = float64(count)
	}
	return counts
}

// A level of very few cases has a weight that is a guess. If they share a class, as a few do by chance, it has none.
const (
	fewBlanks         = 5
	fewOneSidedBlanks = 10
)

func blanksMakeALevel(column *table.Column, seen, scope Observations) bool {
	if column.Missing == 0 {
		return false
	}
	blanks := 0.0
	for i := range scope.Len() {
		if column.IsMissing(scope.Rows.At(i)) {
			blanks += scope.Cases(i)
		}
	}
	if blanks < fewBlanks || blanks >= fewOneSidedBlanks {
		return blanks >= fewBlanks
	}
	classes := map[int32]bool{}
	for i, class := range seen.Classes {
		if column.IsMissing(seen.Rows.At(i)) {
			classes[class] = true
		}
	}
	return len(classes) > 1
}

func (in *Input) chooseReference(level string) error {
	if level == "" {
		return nil
	}
	in.Reference = in.LevelFinder()(level)
	if in.Reference < 0 {
		return fmt.Errorf("the reference level %s is not among the rows used for %s, which have %s",
			phrase.Quoted(level), in.Name, phrase.List(in.Levels))
	}
	return nil
}
