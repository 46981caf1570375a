package table

import (
	"slices"
	"strconv"
	"strings"
)

// columnNames returns a name of its own for each column, and whether the file gave it.
func columnNames(records []record, found heading, width int) (names []string, named []bool) {
	names, named = make([]string, width), make([]bool, width)
	if found.names >= 0 {
		block := make([][]string, 0, found.data-found.top)
		for _, r := range records[found.top:found.data] {
			block = append(block, alignedNames(r, records[found.data:], width))
		}
		names = joinNames(block, found.names-found.top)
	}
	given := map[string]bool{}
	for _, name := range names {
		given[name] = true
	}
	taken, copies := map[string]bool{}, map[string]int{}
	for i, name := range names {
		if named[i] = name != ""; !named[i] {
			name = "column" + strconv.Itoa(i+1)
		}
		names[i] = name
		for taken[names[i]] || given[names[i]] && (names[i] != name || !named[i]) {
			copies[name]++
			names[i] = name + "_" + strconv.Itoa(copies[name]+1)
		}
		taken[names[i]] = true
	}
	return names, named
}

// alignedNames lines a heading row up with the columns. R writes no name above its row names.
func alignedNames(r record, data []record, width int) []string {
	names := make([]string, width)
	shift := 0
	if len(r.cells) == width-1 && hasRowNames(data, width) {
		names[0], shift = "rownames", 1
	}
	for i, cell := range r.cells[:min(len(r.cells), width)] {
		names[i+shift] = Clean(cell)
	}
	if strings.HasPrefix(names[0], "# ") && !strings.HasPrefix(names[0], "# of") {
		names[0] = names[0][2:] // NumPy writes its header as a comment
	}
	return names
}

func hasRowNames(data []record, width int) bool {
	seen, lastFilled := map[string]bool{}, false
	for _, r := range data {
		// Row names are words or whole numbers, and never repeat.
		if _, form := readNumber(r.cells[0], DecimalPoint); seen[r.cells[0]] || form.hasMark() {
			return false
		}
		seen[r.cells[0]] = true
		lastFilled = lastFilled || !isBlank(r.cell(width-1))
	}
	return lastFilled
}

// joinNames takes the names from the main row, and draws on the other heading
// rows only for those that are empty or repeat.
func joinNames(block [][]string, main int) []string {
	names := slices.Clone(block[main])
	for row := 0; row < len(block); row++ {
		if row == main {
			continue
		}
		uses := map[string]int{}
		for _, name := range names {
			uses[name]++
		}
		other, group := block[row], ""
		for i, name := range names {
			if other[i] != "" || row > main {
				group = other[i]
			}
			standsAlone := other[i] != "" && (i+1 == len(other) || other[i+1] != "" && other[i+1] != other[i]) && (i == 0 || other[i-1] != other[i])
			switch {
			case name != "" && uses[name] == 1, group == "":
			case name == "" || row < main && standsAlone:
				names[i] = other[i]
			case row < main:
				names[i] = group + " " + name
			default:
				names[i] = name + " " + group
			}
		}
	}
	return names
}
