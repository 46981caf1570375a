package assess_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/testkit"
)

// Expected values in this file: R's, from testdata/reference.R.

const referenceCutoff = 0.4

func reference(t *testing.T, name string) map[string][]float64 {
	t.Helper()
	text, err := os.ReadFile("testdata/reference.json")
	testkit.Check(t, err)
	var all map[string]map[string][]float64
	testkit.Check(t, json.Unmarshal(text, &all))
	if len(all[name]) == 0 {
		t.Fatalf("there is no reference %s", name)
	}
	return all[name]
}

func referenceLines(t *testing.T) []string {
	text, err := os.ReadFile("testdata/rows.csv")
	testkit.Check(t, err)
	return strings.SplitAfter(string(text), "\n")
}

// trainedOnFirstRows fits y on the first 100 rows.
func trainedOnFirstRows(t *testing.T, spec model.Spec, features ...string) *model.Fit {
	spec.Target, spec.Features = "y", features
	return testkit.Fit(t, testkit.Table(t, strings.Join(referenceLines(t)[:101], "")), spec)
}

func testedOnAllRows(t *testing.T, spec model.Spec, features ...string) *assess.Assessment {
	all := testkit.Table(t, strings.Join(referenceLines(t), ""))
	a, err := assess.OnTable(t.Context(), trainedOnFirstRows(t, spec, features...), all)
	testkit.Check(t, err)
	return a
}

func matches(t *testing.T, name string, got map[string][]model.Figure, tolerance float64) {
	t.Helper()
	for figure, values := range reference(t, name) {
		for i, want := range values {
			testkit.Near(t, fmt.Sprint(name, " ", figure, " ", i), got[figure][i], want, tolerance)
		}
	}
}

func figuresOf(a *assess.Assessment) map[string][]model.Figure {
	s, curve := a.Summary(referenceCutoff), a.ByClass[0].Calibration.Curve
	along := make([]model.Figure, 12)
	for i, v := range []assess.CurveValue{curve[0], curve[len(curve)/2], curve[len(curve)-1]} {
		for j, value := range []float64{v.Predicted, v.Observed, v.Low, v.High} {
			along[3*j+i] = model.Figure(value)
		}
	}
	c := s.Against(1)
	return map[string][]model.Figure{
		"auc":         {s.AUC, s.AUCLow, s.AUCHigh},
		"ks":          {s.KS},
		"accuracy":    {s.Accuracy, s.AccuracyLow, s.AccuracyHigh},
		"sensitivity": {s.Sensitivity, s.SensitivityLow, s.SensitivityHigh},
		"specificity": {s.Specificity, s.SpecificityLow, s.SpecificityHigh},
		"precision":   {s.Precision, s.PrecisionLow, s.PrecisionHigh},
		"npv":         {s.NPV, s.NPVLow, s.NPVHigh},
		"slope":       {s.CalibrationSlope, s.CalibrationSlopeLow, s.CalibrationSlopeHigh},
		"large":       {s.InTheLarge, s.InTheLargeLow, s.InTheLargeHigh},
		"ratio":       {s.ObservedExpected, s.ObservedExpectedLow, s.ObservedExpectedHigh},
		"curve":       along,
		"benefit": {
			model.Figure(c.NetBenefit(referenceCutoff)),
			model.Figure(c.FlaggingAll().NetBenefit(referenceCutoff)),
		},
	}
}

func TestFiguresAndIntervalsAreRs(t *testing.T) {
	specs := map[string]model.Spec{"plain": {}, "counted": {Weights: "w"}, "sampled": {SurveyWeights: "w"}}
	for name, spec := range specs {
		matches(t, name, figuresOf(testedOnAllRows(t, spec, "x1", "x2")), 1e-6)
	}
}

func TestEachSubgroupHasTheFiguresOfItsOwnRows(t *testing.T) {
	whole := testedOnAllRows(t, model.Spec{}, "x1", "x2")
	a, err := whole.By(t.Context(), "site")
	testkit.Check(t, err)
	if levels := strings.Join(a.Grouping.Levels, " "); levels != "east west (missing)" {
		t.Fatalf("the subgroups are %s", levels)
	}
	matches(t, "west", figuresOf(a.Grouping.Groups[1]), 1e-6)
	matches(t, "missing", figuresOf(a.Grouping.Groups[2]), 1e-6)

	for column, cause := range map[string]string{"x1": "more than 50 values", "y": "is the target", "sight": "sight"} {
		a, err := whole.By(t.Context(), column)
		testkit.Check(t, err)
		if by := a.Summary(0.5).Subgroups; len(by.Groups) > 0 || !strings.Contains(by.Problem, cause) {
			t.Errorf("%s gives %+v", column, by)
		}
	}
}

func TestDeLongsTestIsPROCs(t *testing.T) {
	for name, spec := range map[string]model.Spec{"delong": {}, "delong_counted": {Weights: "w"}} {
		d, err := assess.DeLong(t.Context(), testedOnAllRows(t, spec, "x1", "x2"), testedOnAllRows(t, spec, "x2"))
		testkit.Check(t, err)
		matches(t, name, map[string][]model.Figure{"test": {d.AUC, d.OtherAUC, d.Low, d.High, d.Z, d.P}}, 1e-9)
	}
}

// Expected values: testdata/bootstrap.R's. Both sides are random; a tolerance is some three standard errors.
func TestTheBootstrapCorrectsAsRMSDoes(t *testing.T) {
	for weights, want := range map[string]struct{ auc, brier, slope, intercept float64 }{
		"":  {0.5452, 0.2588, 0.5012, -0.1550},
		"w": {0.5913, 0.2424, 0.7402, -0.0952},
	} {
		got := bootstrap(t, trainedOnFirstRows(t, model.Spec{Weights: weights}, testkit.Numbers(4)...), 2000)
		testkit.Near(t, "the AUC", got.AUC, want.auc, 0.005)
		testkit.Near(t, "Brier's score", got.Brier, want.brier, 0.001)
		testkit.Near(t, "the slope", got.CalibrationSlope, want.slope, 0.02)
		testkit.Near(t, "the intercept", got.CalibrationIntercept, want.intercept, 0.015)
	}
}
