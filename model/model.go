package model

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/solve"
	"logitlab/model/table"
)

// Method is how a model's weights came about.
type Method string

// The methods.
const (
	MaximumLikelihood Method = "maximum-likelihood"
	Firth             Method = "firth"
	Penalised         Method = "penalised"
	GradientDescent   Method = "gradient-descent"
	Flexible          Method = "flexible"
	Given             Method = "given"
)

// Model is a fitted or given model. It is never changed once made.
type Model struct {
	Outcome
	Method Method
	// Roles holds the columns that played a role in training.
	Roles map[*Role]Player
	design.Schema
	// Centres has an entry for each slot. A score is the sum over slots of weight * (value - centre), which
	// keeps its digits even for values such as timestamps.
	Centres []float64
	// Weights holds a run of slots for each score, then any thresholds.
	Weights []float64
	// Estimated marks the weights that are not held at zero as a reference level or a redundant term.
	Estimated []bool
	// Covariance is the square matrix behind every standard error and interval, and nil where those do not hold.
	Covariance []float64
	// Training is nil for given weights.
	Training *Training
	// Population is nil for given weights, and where there were too few rows.
	Population *Population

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
	// TermsOutnumberRows tells that this is why a penalty was added.
	TermsOutnumberRows bool    `json:"terms_outnumber_rows,omitempty"`
	Lambda             float64 `json:"lambda,omitempty"`
	Mix                float64 `json:"mix,omitempty"`
	// ValidatedCost is the cross-validated cost at Lambda, if that is how it was chosen.
	ValidatedCost float64 `json:"cv_cost,omitempty"`
	// Selection is set where the terms were chosen step by step.
	Selection *Selection `json:"selection,omitempty"`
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

// size is the number of weights that the model's outcome and slots call for.
func (m *Model) size() int {
	scores, thresholds := m.Response().Size(len(m.Classes))
	return scores*len(m.transform.Slots) + thresholds
}

// EstimatedWeights counts the weights that are not held at zero, intercepts and thresholds included.
func (m *Model) EstimatedWeights() (count int) {
	for _, estimated := range m.Estimated {
		if estimated {
			count++
		}
	}
	return count
}

// Restore checks a model whose fields were filled in from outside, and makes it ready to predict.
func (m *Model) Restore() error {
	methods := []Method{MaximumLikelihood, Firth, Penalised, GradientDescent, Flexible, Given}
	if m.Response() == nil || !slices.Contains(methods, m.Method) {
		return errors.New("the kind of model is unknown")
	}
	if classes := len(m.Classes); classes < 2 || classes > MaxClasses || (classes == 2) != m.HasOneProbability() {
		return fmt.Errorf("a %s model cannot have %s", m.Kind, phrase.Counted(classes, "class"))
	}
	if err := m.Check(); err != nil {
		return err
	}
	m.transform = design.NewTransform(m.Schema)
	if err := m.checkNumbers(); err != nil {
		return err
	}
	isTrained := m.Training != nil
	if isTrained == (m.Method == Given) || isTrained && len(m.Training.ClassTotals) != len(m.Classes) {
		return errors.New("the account of its training is incomplete")
	}
	m.transform.Centres = m.Centres
	return nil
}

func (m *Model) checkNumbers() error {
	size := m.size()
	switch {
	case len(m.Centres) != len(m.transform.Slots) || len(m.Weights) != size || len(m.Estimated) != size:
		return errors.New("the weights do not match the terms")
	case m.Covariance != nil && len(m.Covariance) != size*size:
		return errors.New("the covariance does not match the weights")
	case !design.AreUsable(m.Weights...) || !design.AreUsable(m.Centres...):
		return errors.New("a weight is not a usable number")
	}
	for _, product := range m.transform.Products {
		centres := m.Centres[product.Slot:][:product.Width]
		isCentred := slices.ContainsFunc(centres, func(centre float64) bool { return centre != 0 })
		if isCentred && (product.Numbers == nil || product.Coded != nil) {
			return errors.New("only numbers can be centred")
		}
	}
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
		input := design.Input{Name: cell.Clean(given.Name), Kind: table.Number, Min: given.From, Max: given.To}
		if input.Min == input.Max {
			// With no range given, show the stretch over which this input alone moves the score by 10.
			input.Min, input.Max = 0, phrase.Round(10/max(1e-9, math.Abs(given.Weight)), 1)
		}
		if !(input.Min < input.Max) {
			return nil, fmt.Errorf("the range of %s must run from a lower number to a higher one", input.Name)
		}
		input.Mean, input.SD = input.Min/2+input.Max/2, input.Max/4-input.Min/4
		m.Inputs = append(m.Inputs, input)
		m.Terms = append(m.Terms, design.Term{design.PlainFactor(i, false)})
		m.Weights = append(m.Weights, given.Weight)
	}
	m.Centres, m.Estimated = make([]float64, len(m.Weights)), slices.Repeat([]bool{true}, len(m.Weights))
	return m, m.Restore()
}
