// Package table holds typed columns. It knows no file.
package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// Table is a set of equally long columns. It is never changed once made.
type Table struct {
	// Name is what people call the table, and Account a line on how it was read.
	Name, Account string
	// Checksum identifies the data that it was made from.
	Checksum string
	Columns  []*Column
	Rows     int
	// RowsRead is the number of rows before any were left out.
	RowsRead int
	// SourceRows holds each row's position as it was read, and is nil unless rows have been left out since.
	SourceRows []int32
	// AsRead is the table before it was prepared, and nil if it has not been.
	AsRead *Table
	// Exclusions holds the steps that have left rows out since it was read.
	Exclusions []Exclusion
}

// RowNumber returns the number by which people know a row: its place as it was read, from 1.
func (t *Table) RowNumber(row int) int {
	if t.SourceRows == nil {
		return row + 1
	}
	return int(t.SourceRows[row]) + 1
}

// RowAt returns the row with a number, or else the nearest one after it.
func (t *Table) RowAt(number int) int {
	row := number - 1
	if t.SourceRows != nil {
		row, _ = slices.BinarySearch(t.SourceRows, int32(max(0, min(row, math.MaxInt32))))
	}
	return max(0, min(row, t.Rows-1))
}

// Names lists the columns' names.
func (t *Table) Names() []string {
	names := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		names[i] = column.Name
	}
	return names
}

// Column finds a column by its name, as Find does, or else by its label.
func (t *Table) Column(name string) (*Column, error) {
	for _, column := range t.Columns {
		if column.Name == name {
			return column, nil
		}
	}
	at, err := Find(t.Names(), name)
	if err == nil {
		return t.Columns[at], nil
	}
	labelled := slices.DeleteFunc(slices.Clone(t.Columns), func(c *Column) bool {
		return c.Lineage.Label == "" || !strings.EqualFold(c.Lineage.Label, cell.Clean(name))
	})
	if len(labelled) == 1 {
		return labelled[0], nil
	}
	return nil, err
}

// Find returns the position of a column's name, ignoring letter case and
// surrounding spaces unless a name matches exactly.
func Find(names []string, name string) (int, error) {
	var matches []string
	found, wanted := -1, cell.Clean(name)
	for i, candidate := range names {
		if candidate == name || candidate == wanted {
			return i, nil
		}
		if strings.EqualFold(candidate, wanted) {
			found = i
			matches = append(matches, candidate)
		}
	}
	switch len(matches) {
	case 0:
		return -1, fmt.Errorf("there is no column %s; the columns are %s", phrase.Quoted(name), phrase.List(names))
	case 1:
		return found, nil
	}
	return -1, fmt.Errorf("%s could mean any of the columns %s", phrase.Quoted(name), phrase.List(matches))
}
