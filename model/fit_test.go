package model_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/solve"
	"logitlab/model/testkit"
)

func TestThePositiveClassIsTheExpectedOne(t *testing.T) {
	for pair, want := range map[string]string{"0,1": "1", "2,10": "10", "no,yes": "yes", "ja,nein": "ja", "dog,not dog": "dog", "non-smoker,smoker": "smoker", "benign,malignant": "malignant", "FALSE,TRUE": "TRUE"} {
		a, b, _ := strings.Cut(pair, ",")
		data := testkit.Table(t, fmt.Sprintf("x,y\n1,%s\n2,%s\n3,%s\n4,%s\n", a, b, a, b))
		if got := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x"}}).Positive(); got != want {
			t.Errorf("of %s, %s is predicted", pair, got)
		}
	}
}

// Expected values: a saturated model's weights are the log-odds of the counts, with the variance 1/events + 1/others.
func TestEventsOutOfTrialsCountAsIndividuals(t *testing.T) {
	fit := testkit.Fit(t, testkit.Table(t, "arm,cured,treated\ncontrol,10,40\ndrug,30,50\n"), model.Spec{Target: "cured", Trials: "treated", Features: []string{"arm"}})
	drug := fit.Coefficients()[1]
	testkit.Near(t, "the log odds ratio", drug.Estimate, math.Log(30.0/20/(10.0/30)), 1e-9)
	testkit.Near(t, "its error", drug.Error, math.Sqrt(1.0/10+1.0/30+1.0/30+1.0/20), 1e-7)
	if !slices.Equal(fit.Training.ClassTotals, []float64{50, 40}) {
		t.Errorf("the classes hold %v", fit.Training.ClassTotals)
	}
}

func TestMissingValuesCostRowsUnlessFilled(t *testing.T) {
	data := testkit.Table(t, "x,g,y\n1,a,no\n2,b,yes\n,a,yes\n9,,no\n4,b,no\n5,a,yes\n6,b,\n3,a,no\n")
	spec := model.Spec{Target: "y", Features: []string{"x", "g"}}
	if usage := testkit.Fit(t, data, spec).Training.Usage; usage.RowsUsed != 5 || usage.RowsDropped != 3 || len(usage.LeftOut) != 3 {
		t.Errorf("got %+v", usage)
	}
	spec.Fill = true
	fit := testkit.Fit(t, data, spec)
	if fit.Training.RowsUsed != 7 || *fit.Inputs[0].Fill != 3.5 || *fit.Inputs[1].FillLevel != 0 {
		t.Errorf("got %+v and %+v", fit.Training.Usage, fit.Inputs)
	}
}

func TestLostRowsAndRedundantTermsAreToldByLabel(t *testing.T) {
	data := testkit.Table(t, "x,twice,g,y\n1,2,a,no\n2,4,a,yes\n,6,a,yes\n4,8,a,no\n5,10,a,yes\n")
	testkit.Label(t, data, "x", "Dose", "mg")
	testkit.Label(t, data, "twice", "Double dose", "")
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x", "twice", "g"}})
	terms, columns := fit.Redundant()
	got := fmt.Sprint(fit.Training.Describe(), terms, columns, fit.Dataset.TitleOf("x"))
	if want := "4 rows used; 1 left out for a missing Dose[Double dose g] [twice g]Dose"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Expected values: the log odds ratio of the counts.
func TestAChosenReferenceLevelTurnsTheRatioRound(t *testing.T) {
	spec := model.Spec{Target: "cured", Trials: "treated", Features: []string{"arm"}}
	spec.SetReference("arm", "drug")
	data := testkit.Table(t, "arm,cured,treated\ncontrol,10,40\ndrug,30,50\n")
	control := testkit.Fit(t, data, spec).Coefficients()[1]
	testkit.Near(t, control.Name, control.Estimate, -math.Log(4.5), 1e-9)
}

func TestMoreColumnsThanRows(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 60, 150, 4))
	for _, penalty := range []model.Penalty{model.Lasso, model.Ridge, ""} {
		fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(150), Penalty: penalty})
		if cost := fit.Training.Cost; !(cost > 0 && cost < fit.Training.NullCost) || fit.Coefficients()[1].Estimate <= 0 && penalty != "" {
			t.Errorf("%q: cost %v, first weight %v", penalty, cost, fit.Coefficients()[1].Estimate)
		}
	}
}

func TestAnUnfinishedDescentSaysHowItEnded(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(2, 200, 3, 1))
	for rate, want := range map[float64]solve.Status{1e-4: solve.StoppedShort, 1e6: solve.Diverged} {
		fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(3), Solver: model.Batch, LearningRate: rate, Iterations: 50})
		if p := fit.PredictCases(fit.Typical()).Probability(0, 1); fit.Training.Status != want || fit.Covariance != nil || math.IsNaN(p) {
			t.Errorf("at rate %v: %v, probability %v", rate, fit.Training.Status, p)
		}
	}
}

func TestWhatCannotBeTrainedIsRefusedWithTheReason(t *testing.T) {
	data, many := testkit.Table(t, testkit.MadeUp(3, 6000, 30, 1)), testkit.Numbers(30)
	for cause, spec := range map[string]model.Spec{
		"threshold":    {Target: "x1", Features: many[1:]},
		"feature":      {Target: "y"},
		"no column":    {Target: "y", Features: []string{"age"}},
		"has no class": {Target: "y", Positive: "maybe", Features: many},
		"order":        {Target: "group", Ordinal: true, Features: many},
		"two classes":  {Target: "group", Penalty: model.FirthPenalty, Features: many},
		"lower the":    {Target: "y", Features: many, Degree: 6},
		"levels":       {Target: "y", Features: many, Categorical: []string{"x3"}},
		"counts":       {Target: "y", Features: many[1:], Weights: "x1"},
	} {
		_, err := model.Train(t.Context(), data, spec, nil)
		testkit.Refuses(t, err, cause)
	}
}

func TestCancellingStopsEveryKindOfFit(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 3, 1))
	ctx, cancel := context.WithCancel(t.Context())
	var live model.Live
	go func() {
		for len(live.Snapshot().Trace) < 3 && ctx.Err() == nil {
		}
		cancel()
	}()
	specs := []model.Spec{{Target: "y", Features: testkit.Numbers(3), Solver: model.Stochastic, LearningRate: 1e-9, Iterations: model.MaxIterations}}
	for _, spec := range everyKind() {
		specs = append(specs, spec)
	}
	for _, spec := range specs {
		if _, err := model.Train(ctx, data, spec, &live); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v ended with %v", spec, err)
		}
	}
}

func BenchmarkFit(b *testing.B) {
	for _, c := range []struct {
		name          string
		rows, numbers int
		spec          model.Spec
	}{
		{"small", 5000, 10, model.Spec{Target: "y"}},
		{"tall", 500_000, 20, model.Spec{Target: "y"}},
		{"wide", 20_000, 400, model.Spec{Target: "y"}},
		{"few rows", 60, 2000, model.Spec{Target: "y"}},
		{"multinomial", 200_000, 30, model.Spec{Target: "grade"}},
		{"ordinal", 200_000, 30, model.Spec{Target: "grade", Ordinal: true}},
		{"firth", 200_000, 20, model.Spec{Target: "y", Penalty: model.FirthPenalty}},
		{"lasso", 10_000, 50, model.Spec{Target: "y", Penalty: model.Lasso}},
		{"descent", 100, 2, model.Spec{Target: "y", Solver: model.Batch, LearningRate: 1e-4, Iterations: 100_000}},
	} {
		b.Run(c.name, func(b *testing.B) {
			data := testkit.Table(b, testkit.MadeUp(1, c.rows, c.numbers, 1))
			c.spec.Features = testkit.Numbers(c.numbers, "group")
			for b.Loop() {
				testkit.Fit(b, data, c.spec)
			}
		})
	}
}
