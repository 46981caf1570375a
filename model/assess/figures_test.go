package assess_test

import (
	"math"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/design"
	"logitlab/model/testkit"
)

func assessed(t *testing.T, outcome model.Outcome, classes []int32, probabilities ...[]float64) *assess.Assessment {
	scored := assess.Scored{
		Observations: design.Observations{Rows: design.Rows{To: len(classes)}, Classes: classes},
		Predictions:  &model.Predictions{Probabilities: probabilities},
	}
	a, err := assess.Assess(t.Context(), outcome, "", scored)
	testkit.Check(t, err)
	return a
}

var noAndYes = model.Outcome{Kind: model.Binary, Classes: []string{"no", "yes"}}

// eightRows is small enough that expected values follow by hand from each definition, unless a test says otherwise.
func eightRows(t *testing.T) *assess.Assessment {
	return assessed(t, noAndYes, []int32{1, 1, 0, 1, 0, 0, 1, 0}, []float64{0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.2, 0.1})
}

func TestEachFigureOfEightRows(t *testing.T) {
	a := eightRows(t)
	s := a.Summary(0.35) // 3 hits, 2 false alarms, 1 miss and 2 cleared
	testkit.Near(t, "accuracy", s.Accuracy, 5.0/8, 1e-12)
	testkit.Near(t, "the baseline", s.Baseline, 0.5, 1e-12)
	testkit.Near(t, "sensitivity", s.Sensitivity, 0.75, 1e-12)
	testkit.Near(t, "specificity", s.Specificity, 0.5, 1e-12)
	testkit.Near(t, "precision", s.Precision, 0.6, 1e-12)
	testkit.Near(t, "F1", s.F1, 2.0/3, 1e-12)
	testkit.Near(t, "MCC", s.MCC, 4/math.Sqrt(5*4*4*3), 1e-12)
	testkit.Near(t, "average precision", s.AveragePrecision, (2+0.75+4.0/7)/4, 1e-12)
	testkit.Near(t, "Brier", s.Brier, (0.01+0.04+0.49+0.16+0.16+0.09+0.64+0.01)/8, 1e-12)
	testkit.Near(t, "log-loss", s.LogLoss, -math.Log(0.9*0.8*0.3*0.6*0.6*0.7*0.2*0.9)/8, 1e-12)
	testkit.Near(t, "Tjur", a.ByClass[0].Tjur, 0.25, 1e-12)
	// From R: DeLong's formula, and glm(y ~ qlogis(p), binomial).
	testkit.Near(t, "the AUC's lower limit", s.AUCLow, 0.34992402697, 1e-9)
	testkit.Near(t, "the slope", s.CalibrationSlope, 8.04888815485e-01, 1e-6)
	testkit.Near(t, "its error", a.ByClass[0].Calibration.SlopeError, 0.656985574874, 1e-6)
}

func TestTheCurvesOfEightRows(t *testing.T) {
	a := eightRows(t)
	want := assess.CurvePoint{
		Class: "yes", Cutoff: 0.6, Sensitivity: 0.75, Specificity: 0.75, Precision: 0.75, Flagged: 0.5, Lift: 1.5,
	}
	if curves := a.Curves(); len(curves) != 8 || curves[3] != want {
		t.Errorf("the curves are %+v", curves)
	}
	if outline := a.ByClass[0].Outline; len(outline) != 9 || outline[4].Confusion != a.ByClass[0].At(0.6) {
		t.Errorf("the outline is %+v", outline)
	}
	counts := a.ByClass[0].Histogram(4)
	if !slices.Equal(counts[0], []float64{1, 2, 1, 0}) || !slices.Equal(counts[1], []float64{1, 0, 1, 2}) {
		t.Errorf("the histogram is %v", counts)
	}
}

func TestEachGoalGivesARoundCutoffMidwayBetweenRows(t *testing.T) {
	ranking := eightRows(t).ByClass[0]
	for _, c := range []struct {
		goal   assess.Goal
		cutoff float64
		words  string
	}{
		{assess.Goal{Aim: assess.Youden}, 0.75, "Youden's index"},
		{assess.Goal{Aim: assess.BestF1}, 0.5, "the best F1"},
		{assess.Goal{Aim: assess.Sensitivity, Share: 0.75}, 0.5, "a sensitivity of 75%"},
		{assess.Goal{Aim: assess.LeastCost, Miss: 5, FalseAlarm: 2}, 0.15,
			"the lowest cost (5 a miss, 2 a false alarm)"},
	} {
		testkit.Check(t, c.goal.Check())
		if got := ranking.Best(c.goal); got != c.cutoff || c.goal.Describe() != c.words {
			t.Errorf("%s gives %v, want %v", c.goal.Describe(), got, c.cutoff)
		}
	}
}

func TestSettingsWithoutMeaningAreRefused(t *testing.T) {
	testkit.Refuses(t, assess.Goal{Aim: assess.Sensitivity, Share: 1.5}.Check(), "share")
	testkit.Refuses(t, assess.Goal{Aim: assess.LeastCost, Miss: 1}.Check(), "above 0")
	for _, folds := range []int{-1, 1, 101} {
		testkit.Refuses(t, assess.Validation{Folds: folds}.Check(), "folds")
	}
	testkit.Refuses(t, assess.Validation{HoldOut: 1}.Check(), "hold out")
	testkit.Check(t, assess.Validation{Folds: 100, HoldOut: 0.3}.Check())
}

func TestEachFigureOfThreeClasses(t *testing.T) {
	outcome := model.Outcome{Kind: model.Multinomial, Classes: []string{"a", "b", "c"}}
	s := assessed(t, outcome, []int32{0, 0, 1, 2},
		[]float64{0.6, 0.2, 0.2, 0.2}, []float64{0.2, 0.6, 0.6, 0.2}, []float64{0.2, 0.2, 0.2, 0.6}).Summary(0.5)
	if got := s.Against(1); got != (assess.Confusion{TP: 1, FP: 1, TN: 2}) {
		t.Errorf("b against the rest is %+v", got)
	}
	testkit.Near(t, "sensitivity", s.Sensitivity, 2.5/3, 1e-12)
	testkit.Near(t, "Brier", s.Brier, (3*0.24+1.04)/4, 1e-12)
	testkit.Near(t, "MCC", s.MCC, 0.7, 1e-12)
}

func TestALargeRankingHasTenEvenGroupsAndAShortOutline(t *testing.T) {
	const rows = 10_000
	classes, probabilities := make([]int32, rows), make([]float64, rows)
	for i := range rows {
		classes[i] = int32(i % 2)
		probabilities[i] = (float64(i) + 0.5) / rows
	}
	own := assessed(t, noAndYes, classes, probabilities).ByClass[0]
	want := 0.0
	for decile, group := range own.Calibration.Groups {
		expected := 50 + 100*float64(decile)
		testkit.Near(t, "the size", group.Size, 1000, 0)
		testkit.Near(t, "the expected cases", group.Expected, expected, 1e-9)
		want += (500 - expected) * (500 - expected) * (1/expected + 1/(1000-expected))
	}
	chi2, df, _ := own.Calibration.HosmerLemeshow()
	testkit.Near(t, "Hosmer and Lemeshow's chi-squared", chi2, want, 1e-9)
	// With no slope, each row has the information 1/4, and the log-odds have the logistic's variance.
	testkit.Near(t, "the slope's error", own.Calibration.SlopeError, math.Sqrt(4/(rows*math.Pi*math.Pi/3)), 1e-4)
	last := own.Outline[len(own.Outline)-1]
	if df != 8 || len(own.Outline) < 700 || len(own.Outline) > 802 || last.Flagged() != 1 {
		t.Errorf("%d df, and %d points up to %+v", df, len(own.Outline), last)
	}
}

func TestATestFileCountsTheRowsThatItLoses(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 100, 1, 1))
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x1"}})
	a, err := assess.OnTable(t.Context(), fit, testkit.Table(t, "x1,y\n1,yes\n-1,no\n,no\n2,yes\n"))
	testkit.Check(t, err)
	if a.Basis != "test file table.csv (1 row left out)" || a.ByClass[0].AUC != 1 {
		t.Errorf("the AUC on the %s is %v", a.Basis, a.ByClass[0].AUC)
	}
}
