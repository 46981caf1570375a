package model_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/solve"
	"logitlab/model/testkit"
)

// Expected values: a fresh fit of the smaller model.
func TestARefitWithoutATermIsTheSmallerModel(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 3, 1))
	for _, name := range []string{"ridge", "multinomial", "ordinal"} {
		spec := everyKind()[name]
		full := testkit.Fit(t, data, spec)
		spec.DropFeatures("x2")
		want := testkit.Fit(t, data, spec)
		for _, rows := range []*design.Observations{nil, &full.Dataset.Observations} {
			got, err := full.Refit(t.Context(), model.Subset{Rows: rows, LeftOut: []bool{false, true, false, false}})
			testkit.Check(t, err)
			testkit.Near(t, name+": the cost", got.Cost, want.Training.Cost, 1e-8)
			testkit.Near(t, name+": the weights", float64(got.EstimatedWeights()), float64(want.EstimatedWeights()), 0)
			samePrediction(t, want.Model, got.Model, model.Case{1, 2, 3}, model.Case{1, 50, 2, 3}, 1e-4)
		}
	}
}

// Expected values: a fresh fit of a table that has each row as often as it was drawn.
func TestARefitTakesRowsThatRepeat(t *testing.T) {
	text, spec := testkit.MadeUp(2, 200, 3, 1), everyKind()["plain"]
	lines := strings.Split(text, "\n")
	random, drawn := rand.New(rand.NewPCG(1, 1)), lines[:1:1]
	positions := make([]int32, 200)
	for i := range positions {
		positions[i] = random.Int32N(200)
		drawn = append(drawn, lines[1+positions[i]])
	}
	full := testkit.Fit(t, testkit.Table(t, text), spec)
	got, err := full.Refit(t.Context(), model.Subset{Rows: new(full.Dataset.Observations.Pick(positions))})
	testkit.Check(t, err)
	want := testkit.Fit(t, testkit.Table(t, strings.Join(drawn, "\n")), spec)
	samePrediction(t, want.Model, got.Model, want.Typical(), want.Typical(), 1e-9)
}

func TestMoreTermsThanRowsGetAStatedRidge(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 25, 30, 1))
	for _, spec := range []model.Spec{{Target: "y"}, {Target: "grade"}, {Target: "grade", Ordinal: true}} {
		spec.Features = testkit.Numbers(25)
		fit := testkit.Fit(t, data, spec)
		if fit.Method != model.Penalised || !fit.Training.TermsOutnumberRows || fit.Training.Status != solve.Converged {
			t.Errorf("got %s, %+v", fit.Method, fit.Training)
		}
		spec.Penalty, spec.Lambda = model.Ridge, 0.1/25
		samePrediction(t, testkit.Fit(t, data, spec).Model, fit.Model, fit.Typical(), fit.Typical(), 1e-12)
	}
	for name, spec := range map[string]model.Spec{
		"as many terms as rows": {Features: testkit.Numbers(24)},
		"more individuals":      {Features: testkit.Numbers(25), Weights: "count"},
		"no penalty allowed":    {Features: testkit.Numbers(25), Penalty: model.NoPenalty},
	} {
		spec.Target = "y"
		if fit := testkit.Fit(t, data, spec); fit.Method == model.Penalised {
			t.Errorf("with %s, there is a ridge", name)
		}
	}
}

// The determinant in Firth's penalty is then noisy, and a search that trusts its last digits runs for minutes.
func TestFirthSettlesWhereColumnsNearlySumToAnother(t *testing.T) {
	data := testkit.Drawn(t, 1, "a,b,c,sum,tell,y", 400, func(_ int, random *rand.Rand) []any {
		a, b, c := random.ExpFloat64(), random.ExpFloat64(), random.ExpFloat64()
		y := testkit.Grade(random, a-b, 2)
		return []any{a, b, c, a + b + c + 1e-4*random.NormFloat64(), y, y}
	})
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"a", "b", "c", "sum", "tell"}})
	for _, fold := range model.SplitEvenly(fit.Dataset.Observations, 2, 10, 0) {
		refit, err := fit.Refit(t.Context(), model.Subset{Fold: &fold})
		testkit.Check(t, err)
		if refit.Method != model.Firth || math.IsNaN(refit.Cost) || refit.Training.Iterations > 100 {
			t.Errorf("by %s: %+v", refit.Method, refit.Training)
		}
	}
}
