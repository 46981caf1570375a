package model

import (
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/solve"
)

// binary is the response of two classes: one score is the log-odds of the second.
type binary struct{}

// A smaller epsilon would also give the last digits, but stops glm from seeing redundant terms.
const binaryInR = `fit <- glm(formula, binomial, d, weights = .n, control = list(maxit = 100))
fit <- update(fit, start = replace(coef(fit), is.na(coef(fit)), 0)) # one more step
print(summary(fit))
probability <- fitted(fit)`

const glmnetInR = `fit <- penalised(formula, d, %s)
print(fit$weights)
probability <- fit$probability`

func (binary) Traits() Traits {
	return Traits{
		Name:           "Binary",
		Score:          "Score (log-odds of %s)",
		OneProbability: true,
		RFit:           binaryInR,
		RPenalisedFit:  glmnetInR,
	}
}

func (binary) Size(int) (scores, thresholds int) { return 1, 0 }

func (binary) Family(int, bool) solve.Family { return solve.Binary{} }

func (binary) Link(probabilities, scores [][]float64, _ []float64) {
	kernel.Sigmoids(probabilities[0], scores[0])
}

func (binary) Slopes(_ *Predictions, _, class int, _ []float64) (byScore, byThreshold []float64) {
	return []float64{float64(2*class - 1)}, nil
}

func (binary) Describe(classes []string) string { return classes[1] + " against " + classes[0] }

func (binary) Odds(o Outcome, _ int) (string, int) { return o.ClassName(1), 1 }

func (binary) Equation(o Outcome, sums, _ []string) []string {
	return []string{"score = " + sums[0], "P(" + o.ClassName(1) + ") = 1 / (1 + exp(−score))"}
}

func (binary) Working(o Outcome, w Worked) []WorkingStep {
	probability := phrase.Number(w.Probabilities[1])
	comparison := " is below the cut-off of "
	if w.Predicted == 1 {
		comparison = " is at least the cut-off of "
	}
	sigmoid := "P(" + o.ClassName(1) + ") = 1 / (1 + exp(" + working(-w.Scores[0]) + ")) = " + probability
	verdict := probability + comparison + phrase.Number(w.Cutoff) + ", so the prediction is " + o.ClassName(w.Predicted)
	return []WorkingStep{
		{Title: "2. Turn it into a probability", Lines: []string{sigmoid}},
		{Title: "3. Compare it with the cut-off", Lines: []string{verdict}},
	}
}

func (binary) Spell(s Speller, scores, _ []string) []string {
	return s.Define("probability", spellSigmoid(s, "-"+scores[0]))
}

// spellSigmoid writes the sigmoid of a value, given its negative.
func spellSigmoid(s Speller, negated string) string {
	one := s.Constant(1)
	return one + " / (" + one + " + " + s.Exp(negated) + ")"
}
