package table

import (
	"slices"
	"strings"
)

// profile describes the rows of data in a file's head, so that a row which is
// not data stands out from them.
type profile struct {
	columns []columnProfile
	// filled is the usual number of cells that are not blank.
	filled int
}

type columnProfile struct {
	numbers, words int
	// seen counts each word, in lower case.
	seen map[string]int
}

// numeric reports a column of mostly numbers or dates.
func (c columnProfile) numeric() bool { return c.numbers > 0 && c.numbers >= c.words }

// categorical reports a column whose words mostly repeat.
func (c columnProfile) categorical() bool {
	return !c.numeric() && 2*len(c.seen) <= c.words+2 && len(c.seen) < c.words
}

func (c columnProfile) empty() bool { return c.numbers+c.words == 0 }

func wordKey(cell string) string { return strings.ToLower(Clean(cell)) }

func isQuantity(cell string) bool { return IsNumber(cell) || isDate(cell) }

func profileOf(records []record, width int) profile {
	p := profile{columns: make([]columnProfile, width)}
	var filled []int
	var headings [][]string
	for _, r := range records {
		if r.isComment() && len(r.cells) != width {
			continue
		}
		// A header that is pasted in again must not make its names look like values.
		if slices.ContainsFunc(headings, func(cells []string) bool { return slices.Equal(cells, r.cells) }) {
			continue
		}
		filled = append(filled, countFilled(r.cells))
		if numbers := p.add(r); numbers == 0 && len(filled) < 4 && slices.ContainsFunc(records[len(records)-1].cells, IsNumber) {
			headings = append(headings, r.cells)
		}
	}
	if slices.Sort(filled); len(filled) > 0 {
		p.filled = filled[len(filled)*2/3]
	}
	return p
}

func (p profile) add(r record) (numbers int) {
	for i, cell := range r.cells[:min(len(r.cells), len(p.columns))] {
		column := &p.columns[i]
		switch {
		case isQuantity(cell):
			column.numbers++
			numbers++
		case !spellsMissing(cell):
			if column.words++; column.seen == nil {
				column.seen = map[string]int{}
			}
			column.seen[wordKey(cell)]++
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
	// Cells in columns that are otherwise empty.
	astray int
}

func (p profile) compare(r record) likeness {
	like := likeness{filled: countFilled(r.cells)}
	for i, cell := range r.cells[:min(len(r.cells), len(p.columns))] {
		switch column := p.columns[i]; {
		case isBlank(cell):
		case column.numeric() && isQuantity(cell):
			like.numbers++
		case column.numeric() && Clean(cell) == "-":
			like.dashes++
		case spellsMissing(cell):
		case column.numeric():
			like.words++
		case column.empty():
			like.astray++
		case column.categorical() && column.seen[wordKey(cell)] > 1:
			like.known++
		case column.categorical():
			like.novel++
		}
	}
	return like
}

// heading reports a row of names or units rather than of data.
func (l likeness) heading() bool {
	if l.dashes > 0 && l.numbers+l.known+l.novel == 0 && l.filled == l.dashes+l.words {
		return true
	}
	return l.numbers == 0 && l.words+l.novel > l.known
}

// wide reports a row with enough cells to be a header or an ordinary row of data.
func (p profile) wide(filled int) bool { return filled >= min(2, p.filled) && 2*filled > p.filled }

func (p profile) hasNumbers() bool { return slices.ContainsFunc(p.columns, columnProfile.numeric) }
