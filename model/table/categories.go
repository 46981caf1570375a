package table

import (
	"math"
	"slices"

	"logitlab/model/cell"
)

// NewCategories returns a category column with the given codes, which it takes over.
// Equal labels become one level, empty ones are missing, and unused ones are dropped. The levels are sorted.
func NewCategories(name string, codes []int32, labels []string) *Column {
	return newCategories(name, codes, labels, cell.SortLevels)
}

// asGiven leaves levels in the order of their labels.
func asGiven([]string) {}

func newCategories(name string, codes []int32, labels []string, order func(levels []string)) *Column {
	c := &Column{Name: name, Kind: Category, Codes: codes, Levels: []string{}}
	counts := CountCodes(codes, len(labels))
	position := map[string]int32{}
	for i, label := range labels {
		if _, seen := position[label]; !seen && label != "" && counts[i] > 0 {
			position[label] = 0
			c.Levels = append(c.Levels, label)
		}
	}
	order(c.Levels)
	for level, label := range c.Levels {
		position[label] = int32(level)
	}
	c.Counts = make([]int, len(c.Levels))
	c.Missing = len(codes)
	recode := slices.Repeat([]int32{NoLevel}, len(labels)+1)
	for i, label := range labels {
		if level, ok := position[label]; ok {
			recode[i+1] = level
			c.Counts[level] += counts[i]
			c.Missing -= counts[i]
		}
	}
	for row, code := range codes {
		codes[row] = recode[code+1]
	}
	return c
}

// CountCodes counts the rows of each of so many levels.
func CountCodes(codes []int32, levels int) []int {
	counts := make([]int, levels+1)
	for _, code := range codes {
		counts[code+1]++
	}
	return counts[1:]
}

// Categories returns the column with each of its values as a level, under its name if it has one.
func (c *Column) Categories() *Column {
	if c.Kind == Category {
		return c
	}
	c.categories.Do(func() { c.categories.Column = c.categorise() })
	return c.categories.Column
}

func (c *Column) categorise() *Column {
	if c.Kind == Text {
		levels := NewCategories(c.Name, slices.Clone(c.Codes), c.Levels)
		levels.Lineage = c.Lineage
		return levels
	}
	codes := make([]int32, len(c.Numbers))
	values := DistinctValues(c.Numbers, math.MaxInt, codes)
	labels := make([]string, len(values))
	for i, value := range values {
		labels[i] = c.Format(value)
	}
	levels := NewCategories(c.Name, codes, labels)
	for i, level := range levels.Levels {
		levels.Levels[i] = c.Lineage.NameOf(level)
	}
	levels.Lineage = c.Lineage
	levels.Lineage.ReadAs = c.Kind
	levels.Traits = c.Traits
	levels.Coded = true
	levels.named = len(c.Lineage.Merged) > 0
	return levels
}

// FewLevels returns a category's levels, or a numeric column's values if it has few. It is always quick.
func (c *Column) FewLevels() []string {
	if c.Kind == Category {
		return c.Levels
	}
	var levels []string
	for _, value := range c.Values {
		levels = append(levels, c.Lineage.NameOf(c.Format(value)))
	}
	return levels
}
