package record

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"logitlab/model/format"
	"logitlab/model/phrase"
)

// NewRow returns a row of empty cells, for a batch to fill again and again.
func NewRow(columns int) format.Row {
	return format.Row{Texts: make([]string, columns), Values: make([]format.Value, columns)}
}

// IsFinite reports whether a number can stand in a cell.
func IsFinite(number float64) bool { return math.Abs(number) <= math.MaxFloat64 }

// Value returns a typed cell's value, which is missing unless the number is finite.
func Value(cellType format.Type, number float64) format.Value {
	if IsFinite(number) {
		return format.Value{Type: cellType, Number: number}
	}
	return format.Value{}
}

// NumberLevels lists the names of numbers in order. The numbers are finite.
func NumberLevels(names map[float64]string) []format.Level { return levels(names, phrase.Exact) }

// TextLevels lists the names of texts in order.
func TextLevels(names map[string]string) []format.Level {
	return levels(names, func(code string) string { return code })
}

func levels[Code cmp.Ordered](names map[Code]string, spell func(Code) string) []format.Level {
	var listed []format.Level
	for _, code := range slices.Sorted(maps.Keys(names)) {
		if names[code] != "" {
			listed = append(listed, format.Level{Value: spell(code), Name: names[code]})
		}
	}
	return listed
}

// LeftOut is the note on columns that are not read. The cause completes "Left out, because ...".
func LeftOut(names []string, cause string) []string {
	if len(names) == 0 {
		return nil
	}
	return []string{"Left out, because " + cause + ": " + ListNames(names) + "."}
}

// ListNames lists the names of columns for a note.
func ListNames(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = phrase.Quoted(name)
	}
	return phrase.List(quoted)
}
