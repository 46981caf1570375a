package docx

import (
	"regexp"

	"logitlab/model/sheet"
)

// placedTable is a table, or as many of its columns as fit a page. Its lengths are in twentieths of a point.
type placedTable struct {
	Number    int
	Caption   string
	Continued bool
	Note      string
	Width     int
	Widths    []int
	Rows      []placedRow
}

type placedRow struct {
	IsHeader bool
	// KeepsNext puts the row on one page with what follows.
	KeepsNext bool
	Cells     []placedCell
}

type placedCell struct {
	Lines []string
	// Align is Word's name for it. Left and Right are indents.
	Align              string
	Width, Left, Right int
}

// AddTable adds a numbered table under its title, with a note that may be empty. A table too wide for the page
// turns it, and one too wide for that is continued, with its first column repeated.
func (d *Document) AddTable(table *sheet.Table, note string) {
	columns := measure(table)
	room := TextWidth * pointsPerMillimetre
	landscape := leastWidth(columns) > room
	if landscape {
		room = textHeight * pointsPerMillimetre
	}
	d.turn(landscape)
	d.tables++
	groups := groupsThatFit(columns, room)
	for i, group := range groups {
		placed := &placedTable{Number: d.tables, Caption: table.Title, Continued: i > 0}
		if i == len(groups)-1 {
			placed.Note = note
		}
		placed.fill(table, shareOut(group, room))
		d.Blocks = append(d.Blocks, block{Table: placed})
	}
}

func twips(points float64) int { return int(20 * points) }

func (p *placedTable) fill(table *sheet.Table, columns []column) {
	header := placedRow{IsHeader: true, KeepsNext: true}
	for _, c := range columns {
		p.Widths = append(p.Widths, twips(c.width))
		p.Width += twips(c.width)
		heading := c.place(sheet.Cell{})
		heading.Lines = c.heading
		header.Cells = append(header.Cells, heading)
	}
	p.Rows = []placedRow{header}
	for i, cells := range table.Rows {
		row := placedRow{KeepsNext: p.keepsNext(table, i)}
		for _, c := range columns {
			row.Cells = append(row.Cells, c.place(cells[c.index]))
		}
		p.Rows = append(p.Rows, row)
	}
}

// keepsNext keeps a short table on one page. A long one breaks, but not under a parent row or above its note.
func (p *placedTable) keepsNext(table *sheet.Table, row int) bool {
	const mostKeptWhole = 25
	if row == len(table.Rows)-1 {
		return p.Note != ""
	}
	isParent := !table.Rows[row][0].Indented && table.Rows[row+1][0].Indented
	return isParent || len(table.Rows) <= mostKeptWhole
}

// place centres a column's figures as a block, lined up before their brackets. Indents do that rather than tabs,
// so that a cell holds only what it reads.
func (c column) place(cell sheet.Cell) placedCell {
	placed := placedCell{Lines: []string{printed(cell)}, Align: "left", Width: twips(c.width)}
	switch {
	case cell.Indented:
		placed.Left = twips(indent)
	case c.numeric && cell.Numeric:
		beside := (c.width - 2*cellMargin - c.leads - c.brackets) / 2
		_, bracket := partWidths(cell)
		placed.Align = "right"
		placed.Right = twips(max(0, beside) + c.brackets - bracket)
	case c.numeric:
		placed.Align = "center"
	}
	return placed
}

var hyphenAsMinus = regexp.MustCompile(`(^|[ (–])-(\d)`)

// printed gives figures a true minus sign.
func printed(cell sheet.Cell) string {
	if !cell.Numeric {
		return cell.Shown
	}
	return hyphenAsMinus.ReplaceAllString(cell.Shown, "$1−$2")
}
