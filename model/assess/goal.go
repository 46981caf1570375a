package assess

import (
	"errors"
	"fmt"
	"math"

	"logitlab/model/phrase"
)

// Aim is what a cut-off should achieve.
type Aim string

// The aims.
const (
	// Youden is the greatest sensitivity plus specificity.
	Youden Aim = "youden"
	BestF1 Aim = "f1"
	// Sensitivity is the fewest false alarms while finding a Share of the positives.
	Sensitivity Aim = "sensitivity"
	// LeastCost is the lowest total cost of the two errors.
	LeastCost Aim = "costs"
)

// Goal is a rule for the cut-off, which is applied to each model. The zero value is no rule.
type Goal struct {
	Aim   Aim     `json:"aim"`
	Share float64 `json:"share,omitempty"`
	// Miss and FalseAlarm are what one error of each kind costs.
	Miss       float64 `json:"miss,omitempty"`
	FalseAlarm float64 `json:"false_alarm,omitempty"`
}

// Check refuses a goal that has no meaning.
func (g Goal) Check() error {
	switch {
	case g.Aim == Sensitivity && !(g.Share > 0 && g.Share <= 1):
		return errors.New("the share of the cases to find must be above 0% and at most 100%")
	case g.Aim == LeastCost && !(min(g.Miss, g.FalseAlarm) > 0 && max(g.Miss, g.FalseAlarm) < math.Inf(1)):
		return errors.New("the cost of a miss and that of a false alarm must both be numbers above 0")
	}
	return phrase.OneOf("the aim of the cut-off", g.Aim, Youden, BestF1, Sensitivity, LeastCost)
}

// Describe completes "the cut-off is chosen for".
func (g Goal) Describe() string {
	switch g.Aim {
	case Sensitivity:
		return "a sensitivity of " + phrase.Number(100*g.Share) + "%"
	case LeastCost:
		miss, alarm := phrase.Number(g.Miss), phrase.Number(g.FalseAlarm)
		return fmt.Sprintf("the lowest cost (%s a miss, %s a false alarm)", miss, alarm)
	case BestF1:
		return "the best F1"
	}
	return "Youden's index"
}

// merit scores a confusion; a cut-off is chosen to make it greatest.
func (g Goal) merit(c Confusion) float64 {
	switch g.Aim {
	case Sensitivity:
		if c.Sensitivity() < g.Share-1e-12 {
			return math.Inf(-1)
		}
		return -c.FP + c.Sensitivity()/2
	case LeastCost:
		return -g.Miss*c.FN - g.FalseAlarm*c.FP
	case BestF1:
		return c.F1()
	}
	return c.Sensitivity() + c.Specificity()
}
