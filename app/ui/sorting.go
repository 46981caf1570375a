package ui

import "logitlab/widgets"

// direction is in the order in which clicks on a heading go through them.
type direction int

const (
	unsorted direction = iota
	ascending
	descending
	directions
)

var arrows = [directions]string{ascending: "↑", descending: "↓"}

// sorting is how a card's rows are ordered.
type sorting struct {
	column    int
	direction direction
}

// next is the sorting after a click on a column's heading.
func (s sorting) next(column int) sorting {
	if column != s.column {
		return sorting{column, ascending}
	}
	return sorting{column, (s.direction + 1) % directions}
}

// sortedSheet shows a table in some order.
type sortedSheet struct {
	SheetSource
	by sorting
	// order holds each row's position in the table as it was given.
	order []int
}

func sortSheet(source SheetSource, by sorting) sortedSheet {
	if by.direction == unsorted {
		order := make([]int, len(source.Rows))
		for i := range order {
			order[i] = i
		}
		return sortedSheet{source, by, order}
	}
	order := source.Order(by.column, by.direction == descending)
	source.Table = source.Reordered(order)
	return sortedSheet{source, by, order}
}

// Heading implements widgets.GridSource.
func (s sortedSheet) Heading(column int) widgets.Heading {
	heading := s.SheetSource.Heading(column)
	if column == s.by.column {
		heading.Arrow = arrows[s.by.direction]
	}
	return heading
}
