package workbook

import (
	"cmp"
	"slices"

	"logitlab/model/format"
)

// sheet holds the cells that are not blank, so that its size does not depend on how far apart they lie.
type sheet struct {
	name   string
	shared sharedTexts
	blocks []block
	merges []merge

	rows, cells int
	// textBytes is the length of all the cells' texts, with a shared one counted each time.
	textBytes int
	// used tells for each column whether it has a cell.
	used []bool

	hiddenRows int
	// hiddenUntil holds, at the first column of each hidden range, the position after its last.
	hiddenUntil map[int]int
	// unsaved counts the formulas that have no value.
	unsaved      int
	firstUnsaved place
}

// block is a batch of rows, with no pointers for the garbage collector to follow.
type block struct {
	rows  []storedRow
	cells []storedCell
	text  string
}

type storedRow struct {
	line, emptyBefore int32
	// The row has the block's cells from start to end, and at least one.
	start, end int32
}

// storedCell takes 16 bytes, which is about as much as the shortest XML for a cell.
type storedCell struct {
	// number is the cell's value or, if shared is set, its place among the shared texts.
	number float64
	// textEnd is where its own text ends in the block's. It starts where that of the cell before ends.
	textEnd uint32
	column  uint16
	kind    format.Type
	shared  bool
}

// content is a cell as it is passed on.
type content struct {
	text  string
	value format.Value
}

func (s *sheet) content(b *block, index int32) content {
	cell := b.cells[index]
	if cell.shared {
		return content{text: s.shared.at(int(cell.number))}
	}
	var textStart uint32
	if index > 0 {
		textStart = b.cells[index-1].textEnd
	}
	return content{
		text:  b.text[textStart:cell.textEnd],
		value: format.Value{Type: cell.kind, Number: cell.number},
	}
}

// width is the number of columns up to a row's last cell.
func (b *block) width(row storedRow) int { return int(b.cells[row.end-1].column) + 1 }

// find returns the cell at a place, unless it is blank.
func (s *sheet) find(at place) (content, bool) {
	i, _ := slices.BinarySearchFunc(s.blocks, at.line, func(b block, line int) int {
		return cmp.Compare(int(b.rows[len(b.rows)-1].line), line)
	})
	if i == len(s.blocks) {
		return content{}, false
	}
	b := &s.blocks[i]
	i, found := slices.BinarySearchFunc(b.rows, at.line, func(row storedRow, line int) int {
		return cmp.Compare(int(row.line), line)
	})
	if !found {
		return content{}, false
	}
	row := b.rows[i]
	i, found = slices.BinarySearchFunc(b.cells[row.start:row.end], at.column, func(cell storedCell, column int) int {
		return cmp.Compare(int(cell.column), column)
	})
	if !found {
		return content{}, false
	}
	return s.content(b, row.start+int32(i)), true
}
