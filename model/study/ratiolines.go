package study

import (
	"slices"
	"strings"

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
	if first.Within != "" && len(subgroups) == len(ratios) {
		return linesOfSubgroups(ratios)
	}
	var lines []RatioLine
	for _, levels := range subgroups {
		lines = append(lines, linesOfLevels(levels)...)
	}
	return lines
}

// linesOfSubgroups is for one change, in each subgroup.
func linesOfSubgroups(ratios []effect.OddsRatio) []RatioLine {
	lines := []RatioLine{{Label: titleWithChange(ratios[0].Change)}}
	for i := range ratios {
		r := &ratios[i]
		line := RatioLine{Label: r.WithinLabel, Indented: true, Ratio: r}
		if r.CountsAll {
			lines[0].Counts = countsOf(r.Counts, r.ReferenceCounts)
		} else {
			line.Counts = countsOf(r.Counts, r.ReferenceCounts)
		}
		lines = append(lines, line)
	}
	return lines
}

func linesOfLevels(levels []effect.OddsRatio) []RatioLine {
	first := levels[0]
	heading := first.Caption()
	if first.Within != "" {
		heading += ", " + first.WithinLabel
	}
	lines := []RatioLine{
		{Label: heading},
		{Label: first.Reference, Indented: true, IsReference: true, Counts: countsOf(first.ReferenceCounts)},
	}
	for i := range levels {
		r := &levels[i]
		lines = append(lines, RatioLine{Label: r.Level, Indented: true, Ratio: r, Counts: countsOf(r.Counts)})
	}
	if first.CountsAll {
		for i := range lines {
			lines[i].Counts = nil
		}
	}
	return lines
}

func countsOf(counts ...*effect.Counts) []*effect.Counts {
	return slices.DeleteFunc(counts, func(c *effect.Counts) bool { return c == nil })
}

func titleWithChange(c effect.Change) string { return c.Caption() + ", " + changeInWords(c) }

func isYesAgainstNo(c effect.Change) bool {
	return strings.EqualFold(c.Level, "yes") && strings.EqualFold(c.Reference, "no")
}

func changeInWords(c effect.Change) string {
	switch {
	case isYesAgainstNo(c):
		return "yes vs no"
	case c.Level != "":
		return c.Level + " vs " + c.Reference
	case c.Per == "": // as in a file of version 1
		return c.Name
	case c.Per == "1":
		return "per unit"
	}
	return "per " + c.Per
}
