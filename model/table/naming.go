package table

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// LevelName gives a name to a value, or to a level under its present name.
type LevelName struct {
	Value string `json:"value"`
	Name  string `json:"name"`
}

// Named returns the column with names for its levels, which keep their order.
// A column of numbers becomes a category once all its values have names. Names for values that do not occur are kept,
// for later files.
func (c *Column) Named(names []LevelName) (*Column, error) {
	named, err := c.WithNames(names)
	if err != nil || c.Kind != Number || !named.hasOnlyNamedValues() {
		return named, err
	}
	levels := named.Categories().Copy()
	levels.Remarks = c.Remarks
	return levels, nil
}

// WithNames is Named, but leaves a column of numbers one.
func (c *Column) WithNames(names []LevelName) (*Column, error) {
	levels := c.FewLevels()
	if c.Kind == Text {
		return c.Categories().WithNames(names)
	}
	finder, renamed := c.Lineage.Finder(levels), map[string]string{}
	for _, name := range names {
		value := cell.Clean(name.Value)
		if at := finder.bySpelling(value); at >= 0 {
			value = levels[at]
		} else if number, err := c.Kind.Parse(value); err == nil && c.Kind.Numeric() {
			value = c.Lineage.NameOf(c.Format(number))
		}
		if to := cell.Clean(name.Name); to != "" && value != "" {
			renamed[value] = to
		}
	}
	named := c.Copy()
	named.named = true
	named.Lineage = c.Lineage.following(renamed)
	if c.Kind == Category {
		named.Levels = replaced(levels, renamed)
	}
	return named, checkDistinct(c.Name, named.FewLevels())
}

func (c *Column) hasOnlyNamedValues() bool {
	values := c.Values
	if values == nil && len(c.Lineage.Merged) > FewValues {
		values = DistinctValues(c.Numbers, len(c.Lineage.Merged), nil)
	}
	return len(values) > 0 && !slices.ContainsFunc(values, func(value float64) bool {
		_, named := c.Lineage.Merged[c.Format(value)]
		return !named && !math.IsNaN(value)
	})
}

func checkDistinct(column string, levels []string) error {
	seen := map[string]bool{}
	for _, level := range levels {
		if seen[level] {
			return fmt.Errorf("two levels of %s would be called %s; merge them if they are the same",
				column, phrase.Quoted(level))
		}
		seen[level] = true
	}
	return nil
}

// Merged returns the column with some levels turned into one.
// Sorted levels are sorted again. Among named ones, it takes the place of the first.
func (c *Column) Merged(values []string, name string) *Column {
	levels := c.Categories()
	renamed := map[string]string{}
	for i, chosen := range levels.Chosen(values) {
		if chosen && levels.Levels[i] != name {
			renamed[levels.Levels[i]] = name
		}
	}
	order := cell.SortLevels
	if levels.named {
		order = asGiven
	}
	merged := newCategories(c.Name, slices.Clone(levels.Codes), replaced(levels.Levels, renamed), order)
	merged.Notes = c.Notes
	merged.Lineage = levels.Lineage.following(renamed)
	merged.Traits = levels.Traits
	merged.Coded = levels.Coded && levels.named
	return merged
}

// LevelNow returns the level that a name or an earlier spelling stands for, and nothing if the column lacks it.
// A column with too many values to list has any.
func (c *Column) LevelNow(text string) string {
	levels := c.FewLevels()
	if levels == nil || text == "" {
		return text
	}
	if at := c.Lineage.Finder(levels).ByName(text); at >= 0 {
		return levels[at]
	}
	return ""
}

// Chosen marks the levels of a category that some typed values stand for.
func (c *Column) Chosen(values []string) []bool {
	chosen, finder := make([]bool, len(c.Levels)), c.Lineage.Finder(c.Levels)
	for _, value := range values {
		if at := finder.ByName(value); at >= 0 {
			chosen[at] = true
		}
	}
	return chosen
}

func replaced(levels []string, renamed map[string]string) []string {
	levels = slices.Clone(levels)
	for i, level := range levels {
		if name, found := renamed[level]; found {
			levels[i] = name
		}
	}
	return levels
}

// following returns the lineage in which each spelling leads to its level's new name.
func (l Lineage) following(renamed map[string]string) Lineage {
	merged := maps.Clone(renamed)
	for spelling, level := range l.Merged {
		merged[spelling] = level
		if name, found := renamed[level]; found {
			merged[spelling] = name
		}
	}
	l.Merged = merged
	return l
}
