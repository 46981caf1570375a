package study_test

import (
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/describe"
	"logitlab/model/jobs"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

func validatedBy(t *testing.T, s *study.Study, v assess.Validation) *study.Study {
	t.Helper()
	s, err := s.Finish(t.Context(), study.Plan{Validation: v}, new(jobs.Meter), nil)
	testkit.Check(t, err)
	return s
}

// Expected values: worked by hand for 8 of 10 right in each class, with R's prop.test for Wilson's interval.
func TestTablesOfPerformanceHoldTheFigures(t *testing.T) {
	data := testkit.Table(t, "x,n,y\n0,8,no\n0,2,yes\n1,2,no\n1,8,yes\n")
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n"})
	summary := s.Training.Summary(0.5)
	shown, _ := written(study.PaperTable(s.Model.Outcome, summary))
	says(t, shown, "AUC|0.80 (0.62–0.98)|", "Brier score|0.160|", "NPV|80.0% (49.0–94.3)|",
		"Calibration in the large|0.00 (-1.10 to 1.10)|", "Observed/expected|1.00 (0.65–1.55)|")
	shown, _ = written(study.BenefitTable(s.Training), study.GainsTable(s.Training))
	says(t, shown, "50%|30.00|0.00|", "10%|44.44|44.44|", "50%|80.0%|1.60|")
}

func TestWhatTheBootstrapCorrectsIsMarkedAndTheRestIsFromTheFolds(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(6)}
	folded := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 150, 6, 1)), spec)
	s := validatedBy(t, folded.Unvalidated(), assess.Validation{Bootstrap: 50})
	at, byFolds := s.At(0.5), folded.At(0.5).OnHeldOut
	if held := at.OnHeldOut; held.Rates != byFolds.Rates || held.AUC == byFolds.AUC || held.AUC >= at.OnTraining.AUC {
		t.Errorf("the bootstrap gives %+v, and the folds %+v", held, byFolds)
	}
	counts := study.ConfusionTable(s.Model.Classes, at.OnHeldOut)
	shown, _ := written(study.MetricTable(at.OnHeldOut, at.OnTraining), counts)
	says(t, shown, "Ranking (AUC)*|", "Calibration slope*|", "Right (accuracy)|", "matrix (5-fold cross-validation)")
	methods := strings.Join(s.ValidationMethods(), " ")
	for _, words := range []string{s.Basis(0.5, false), s.PaperNote(0.5, false), methods} {
		says(t, words, "optimism", "50 bootstrap samples", "from 5-fold cross-validation")
	}
}

func TestOtherSubgroupsKeepTheValidation(t *testing.T) {
	spec := model.Spec{Target: "grade", Features: []string{"x1"}}
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 200, 1, 1)), spec)
	s = validatedBy(t, s.Unvalidated(), assess.Validation{Bootstrap: 10})
	grouped := validatedBy(t, s.Ungrouped(), assess.Validation{Bootstrap: 10, By: "group"})
	if grouped.HeldOut.Correction != s.HeldOut.Correction {
		t.Error("the bootstrap ran again")
	}
	held, individuals := grouped.At(0.5).OnHeldOut, 0.0
	for _, group := range held.Subgroups.Groups {
		individuals += floats.Sum(group.Cases)
	}
	testkit.Near(t, "the individuals of all subgroups", individuals, 200, 0)
	shown, _ := written(study.SubgroupTable(s.Model.Outcome, held))
	says(t, shown+strings.Join(grouped.ValidationMethods(), " "), "east|", "west|", "each level of group")
}

// Expected values: read off the matrix.
func TestTheCommonestMistakesComeFirst(t *testing.T) {
	summary := &assess.Summary{Matrix: [][]float64{{9, 1, 0}, {0, 9, 4}, {2, 0, 9}}}
	shown, _ := written(study.MistakeTable([]string{"a", "b", "c"}, summary))
	if !strings.Contains(shown, "b|c|4|c|a|2|a|b|1|") || strings.Contains(shown, "|0|") {
		t.Errorf("the mistakes are %s", shown)
	}
}

// Expected values: counted by hand. Each site has 20 rows, of which 10 are events, whatever they weigh.
func TestSubgroupsCountRowsWithoutTheirSamplingWeights(t *testing.T) {
	const eight = "1,a,9.5,yes\n2,a,1,no\n3,a,9.5,yes\n4,a,1,no\n1,b,1,no\n2,b,2,yes\n3,b,1,no\n4,b,2,yes\n"
	data := testkit.Table(t, "x,site,w,y\n"+strings.Repeat(eight, 5))
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}, SurveyWeights: "w"})
	s = validatedBy(t, s.Ungrouped(), assess.Validation{By: "site"})
	held := s.At(0.5).OnHeldOut
	shown, _ := written(study.SubgroupTable(s.Model.Outcome, held))
	says(t, shown, "a|10/20|", "b|10/20|")
	for _, note := range []string{study.SubgroupNote(s.Model, held), s.Basis(0.5, false), s.PaperNote(0.5, false)} {
		says(t, note, "sampling weights")
	}
}

func TestTheMethodsSayWhichRowsTheReportedModelHad(t *testing.T) {
	spec := model.Spec{Target: "y", Features: []string{"x1"}}
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 100, 1, 1)), spec).Unvalidated()
	says(t, methodsOf(validatedBy(t, s, assess.Validation{HoldOut: 0.3})), "by 30% hold-out", "fitted to all records")

	s.HeldOut, _ = assess.OnTable(t.Context(), s.Fit, testkit.Table(t, testkit.MadeUp(2, 50, 1, 1)))
	says(t, methodsOf(s), "on separate data, the test file")
}

// The training rows' interval stops at 1 here. The corrected one, which lies lower, has room for its whole width.
func TestTheBootstrapsIntervalIsNotCutShort(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 14, 4, 1))
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: testkit.Numbers(4)})
	at := validatedBy(t, s.Unvalidated(), assess.Validation{Bootstrap: 50}).At(0.5)
	held, training := at.OnHeldOut, at.OnTraining
	if training.AUCHigh != 1 || held.AUC >= training.AUC {
		t.Fatalf("the bootstrap gives %+v, from %+v", held.Overall, training.Overall)
	}
	margin := training.AUC - training.AUCLow
	testkit.Near(t, "the upper limit", float64(held.AUCHigh), float64(min(1, held.AUC+margin)), 1e-12)
}

// Expected values: counted by hand. Each site has 5 × (1 + 4) events in 5 × (10 + 10) trials.
func TestTrialsAreCountedWithoutTheirSamplingWeights(t *testing.T) {
	const four = "1,a,9.5,1,10\n2,a,1,4,10\n3,b,2,1,10\n4,b,1,4,10\n"
	data := testkit.Table(t, "x,site,w,dead,n\n"+strings.Repeat(four, 5))
	spec := model.Spec{Target: "dead", Trials: "n", Features: []string{"x"}, SurveyWeights: "w"}
	s := validatedBy(t, testkit.Study(t, data, spec).Ungrouped(), assess.Validation{By: "site"})
	table1, err := describe.Summarise(t.Context(), s.Fit.Cohort(), describe.Options{})
	testkit.Check(t, err)
	shown, _ := written(table1.Table(), study.SubgroupTable(s.Model.Outcome, s.At(0.5).OnHeldOut))
	says(t, shown+strings.Join(table1.Table().Header, "|"), "Overall (n = 200)", "dead (n = 50)", "a|25/100|")
	says(t, methodsIn(s, study.Setting{Table1: table1}), "50 events in 200 trials (weighted ")
	if table1.Columns[0].Missing != 0 {
		t.Errorf("%v trials miss x", table1.Columns[0].Missing)
	}
}
