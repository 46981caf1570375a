package model_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/prepare"
	"logitlab/model/testkit"
)

func everyKind() map[string]model.Spec {
	features := testkit.Numbers(3, "group")
	return map[string]model.Spec{
		"plain":       {Target: "y", Features: features, Interactions: [][]string{{"x1", "group"}}},
		"curved":      {Target: "y", Features: features, Degree: 2},
		"firth":       {Target: "y", Features: features, Penalty: model.FirthPenalty},
		"ridge":       {Target: "y", Features: features, Penalty: model.Ridge, Lambda: 0.05},
		"lasso":       {Target: "grade", Features: features, Penalty: model.Lasso, Lambda: 0.01},
		"multinomial": {Target: "grade", Features: features},
		"ordinal":     {Target: "grade", Features: features, Ordinal: true},
	}
}

// rewritten returns a table's text with each row replaced by any number of rows.
func rewritten(text string, rewrite func(cells []string) [][]string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	out := lines[:1:1]
	for _, line := range lines[1:] {
		for _, cells := range rewrite(strings.Split(line, ",")) {
			out = append(out, strings.Join(cells, ","))
		}
	}
	return strings.Join(out, "\n")
}

func samePrediction(t *testing.T, a, b *model.Model, inA, inB model.Case, tolerance float64) {
	t.Helper()
	want, got := a.PredictCases(inA), b.PredictCases(inB)
	for class := range a.Classes {
		testkit.Near(t, "P("+a.Classes[class]+")", got.Probability(0, class), want.Probability(0, class), tolerance)
	}
	if want.Variances != nil && got.Variances != nil {
		testkit.Near(t, "the score's variance", got.Variances[0], want.Variances[0], 100*tolerance)
	}
}

func TestChangesThatChangeNothing(t *testing.T) {
	for name, spec := range everyKind() {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				text, probe := testkit.MadeUp(seed, 300, 3, 1), model.Case{0.5, 2, -1, 2}
				base := testkit.Fit(t, testkit.Table(t, text), spec).Model

				lines := strings.Split(strings.TrimSpace(text), "\n")
				rand.New(rand.NewPCG(seed, 1)).Shuffle(300, func(i, j int) { lines[i+1], lines[j+1] = lines[j+1], lines[i+1] })
				samePrediction(t, base, testkit.Fit(t, testkit.Table(t, strings.Join(lines, "\n")), spec).Model, probe, probe, 1e-7)

				moved := rewritten(text, func(cells []string) [][]string {
					x, _ := strconv.ParseFloat(cells[1], 64)
					cells[1] = fmt.Sprintf("%.1f", 1e6+1e4*x)
					return [][]string{cells}
				})
				samePrediction(t, base, testkit.Fit(t, testkit.Table(t, moved), spec).Model, probe, model.Case{0.5, 1e6 + 2e4, -1, 2}, 1e-7)

				repeated := rewritten(text, func(cells []string) [][]string { return slices.Repeat([][]string{cells}, int(cells[4][0]-'0')) })
				weighted := spec
				weighted.Weights = "count"
				samePrediction(t, testkit.Fit(t, testkit.Table(t, repeated), spec).Model, testkit.Fit(t, testkit.Table(t, text), weighted).Model, probe, probe, 1e-7)
			})
		}
	}
}

func TestEveryDescentReachesTheExactFitByDefault(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(4, 200, 3, 1))
	for _, name := range []string{"plain", "ridge", "multinomial", "ordinal"} {
		spec := everyKind()[name]
		exact := testkit.Fit(t, data, spec)
		for _, spec.Solver = range []model.Solver{model.Batch, model.MiniBatch, model.Stochastic} {
			t.Run(name+" "+string(spec.Solver), func(t *testing.T) {
				samePrediction(t, exact.Model, testkit.Fit(t, data, spec).Model, exact.Typical(), exact.Typical(), 1e-4)
			})
		}
	}
}

func TestResultsDoNotDependOnTheCores(t *testing.T) {
	text, spec := testkit.MadeUp(5, 30_000, 3, 1), everyKind()["plain"]
	all := testkit.Fit(t, testkit.Table(t, text), spec)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if one := testkit.Fit(t, testkit.Table(t, text), spec); !slices.Equal(one.Weights, all.Weights) || !slices.Equal(one.Covariance, all.Covariance) {
		t.Errorf("one core gives %v, and all give %v", one.Weights, all.Weights)
	}
}

// Expected values: a fresh fit to the table without the fold's rows.
func TestAFoldOfALargeTableIsFittedAsIfAfresh(t *testing.T) {
	// The two rare levels are lost or separated in some folds, where adjusting the full fit would leak.
	rare := "0,1,2,far,1,1,no\n1,0,2,far,1,2,yes\n0,0,1,far,1,3,no\n0,2,0,odd,1,1,yes\n1,1,1,odd,1,2,no\n2,1,1,odd,1,3,no\n"
	for _, c := range []struct{ name, extra string }{{"plain", ""}, {"multinomial", ""}, {"ordinal", ""}, {"curved", rare}} {
		data, spec := testkit.Table(t, testkit.MadeUp(6, 6000, 3, 1)+c.extra), everyKind()[c.name]
		full := testkit.Fit(t, data, spec)
		for _, fold := range model.SplitEvenly(full.Dataset.Observations, len(full.Classes), 3, 0) {
			adjusted, err := full.Refit(t.Context(), model.Subset{Fold: &fold})
			testkit.Check(t, err)
			held, step := fold.HeldOut(), prepare.Step{Action: prepare.Exclude}
			for i := range held.Len() {
				step.Rows = append(step.Rows, held.Rows.At(i)+1)
			}
			rest, err := prepare.Apply(t.Context(), data, step)
			testkit.Check(t, err)
			fresh := testkit.Fit(t, rest, spec)
			freshFrame, scorable, err := fresh.Bind(data)
			testkit.Check(t, err)
			want, err := fresh.Predict(t.Context(), freshFrame, scorable, 0)
			testkit.Check(t, err)
			got, err := adjusted.Predict(t.Context(), adjusted.Frame, scorable, 0)
			testkit.Check(t, err)
			for row := want.Len() - 20; row < want.Len(); row++ {
				testkit.Near(t, fmt.Sprint(c.name, " row ", row), got.Probability(row, 1), want.Probability(row, 1), 1e-6)
			}
		}
	}
}
