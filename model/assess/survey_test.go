package assess_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/testkit"
)

// Expected values: the spread of the AUC over many seeded samples.
func TestTheAUCsIntervalAllowsForSamplingWeights(t *testing.T) {
	const rows = 400
	random := rand.New(rand.NewPCG(1, 1))
	outcome := model.Outcome{Kind: model.Binary, Classes: []string{"no", "yes"}}
	var areas, errors []float64
	for range 300 {
		s := assess.Scored{Predictions: outcome.NewPredictions(rows)}
		for row := range int32(rows) {
			s.Classes = append(s.Classes, row%2)
			s.Weights = append(s.Weights, []float64{0.25, 0.25, 0.25, 0.25, 4}[random.IntN(5)])
			s.Units = append(s.Units, row)
			s.Probabilities[0][row] = math.Round(50*random.Float64()) / 50
		}
		a, err := assess.Assess(t.Context(), outcome, "", s)
		testkit.Check(t, err)
		areas = append(areas, a.ByClass[0].AUC)
		errors = append(errors, (a.ByClass[0].AUCHigh-a.ByClass[0].AUC)/model.Z95)
	}
	testkit.Near(t, "the error over the true spread", stat.Mean(errors, nil)/stat.StdDev(areas, nil), 1, 0.1)
}

func TestNoiseWithSurveyWeightsValidatesAsNoise(t *testing.T) {
	total := 0.0
	for seed := range uint64(10) {
		fit := testkit.Fit(t, testkit.Table(t, testkit.MadeUp(seed, 200, 20, 0)),
			model.Spec{Target: "y", Features: testkit.Numbers(20), SurveyWeights: "count"})
		held, err := assess.CrossValidate(t.Context(), fit, assess.Validation{}, func(float64) {})
		testkit.Check(t, err)
		total += held.ByClass[0].AUC
	}
	testkit.Near(t, "the mean AUC", total/10, 0.5, 0.05)
}

// Expected values: worked by hand from the counts.
func TestATestTableIsAssessedWithoutItsUnknownLabels(t *testing.T) {
	training := testkit.Table(t, "x,n,y\n0,3,not ill\n0,1,ill\n1,1,not ill\n1,3,ill\n")
	fit := testkit.Fit(t, training, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n"})
	test := testkit.Table(t, "x,n,y\n0,5,not ill\n1,2,ill\n1,1,not ill\n1,9,unsure\n")
	a, err := assess.OnTable(t.Context(), fit, test)
	testkit.Check(t, err)
	want := assess.Confusion{TP: 2, FP: 1, TN: 5}
	if got := a.Summary(0.5).Against(1); got != want || a.Basis != "test file table.csv (1 row left out)" {
		t.Errorf("got %+v from %s", got, a.Basis)
	}
	ranking, top := a.ByClass[0], a.Curves()[0]
	testkit.Near(t, "the lift at the top", top.Lift, 8.0/3, 1e-12)
	testkit.Near(t, "the best cut-off", ranking.Best(assess.Goal{Aim: assess.Youden}), 0.5, 1e-9)
	testkit.Near(t, "the negatives above a half", ranking.Histogram(2)[0][1], 1, 0)
}
