// Package explain tells why a model answers as it does for one case, and what would change the answer.
package explain

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/kernel"
)

// Answer is a model's prediction for one case.
type Answer struct {
	Model  *model.Model
	Case   model.Case
	Cutoff float64
	// Predicted is the class that the case is given. Named is the class that Probability is of:
	// the positive one, or with three or more classes the predicted one.
	Predicted, Named int
	Probability      float64
	predictions      *model.Predictions
}

// Of returns the answer for a case.
func Of(m *model.Model, values model.Case, cutoff float64) Answer {
	a := Answer{Model: m, Case: values, Cutoff: cutoff, Named: 1, predictions: m.PredictCases(values)}
	a.Predicted = a.predictions.Class(0, cutoff)
	if !m.HasOneProbability() {
		a.Named = a.Predicted
	}
	a.Probability = a.Of(a.Named)
	return a
}

// Of returns the probability of any class.
func (a Answer) Of(class int) float64 { return a.predictions.Probability(0, class) }

// Usable is false for values so large that the arithmetic overflows.
func (a Answer) Usable() bool {
	return !math.IsNaN(a.Probability) && !slices.ContainsFunc(a.predictions.Scores, func(score []float64) bool { return !(math.Abs(score[0]) < 1e300) })
}

// Interval returns the 95% interval of the probability, if the model has one.
// It comes from the delta method, on the log-odds of the named class.
func (a Answer) Interval() (low, high float64, ok bool) {
	m := a.Model
	if a.predictions.Variances != nil || m.Covariance == nil {
		return a.predictions.Interval(0)
	}
	byScore, byThreshold := m.Response().Slopes(a.predictions, 0, a.Named, m.Thresholds())
	slots := m.SlotValues(a.Case)
	var gradient []float64
	for _, slope := range byScore {
		gradient = append(gradient, floats.ScaleTo(make([]float64, len(slots)), slope, slots)...)
	}
	margin := model.Z95 * math.Sqrt(max(0, m.Variance(append(gradient, byThreshold...))))
	logOdds := kernel.Logit(a.Probability)
	return kernel.Sigmoid(logOdds - margin), kernel.Sigmoid(logOdds + margin), margin < math.Inf(1)
}

// Contribution is how far one input moved the score from the typical case's.
type Contribution struct {
	Input int
	Size  float64
}

// Reasons splits a score into the typical case's and a part for each input, which add up to it exactly.
type Reasons struct {
	Typical, Score float64
	// Parts has the largest first. A product of inputs is shared equally among those that are not typical.
	Parts []Contribution
	// Towards and Against are the classes that a higher and a lower score favour.
	Towards, Against int
}

// Reasons explains the score. A multinomial model's is that of the predicted class against the runner-up.
func (a Answer) Reasons() Reasons {
	m, typical := a.Model, a.Model.Typical()
	r := Reasons{Towards: len(m.Classes) - 1, Parts: make([]Contribution, len(m.Inputs))}
	if m.Traits().ScorePerClass {
		r.Towards, r.Against = a.Predicted, a.runnerUp()
	}
	weights, shift := contrast(m, r.Towards, r.Against), m.ScoreShift()
	here, there := m.SlotValues(a.Case), m.SlotValues(typical)
	r.Typical = kernel.Dot(weights, there) + shift
	r.Score = kernel.Dot(weights, here) + shift
	isTypical := func(input int) bool { return a.Case[input] == typical[input] }
	for i := range r.Parts {
		r.Parts[i].Input = i
	}
	for i, slot := range m.Transform().Slots {
		if move := weights[i] * (here[i] - there[i]); move != 0 {
			moved := slices.DeleteFunc(m.Terms[slot.Term].Inputs(), isTypical)
			for _, input := range moved {
				r.Parts[input].Size += move / float64(len(moved))
			}
		}
	}
	slices.SortStableFunc(r.Parts, func(a, b Contribution) int { return cmp.Compare(math.Abs(b.Size), math.Abs(a.Size)) })
	return r
}

func (a Answer) runnerUp() int {
	score := func(class int) float64 {
		if class == 0 {
			return 0
		}
		return a.predictions.Scores[class-1][0]
	}
	best := -1
	for class := range a.Model.Classes {
		if class != a.Predicted && (best < 0 || score(class) > score(best)) {
			best = class
		}
	}
	return best
}

// contrast returns the weights of the score that sets one class against another.
func contrast(m *model.Model, towards, against int) []float64 {
	slots := len(m.Centres)
	if !m.Traits().ScorePerClass {
		return m.Weights[:slots]
	}
	weights := make([]float64, slots)
	for class, sign := range map[int]float64{towards: 1, against: -1} {
		if class > 0 {
			kernel.AddScaled(weights, sign, m.Weights[(class-1)*slots:][:slots])
		}
	}
	return weights
}
