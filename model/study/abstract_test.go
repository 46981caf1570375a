package study_test

import (
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

func TestAPapersResultsSuitEachFit(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 6, 1))
	for want, spec := range map[string]model.Spec{
		"depended most on x1, x2":       {Target: "y", Penalty: model.Lasso, Lambda: 0.06},
		"gave no weight to":             {Target: "y", Penalty: model.Lasso, Lambda: 0.06},
		"In validation, the AUC was 0.": {Target: "grade"},
		"departure from proportional":   {Target: "grade", Ordinal: true},
	} {
		spec.Features = testkit.Numbers(6)
		says(t, testkit.Study(t, data, spec).Abstract(), want)
	}
}

func TestASelectionThatKeepsNothingIsSaid(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(2), Select: model.Forward, Criterion: model.BIC}
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 300, 2, 0)), spec)
	says(t, s.Abstract()+strings.Join(s.Summary(0.5), ""), "kept none of the candidate", "kept none of the features")
}

func TestEventsOutOfTrialsAreNamedOnceAndATwinGetsNoVerdict(t *testing.T) {
	data := testkit.Table(t, "x,twin,n,hits\n1,2,40,10\n2,4,40,20\n3,6,40,30\n")
	s := testkit.Study(t, data, model.Spec{Target: "hits", Trials: "n", Features: []string{"x", "twin"}})
	if summary := strings.Join(s.Summary(0.5), ""); s.OddsOf() != "hits" || strings.Contains(summary, "twin") {
		t.Errorf("the odds are of %s, and the summary is %s", s.OddsOf(), summary)
	}
}
