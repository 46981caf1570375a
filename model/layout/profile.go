package layout

import (
	"slices"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// profile describes the rows of data in a file's head, so that a row which is not data stands out from them.
type profile struct {
	columns []columnProfile
	// filled is the usual number of cells that are not blank.
	filled int
}

type columnProfile struct {
	numbers, words int
	// others counts the cells that are not plain numbers: words, dates and measures.
	others int
	// seen counts each word, in lower case.
	seen map[string]int
	// unit is the one that most of the cells have, if any.
	unit string
}

// numeric reports a column of mostly numbers or dates.
func (c columnProfile) numeric() bool { return c.numbers > 0 && c.numbers >= c.words }

// categorical reports a column whose words mostly repeat.
func (c columnProfile) categorical() bool {
	return !c.numeric() && 2*len(c.seen) <= c.words+2 && len(c.seen) < c.words
}

func (c columnProfile) empty() bool { return c.numbers+c.words == 0 }

// isQuantity reports a number, a date, a clock time, or a number with the column's unit.
func (c columnProfile) isQuantity(text string) bool {
	if cell.IsNumber(text) || cell.IsDate(text) {
		return true
	}
	if _, form := cell.ParseDuration(text, ""); form == cell.TwoParts || form == cell.WithSeconds {
		return true
	}
	return c.unit != "" && unitOf(text) == c.unit
}

func unitOf(text string) string { return cell.UnitKey(cell.ParseMeasure(text, cell.DecimalPoint).Unit) }

// isBound reports a cell such as <1, which may be a laboratory's value, a class, or a column's name.
func isBound(text string) bool { return cell.ParseMeasure(text, cell.DecimalPoint).Bound != 0 }

func profileOf(rows []format.Row, width int) profile {
	p := profile{columns: make([]columnProfile, width)}
	for at := range p.columns {
		p.columns[at] = columnProfile{seen: map[string]int{}, unit: usualUnit(rows, at)}
	}
	endsInNumbers := slices.ContainsFunc(rows[len(rows)-1].Texts, cell.IsNumber)
	var filled []int
	var headings []format.Row
	for _, row := range rows {
		// A header that is pasted in again must not make its names look like values.
		isRepeat := slices.ContainsFunc(headings, func(h format.Row) bool { return slices.Equal(h.Texts, row.Texts) })
		if isRepeat || row.IsComment() && len(row.Texts) != width {
			continue
		}
		filled = append(filled, cell.CountFilled(row.Texts))
		numbers := p.add(row)
		if numbers == 0 && len(filled) < 4 && endsInNumbers {
			headings = append(headings, row)
		}
	}
	slices.Sort(filled)
	if len(filled) > 0 {
		p.filled = filled[len(filled)*2/3]
	}
	return p
}

// usualUnit judges from the last rows, which are the least likely to be headers.
func usualUnit(rows []format.Row, at int) string {
	counts, filled := map[string]int{}, 0
	for _, row := range rows[max(0, len(rows)-20):] {
		if text := row.Text(at); !cell.SpellsMissing(text) {
			filled++
			counts[unitOf(text)]++
		}
	}
	for unit, count := range counts {
		if count >= 2 && 2*count > filled {
			return unit
		}
	}
	return ""
}

func (p profile) add(row format.Row) (numbers int) {
	for at, text := range row.Texts[:min(len(row.Texts), len(p.columns))] {
		column := &p.columns[at]
		switch {
		case cell.IsNumber(text):
			column.numbers++
			numbers++
		case cell.SpellsMissing(text):
		case column.seen[cell.Key(text)] == 0 && column.isQuantity(text): // which is slow, and so asked once of a word
			column.others++
			column.numbers++
			numbers++
		case isBound(text):
			column.others++
		default:
			column.others++
			column.words++
			column.seen[cell.Key(text)]++
		}
	}
	return numbers
}

// likeness counts how a row's cells compare with their columns.
type likeness struct {
	filled int
	// In numeric columns: numbers, words, and dashes such as a row of units has.
	numbers, words, dashes int
	// In categorical columns: words that other rows have too, and words that none has.
	known, novel int
	// astray counts cells in columns that are otherwise empty, and bounds those such as <1.
	astray, bounds int
}

func (p profile) compare(row format.Row) likeness {
	like := likeness{filled: cell.CountFilled(row.Texts)}
	for at, text := range row.Texts[:min(len(row.Texts), len(p.columns))] {
		switch column := p.columns[at]; {
		case cell.IsBlank(text):
		case column.numeric() && column.isQuantity(text):
			like.numbers++
		case column.numeric() && cell.Clean(text) == "-":
			like.dashes++
		case cell.SpellsMissing(text):
		case isBound(text):
			like.bounds++
		case column.numeric():
			like.words++
		case column.empty():
			like.astray++
		case column.categorical() && column.seen[cell.Key(text)] > 1:
			like.known++
		case column.categorical():
			like.novel++
		}
	}
	return like
}

// familiar counts the cells that are like the others in their columns.
func (l likeness) familiar() int { return l.numbers + l.known + l.bounds }

// heading reports a row of names or units rather than of data.
func (l likeness) heading() bool {
	onlyUnits := l.dashes > 0 && l.filled == l.dashes+l.words
	return onlyUnits || l.numbers == 0 && l.words+l.novel > l.known
}

// wide reports a row with enough cells to be a header or an ordinary row of data.
func (p profile) wide(filled int) bool { return filled >= min(2, p.filled) && 2*filled > p.filled }

func (p profile) numericColumns() int {
	count := 0
	for _, column := range p.columns {
		if column.numeric() {
			count++
		}
	}
	return count
}
