package table

import (
	"fmt"

	"logitlab/model/cell"
	"logitlab/model/phrase"
)

// Doubt is a question about a column that the file cannot answer. As an error
// it stops the column from being used on a guess.
type Doubt struct {
	Column, Example string
	Answers         [2]Answer
}

// Answer is one reading of the example, and the choice that gives it.
type Answer struct {
	Reading string
	Decimal cell.Decimal
	Dates   cell.DateOrder
}

func (d *Doubt) Error() string {
	return fmt.Sprintf("in the column %s, %s could be %s or %s",
		d.Column, phrase.Quoted(d.Example), d.Answers[0].Reading, d.Answers[1].Reading)
}
