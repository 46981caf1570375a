package table

import (
	"strings"

	"logitlab/model/cell"
)

// Formula is how a column is worked out from others in its row. Package formula makes, checks and runs it.
type Formula struct {
	// Text is what was typed, with the names that the columns then had.
	Text     string    `json:"text"`
	Operands []Operand `json:"operands"`
	// Steps each use only earlier ones. The last is the result.
	Steps []Operation `json:"steps"`
	// Labels is set where the result is a position among them.
	Labels []string `json:"labels,omitempty"`
}

// Operation is one step of a formula.
type Operation struct {
	Name string `json:"operation"`
	// Uses holds positions among the steps, or for a step that loads an operand, among those.
	Uses    []int     `json:"uses,omitempty"`
	Numbers []float64 `json:"numbers,omitempty"`
}

// Operand is a column as a formula found it. Its value is a number, a level's position, or 1 or 0 for sought text.
type Operand struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	Lineage
	Levels []string `json:"levels,omitempty"`
	Counts []int    `json:"counts,omitempty"`
	// TakesNew tells that a level never seen has a value too: the position after the last.
	TakesNew bool    `json:"takes_new,omitempty"`
	Min      float64 `json:"min,omitempty"`
	Max      float64 `json:"max,omitempty"`
	Mean     float64 `json:"mean,omitempty"`
	SD       float64 `json:"sd,omitempty"`
	Whole    bool    `json:"whole,omitempty"`
}

// Sought is text that a formula looks for in a cell, whatever its letter case.
type Sought struct {
	// Text is folded, as by cell.Folded.
	Text string `json:"text"`
	// Whole asks for the whole cell rather than a part.
	Whole bool `json:"whole,omitempty"`
}

// In returns 1 if a cell has the text, and otherwise 0.
func (s *Sought) In(text string) float64 {
	folded := cell.Folded(text)
	if folded == s.Text || !s.Whole && strings.Contains(folded, s.Text) {
		return 1
	}
	return 0
}

// Uses reports whether the formula, which may be nil, goes back to a column, by itself or by way of another formula.
func (f *Formula) Uses(column *Column) bool {
	if f == nil {
		return false
	}
	for i := range f.Operands {
		operand := &f.Operands[i]
		if operand.SourceOf(operand.Name) == column.SourceName() || operand.Formula.Uses(column) {
			return true
		}
	}
	return false
}
