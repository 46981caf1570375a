package design

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Input is a column as a model knows it.
type Input struct {
	Name string
	Kind table.Kind
	table.Lineage

	// A category has levels, each with its number of individuals in training.
	Levels    []string
	Counts    []float64
	Reference int
	// MissingLevel tells that the last level stands for a missing value.
	MissingLevel bool
	// FillLevel, if set, is the level that takes the place of a missing value, where those have none of their own.
	FillLevel *int
	// OtherLevel, if set, is the level that takes the place of one that training never saw.
	OtherLevel *int

	// A number or date has the range and spread that it had in training. Mean and SD leave out far values.
	Min   float64
	Max   float64
	Mean  float64
	SD    float64
	Whole bool
	// Fill, if set, takes the place of a missing number.
	Fill *float64
}

// MissingLabel names the level of missing values.
const MissingLabel = "(missing)"

// IsCategory reports an input with levels rather than numbers.
func (in *Input) IsCategory() bool { return in.Kind == table.Category }

// Format writes a value: a number, or the position of a level.
func (in *Input) Format(value float64) string {
	if in.IsCategory() {
		return in.Levels[int(value)]
	}
	return in.Kind.Format(value)
}

// Typical returns an ordinary value: the commonest level, or the mean rounded for reading.
func (in *Input) Typical() float64 {
	if in.IsCategory() {
		return float64(slices.Index(in.Counts, slices.Max(in.Counts)))
	}
	return in.Rounded(in.Mean)
}

// Rounded rounds a number to about a hundredth of the input's spread, and to a whole number if its values are whole.
func (in *Input) Rounded(value float64) float64 {
	if in.SD == 0 {
		return value
	}
	decimals := 1 - int(math.Floor(math.Log10(in.SD/2)))
	if in.Whole || decimals <= 0 {
		return math.Round(value) + 0
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', decimals, 64), 64)
	return rounded + 0
}

// Title is what to call the input in a sentence or a term: its label, or else its name.
func (in *Input) Title() string { return in.TitleOf(in.Name) }

// Mention is Title for the middle of a sentence.
func (in *Input) Mention() string { return phrase.Mention(in.Label, in.Name) }

// Caption is Title with the unit, for an axis, a field or a row of a table: "Age (years)".
func (in *Input) Caption() string { return in.CaptionOf(in.Name) }

// SourceName is the name of the input's column in the file that it was read from.
func (in *Input) SourceName() string { return in.SourceOf(in.Name) }

// IsZeroOrOne reports a number that is only ever 0 or 1, and so may be given as no or yes.
func (in *Input) IsZeroOrOne() bool {
	return in.Kind == table.Number && in.Whole && in.Min == 0 && in.Max == 1
}

// LevelOfMissing returns the level that a missing cell takes, or -1 if its row cannot be scored.
func (in *Input) LevelOfMissing() int {
	if in.MissingLevel {
		return len(in.Levels) - 1
	}
	if in.FillLevel != nil {
		return *in.FillLevel
	}
	return -1
}

// Finder returns the finder of the levels that cells can stand for.
func (in *Input) Finder() *table.Finder {
	if in.MissingLevel {
		return in.Lineage.Finder(in.Levels[:len(in.Levels)-1])
	}
	return in.Lineage.Finder(in.Levels)
}

// LevelFinder returns a function that finds a level by its name, or else by a spelling. That gives -1 for none.
func (in *Input) LevelFinder() func(name string) int { return in.Lineage.Finder(in.Levels).ByName }

// FindIn returns the position of the input's column among a file's names.
func (in *Input) FindIn(names []string) (int, error) {
	at, err := in.Locate(in.Name, names)
	if err != nil {
		return 0, fmt.Errorf("the model needs %s, but %w", in.SourceName(), err)
	}
	return at, nil
}
