package checkup_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func findingOf(t *testing.T, data *table.Table, spec model.Spec, kind string) *checkup.Finding {
	findings := testkit.Study(t, data, spec).Findings
	if at := slices.IndexFunc(findings, func(f checkup.Finding) bool { return f.Kind == kind }); at >= 0 {
		return &findings[at]
	}
	return nil
}

func TestAFarCellIsPointedOutAndCanBeLeftOut(t *testing.T) {
	data := tableWith(t, 1, func(r row) any {
		return either(r.i == 41 || r.i == 99, -999999999, r.random.NormFloat64())
	})
	found := findingOf(t, data, spec, "far-value")
	if found == nil || !strings.Contains(found.Message, "z is -999999999 in row 42") {
		t.Fatalf("found %+v", found)
	}
	mended, err := prepare.Apply(t.Context(), data, found.Remedies[0].Steps...)
	testkit.Check(t, err)
	if left := testkit.Study(t, mended, spec).Findings; mended.Rows != 398 || len(left) > 0 {
		t.Errorf("%d rows are left, with %+v", mended.Rows, left)
	}
}

func TestTheTailOfASkewedColumnIsNotPointedOut(t *testing.T) {
	data := tableWith(t, 1, func(r row) any { return math.Exp(4 * r.random.NormFloat64()) })
	if !testkit.Fit(t, data, spec).Problem.Data.HasFarValues() {
		t.Fatal("the tail is not long enough for this test")
	}
	if found := findingOf(t, data, spec, "far-value"); found != nil {
		t.Errorf("found %+v", found)
	}
}

func TestTheRidgeForMoreTermsThanRowsIsStated(t *testing.T) {
	wide := model.Spec{Target: "y", Features: testkit.Numbers(30)}
	data := testkit.Table(t, testkit.MadeUp(1, 25, 30, 1))
	found := findingOf(t, data, wide, "too-many-terms")
	if found == nil || !strings.Contains(found.Message, "lambda 0.004") {
		t.Fatalf("found %+v", found)
	}
	found.Remedies[0].Edit(&wide)
	if fit := testkit.Fit(t, data, wide); fit.Path == nil || fit.Training.TermsOutnumberRows {
		t.Errorf("after the remedy, the training is %+v", fit.Training)
	}
}

func TestSurveyWeightsNeitherMakeNorHideFindings(t *testing.T) {
	surveyed := model.Spec{Target: "y", Features: []string{"x"}, SurveyWeights: "z"}
	for seed := range uint64(20) {
		data := tableWith(t, seed, func(r row) any { return math.Exp(1.5 * r.random.NormFloat64()) })
		if found := findingOf(t, data, surveyed, "curved"); found != nil {
			t.Errorf("seed %d: %+v", seed, found)
		}
	}
	data := testkit.Table(t, "x,z,y\n"+strings.Repeat("a,1,0\na,1,1\nb,1,0\nb,1,1\n", 30)+"c,50,0\nc,50,1\n")
	if found := findingOf(t, data, surveyed, "rare-level"); found == nil || !strings.Contains(found.Message, "c (2)") {
		t.Errorf("found %+v", found)
	}
}

func TestADescentThatDidNotConvergeGetsARemedyThatHelps(t *testing.T) {
	data := tableWith(t, 1, func(r row) any { return r.random.NormFloat64() })
	for title, descent := range map[string]model.Spec{
		"Training stopped short":  {Solver: model.Batch, LearningRate: 0.01, NoScale: true},
		"Training diverged":       {Solver: model.Batch, LearningRate: 100},
		"The cost did not settle": {Solver: model.Stochastic, LearningRate: 0.05},
	} {
		descent.Target, descent.Features, descent.Iterations = "y", spec.Features, 40
		found := findingOf(t, data, descent, "convergence")
		if found == nil || found.Title != title {
			t.Fatalf("found %+v, want %s", found, title)
		}
		before := testkit.Fit(t, data, descent).Training.Cost
		found.Remedies[0].Edit(&descent)
		if after := testkit.Fit(t, data, descent).Training.Cost; after >= before {
			t.Errorf("%s: the remedy takes the cost from %v to %v", title, before, after)
		}
	}
}
