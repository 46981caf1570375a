package model

import (
	"math"
	"slices"
	"strings"

	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/solve"
)

// ordinal is the proportional-odds response: logit P(a class or lower) = its threshold - score.
type ordinal struct{}

const ordinalInR = `fit <- MASS::polr(
  formula, d, weights = .n, Hess = TRUE, control = list(reltol = 1e-16, maxit = 10000)
)
print(summary(fit))
probability <- ordinal(formula, d, lambda = 0, mix = 0)$probability`

const penalisedOrdinalInR = `fit <- ordinal(formula, d, %s)
print(fit$weights)
probability <- fit$probability`

func (ordinal) Traits() Traits {
	return Traits{
		Name:          "Proportional-odds ordinal",
		Score:         "Score (higher favours %s)",
		Ordered:       true,
		RFit:          ordinalInR,
		RPenalisedFit: penalisedOrdinalInR,
	}
}

func (ordinal) Size(classes int) (scores, thresholds int) { return 1, classes - 1 }

func (ordinal) Family(classes int, _ bool) solve.Family { return solve.Ordinal{Count: classes} }

// Link writes the difference of two sigmoids as a product, which keeps its digits in both tails.
func (ordinal) Link(probabilities, scores [][]float64, thresholds []float64) {
	var shifted, sigmoids [kernel.MaxBlock]float64
	rows := len(scores[0])
	timesSigmoid := func(column []float64, threshold, sign float64) {
		kernel.Standardise(shifted[:rows], scores[0], threshold, sign)
		kernel.Sigmoids(sigmoids[:rows], shifted[:rows])
		kernel.Multiply(column, column, sigmoids[:rows])
	}
	for class, column := range probabilities {
		hasLower, hasUpper := class > 0, class < len(thresholds)
		width := 1.0
		if hasLower && hasUpper {
			width = max(0, -math.Expm1(thresholds[class-1]-thresholds[class]))
		}
		for i := range column {
			column[i] = width
		}
		if hasLower {
			timesSigmoid(column, thresholds[class-1], 1)
		}
		if hasUpper {
			timesSigmoid(column, thresholds[class], -1)
		}
	}
}

func (ordinal) Slopes(p *Predictions, row, class int, thresholds []float64) (byScore, byThreshold []float64) {
	own := p.Probability(row, class)
	slopeAt := func(k int) float64 {
		below := kernel.Sigmoid(thresholds[k] - p.Scores[0][row])
		return below * (1 - below) / (own * (1 - own))
	}
	byScore = make([]float64, 1)
	byThreshold = make([]float64, len(thresholds))
	if class > 0 {
		byThreshold[class-1] = -slopeAt(class - 1)
		byScore[0] -= byThreshold[class-1]
	}
	if class < len(thresholds) {
		byThreshold[class] = slopeAt(class)
		byScore[0] -= byThreshold[class]
	}
	return byScore, byThreshold
}

func (ordinal) Describe(classes []string) string {
	return phrase.Line(strings.Join(classes, " < "), 80)
}

func (ordinal) Odds(o Outcome, _ int) (string, int) {
	return "a higher " + o.TargetMention(), len(o.Classes) - 1
}

func (ordinal) Equation(_ Outcome, sums, thresholds []string) []string {
	const rule = "P(a class or lower) = 1 / (1 + exp(score − its threshold)), with thresholds "
	return []string{"score = " + sums[0], rule + strings.Join(thresholds, ", ")}
}

func (ordinal) Working(o Outcome, w Worked) []WorkingStep {
	comparing := WorkingStep{
		Title: "2. Compare it with each threshold",
		Rows:  [][]string{{"Class", "Threshold", "Or lower", "Probability"}},
		Lines: []string{
			"P(a class or lower) = 1 / (1 + exp(score − its threshold)).",
			"A class's own probability is the rise from the line above.",
		},
	}
	for class, name := range o.Classes {
		threshold, upTo := "", 1.0
		if class < len(w.Thresholds) {
			threshold = WriteWeight(w.Thresholds[class], DigitsFor(w.Scores[0]))
			upTo = kernel.Sigmoid(w.Thresholds[class] - w.Scores[0])
		}
		row := []string{name, threshold, phrase.Number(upTo), phrase.Number(w.Probabilities[class])}
		comparing.Rows = append(comparing.Rows, row)
	}
	return []WorkingStep{comparing, takeLikeliest(o, w)}
}

func (ordinal) Spell(s Speller, scores, thresholds []string) []string {
	var upTo, shares []string
	for _, threshold := range thresholds {
		upTo = append(upTo, spellSigmoid(s, scores[0]+" - "+threshold))
	}
	upTo = slices.Concat([]string{s.Constant(0)}, s.Define("up_to", upTo...), []string{s.Constant(1)})
	for k := range len(upTo) - 1 {
		shares = append(shares, upTo[k+1]+" - "+upTo[k])
	}
	return s.Define("share", shares...)
}
