package read

import (
	"cmp"
	"math"
	"strings"

	"logitlab/model/cell"
)

// numberTally counts a column's numbers by the form of their spelling.
type numberTally struct {
	forms [cell.Forms]int
	// Of those, so many have a percent sign, thousands marks or a bound, or are a workbook's durations.
	percents, grouped, bounded, durations int
	// unsurePoint and unsureComma are examples of cells with two readings.
	unsurePoint, unsureComma string
}

func (t *numberTally) add(number cell.Number, text string, count int) {
	if t.forms[number.Form] == 0 && number.Form == cell.UnsurePoint {
		t.unsurePoint = strings.Clone(cell.Clean(text))
	}
	if t.forms[number.Form] == 0 && number.Form == cell.UnsureComma {
		t.unsureComma = strings.Clone(cell.Clean(text))
	}
	t.forms[number.Form] += count
	if number.Percent {
		t.percents += count
	}
	if number.Grouped {
		t.grouped += count
	}
	if number.Bound != 0 {
		t.bounded += count
	}
}

func (t *numberTally) merge(other *numberTally) {
	for form, count := range other.forms {
		t.forms[form] += count
	}
	t.percents += other.percents
	t.grouped += other.grouped
	t.bounded += other.bounded
	t.durations += other.durations
	t.unsurePoint = cmp.Or(t.unsurePoint, other.unsurePoint)
	t.unsureComma = cmp.Or(t.unsureComma, other.unsureComma)
}

func (t *numberTally) countFrom(from cell.Form) int {
	total := 0
	for _, count := range t.forms[from:] {
		total += count
	}
	return total
}

func (t *numberTally) count() int { return t.countFrom(cell.PlainWhole) }

func (t *numberTally) hasMarks() bool { return t.countFrom(cell.PointStyle) > 0 }

func (t *numberTally) hasUnsure() bool { return t.countFrom(cell.UnsurePoint) > 0 }

// dateTally counts a column's dates by what they tell about the order of day and month.
type dateTally struct {
	// count is the cells that are dates in either order, and ordered those of them that start with a day or a month.
	count, ordered     int
	dayOnly, monthOnly int
	// dottedProof counts cells such as 28.11.2023, which keep to the custom that points go with the day first.
	dottedProof int
	// unsure and unsureDotted are examples of cells with two readings.
	unsure, unsureDotted string
}

func (t *dateTally) add(found dateReadings, text string, count int) {
	noDay, noMonth := math.IsNaN(found.dayFirst), math.IsNaN(found.monthFirst)
	if noDay && noMonth {
		return
	}
	t.count += count
	if found.mark == 0 {
		return
	}
	t.ordered += count
	switch {
	case noMonth:
		t.dayOnly += count
	case noDay:
		t.monthOnly += count
	case found.dayFirst == found.monthFirst:
		if found.mark == '.' && cell.TimeOf(found.dayFirst).Day() > 12 {
			t.dottedProof += count
		}
	case found.mark == '.' && t.unsureDotted == "":
		t.unsureDotted = strings.Clone(cell.Clean(text))
	case found.mark != '.' && t.unsure == "":
		t.unsure = strings.Clone(cell.Clean(text))
	}
}

func (t *dateTally) merge(other *dateTally) {
	t.count += other.count
	t.ordered += other.ordered
	t.dayOnly += other.dayOnly
	t.monthOnly += other.monthOnly
	t.dottedProof += other.dottedProof
	t.unsure = cmp.Or(t.unsure, other.unsure)
	t.unsureDotted = cmp.Or(t.unsureDotted, other.unsureDotted)
}
