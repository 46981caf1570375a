package study_test

import (
	"fmt"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in: %s", part, text)
		}
	}
}

func written(tables ...*sheet.Table) (shown, saved string) {
	for _, table := range tables {
		shown += table.Title + "\n"
		for _, row := range table.Rows {
			for _, cell := range row {
				shown += cell.Shown + "|"
				saved += cell.Exact + "|"
			}
		}
	}
	return shown, saved
}

func TestResultsShowLabelsAndKeepNamesAsKeys(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 2, 1)+"999999999,1,east,1,3,yes\n1,,east,1,3,yes\n")
	testkit.Label(t, data, "x1", "Dose", "mg")
	testkit.Label(t, data, "x2", "Age", "")
	testkit.Label(t, data, "group", "Region", "")
	testkit.Label(t, data, "grade", "Severity", "")
	spec := model.Spec{Target: "grade", Ordinal: true, Features: testkit.Numbers(2, "group")}
	spec.Interactions = [][]string{{"x2", "group"}}
	s := testkit.Study(t, data, spec)

	shown, saved := written(s.CoefficientTable(), s.TermTable(), s.EffectTable())
	says(t, shown, "Dose (mg)|1|", "Dose|per 1 mg|", "Region: north vs east|", "Age × [Region = west]|",
		"Age × Region|")
	says(t, saved, "|x1|1|", "x1|+1|", "group: north vs east|", "x2:group|")
	words := fmt.Sprint(s.Title(), s.Sentences(), s.Effects[2].Sentence, s.Model.Equation(9), s.Findings[0].Message)
	says(t, words, "Severity: 1 < 2", "Each 1 mg more in dose multiplies the odds of a higher severity", "× Dose",
		"probability of Severity = 3", "Dose is 999999999 in row 201")
	for _, name := range []string{"x1", "x2", "group", "grade"} {
		if strings.Contains(words+shown, name) {
			t.Errorf("the name %s shows in %s%s", name, words, shown)
		}
	}
	keys := fmt.Sprint(s.Coefficients[0].Term, s.Terms[0].Term, s.Effects[0].Feature, s.Findings[0].Columns)
	if keys != "x1x1x1[x1]" {
		t.Errorf("the keys are %s", keys)
	}
}

// Expected values: the counts of a table that x sorts rightly but for two rows of each class.
func TestTablesHoldTheFigures(t *testing.T) {
	data := testkit.Table(t, "x,n,y\n0,8,no\n0,2,yes\n1,2,no\n1,8,yes\n")
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n"})
	at := s.At(0.5)
	shown, _ := written(s.CoefficientTable(), at.GoodnessTable(), study.MetricTable(nil, at.OnTraining),
		study.ConfusionTable(s.Model.Classes, at.OnTraining))
	says(t, shown, "x|2.773|1.118|2.48|0.013|", "Deviance|20.02|", "AIC|24.02|", "(likelihood ratio)|7.71|1|0.005|",
		"Right (accuracy)|80.0%|", "Squared error (Brier)|0.1600|", "no|8|2|yes|2|8|")
	says(t, s.Outcome()+s.Basis(0.5, true), "converged in", "from 5-fold cross-validation", "optimistic")
}

func TestASurveysTablesNameWaldsTestAndHaveNoLikelihood(t *testing.T) {
	spec := model.Spec{Target: "y", Features: []string{"x1"}, SurveyWeights: "count"}
	s := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 200, 1, 1)), spec)
	shown, _ := written(s.TermTable(), s.At(0.5).GoodnessTable())
	chi2 := (s.Coefficients[1].Z * s.Coefficients[1].Z).Fixed(2)
	says(t, shown, "(Wald tests)\nx1|1|"+chi2, "(Wald)|"+chi2)
	for _, figure := range []string{"likelihood", "Deviance", "AIC", "McFadden", "Hosmer"} {
		if strings.Contains(shown, figure) {
			t.Errorf("%s is in %s", figure, shown)
		}
	}
}

func TestAModelIsNamedByHowItDiffersFromTheOneBefore(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 5, 1))
	var tried []study.Tried
	for number, features := range [][]string{testkit.Numbers(5), testkit.Numbers(4, "group")} {
		tried = append(tried, testkit.Study(t, data, model.Spec{Target: "y", Features: features}).Record())
		tried[number].Number = number + 1
	}
	shown, _ := written(study.ComparisonTable(tried, 1))
	says(t, shown, "1|x1 + x2 + x3 + x4 + x5|200|", "Same rows: compare", "2|No. 1 + group − x5|", "(current)")
}

func TestATableTooSmallToValidateSaysSo(t *testing.T) {
	data := testkit.Table(t, "x,y\n1,a\n2,b\n3,a\n4,a\n")
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}})
	says(t, s.Basis(0.5, false), "There are no held-out figures: a class has too few rows")
	if s.Headline().Basis != assess.TrainingRows {
		t.Errorf("the headline is from %s", s.Headline().Basis)
	}
}
