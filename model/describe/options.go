// Package describe tells what a table holds, by outcome, before any model is fitted.
package describe

import (
	"maps"

	"logitlab/model/table"
)

// Average is a way to sum up a column of numbers.
type Average string

// The averages. BySkew is the median for a skewed column, and the mean for any other.
const (
	BySkew Average = ""
	Mean   Average = "mean"
	Median Average = "median"
)

// Options says what the table by outcome shows.
type Options struct {
	// Tests adds a p-value to each row.
	Tests bool `json:"tests,omitempty"`
	// Average is for every number but those in Own.
	Average Average `json:"average,omitempty"`
	// Own holds single columns' averages, by their names in the file, which renaming does not change.
	// It is replaced, never changed.
	Own map[string]Average `json:"own_averages,omitempty"`
}

// With returns the options with one column's own average.
func (o Options) With(column *table.Column, average Average) Options {
	own := map[string]Average{}
	maps.Copy(own, o.Own)
	own[column.SourceName()] = average
	o.Own = own
	return o
}

func (o Options) averageOf(column *table.Column) Average {
	if own, chosen := o.Own[column.SourceName()]; chosen {
		return own
	}
	return o.Average
}
