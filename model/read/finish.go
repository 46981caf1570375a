package read

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// finish turns gathered cells into a typed column, which remembers how they were read.
func (c *column) finish(g *gathered) (*table.Column, error) {
	var made *table.Column
	switch g.mode {
	case asNumbers:
		made = c.finishNumbers(g)
	case asDates:
		made = c.finishDates(g)
	default:
		made = c.finishLabels(g)
	}
	made = c.asTickBox(made)
	made.Unnamed = !c.Named
	made.Bookkeeping = c.Bookkeeping
	lineage := &made.Lineage
	lineage.Label = c.Label
	lineage.Unit = cmp.Or(c.Unit, lineage.Unit)
	lineage.MissingCodes = g.MissingCodes
	lineage.MissingRange = g.MissingRange
	if typed := strings.TrimSpace(c.Typed); typed != c.Name && cell.Clean(typed) == c.Name {
		lineage.Heading = typed
	}
	return c.withNames(made)
}

// trimmed gives back the room that was kept for lines that held no row.
func trimmed[T any](cells []T) []T {
	if len(cells) < cap(cells)/2 {
		return slices.Clone(cells)
	}
	return cells
}

func (c *column) finishNumbers(g *gathered) *table.Column {
	made := table.NewNumbers(c.Name, table.Number, trimmed(g.numbers))
	made.Remarks = table.Remarks{Unreadable: g.unreadable, Doubt: c.doubt, Bounded: g.tally.bounded}
	reading := &made.Lineage.Reading
	*reading = cell.Reading{Suffix: g.Suffix, Clock: g.Clock, Limits: g.Limits, StoredPercents: g.StoredPercents}
	if g.tally.hasMarks() {
		reading.Decimal = c.plan.Decimal
		reading.Grouped = g.tally.grouped > 0
		reading.AgainstFile = c.plan.AgainstFile
	}
	if g.tally.durations > 0 {
		reading.Clock = cmp.Or(g.Clock, cell.HoursMinutes)
	}
	switch {
	case reading.Clock != "":
		made.Lineage.Unit = "minutes"
	case g.tally.percents > 0 && !g.StoredPercents:
		made.Lineage.Unit = "%"
	default:
		made.Lineage.Unit = g.Suffix
	}
	made.Notes = numberNotes(reading, &g.tally)
	return made
}

func numberNotes(reading *cell.Reading, t *numberTally) []string {
	var notes []string
	if t.percents > 0 && t.percents < t.count() && !reading.StoredPercents {
		notes = append(notes, fmt.Sprintf(
			"Only %s of its numbers have a percent sign. All are read as shown, so 35%% is 35.",
			phrase.Count(t.percents)))
	}
	switch reading.Clock {
	case cell.HoursMinutes:
		notes = append(notes, "Times are counted in minutes, so 1:30 is 90.")
	case cell.MinutesSeconds:
		notes = append(notes, "Times are counted in minutes, so 1:30 is 1.5.")
	}
	if t.bounded > 0 {
		notes = append(notes, fmt.Sprintf("Beyond a limit, such as <1: %s, counted as %s.",
			phrase.Counted(t.bounded, "value"), LimitWords(reading.Limits)))
	}
	return notes
}

// LimitWords says what a value beyond a limit counts as.
func LimitWords(rule cell.LimitRule) string {
	switch rule {
	case cell.HalfLimit:
		return "half the lower limit"
	case cell.MissingLimit:
		return "missing"
	}
	return "the limit"
}

func (c *column) finishDates(g *gathered) *table.Column {
	made := table.NewNumbers(c.Name, table.Date, trimmed(g.numbers))
	made.Remarks = table.Remarks{Unreadable: g.unreadable, Doubt: c.doubt}
	if g.dateTally.ordered > 0 {
		made.Lineage.Dates = g.Dates
	}
	return made
}

// withNames gives values the names that the file declares, or else those that they had in training.
func (c *column) withNames(made *table.Column) (*table.Column, error) {
	var levels []format.Level
	if c.declared != nil {
		levels = c.declared.Levels
	}
	if levels == nil && c.trained != nil && !c.trained.IsTickBox() {
		for value, name := range c.trained.Merged {
			levels = append(levels, format.Level{Value: value, Name: name})
		}
	}
	names := distinctNames(levels, made)
	switch {
	case names == nil || made.Kind == table.Date:
		return made, nil
	case made.Lineage.IsTickBox(): // its levels are no longer the file's codes
		return made, nil
	case c.trained != nil && c.trained.Kind == table.Number && c.trained.Merged == nil:
		return made, nil // training knew only the codes
	case c.trained != nil && c.trained.Kind == table.Number:
		return made.WithNames(names)
	case c.options.Kind == "":
		return made.Named(names)
	}
	named, err := made.WithNames(names)
	if err == nil && c.options.Kind == table.Category {
		return named.Categories(), nil
	}
	return named, err
}

// distinctNames adds the code to a name that another value has too, since naming merges nothing.
// It leaves out the values that are missing.
func distinctNames(levels []format.Level, made *table.Column) []table.LevelName {
	reader := made.Lineage.NewReader()
	uses := map[string]int{}
	for _, level := range made.FewLevels() {
		uses[level] = 1
	}
	for _, level := range levels {
		delete(uses, level.Value)
	}
	for _, level := range levels {
		uses[cell.Clean(level.Name)]++
	}
	var names []table.LevelName
	for _, level := range levels {
		name := cell.Clean(level.Name)
		if uses[name] > 1 {
			name += " (" + level.Value + ")"
		}
		if !reader.Declares(level.Value) {
			names = append(names, table.LevelName{Value: level.Value, Name: name})
		}
	}
	return names
}
