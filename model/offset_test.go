package model_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Expected values: R's glm and drop1, in testdata/selection.R.
func TestAnOffsetGivesRsFigures(t *testing.T) {
	spec := model.Spec{Target: "sex", Features: []string{"bill_length_mm", "species"}, Offset: "bill_depth_mm"}
	s := testkit.Study(t, testkit.Sample(t, "penguins.csv"), spec)
	want := [][2]float64{
		{-43.275099188121, 3.2832444137950},
		{0.642500590507, 0.0843990220763},
		{-6.710793854343, 0.9941466693674},
		{-2.065055875329, 0.7952022128909},
	}
	coefficients := s.Model.Coefficients()
	if len(coefficients) != len(want) || len(s.Terms) != 2 || len(s.Importance) != 2 {
		t.Fatalf("the offset is among %v, %v or %v", coefficients, s.Terms, s.Importance)
	}
	for i, c := range coefficients {
		testkit.Near(t, c.Name, c.Estimate, want[i][0], 1e-7)
		testkit.Near(t, c.Name+"'s error", c.Error, want[i][1], 1e-6)
	}
	testkit.Near(t, "the null deviance", s.NullDeviance, 472.050543093, 1e-9)
	testkit.Near(t, "the AIC", s.AIC, 217.110399672, 1e-9)
	testkit.Near(t, "the bill's test", s.Terms[0].Chi2, 94.6940347305, 1e-6)
	testkit.Near(t, "the species' test", s.Terms[1].Chi2, 119.5924944194, 1e-6)
	if equation := s.Model.Equation(9)[0]; !strings.HasSuffix(equation, "+ 1 × offset(bill_depth_mm)") {
		t.Errorf("the equation is %s", equation)
	}
}

// withOffsets has an offset that is 3x + 40, and one that is the same in every row.
func withOffsets(t *testing.T, rows int) *table.Table {
	return testkit.Drawn(t, 1, "x,z,sloped,level,y,grade", rows, func(_ int, random *rand.Rand) []any {
		x, z := random.NormFloat64(), random.NormFloat64()
		return []any{x, z, 3*x + 40, 7, testkit.Grade(random, x+z, 2), testkit.Grade(random, x+z, 3)}
	})
}

// Expected values: the fit without the offset, whose weights can take up one that is a sum of its terms.
func TestAnOffsetThatTheTermsCanUndoChangesNoPrediction(t *testing.T) {
	data := withOffsets(t, 6000)
	for _, spec := range []model.Spec{
		{Target: "y", Offset: "sloped"},
		{Target: "y", Offset: "sloped", Penalty: model.FirthPenalty},
		{Target: "y", Offset: "sloped", Select: model.Forward},
		{Target: "y", Offset: "level", Solver: model.MiniBatch, Tolerance: 1e-8},
		{Target: "y", Offset: "level", Penalty: model.Lasso},
		{Target: "grade", Ordinal: true, Offset: "sloped"},
		{Target: "grade", Ordinal: true, Offset: "level", Penalty: model.Ridge, Lambda: 0.1},
	} {
		spec.Features = []string{"x", "z"}
		got := testkit.Fit(t, data, spec)
		offset := map[string]float64{"sloped": 43, "level": 7}[spec.Offset]
		spec.Offset = ""
		want := testkit.Fit(t, data, spec)
		samePrediction(t, want.Model, got.Model, model.Case{1, -2}, model.Case{1, -2, offset}, 1e-6)

		subset := model.Subset{Fold: &want.Dataset.Folds(5, 0)[0]}
		gotFold, err := got.Refit(t.Context(), subset)
		testkit.Check(t, err)
		wantFold, err := want.Refit(t.Context(), subset)
		testkit.Check(t, err)
		samePrediction(t, wantFold.Model, gotFold.Model, model.Case{1, -2}, model.Case{1, -2, offset}, 1e-6)
	}
}

func TestACrudeFitKeepsTheOffset(t *testing.T) {
	data := withOffsets(t, 300)
	spec := model.Spec{Target: "y", Features: []string{"x", "z"}, Offset: "sloped"}
	crude, err := testkit.Fit(t, data, spec).Alone(t.Context(), []int{1})
	testkit.Check(t, err)
	spec.DropFeatures("x")
	samePrediction(t, testkit.Fit(t, data, spec).Model, crude.Model, model.Case{1, 41}, model.Case{1, 41}, 1e-9)
}

func TestAMissingOffsetIsNeverFilledIn(t *testing.T) {
	data := testkit.Table(t, "x,known,y\n"+strings.Repeat("1,0,a\n2,1,b\n,1,a\n1,,b\n2,0,a\n1,1,b\n", 4))
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x"}, Offset: "known", Fill: true})
	_, rows, err := fit.Bind(data)
	testkit.Check(t, err)
	if fit.Training.RowsUsed != 20 || rows.Len() != 20 || math.IsNaN(fit.Training.Cost) {
		t.Errorf("%d rows were used, and %d can be scored", fit.Training.RowsUsed, rows.Len())
	}
}

func TestAnOffsetIsRefusedWhereItHasNoMeaning(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 60, 2, 1))
	for cause, spec := range map[string]model.Spec{
		"no one score to add the offset to": {Target: "grade", Offset: "x2"},
		"cannot also be a feature":          {Target: "y", Offset: "x1"},
		"takes a column of numbers":         {Target: "y", Offset: "group"},
		"flexible model takes no offset":    {Target: "y", Offset: "x2", Flexible: true},
	} {
		spec.Features = []string{"x1"}
		_, err := model.Train(t.Context(), data, spec, nil)
		testkit.Refuses(t, err, cause)
	}
}
