package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Order returns the positions of the rows, sorted by a column. Figures sort by value, and rows with nothing there
// come last. Indented rows stay under their parent, which without a value of its own takes its first child's.
func (t *Table) Order(column int, descending bool) []int {
	keys := make([]sortKey, len(t.Rows))
	numeric := t.IsNumeric(column)
	for i, row := range t.Rows {
		keys[i] = keyOf(row[column], numeric)
	}
	byKey := func(a, b int) int { return keys[a].compare(keys[b], descending) }
	families := t.families()
	for _, family := range families {
		parent, children := family[0], family[1:]
		slices.SortStableFunc(children, byKey)
		if keys[parent].kind == noKey && len(children) > 0 {
			keys[parent] = keys[children[0]]
		}
	}
	slices.SortStableFunc(families, func(a, b []int) int { return byKey(a[0], b[0]) })
	return slices.Concat(families...)
}

// families returns the positions of the rows, each parent together with the indented rows under it.
func (t *Table) families() [][]int {
	var families [][]int
	for i, row := range t.Rows {
		if i == 0 || !row[0].Indented {
			families = append(families, nil)
		}
		last := len(families) - 1
		families[last] = append(families[last], i)
	}
	return families
}

// Reordered returns a table of the rows at some positions.
func (t *Table) Reordered(positions []int) *Table {
	reordered := *t
	reordered.Rows = make([][]Cell, len(positions))
	for i, position := range positions {
		reordered.Rows[i] = t.Rows[position]
	}
	return &reordered
}

// keyKind is in the order in which the kinds sort, whatever the direction.
type keyKind int

const (
	figureKey keyKind = iota
	textKey
	noKey
)

type sortKey struct {
	kind   keyKind
	figure float64
	text   string
}

var leadingFigure = regexp.MustCompile(`^[-+]?\d+(\.\d+)?([eE][-+]?\d+)?`)

// keyOf takes a word among figures, such as "Reference", for no value.
func keyOf(cell Cell, amongFigures bool) sortKey {
	figure, err := strconv.ParseFloat(leadingFigure.FindString(cell.Exact), 64)
	text := strings.ToLower(cell.Exact)
	switch {
	case err == nil:
		return sortKey{kind: figureKey, figure: figure, text: text}
	case amongFigures || text == "":
		return sortKey{kind: noKey}
	}
	return sortKey{kind: textKey, text: text}
}

func (k sortKey) compare(other sortKey, descending bool) int {
	order := cmp.Or(cmp.Compare(k.figure, other.figure), cmp.Compare(k.text, other.text))
	if descending {
		order = -order
	}
	return cmp.Or(cmp.Compare(k.kind, other.kind), order)
}
