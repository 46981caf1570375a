// Package describe tells what a table holds, by outcome, before any model is fitted.
package describe

// Options says what the table by outcome shows.
type Options struct {
	// Tests adds a p-value to each row.
	Tests bool `json:"tests,omitempty"`
}
