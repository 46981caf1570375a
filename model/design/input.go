package design

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Input is a column as a model knows it.
type Input struct {
	Name string     `json:"name"`
	Kind table.Kind `json:"kind"`
	table.Lineage

	// A category has levels, each with its number of individuals in training.
	Levels    []string  `json:"levels,omitempty"`
	Counts    []float64 `json:"counts,omitempty"`
	Reference int       `json:"reference,omitempty"`
	// MissingLevel tells that the last level stands for a missing value.
	MissingLevel bool `json:"missing_level,omitempty"`

	// A number or date has the range and spread that it had in training.
	Min   float64 `json:"min,omitempty"`
	Max   float64 `json:"max,omitempty"`
	Mean  float64 `json:"mean,omitempty"`
	SD    float64 `json:"sd,omitempty"`
	Whole bool    `json:"whole,omitempty"`
	// Fill, if set, takes the place of a missing number.
	Fill *float64 `json:"fill,omitempty"`
}

// MissingLabel names the level of missing values.
const MissingLabel = "(missing)"

// IsCategory reports an input with levels rather than numbers.
func (in *Input) IsCategory() bool { return in.Kind == table.Category }

// Format writes a value: a number, or the position of a level.
func (in *Input) Format(value float64) string {
	switch in.Kind {
	case table.Category:
		return in.Levels[int(value)]
	case table.Date:
		return table.FormatDate(value)
	}
	return phrase.Exact(value)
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

// Caption is Title with the unit, for an axis, a field or a row of a table: "Age (years)".
func (in *Input) Caption() string { return in.CaptionOf(in.Name) }

// SourceName is the name of the input's column in the file that it was read from.
func (in *Input) SourceName() string { return cmp.Or(in.Source, in.Name) }

// LevelFinder returns a function that finds the level that a cell stands for, or -1.
func (in *Input) LevelFinder() func(cell string) int {
	labels, levels := slices.Clone(in.Levels), make([]int, len(in.Levels))
	for i := range levels {
		levels[i] = i
	}
	for _, label := range slices.Sorted(maps.Keys(in.Merged)) {
		if level := slices.Index(in.Levels, in.Merged[label]); level >= 0 && !slices.Contains(in.Levels, label) {
			labels, levels = append(labels, label), append(levels, level)
		}
	}
	matcher := table.NewMatcher(labels)
	return func(cell string) int {
		if at := matcher.Find(cell); at >= 0 {
			return levels[at]
		}
		return -1
	}
}

// FindIn returns the position of the input's column among a file's names, under its first name or its new one.
func (in *Input) FindIn(names []string) (int, error) {
	at, err := table.Find(names, in.SourceName())
	if err != nil {
		if renamed, other := table.Find(names, in.Name); other == nil {
			return renamed, nil
		}
		return 0, fmt.Errorf("the model needs %s, but %w", in.SourceName(), err)
	}
	return at, nil
}
