package docx

import (
	"slices"
	"strings"

	"logitlab/model/sheet"
	"logitlab/plotting"
)

// Lengths in points. The size of the text and the margin are also in the templates.
const (
	pointsPerMillimetre = 72 / 25.4
	tableTextSize       = 9
	cellMargin          = 3
	indent              = 10
	// wrappedText is the least to which a column of text, or a heading, is narrowed.
	wrappedText = 85
)

// column is one of a table's, with its widths in points.
type column struct {
	index   int
	heading []string
	numeric bool
	// leads and brackets are the widest of the figures' two parts.
	leads, brackets float64
	// least is the width when all that can wrap does, and most the width when nothing does.
	least, most float64
	// width is what the column is given.
	width float64
}

func widthOf(text string) float64 { return plotting.TextWidth(text, tableTextSize) }

func partWidths(cell sheet.Cell) (lead, bracket float64) {
	cell.Shown = printed(cell)
	first, _ := cell.Parts()
	return widthOf(first), widthOf(cell.Shown[len(first):])
}

// headingLines puts the bracket of a heading over figures, such as "(95% CI)", on a line of its own. It also keeps
// "low = 1" from wrapping at its sign.
func headingLines(heading string, numeric bool) []string {
	first, bracket := sheet.Cell{Shown: heading, Numeric: numeric}.Parts()
	first = strings.ReplaceAll(first, " = ", "\u00a0=\u00a0")
	if bracket == "" {
		return []string{first}
	}
	return []string{first, bracket}
}

func measure(table *sheet.Table) []column {
	columns := make([]column, len(table.Header))
	for i := range columns {
		columns[i] = measureColumn(table, i)
	}
	return columns
}

func measureColumn(table *sheet.Table, index int) column {
	const boldness, slack = 1.12, 4
	c := column{index: index, numeric: table.IsNumeric(index)}
	c.heading = headingLines(table.Header[index], c.numeric)
	var text, headingLine, headingWord float64
	for _, row := range table.Rows {
		lead, bracket := partWidths(row[index])
		switch {
		case row[index].Numeric:
			c.leads = max(c.leads, lead)
			c.brackets = max(c.brackets, bracket)
		case row[index].Indented:
			text = max(text, indent+lead)
		default:
			text = max(text, lead)
		}
	}
	for _, line := range c.heading {
		headingLine = max(headingLine, boldness*widthOf(line))
	}
	for _, word := range slices.Concat(strings.Split(c.heading[0], " "), c.heading[1:]) {
		headingWord = max(headingWord, boldness*widthOf(word))
	}
	figures := c.leads + c.brackets
	c.least = 2*cellMargin + slack + max(figures, min(max(text, headingWord), wrappedText))
	c.most = 2*cellMargin + slack + max(figures, text, headingLine)
	return c
}

func leastWidth(columns []column) (width float64) {
	for _, c := range columns {
		width += c.least
	}
	return width
}

// groupsThatFit splits columns into tables that fit some room, each of which starts with the first column.
func groupsThatFit(columns []column, room float64) [][]column {
	groups := [][]column{{columns[0]}}
	for _, c := range columns[1:] {
		last := groups[len(groups)-1]
		if len(last) > 1 && leastWidth(last)+c.least > room {
			groups = append(groups, []column{columns[0], c})
		} else {
			groups[len(groups)-1] = append(last, c)
		}
	}
	return groups
}

// shareOut fills the room. What is spare goes first to text that would wrap, then to headings, and then to all.
func shareOut(columns []column, room float64) []column {
	columns = slices.Clone(columns)
	spare := max(0, room-leastWidth(columns))
	for i := range columns {
		columns[i].width = columns[i].least
	}
	spare -= widen(columns, spare, func(c column) bool { return !c.numeric })
	spare -= widen(columns, spare, func(column) bool { return true })
	for i := range columns {
		columns[i].width += spare / float64(len(columns))
	}
	return columns
}

// widen gives some columns up to so much between them, by what each lacks, and returns what it gave.
func widen(columns []column, spare float64, chosen func(column) bool) float64 {
	var lacking float64
	for _, c := range columns {
		if chosen(c) {
			lacking += c.most - c.width
		}
	}
	given := min(spare, lacking)
	for i, c := range columns {
		if chosen(c) && lacking > 0 {
			columns[i].width += given * (c.most - c.width) / lacking
		}
	}
	return given
}
