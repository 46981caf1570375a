package model

import (
	"math"
	"strconv"
	"strings"

	"logitlab/model/design"
	"logitlab/model/phrase"
)

func takeLikeliest(o Outcome, w Worked) WorkingStep {
	verdict := "The prediction is " + o.ClassName(w.Predicted)
	return WorkingStep{Title: "3. Take the likeliest class", Lines: []string{verdict}}
}

const usualDigits = 5

func working(x float64) string { return phrase.Digits(x, usualDigits) }

// DigitsFor returns the significant digits that leave a part of a score right to about two decimals.
func DigitsFor(part float64) int {
	return int(min(17, max(usualDigits, 2+math.Ceil(math.Log10(math.Abs(part))))))
}

// WriteWeight rounds a number of an equation to so many significant digits.
func WriteWeight(x float64, digits int) string {
	if digits > usualDigits && x != 0 && math.Abs(x) < 1e-4 {
		return strconv.FormatFloat(x, 'e', digits-1, 64)
	}
	return phrase.Digits(x, digits)
}

// ReportedValues returns the value of each slot for a case, with no centring: what the coefficients multiply.
func (m *Model) ReportedValues(values Case) []float64 {
	return m.slotValues(m.transform.Uncentred(), values)
}

// SlotValues returns the value of each slot for a case, as the weights multiply it.
func (m *Model) SlotValues(values Case) []float64 { return m.slotValues(m.transform, values) }

func (m *Model) slotValues(t *design.Transform, values Case) []float64 {
	block := t.NewBlock(1)
	block.Load(m.FrameOf(1, func(input, _ int) float64 { return values[input] }), design.Rows{To: 1})
	slots := make([]float64, len(t.Slots))
	block.AddTransposed(slots, []float64{1})
	return slots
}

// Digits returns how many digits the coefficients need. The terms of a cubic in the year are
// each in the millions and nearly cancel, so the usual five would give another model.
func (m *Model) Digits(coefficients []Coefficient) int {
	values := m.ReportedValues(m.Typical())
	digits := usualDigits
	for _, c := range coefficients {
		if part := c.Estimate * values[max(0, c.Slot)]; design.AreUsable(part) {
			digits = max(digits, DigitsFor(part))
		}
	}
	return digits
}

// Equation writes the model out, a line for each score and then how they become probabilities.
// It shows about so many terms of each score.
func (m *Model) Equation(most int) []string { return m.Written().Lines(most) }

// TermsOnAPage is how many terms of each score an equation shows where it has a page to itself.
func (m *Model) TermsOnAPage() int { return max(3, 600/m.Scores()) }

// Written is a model's equation in pieces, from which versions of any length are quickly made.
type Written struct {
	outcome Outcome
	// terms holds those of each score.
	terms      [][]string
	thresholds []string
}

// Lines is Model.Equation.
func (w Written) Lines(most int) []string {
	sums := make([]string, len(w.terms))
	for k, terms := range w.terms {
		sums[k] = writeSum(terms, most)
	}
	return w.outcome.Response().Equation(w.outcome, sums, w.thresholds)
}

// Written rounds the weights and names their terms.
func (m *Model) Written() Written {
	coefficients := m.Addends()
	digits := m.Digits(coefficients)
	parts := make([][]string, m.Scores())
	var thresholds []string
	for _, c := range coefficients {
		signed := "+ " + WriteWeight(c.Estimate, digits)
		if c.Estimate < 0 {
			signed = "− " + WriteWeight(-c.Estimate, digits)
		}
		switch {
		case c.IsThreshold():
			thresholds = append(thresholds, WriteWeight(c.Estimate, digits))
		case c.Term < 0:
			parts[c.Score] = append(parts[c.Score], signed)
		case c.Estimate != 0:
			parts[c.Score] = append(parts[c.Score], signed+" × "+m.ReadableSlot(c.Slot))
		}
	}
	return Written{outcome: m.Outcome, terms: parts, thresholds: thresholds}
}

// ReadableSlot writes a slot other than the intercept's as a textbook would.
func (m *Model) ReadableSlot(at int) string {
	slot := &m.transform.Slots[at]
	return m.Readable(m.Terms[slot.Term], slot.Parts)
}

func writeSum(terms []string, most int) string {
	if len(terms) == 0 {
		return "0"
	}
	if len(terms) > most+1 {
		terms = append(terms[:most:most], "+ "+phrase.Counted(len(terms)-most, "more term"))
	}
	closedUp := strings.Replace(strings.Join(terms, " "), " ", "", 1) // the first sign has no space after it
	return strings.TrimPrefix(closedUp, "+")
}
