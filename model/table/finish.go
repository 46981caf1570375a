package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"logitlab/model/phrase"
)

// finish turns gathered cells into a typed column.
func (r *Reader) finish(at int, g *gathered, doubt string) *Column {
	name, options := r.Layout.Names[at], r.columns[at]
	if g.mode == asNumbers {
		c := NewNumbers(name, Number, trimmed(g.numbers))
		c.Unreadable, c.Doubt = g.unreadable, decimalDoubt(name, doubt, &g.tally)
		if g.tally.countFrom(pointStyle) > 0 {
			c.Decimal = r.readings[at].decimal
		}
		if percents := g.tally.percents; percents > 0 && percents < g.tally.numbers() {
			c.Notes = append(c.Notes, fmt.Sprintf("Only %s of its numbers have a percent sign. All are read as written, so 35%% is 35.", phrase.Count(percents)))
		}
		return c
	}
	g.codes = trimmed(g.codes)
	counts := countCodes(g.codes, len(g.labels))
	if options.Kind == "" || options.Kind == Date {
		if found, ok := readDates(g.labels, counts, options.Dates, options.Kind == Date); ok {
			return dateColumn(name, g, found)
		}
	}
	return labelColumn(name, g, counts, options.Kind)
}

// trimmed gives back the room that was kept for lines that held no row.
func trimmed[T any](cells []T) []T {
	if len(cells) < cap(cells)/2 {
		return slices.Clone(cells)
	}
	return cells
}

func dateColumn(name string, g *gathered, found dates) *Column {
	days := make([]float64, len(g.codes))
	var unreadable []Cell
	for row, code := range g.codes {
		label := g.labels[code]
		if days[row] = found.days[code]; g.codesOf.declares(label) {
			days[row] = math.NaN()
		} else if math.IsNaN(days[row]) && !spellsMissing(label) {
			unreadable = append(unreadable, Cell{row, Clean(label)})
		}
	}
	c := NewNumbers(name, Date, days)
	c.Unreadable, c.Doubt = unreadable, dateDoubt(name, found.doubt)
	if slices.ContainsFunc(g.labels[:min(100, len(g.labels))], startsWithDayOrMonth) {
		c.Dates = found.order
	}
	return c
}

func labelColumn(name string, g *gathered, counts []int, kind Kind) *Column {
	labels := make([]string, len(g.labels))
	for i, label := range g.labels {
		labels[i] = Clean(label)
	}
	notes, present := blankMissing(labels, counts, g.codesOf)
	var c *Column
	isText := func(levels int) bool { return kind == Text || kind == "" && mostlyDifferent(levels, present) }
	if len(labels) < 1000 || !isText(len(labels)) {
		united := slices.Clone(labels)
		if note := uniteSpellings(united, counts); note != "" {
			notes = append(notes, note)
		}
		if c = NewCategories(name, slices.Clone(g.codes), united); isText(len(c.Levels)) {
			c = nil
		}
	}
	if c == nil {
		for row, code := range g.codes {
			g.codes[row] = pick(labels[code] == "", NoLevel, code)
		}
		return newText(name, g.codes, labels)
	}
	for i, label := range g.labels {
		if typed := strings.Trim(label, " "); labels[i] != "" && typed != labels[i] {
			c.Lineage.Spellings = append(c.Lineage.Spellings, typed)
		}
	}
	slices.Sort(c.Lineage.Spellings)
	c.Notes = notes
	return c
}

// blankMissing empties the labels that mean a missing value, and counts the cells that are left.
func blankMissing(labels []string, counts []int, codes missingCodes) (notes []string, present int) {
	others := slices.Clone(labels[:min(len(labels), 1000)])
	var missing, kept []string
	for i, label := range labels {
		switch {
		case codes.amongLabels(label, others):
			labels[i], missing = "", append(missing, label)
			continue
		case spellsMissing(label):
			kept = append(kept, label)
		}
		present += counts[i]
	}
	for reading, spellings := range [][]string{missing, kept} {
		slices.Sort(spellings)
		if spellings = slices.DeleteFunc(slices.Compact(spellings), isBlank); len(spellings) > 0 {
			notes = append(notes, "Read as "+[]string{"missing", "a value, not as missing"}[reading]+": "+phrase.List(spellings))
		}
	}
	return notes, present
}

// uniteSpellings respells each label as the commonest spelling of its level.
func uniteSpellings(labels []string, counts []int) (note string) {
	uses := map[string]int{}
	for i, label := range labels {
		uses[label] += counts[i]
	}
	keys, commonest := levelKeys(labels), map[string]string{}
	for i, label := range labels {
		if best, ok := commonest[keys[i]]; !ok || uses[label] > uses[best] || uses[label] == uses[best] && label > best {
			commonest[keys[i]] = label
		}
	}
	var respelt []string
	for i, label := range labels {
		if labels[i] = commonest[keys[i]]; labels[i] != label {
			respelt = append(respelt, label+" as "+labels[i])
		}
	}
	if slices.Sort(respelt); len(respelt) > 0 {
		note = "Read as one level: " + phrase.List(slices.Compact(respelt))
	}
	return note
}
