package study_test

import (
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/design"
	"logitlab/model/prepare"
	"logitlab/model/study"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func methodsIn(s *study.Study, setting study.Setting) string {
	return strings.Join(s.Methods(setting), "\n")
}

func methodsOf(s *study.Study) string {
	return methodsIn(s, study.Setting{Program: "Logitlab", Cutoff: 0.4})
}

func shaped(t *testing.T, column string, basis design.Basis) map[string]design.Shape {
	shape, err := design.ShapeOf(basis)
	testkit.Check(t, err)
	return map[string]design.Shape{column: shape}
}

func TestTheMethodsTellEachKindOfModel(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 120, 130, 1)+strings.Repeat(",", 130)+"east,1,1,no\n")
	for _, c := range []struct {
		spec model.Spec
		want []string
	}{
		{model.Spec{}, []string{
			"121 records. We excluded 1 record with missing data on x1. This left 120 records for analysis.",
			"\nWe fitted a binary logistic regression model by maximum likelihood.",
			"The predictors were x1 and group (reference: east).", "95% Wald", "5-fold cross-validation",
			"probability of 0.4 or more", "were performed using Logitlab.",
		}},
		{model.Spec{Features: []string{"group"}}, []string{"121 records, all of which were analysed", "predictor was"}},
		{model.Spec{Target: "grade"}, []string{"with the categories 1 (n = ", "category was grade = 1."}},
		{model.Spec{Target: "grade", Ordinal: true}, []string{"ordered categories 1 (n = ", "a proportional-odds"}},
		{model.Spec{Weights: "count"}, []string{"as many individuals as its value of count", " individuals ("}},
		{model.Spec{SurveyWeights: "count"}, []string{"sampling weights in count", "weighted event", "from sandwich"}},
		{model.Spec{SurveyWeights: "count", Penalty: model.FirthPenalty}, []string{"no standard errors hold"}},
		{model.Spec{Offset: "x2"}, []string{"were x1 and group (reference: east). The model included x2 as an offset"}},
		{model.Spec{Flexible: true}, []string{"a flexible binary", "empirical Bayes", "own effect", "group. No pair"}},
		{model.Spec{Target: "grade", Flexible: true}, []string{"regression model. The reference", "each class."}},
		{model.Spec{Select: model.Backward}, []string{"by backward stepwise selection", "no predictors.\n"}},
		{model.Spec{Select: model.Forward, Keep: []string{"x1"}}, []string{"selection of terms, and so overstate"}},
		{model.Spec{Fill: true}, []string{"x1 (n = 1) were filled in: numbers by the median", "too narrow"}},
		{model.Spec{Penalty: model.FirthPenalty}, []string{"by Firth's", "profile-likelihood"}},
		{model.Spec{Penalty: model.Lasso}, []string{"with a lasso penalty (lambda", "no confidence intervals"}},
		{model.Spec{Penalty: model.Lasso}, []string{"(reference: east). The penalty removed"}},
		{model.Spec{Features: testkit.Numbers(130)}, []string{"more terms than rows", "x50 and 80 more."}},
		{model.Spec{Solver: model.Batch, LearningRate: 0.01, Iterations: 5}, []string{"at rate 0.01", "not reach"}},
		{model.Spec{Interactions: [][]string{{"x1", "group"}, {"x1", "x1"}}},
			[]string{"the polynomial term x1².", "the interaction x1 × group."}},
		{model.Spec{Shapes: shaped(t, "x1", design.Spline{})}, []string{"restricted cubic spline with knots at -"}},
		{model.Spec{Shapes: shaped(t, "x1", design.Bins{Cuts: []float64{0}})}, []string{"as under 0; 0 and over."}},
		{model.Spec{Shapes: shaped(t, "x1", design.Bins{})}, []string{"chosen from the outcome", "overstate"}},
		{model.Spec{Shapes: shaped(t, "group", design.Pooled{Fewest: 33})}, []string{"Rare levels of group"}},
	} {
		if c.spec.Target == "" {
			c.spec.Target = "y"
		}
		if c.spec.Features == nil {
			c.spec.Features = testkit.Numbers(1, "group")
		}
		says(t, methodsOf(testkit.Study(t, data, c.spec)), c.want...)
	}
}

func TestTheMethodsGiveSeparationAsAReasonOnlyForAPenalty(t *testing.T) {
	apart := testkit.Table(t, "x,y\n"+strings.Repeat("1,a\n2,a\n3,b\n4,b\n", 5))
	for penalty, isPenalised := range map[model.Penalty]bool{"": true, model.NoPenalty: false} {
		text := methodsOf(testkit.Study(t, apart, model.Spec{Target: "y", Features: []string{"x"}, Penalty: penalty}))
		if strings.Contains(text, "because the classes were separated") != isPenalised {
			t.Errorf("with the penalty %q: %s", penalty, text)
		}
	}
}

func TestTheMethodsGiveFormulasAndTableOneLeavesOutAnOffset(t *testing.T) {
	steps := []prepare.Step{
		{Action: prepare.Compute, Name: "half", Formula: "count / 2"},
		{Action: prepare.Compute, Name: "sum", Formula: "x1 + half"},
		{Action: prepare.Rename, Column: "sum", Name: "total"},
		{Action: prepare.Compute, Name: "high", Formula: "grade > 1"},
	}
	data, err := prepare.Apply(t.Context(), testkit.Table(t, testkit.MadeUp(1, 100, 2, 1)), steps...)
	testkit.Check(t, err)
	s := testkit.Study(t, data, model.Spec{Target: "high", Features: []string{"total"}, Offset: "x2"})
	says(t, methodsIn(s, study.Setting{Steps: steps}), "high (yes versus no)",
		"We computed half as count / 2. We computed total as x1 + half. We computed high as grade > 1.")
	if features := s.Fit.Dataset.Cohort().Features; len(features) != 1 {
		t.Errorf("%d features are described", len(features))
	}
}

func TestTheMethodsCountEventsOutOfTrials(t *testing.T) {
	data := testkit.Table(t, "dose,dead,n\n1,1,10\n2,5,10\n3,6,10\n4,0,0\n")
	s := testkit.Study(t, data, model.Spec{Target: "dead", Trials: "n", Features: []string{"dose"}})
	says(t, methodsOf(s), "1 record with a zero value of n.", "12 events in 30 trials (40.0%)")
	says(t, s.Model.Training.Describe(), "3 rows used; 1 left out for a zero n")
}

// Expected values: counted by hand. Of every ten rows, one is a child, two are from site 3, and three lack a value.
func TestTheMethodsAccountForEveryRow(t *testing.T) {
	const ten = "12,1,5,no\n20,3,5,no\n30,3,5,yes\n40,1,,no\n40,1,,\n45,2,6,\n" +
		"20,1,5,yes\n30,2,7,no\n50,1,6,no\n60,2,5,no\n"
	sites := []table.LevelName{{Value: "1", Name: "Leeds"}, {Value: "2", Name: "York"}}
	steps := []prepare.Step{
		{Action: prepare.Filter, Column: "a", Test: prepare.AtLeast, Values: []string{"18"}},
		{Action: prepare.Filter, Column: "s", Test: prepare.Is, Values: []string{"1", "2"}},
		{Action: prepare.Exclude, Rows: []int{10}},
		{Action: prepare.Label, Labels: []prepare.Labelling{
			{Column: "a", Label: new("Age"), Unit: new("years")},
			{Column: "s", Label: new("site"), Levels: sites},
			{Column: "h", Label: new("Glucose")},
			{Column: "y", Label: new("Relapse")},
		}},
	}
	data, err := prepare.Apply(t.Context(), testkit.Table(t, "a,s,h,y\n"+strings.Repeat(ten, 10)), steps...)
	testkit.Check(t, err)
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"a", "s", "h"}})
	table1, err := describe.Summarise(t.Context(), s.Fit.Dataset.Cohort(), describe.Options{})
	testkit.Check(t, err)
	says(t, methodsIn(s, study.Setting{Steps: steps, Table1: table1, Tuned: true}),
		"The data set comprised 100 records. We included those in which age was at least 18 years (10 excluded) and "+
			"site was Leeds or York (20 excluded). We further excluded 1 individually identified record and "+
			"30 records with missing data on relapse (n = 20) or glucose (n = 20), some on more than one. "+
			"This left 39 records for analysis. The outcome was relapse, with 10 events (25.6%). "+
			"We summarised categorical variables as number (percentage) and continuous variables as mean",
		"The predictors were age (years), site (reference: Leeds) and glucose.", "chosen on the same data")

	s.Model.Training.Exclusions = nil // as release 1.0 saved it
	says(t, methodsIn(s, study.Setting{Steps: steps[:2]}), "69 records in which a was at least 18 and s was 1 or 2.")
}

func TestTableOneDescribesWhatSelectionLeftOutToo(t *testing.T) {
	data := testkit.Table(t, "a,b,y\n"+strings.Repeat("1,1,no\n1,2,yes\n2,1,yes\n2,2,no\n", 10))
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"a", "b"}, Select: model.Backward})
	if features := s.Fit.Cohort().Features; !s.Model.SelectedNothing() || len(features) != 2 {
		t.Errorf("%d features are described", len(features))
	}
}

func TestTheMethodsNameAFlexibleModelsPairs(t *testing.T) {
	data := testkit.Table(t, "a,b,y\n"+strings.Repeat("p,r,no\np,s,yes\nq,r,yes\nq,s,no\n", 50))
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"a", "b"}, Flexible: true})
	says(t, methodsOf(s), "The pair a × b was kept.")

	twice := *s.Model
	twice.Terms = append(slices.Clone(twice.Terms), twice.Terms...)
	s.Model = &twice
	says(t, methodsOf(s), "The pair a × b was kept.")
}

func TestTheMethodsNameRedundantTermsAfterThePredictors(t *testing.T) {
	data := testkit.Table(t, "a,b,y\n"+strings.Repeat("1,2,no\n2,4,yes\n3,6,no\n4,8,yes\n", 5))
	s := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"a", "b"}})
	says(t, methodsOf(s), "The predictors were a and b. The redundant term b was dropped.")
}
