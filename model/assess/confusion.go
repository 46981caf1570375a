package assess

import (
	"gonum.org/v1/gonum/floats"

	"logitlab/model"
)

// Confusion counts individuals by their true and predicted class. Its rates are NaN where they do not exist.
type Confusion struct {
	TP float64 `json:"tp"`
	FP float64 `json:"fp"`
	TN float64 `json:"tn"`
	FN float64 `json:"fn"`
}

// Total is the number of individuals.
func (c Confusion) Total() float64 { return c.TP + c.FP + c.TN + c.FN }

// Sensitivity is the share of positives that are found.
func (c Confusion) Sensitivity() float64 { return c.TP / (c.TP + c.FN) }

// Specificity is the share of negatives that are cleared.
func (c Confusion) Specificity() float64 { return c.TN / (c.TN + c.FP) }

// Precision is the share of positive predictions that are right.
func (c Confusion) Precision() float64 { return c.TP / (c.TP + c.FP) }

// NPV is the share of negative predictions that are right.
func (c Confusion) NPV() float64 { return c.TN / (c.TN + c.FN) }

// F1 is the harmonic mean of sensitivity and precision.
func (c Confusion) F1() float64 { return 2 * c.TP / (2*c.TP + c.FP + c.FN) }

// Flagged is the share of all individuals that are predicted positive.
func (c Confusion) Flagged() float64 { return (c.TP + c.FP) / c.Total() }

// Lift is how many times commoner positives are among the flagged than among all.
func (c Confusion) Lift() float64 { return c.Sensitivity() / c.Flagged() }

// NetBenefit is the share of individuals that are rightly flagged, less the false alarms at the odds of a threshold:
// the probability from which acting is worth it (Vickers and Elkin).
func (c Confusion) NetBenefit(threshold float64) float64 {
	return (c.TP - c.FP*threshold/(1-threshold)) / c.Total()
}

// FlaggingAll is the confusion of the same individuals when every one is predicted positive.
func (c Confusion) FlaggingAll() Confusion { return Confusion{TP: c.TP + c.FN, FP: c.FP + c.TN} }

func (c Confusion) matrix() matrix { return matrix{{c.TN, c.FP}, {c.FN, c.TP}} }

// matrix counts by true and then predicted class.
type matrix [][]float64

func (m matrix) against(class int) (c Confusion) {
	for truth, row := range m {
		others := floats.Sum(row) - row[class]
		if truth == class {
			c.TP, c.FN = row[class], others
		} else {
			c.FP += row[class]
			c.TN += others
		}
	}
	return c
}

func (m matrix) agreement() (right, wrong float64) {
	for class, row := range m {
		right += row[class]
		wrong += floats.Sum(row) - row[class]
	}
	return right, wrong
}

// proportion is some individuals that are so and some that are not, with the sums of their squared weights.
type proportion struct{ yes, no, yesSquares, noSquares float64 }

func (p proportion) share() float64 { return p.yes / (p.yes + p.no) }

// size is the number of separate draws that would give the share the variance that it has.
// Without sampling weights that is the number of individuals.
func (p proportion) size() float64 {
	total, share := p.yes+p.no, p.share()
	if p.yes == 0 || p.no == 0 { // there is no variance to go by, so Kish's rule stands in
		return total * total / (p.yesSquares + p.noSquares)
	}
	return p.yes * p.no / (p.yesSquares*(1-share)*(1-share) + p.noSquares*share*share)
}

// wilson returns the share's 95% score interval.
func (p proportion) wilson() (low, high model.Figure) {
	from, to := model.Wilson(p.share(), p.size())
	return model.Figure(from), model.Figure(to)
}
