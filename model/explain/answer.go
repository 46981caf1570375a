// Package explain tells why a model answers as it does for one case, and what would change the answer.
package explain

import (
	"cmp"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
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
	if a.Predicted = a.predictions.Class(0, cutoff); m.Kind != model.Binary {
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

// slotValues returns the centred value of each slot for a case.
func slotValues(m *model.Model, values model.Case) []float64 {
	block, slots := m.Transform().NewBlock(1), make([]float64, len(m.Centres))
	block.Load(m.FrameOf(1, func(input, _ int) float64 { return values[input] }), design.Rows{To: 1})
	block.AddTransposed(slots, []float64{1})
	return slots
}

// Interval returns the 95% interval of the probability, if the model has one. With three or more
// classes it comes from the delta method, on the log-odds of the named class.
func (a Answer) Interval() (low, high float64, ok bool) {
	m, p := a.Model, a.Probability
	if m.Kind == model.Binary || m.Covariance == nil {
		return a.predictions.Interval(0)
	}
	slots, gradient := slotValues(m, a.Case), make([]float64, len(m.Weights))
	for k := range m.Scores() {
		if m.Kind == model.Multinomial {
			slope := -p * a.Of(k+1)
			if k+1 == a.Named {
				slope += p
			}
			kernel.AddScaled(gradient[k*len(slots):][:len(slots)], slope, slots)
		}
	}
	for k, threshold := range m.Thresholds() {
		if sign := map[int]float64{a.Named: 1, a.Named - 1: -1}[k]; sign != 0 {
			below := kernel.Sigmoid(threshold - a.predictions.Scores[0][0])
			gradient[len(slots)+k] = sign * below * (1 - below)
			kernel.AddScaled(gradient[:len(slots)], -gradient[len(slots)+k], slots)
		}
	}
	margin := model.Z95 * math.Sqrt(max(0, m.Variance(gradient))) / (p * (1 - p))
	return kernel.Sigmoid(kernel.Logit(p) - margin), kernel.Sigmoid(kernel.Logit(p) + margin), margin < math.Inf(1)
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
	if m.Kind == model.Multinomial {
		r.Towards, r.Against = a.Predicted, a.runnerUp()
	}
	weights, here, there := contrast(m, r.Towards, r.Against), slotValues(m, a.Case), slotValues(m, typical)
	r.Typical, r.Score = kernel.Dot(weights, there), kernel.Dot(weights, here)
	if m.Kind == model.Ordinal { // its reported score has no centring
		shift := kernel.Dot(weights, m.Centres)
		r.Typical, r.Score = r.Typical+shift, r.Score+shift
	}
	for i := range r.Parts {
		r.Parts[i].Input = i
	}
	for i, slot := range m.Transform().Slots {
		if move := weights[i] * (here[i] - there[i]); move != 0 {
			moved := slices.DeleteFunc(slices.Clone(m.Terms[slot.Term]), func(input int) bool { return a.Case[input] == typical[input] })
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
	if m.Kind != model.Multinomial {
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
