// Package explain tells why a model answers as it does for one case, and what would change the answer.
package explain

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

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
	// entry is nil unless the case came from a form.
	entry *model.Entry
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

// OfEntry returns the answer for a form that has been filled in.
func OfEntry(entry model.Entry, cutoff float64) Answer {
	a := Of(entry.Model, entry.Case, cutoff)
	a.entry = &entry
	return a
}

// Entry returns the form, filled in so that it gives the case.
func (a Answer) Entry() model.Entry {
	if a.entry != nil {
		return *a.entry
	}
	form := a.Model.NewForm()
	return form.Fill(form.Start()).Toward(a.Case)
}

// Of returns the probability of any class.
func (a Answer) Of(class int) float64 { return a.predictions.Probability(0, class) }

// Usable is false for an entry with a problem, and for values so large that the arithmetic overflows.
func (a Answer) Usable() bool {
	if a.entry != nil && a.entry.Problem != nil {
		return false
	}
	overflows := func(score []float64) bool { return !design.AreUsable(score[0]) }
	return !math.IsNaN(a.Probability) && !slices.ContainsFunc(a.predictions.Scores, overflows)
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
	largestFirst := func(a, b Contribution) int { return cmp.Compare(math.Abs(b.Size), math.Abs(a.Size)) }
	slices.SortStableFunc(r.Parts, largestFirst)
	return r
}

// ByQuestion shares each input's part equally among the answers behind it that differ from the start.
func (r Reasons) ByQuestion(entry model.Entry) []float64 {
	sizes := make([]float64, len(entry.Questions))
	start, behind := entry.Fill(entry.Start()), entry.Behind()
	isAsAtStart := func(question int) bool { return entry.Text(question) == start.Text(question) }
	for _, part := range r.Parts {
		changed := slices.DeleteFunc(behind[part.Input], isAsAtStart)
		for _, question := range changed {
			sizes[question] += part.Size / float64(len(changed))
		}
	}
	return sizes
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
