package study

import (
	"slices"

	"logitlab/model/effect"
)

// RatioLine is a line of the table of odds ratios, and of the forest plot.
type RatioLine struct {
	Label string
	// Class is set on the first line of each class's part, where each class has a score.
	Class string
	// Indented lines belong to the heading above them.
	Indented bool
	// Ratio is nil on a heading and on a reference.
	Ratio       *effect.OddsRatio
	IsReference bool
	// Counts may hold a level's and its reference's.
	Counts []*effect.Counts
}

// RatioLines lays out odds ratios as journals print them, with a line for each reference level.
func RatioLines(ratios []effect.OddsRatio) []RatioLine {
	var lines []RatioLine
	for _, feature := range effect.ByFeature(ratios) {
		for _, run := range effect.Runs(feature, func(r effect.OddsRatio) string { return r.Class }) {
			own := linesOfFeature(run)
			own[0].Class = run[0].Class
			lines = append(lines, own...)
		}
	}
	return lines
}

func linesOfFeature(ratios []effect.OddsRatio) []RatioLine {
	first := &ratios[0]
	subgroups := effect.Runs(ratios, func(r effect.OddsRatio) string { return r.Within })
	if first.Within == "" && first.Per != "" {
		return []RatioLine{{Label: titleWithChange(first.Change), Ratio: first, Counts: countsOf(first.Counts)}}
	}
	if first.Within != "" && len(subgroups) == len(ratios) { // one change, in each subgroup
		lines := []RatioLine{{Label: titleWithChange(first.Change)}}
		for i := range ratios {
			r := &ratios[i]
			counts := countsOf(r.Counts, r.ReferenceCounts)
			lines = append(lines, RatioLine{Label: "at " + r.WithinLabel, Indented: true, Ratio: r, Counts: counts})
		}
		return lines
	}
	var lines []RatioLine
	for _, levels := range subgroups {
		lines = append(lines, linesOfLevels(levels)...)
	}
	return lines
}

func linesOfLevels(levels []effect.OddsRatio) []RatioLine {
	first := levels[0]
	heading := first.Title()
	if first.Within != "" {
		heading += ", at " + first.WithinLabel
	}
	lines := []RatioLine{
		{Label: heading},
		{Label: first.Reference, Indented: true, IsReference: true, Counts: countsOf(first.ReferenceCounts)},
	}
	for i := range levels {
		r := &levels[i]
		lines = append(lines, RatioLine{Label: r.Level, Indented: true, Ratio: r, Counts: countsOf(r.Counts)})
	}
	return lines
}

func countsOf(counts ...*effect.Counts) []*effect.Counts {
	return slices.DeleteFunc(counts, func(c *effect.Counts) bool { return c == nil })
}

func titleWithChange(c effect.Change) string { return c.Title() + ", " + changeInWords(c) }

func changeInWords(c effect.Change) string {
	if c.Per != "" {
		return "per " + c.Per
	}
	return c.Name
}
