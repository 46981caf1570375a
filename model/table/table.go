// Package table turns a file into records, and records into typed columns,
// with a note of each guess that it made on the way.
package table

import (
	"fmt"
	"slices"
	"strings"

	"logitlab/model/phrase"
)

// Table is a set of equally long columns. It is never changed once read.
type Table struct {
	Columns []*Column
	Rows    int
	// SourceRows holds each row's position as it was read, and is nil unless rows have been left out since.
	SourceRows []int32
	// Name is what people call the table, and Account a line on how it was read.
	Name, Account string
	// RowsRead is the number of rows before any were left out.
	RowsRead int
	Origin
}

// Origin tells where a table came from and how it was read.
type Origin struct {
	Source *Source
	// Options holds what the user chose, and Layout what was then used.
	Options Options
	Layout  Layout
	Skipped []Skip
	// Checksum identifies the bytes that were read.
	Checksum string
}

// Skip is a run of lines that did not become rows.
type Skip struct {
	Line, Lines int
	Reason      Reason
	Text        string
	// Row is the index of the next row that was kept.
	Row int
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
		row, _ = slices.BinarySearch(t.SourceRows, int32(max(0, min(row, MaxRows))))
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

// Column finds a column by name; see Find.
func (t *Table) Column(name string) (*Column, error) {
	for _, column := range t.Columns {
		if column.Name == name {
			return column, nil
		}
	}
	at, err := Find(t.Names(), name)
	if err != nil {
		return nil, err
	}
	return t.Columns[at], nil
}

// Find returns the position of a column's name, ignoring letter case and
// surrounding spaces unless a name matches exactly.
func Find(names []string, name string) (int, error) {
	var matches []string
	found, wanted := -1, Clean(name)
	for i, candidate := range names {
		if candidate == name || candidate == wanted {
			return i, nil
		}
		if strings.EqualFold(candidate, wanted) {
			found, matches = i, append(matches, candidate)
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
