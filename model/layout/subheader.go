package layout

import (
	"regexp"
	"slices"

	"logitlab/model/cell"
)

// These rules tell a further row of the header from a first row of data that holds words where numbers belong.

const mostHeaderRows = 4

// endOfBlock passes over the rows of units or further names below a header.
func (f headerFinder) endOfBlock(at int) int {
	end := at + 1
	for end < len(f.likes)-1 && end < at+mostHeaderRows && f.adjoins(end) && f.continuesHeader(end) {
		end++
	}
	return end
}

func (f headerFinder) continuesHeader(at int) bool {
	texts := f.rows[at].Texts
	switch {
	case !f.isUnlikeData(at):
		return false
	case isRowOfUnits(texts), f.namesAKnownColumn(texts):
		return true
	case slices.ContainsFunc(texts, declinesToAnswer), f.holdsALevel(texts):
		return false
	case f.completesNamesAbove(at):
		return true
	}
	describesMostNumbers := 2*f.likes[at].words >= f.profile.numericColumns()
	return describesMostNumbers && !f.choices.Scoring
}

func (f headerFinder) isUnlikeData(at int) bool {
	like := f.likes[at]
	if f.profile.numericColumns() > 0 {
		return like.heading() && like.words+like.dashes > 0
	}
	return like.known == 0 && like.novel >= 3
}

var unitSpelling = regexp.MustCompile(`(?i)^\s*([(\[].*|.*[%/°$€£].*|-|[kmcµn]?[gmls]|y(ea)?rs?|days?|months?|` +
	`weeks?|hours?|min|mmHg|bpm|lbs?|EUR|USD|units?|count|text|)\s*$`)

func isRowOfUnits(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool {
		return !unitSpelling.MatchString(text) || declinesToAnswer(text)
	})
}

var nonAnswers = cell.WordSet(
	"unknown,unk,none,missing,refused,declined,pending,tbd,tbc,nd,bdl,not known,not available,not recorded,don't know")

// declinesToAnswer reports what only a row of data holds. A row of units may have blanks and dashes.
func declinesToAnswer(text string) bool {
	key := cell.Key(text)
	return nonAnswers[key] || key != "" && key != "-" && cell.SpellsMissing(key)
}

// holdsALevel reports a row with a word that is common in its column. Two rows of a header may share one.
func (f headerFinder) holdsALevel(texts []string) bool {
	for at, column := range f.profile.columns[:min(len(texts), len(f.profile.columns))] {
		if column.categorical() && column.seen[cell.Key(texts[at])] > mostHeaderRows {
			return true
		}
	}
	return false
}

func (f headerFinder) namesAKnownColumn(texts []string) bool {
	return slices.ContainsFunc(texts, func(text string) bool {
		return slices.Contains(f.choices.Known, cell.Clean(text))
	})
}

// completesNamesAbove reports a row below one whose names are too few or repeat, other than above row names.
func (f headerFinder) completesNamesAbove(at int) bool {
	above := f.rows[at-1].Texts
	return differentNames(above[1:]) < cell.CountFilled(f.rows[at].Texts[1:])
}
