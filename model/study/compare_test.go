package study_test

import (
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/jobs"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

func TestModelsAreComparedOnlyAsFarAsIsFair(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 3, 1))
	record := func(spec model.Spec, features ...string) study.Tried {
		spec.Target, spec.Features = "y", features
		return testkit.Study(t, data, spec).Record()
	}
	const unnested, apart = "Same rows: compare", "Not comparable"
	current := record(model.Spec{}, "x1", "x3")
	for _, c := range []struct {
		other   study.Tried
		verdict string
		hasAIC  bool
	}{
		{record(model.Spec{}, "x3"), "The current one fits better (p <", true},
		{record(model.Spec{}, "x1", "x2", "x3"), "This one fits better", true},
		{record(model.Spec{Positive: "no"}, "x3"), "The current one fits better", true},
		{record(model.Spec{}, "x2"), unnested, true},
		{record(model.Spec{}, "x3", "x1"), unnested, true},
		{record(model.Spec{Penalty: model.FirthPenalty}, "x3"), unnested, false},
		{record(model.Spec{Penalty: model.Ridge, Lambda: 0.1}, "x3"), unnested, false},
		{record(model.Spec{Weights: "count"}, "x3"), apart, false},
	} {
		row := study.ComparisonTable([]study.Tried{c.other, current}, 1).Rows[0]
		if !strings.HasPrefix(row[6].Shown, c.verdict) || (row[5].Exact != "") != c.hasAIC {
			t.Errorf("%s has the row %v", c.other.Name, row)
		}
	}
	if name := record(model.Spec{Penalty: model.FirthPenalty}, "x3").Name; name != "x3, Firth's penalised likelihood" {
		t.Errorf("the name is %s", name)
	}
}

func TestOnlyValidationIsRedoneAndAnotherBasisIsNamed(t *testing.T) {
	spec := model.Spec{Target: "y", Features: []string{"x1"}}
	first := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 200, 1, 1)), spec)
	if undone := first.Unvalidated(); !first.Complete || undone.Complete || undone.IsValidated() {
		t.Error("only the study with held-out figures is complete")
	}
	stages := 0
	plan := study.Plan{Validation: assess.Validation{Folds: 3}}
	second, err := first.Unvalidated().Finish(t.Context(), plan, new(jobs.Meter), func(*study.Study) { stages++ })
	testkit.Check(t, err)
	if stages != 1 || !second.Complete {
		t.Errorf("%d stages ran", stages)
	}
	says(t, second.Record().Against(first.Record()), "but validated by 3-fold")
}

func TestARatioNearOneKeepsItsDigits(t *testing.T) {
	// The odds ratio is 9 for 10,000 units, and so 1.00022 for one.
	data := testkit.Table(t, "x,n,y\n0,30,0\n0,10,1\n10000,10,0\n10000,30,1\n")
	shown, _ := written(testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n"}).
		CoefficientTable())
	says(t, shown, "|1.00022|")
}

func TestTheWordsNameOnlyTheMethodThatWasUsed(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 100, 1, 1))
	mix := 0.25
	for want, spec := range map[string]model.Spec{
		"batch gradient descent":                        {Solver: model.Batch},
		"a ridge penalty (lambda 0.1)":                  {Penalty: model.Ridge, Lambda: 0.1},
		"an elastic-net penalty, mix 0.25 (lambda 0.1)": {Penalty: model.ElasticNet, Lambda: 0.1, Mix: &mix},
	} {
		spec.Target, spec.Features = "y", []string{"x1"}
		s := testkit.Study(t, data, spec)
		if s.Method() != want {
			t.Errorf("the method is %s, not %s", s.Method(), want)
		}
	}
}

func TestEachClassAndEachHeldOutFigureHasItsPlace(t *testing.T) {
	spec := model.Spec{Target: "species", Features: []string{"sepal_length"}}
	s := testkit.Study(t, testkit.Sample(t, "iris.csv"), spec)
	// From R's nnet::multinom: 45 of the 50 setosa are found, beside 7 others. The intervals are prop.test's.
	shown, _ := written(study.ClassTable(s.Training, study.ClassMetrics...))
	says(t, shown, "setosa|50|90.0% (78.6–95.7)|93.0% (86.3–96.6)|")
	at := s.At(0.5)
	var cells []string
	for _, cell := range study.MetricTable(at.OnHeldOut, at.OnTraining).Rows[0] {
		cells = append(cells, cell.Shown)
	}
	held := at.OnHeldOut
	limits := (100 * held.AccuracyLow).Fixed(1) + "–" + (100 * held.AccuracyHigh).Fixed(1)
	want := []string{"Right (accuracy)", held.Accuracy.Percent(), limits, at.OnTraining.Accuracy.Percent()}
	if !slices.Equal(cells, want) {
		t.Errorf("got %v, want %v", cells, want)
	}
}
