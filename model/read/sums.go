package read

import (
	"math"

	"logitlab/model/cell"
)

// runningSum keeps enough of a column's numbers to tell whether the last is the total of the rest.
type runningSum struct {
	sum, last float64
	// parts counts the numbers other than 0.
	parts int
}

func (r *runningSum) add(numbers []float64) {
	for _, x := range numbers {
		if x != 0 && !math.IsNaN(x) {
			r.sum += x
			r.parts++
		}
	}
	r.last = numbers[len(numbers)-1]
}

func (r runningSum) endsInTotal() bool {
	return r.parts > 3 && r.last != 0 && math.Abs(r.sum-2*r.last) <= 1e-6*math.Abs(r.last)
}

// endsInSums recognises a last row that totals the columns above it.
func (g *gathering) endsInSums() bool {
	if g.rows < 4 {
		return false
	}
	var sums, blanks, misses int
	for _, c := range g.columns {
		run := c.run
		if g.keepCells && c.isNumeric() {
			run.add(c.numbers)
		}
		switch {
		case c.isNumeric() && math.IsNaN(run.last), !c.isNumeric() && c.lastLabelIsBlank():
			blanks++
		case c.mode != asNumbers:
		case run.endsInTotal():
			sums++
		default:
			misses++
		}
		if misses > 1 {
			return false
		}
	}
	return sums >= 2 && misses == 0 || sums >= 1 && blanks > 0 && misses < sums
}

func (c *gathered) lastLabelIsBlank() bool {
	if len(c.codes) == 0 {
		return c.endsBlank
	}
	return cell.IsBlank(c.labels[c.codes[len(c.codes)-1]])
}
