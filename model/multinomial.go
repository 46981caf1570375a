package model

import (
	"slices"
	"strings"

	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/solve"
)

// multinomial is the response of unordered classes, each with a score against the first.
type multinomial struct{}

const multinomialInR = `fit <- nnet::multinom(
  formula, d, weights = .n, maxit = 10000, reltol = 1e-16, MaxNWts = 100000, trace = FALSE
)
print(summary(fit))
probability <- exact_multinomial(formula, d)`

func (multinomial) Traits() Traits {
	return Traits{Name: "Multinomial", ScorePerClass: true, RFit: multinomialInR, RPenalisedFit: glmnetInR}
}

func (multinomial) Size(classes int) (scores, thresholds int) { return classes - 1, 0 }

func (multinomial) Family(classes int, penalised bool) solve.Family {
	return solve.Multinomial{Count: classes, Symmetric: penalised}
}

func (multinomial) Link(probabilities, scores [][]float64, _ []float64) {
	var top, total [kernel.MaxBlock]float64
	clear(probabilities[0])
	for k, score := range scores {
		copy(probabilities[1+k], score)
	}
	rows := len(scores[0])
	kernel.Softmax(probabilities, top[:rows], total[:rows])
}

func (multinomial) Slopes(p *Predictions, row, class int, _ []float64) (byScore, byThreshold []float64) {
	byScore = make([]float64, len(p.Scores))
	for k := range byScore {
		byScore[k] = -p.Probability(row, 1+k) / (1 - p.Probability(row, class))
	}
	if class > 0 {
		byScore[class-1] = 1
	}
	return byScore, nil
}

func (multinomial) Describe(classes []string) string { return phrase.List(classes) }

func (multinomial) Odds(o Outcome, score int) (string, int) {
	return o.ClassName(1+score) + " against " + o.ClassName(0), 1 + score
}

func (multinomial) Equation(o Outcome, sums, _ []string) []string {
	lines := []string{"score(" + o.Classes[0] + ") = 0"}
	for k, sum := range sums {
		lines = append(lines, "score("+o.Classes[1+k]+") = "+sum)
	}
	return append(lines, "P(class) = exp(its score) / the sum of exp(score) over all classes")
}

func (multinomial) Working(o Outcome, w Worked) []WorkingStep {
	sharing := WorkingStep{
		Title: "2. Share out the probability",
		Rows:  [][]string{{"Class", "Score", "Probability"}},
		Lines: []string{"Each class gets exp(its score) / the sum of exp(score) over all classes."},
	}
	for class, score := range slices.Concat([]float64{0}, w.Scores) {
		row := []string{o.Classes[class], working(score), phrase.Number(w.Probabilities[class])}
		sharing.Rows = append(sharing.Rows, row)
	}
	return []WorkingStep{sharing, takeLikeliest(o, w)}
}

func (multinomial) Spell(s Speller, scores, _ []string) []string {
	scores = slices.Concat([]string{s.Constant(0)}, scores)
	top := s.Define("top", s.Greatest(scores))[0]
	var powers, shares []string
	for _, score := range scores {
		powers = append(powers, s.Exp(score+" - "+top))
	}
	powers = s.Define("power", powers...)
	total := s.Define("total", strings.Join(powers, " + "))[0]
	for _, power := range powers {
		shares = append(shares, power+" / "+total)
	}
	return s.Define("share", shares...)
}
