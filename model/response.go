package model

import (
	"logitlab/model/design"
	"logitlab/model/solve"
)

// Kind names a response in JSON and in files. Ask the response what it offers, rather than testing its kind.
type Kind string

// The kinds of model.
const (
	Binary      Kind = "binary"
	Multinomial Kind = "multinomial"
	Ordinal     Kind = "ordinal"
)

var responses = map[Kind]Response{Binary: binary{}, Multinomial: multinomial{}, Ordinal: ordinal{}}

// Response is all that differs between kinds of model: how scores become probabilities, and how that is told.
type Response interface {
	Traits() Traits
	// Size returns the number of scores and of thresholds in a model of so many classes.
	Size(classes int) (scores, thresholds int)
	// Family is the response as a solver sees it.
	Family(classes int, penalised bool) solve.Family
	// Link turns at most a block of scores into the columns of Predictions.Probabilities.
	Link(probabilities, scores [][]float64, thresholds []float64)
	// Slopes returns the derivatives of a class's log-odds, by each score and each threshold, in a row.
	Slopes(p *Predictions, row, class int, thresholds []float64) (byScore, byThreshold []float64)

	// Describe says what the classes are to each other, such as "Yes against No".
	Describe(classes []string) string
	// Odds names the odds that a score multiplies, and the class to tell them with.
	Odds(o Outcome, score int) (words string, class int)
	// Equation writes a model out, given the sum of each score and the thresholds as written.
	Equation(o Outcome, sums, thresholds []string) []string
	// Working continues the working of one prediction from its added-up scores.
	Working(o Outcome, w Worked) []WorkingStep
	// Spell writes the columns of Predictions.Probabilities as formulas, given names for the scores and thresholds.
	Spell(s Speller, scores, thresholds []string) []string
}

// Traits is what a response can offer.
type Traits struct {
	// Name is for a methods paragraph, and Score labels an axis of scores with a class's name in place of %s.
	Name, Score string
	// OneProbability tells that there are two classes, and so one probability. That is what a cut-off, a band
	// around the boundary, leverage, a test of calibration and Firth's penalty all need.
	OneProbability bool
	// ScorePerClass tells that each class but the first has a score. Otherwise one score orders all the rows.
	ScorePerClass bool
	// Ordered tells that the classes have an order, and share their weights.
	Ordered bool
	// RFit and RPenalisedFit are R code that sets fit and probability. The second has %s for the penalty.
	RFit, RPenalisedFit string
}

// Worked is one prediction, as far as a response needs it to show the working.
type Worked struct {
	// Scores and Thresholds are as they are reported, without centring.
	Scores, Thresholds []float64
	// Probabilities has an entry for each class.
	Probabilities []float64
	Predicted     int
	Cutoff        float64
}

// WorkingStep is one step on the way to a prediction: a table, some lines, or both.
type WorkingStep struct {
	Title string
	// Rows starts with the header. Each row has a name and then figures.
	Rows  [][]string
	Lines []string
}

// Speller writes formulas in the language of an export.
type Speller interface {
	design.Speller
	// Exp does not fail for any argument, which must be cheap to repeat.
	Exp(argument string) string
	// Define names some values after a stem, and returns how to refer to them.
	Define(stem string, values ...string) []string
}
