package model

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/solve"
	"logitlab/model/table"
)

// Kind is the form of a model.
type Kind string

// The kinds of model.
const (
	Binary      Kind = "binary"
	Multinomial Kind = "multinomial"
	Ordinal     Kind = "ordinal"
)

// Method is how a model's weights came about.
type Method string

// The methods.
const (
	MaximumLikelihood Method = "maximum-likelihood"
	Firth             Method = "firth"
	Penalised         Method = "penalised"
	GradientDescent   Method = "gradient-descent"
	Given             Method = "given"
)

// Outcome is what a model predicts.
type Outcome struct {
	Kind   Kind   `json:"kind"`
	Target string `json:"target"`
	// Classes holds the negative class and then the positive one; or the reference class first; or the lowest first.
	Classes []string `json:"classes"`
}

// Positive is the class whose probability a binary model gives.
func (o Outcome) Positive() string { return o.Classes[len(o.Classes)-1] }

// Scores is the number of weighted sums that the model takes of a row.
func (o Outcome) Scores() int {
	if o.Kind == Multinomial {
		return len(o.Classes) - 1
	}
	return 1
}

// ClassName names a class so that it makes sense alone: "Yes", but "admit = 1".
func (o Outcome) ClassName(class int) string {
	name := o.Classes[class]
	if table.ParseTyped(name) != nil && o.Target != "" {
		return o.Target + " = " + name
	}
	return name
}

// Model is a fitted or given model. It is never changed once made.
type Model struct {
	Outcome
	Method Method `json:"method"`
	design.Schema
	// Centres has an entry for each slot. A score is the sum over slots of weight * (value - centre), which
	// keeps its digits even for values such as timestamps.
	Centres []float64 `json:"centres"`
	// Weights holds a run of slots for each score, then an ordinal model's thresholds.
	Weights []float64 `json:"weights"`
	// Estimated marks the weights that are not held at zero as a reference level or a redundant term.
	Estimated []bool `json:"estimated"`
	// Covariance is the square matrix of the weights, and nil where standard errors do not hold.
	Covariance []float64 `json:"covariance,omitempty"`
	// Training is nil for given weights.
	Training *Training `json:"training,omitempty"`

	transform *design.Transform
}

// Training tells how a model was fitted.
type Training struct {
	Usage
	// ClassTotals counts the individuals of each class.
	ClassTotals []float64 `json:"class_totals"`
	// Cost is the mean log-loss without any penalty, and NullCost that of a model with no features.
	Cost       float64      `json:"cost"`
	NullCost   float64      `json:"null_cost"`
	Iterations int          `json:"iterations"`
	Status     solve.Status `json:"status"`
	Separation *Separation  `json:"separation,omitempty"`
	Lambda     float64      `json:"lambda,omitempty"`
	Mix        float64      `json:"mix,omitempty"`
	// ValidatedCost is the cross-validated cost at Lambda, if that is how it was chosen.
	ValidatedCost float64 `json:"cv_cost,omitempty"`
}

// Separation names the columns that together tell the classes apart without error, in all rows or in some.
type Separation struct {
	Columns  []string `json:"columns"`
	Complete bool     `json:"complete"`
}

// Transform returns the map from the model's inputs to its slots.
func (m *Model) Transform() *design.Transform { return m.transform }

// Thresholds returns an ordinal model's thresholds on the centred score.
func (m *Model) Thresholds() []float64 { return m.Weights[m.Scores()*len(m.Centres):] }

// Restore checks a model whose fields were filled in from outside, and makes it ready to predict.
func (m *Model) Restore() error {
	if !slices.Contains([]Kind{Binary, Multinomial, Ordinal}, m.Kind) || !slices.Contains([]Method{MaximumLikelihood, Firth, Penalised, GradientDescent, Given}, m.Method) {
		return errors.New("the kind of model is unknown")
	}
	if classes := len(m.Classes); classes < 2 || classes > MaxClasses || (classes == 2) != (m.Kind == Binary) {
		return fmt.Errorf("a %s model cannot have %s", m.Kind, phrase.Counted(classes, "class"))
	}
	if err := m.Check(); err != nil {
		return err
	}
	m.transform = design.NewTransform(m.Schema)
	size := m.Scores() * len(m.transform.Slots)
	if m.Kind == Ordinal {
		size += len(m.Classes) - 1
	}
	switch {
	case len(m.Centres) != len(m.transform.Slots) || len(m.Weights) != size || len(m.Estimated) != size:
		return errors.New("the weights do not match the terms")
	case m.Covariance != nil && len(m.Covariance) != size*size:
		return errors.New("the covariance does not match the weights")
	case slices.ContainsFunc(slices.Concat(m.Weights, m.Centres), func(x float64) bool { return !(math.Abs(x) < 1e300) }):
		return errors.New("a weight is not a usable number")
	case (m.Training == nil) != (m.Method == Given) || m.Training != nil && len(m.Training.ClassTotals) != len(m.Classes):
		return errors.New("the account of its training is incomplete")
	}
	for slot, centre := range m.Centres {
		if centre != 0 && (slot == 0 || len(m.transform.Slots[slot].Levels) > 0) {
			return errors.New("only numbers can be centred")
		}
	}
	m.transform.Centres = m.Centres
	return nil
}

// GivenWeight is one number's part in a published equation, with the range over which to draw it.
type GivenWeight struct {
	Name             string
	Weight, From, To float64
}

// Define returns the binary model with the given weights. Its classes are 0 and 1 unless named.
func Define(intercept float64, weights []GivenWeight, classes []string) (*Model, error) {
	if classes == nil {
		classes = []string{"0", "1"}
	}
	if len(classes) != 2 || classes[0] == classes[1] || slices.Contains(classes, "") {
		return nil, errors.New("name two different classes, the one to predict last")
	}
	if len(weights) == 0 {
		return nil, errors.New("give the weight of at least one feature")
	}
	m := &Model{Outcome: Outcome{Kind: Binary, Classes: classes}, Method: Given, Weights: []float64{intercept}}
	for i, given := range weights {
		input := design.Input{Name: table.Clean(given.Name), Kind: table.Number, Min: given.From, Max: given.To}
		if input.Min == input.Max {
			// With no range given, show the stretch over which this input alone moves the score by 10.
			input.Min, input.Max = 0, phrase.Round(10/max(1e-9, math.Abs(given.Weight)), 1)
		}
		if !(input.Min < input.Max) {
			return nil, fmt.Errorf("the range of %s must run from a lower number to a higher one", input.Name)
		}
		input.Mean, input.SD = input.Min/2+input.Max/2, input.Max/4-input.Min/4
		m.Inputs, m.Terms, m.Weights = append(m.Inputs, input), append(m.Terms, design.Term{i}), append(m.Weights, given.Weight)
	}
	m.Centres, m.Estimated = make([]float64, len(m.Weights)), slices.Repeat([]bool{true}, len(m.Weights))
	return m, m.Restore()
}
