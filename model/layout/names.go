package layout

import (
	"slices"
	"strconv"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
)

// columnsOf gives each column a name of its own, and any label or unit that further rows of the header hold.
func columnsOf(rows []format.Row, found header, width int, known []string) []Column {
	var block [][]string
	for _, row := range rows[found.top:found.data] {
		block = append(block, alignedNames(row, rows[found.data:], width))
	}
	var columns []Column
	switch {
	case found.names < 0:
		columns = make([]Column, width)
	case found.tool == qualtrics:
		columns = qualtricsColumns(block[0], block[1])
	case found.tool == surveyMonkey:
		columns = surveyMonkeyColumns(block[0], block[1])
		keepKnownNames(columns, block[0], block[1], known)
	default:
		columns = joinedColumns(block, found.names-found.top)
	}
	makeNamesUnique(columns)
	if len(block) == 1 && len(rows[found.names].Texts) == width {
		for at, typed := range rows[found.names].Texts {
			columns[at].Typed = typed
		}
	}
	return columns
}

func countUses(names []string) map[string]int {
	uses := map[string]int{}
	for _, name := range names {
		uses[name]++
	}
	return uses
}

// makeNamesUnique calls an unnamed column column1 and so on, and numbers the repeats of a name from 2.
func makeNamesUnique(columns []Column) {
	given := map[string]bool{}
	for _, column := range columns {
		given[column.Name] = true
	}
	taken, copies := map[string]bool{}, map[string]int{}
	for at := range columns {
		column := &columns[at]
		own := column.Name
		column.Named = own != ""
		if !column.Named {
			column.Name = "column" + strconv.Itoa(at+1)
		}
		for stem := column.Name; taken[column.Name] || given[column.Name] && column.Name != own; {
			copies[stem]++
			column.Name = stem + "_" + strconv.Itoa(copies[stem]+1)
		}
		taken[column.Name] = true
		column.Typed = column.Name
		if strings.EqualFold(column.Label, column.Name) {
			column.Label = ""
		}
	}
}

// alignedNames lines a heading row up with the columns. R writes no name above its row names.
func alignedNames(row format.Row, data []format.Row, width int) []string {
	names := make([]string, width)
	shift := 0
	if len(row.Texts) == width-1 && hasRowNames(data, width) {
		names[0] = "rownames"
		shift = 1
	}
	for at := range min(len(row.Texts), width) {
		names[at+shift] = cell.Clean(row.Text(at))
	}
	if strings.HasPrefix(names[0], "# ") && !strings.HasPrefix(names[0], "# of") {
		names[0] = names[0][2:] // NumPy writes its header as a comment
	}
	return names
}

// hasRowNames reports a first column of words or whole numbers that never repeat.
func hasRowNames(data []format.Row, width int) bool {
	seen, lastFilled := map[string]bool{}, false
	for _, row := range data {
		first := row.Texts[0]
		if seen[first] || cell.ParseMeasure(first, cell.DecimalPoint).Form.HasMark() {
			return false
		}
		seen[first] = true
		lastFilled = lastFilled || !cell.IsBlank(row.Text(width-1))
	}
	return lastFilled
}

// joinedColumns takes the names from the main row, and draws on the others only for those that are empty or repeat.
// What a row below adds to a name that needed nothing is its unit or its label.
func joinedColumns(block [][]string, main int) []Column {
	names := slices.Clone(block[main])
	for row, other := range block {
		if row != main {
			completeNames(names, other, row < main)
		}
	}
	columns := make([]Column, len(names))
	for at, name := range names {
		columns[at].Name = name
		for _, below := range block[main+1:] {
			if name == block[main][at] {
				columns[at].describe(below[at], isRowOfUnits(below))
			}
		}
	}
	return columns
}

func (c *Column) describe(text string, isUnit bool) {
	switch {
	case text == "" || text == "-":
	case isUnit:
		c.Unit = strings.Trim(text, "()[] ")
	case c.Label == "" && strings.Count(text, " ") > strings.Count(c.Name, " "):
		c.Label = text
	}
}

// completeNames extends names by another row. In a row above, a name also covers the blanks to its right.
func completeNames(names, other []string, isAbove bool) {
	uses, group := countUses(names), ""
	for at, name := range names {
		if other[at] != "" || !isAbove {
			group = other[at]
		}
		switch {
		case name != "" && uses[name] == 1, group == "":
		case name == "" || isAbove && standsAlone(other, at):
			names[at] = other[at]
		case isAbove:
			names[at] = group + " " + name
		default:
			names[at] = name + " " + group
		}
	}
}

// standsAlone reports a name that covers only its own column.
func standsAlone(names []string, at int) bool {
	spreadsRight := at+1 < len(names) && (names[at+1] == "" || names[at+1] == names[at])
	spreadsLeft := at > 0 && names[at-1] == names[at]
	return names[at] != "" && !spreadsRight && !spreadsLeft
}
