package model_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

// Expected values: the weights of saturated models, which are the log-odds of the counts.
func TestEachKindWritesItsEquation(t *testing.T) {
	data := testkit.Table(t, "x,n,y\n0,2,1\n0,2,2\n0,4,3\n1,4,1\n1,2,2\n1,2,3\n")
	for _, c := range []struct {
		spec model.Spec
		want []string
	}{
		{model.Spec{Positive: "1"}, []string{"score = −1.0986 + 1.0986 × x", "P(y = 1) = 1 / (1 + exp(−score))"}},
		{model.Spec{Ordinal: true}, []string{"score = −1.0986 × x", "with thresholds -1.0986, "}},
		{model.Spec{}, []string{"score(1) = 0", " − 0.69315 × x", "score(3) = 0.69315 − 1.3863 × x", "P(class) = exp"}},
	} {
		c.spec.Target, c.spec.Features, c.spec.Weights = "y", []string{"x"}, "n"
		got := testkit.Fit(t, data, c.spec).Equation(5)
		if !slices.EqualFunc(got, c.want, strings.Contains) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheEquationOfACubicInTheYearGivesItsScores(t *testing.T) {
	data := testkit.Drawn(t, 1, "year,y", 300, func(row int, random *rand.Rand) []any {
		since := float64(row%30-15) / 10
		return []any{1995 + row%30, testkit.Grade(random, since*since*since-since, 2)}
	})
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"year"}, Degree: 3})
	plain := strings.NewReplacer("score = ", "", ",", "", "− ", "-", "−", "-", "+ ", "")
	var weights []float64
	for word := range strings.FieldsSeq(plain.Replace(fit.Equation(9)[0])) {
		if weight, err := strconv.ParseFloat(word, 64); err == nil {
			weights = append(weights, weight)
		}
	}
	for _, year := range []float64{1995, 2010, 2024} {
		score := 0.0
		for power, weight := range weights {
			score += weight * math.Pow(year, float64(power))
		}
		testkit.Near(t, "the score", score, fit.PredictCases(model.Case{year}).Scores[0][0], 0.02)
	}
}
