package sidebar_test

import (
	"reflect"
	"slices"
	"testing"

	"logitlab/app/apptest"
	"logitlab/model"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

func atTheOptions(t *testing.T) *apptest.User {
	u := apptest.NewUser(t)
	u.OpenTable("made-up.csv", testkit.MadeUp(1, 100, 2, 1))
	u.Click("Options", "The solver", "The rows", "The model")
	return u
}

func enterOption(u *apptest.User, title, text string) {
	u.Fill(title, text)
	apptest.After[*widgets.Field](u, title).Finish()
	u.Settle()
}

func TestEveryOptionShowsWhereItAppliesAndNowhereElse(t *testing.T) {
	u := atTheOptions(t)
	u.Sees("Exact (automatic)", "Straight", "Only if needed", "Leave the row out")
	u.SeesNo("Learning rate", "Batch size", "Scale the columns", "Lambda", "Lasso share")
	u.Choose("Solver", "Mini")
	u.Choose("Penalty", "Elastic")
	u.SeesNo("Selection")
	for _, option := range slices.Concat(model.SolverOptions, model.PenaltyOptions) {
		u.Sees(option.Title)
	}
	u.Sees("Iterations 10,000", "Batch size 32", "Lambda by cross-validation", "Lasso share 0.5")
}

func TestEachKindOfRowEditsTheSpec(t *testing.T) {
	u := atTheOptions(t)
	want := u.Work.Settings.Spec.Clone()
	u.Choose("Solver", "Stochastic")
	u.Choose("Boundary", "degree 3")
	u.Choose("Missing cells", "Fill")
	u.Choose("Penalty", "Elastic")
	u.Click("Scale the columns first")
	enterOption(u, "Iterations", "2,000")
	enterOption(u, "Tolerance", "0.001")
	enterOption(u, "Lasso share", "0")
	want.Solver = model.Stochastic
	want.Degree = 3
	want.Fill = true
	want.Penalty = model.ElasticNet
	want.NoScale = true
	want.Iterations = 2000
	want.Tolerance = 0.001
	want.Mix = new(float64)
	if got := u.Work.Settings.Spec; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, not %+v", got, want)
	}
	u.Canvas().Unfocus()
	u.Choose("Solver", "Exact")
	u.Sees("Curved, degree 3", "Fill them in", "Lasso share 0 ")
}

func TestANumberOutOfRangeStopsTrainingWhileItsRowShows(t *testing.T) {
	u := atTheOptions(t)
	u.Choose("Solver", "Batch")
	enterOption(u, "Tolerance", "2")
	u.Sees("is not from 0 to 1")
	u.Choose("Solver", "Exact")
	u.SeesNo("is not from 0 to 1")
}

func TestAnInteractionIsAddedOnce(t *testing.T) {
	u := atTheOptions(t)
	for range 2 {
		u.Click("Add…", "Add")
		u.Sees("two different features")
		u.Choose("", "x2")
		u.Choose("×", "x1")
		u.Click("Add")
	}
	if got := u.Work.Settings.Spec.Interactions; !reflect.DeepEqual(got, [][]string{{"x1", "x2"}}) {
		t.Errorf("got %v", got)
	}
	u.Sees("x1 × x2")
}

func TestAFoldedGroupSaysWhatIsSetInIt(t *testing.T) {
	u := atTheOptions(t)
	u.Choose("Penalty", "Lasso")
	u.Click("Simplest within 1 standard error")
	u.Choose("Offset", "x2")
	u.Click("The model", "The rows", "The solver")
	u.Sees("Penalty: Lasso; Simplest within 1 standard error: yes", "Offset: x2", "Gradient descent, seed")
	u.SeesNo("Boundary Straight", "Leave the row out", "Exact (automatic)")
}

func TestSelectionIsChosenWithWhatToKeepAndShowsItsPath(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("made-up.csv", testkit.MadeUp(1, 100, 8, 1))
	u.Click("Options", "The model")
	u.SeesNo("Judged by", "Always keep")
	u.Choose("Selection", "Forward")
	u.Choose("Judged by", "BIC")
	u.Choose("Always keep", "x8")
	u.Click("The model", "Train", "Results", "Each term dropped or added")
	u.Sees("Forward selection by BIC", "Start with x8", "Add grade", "Always keep: x8")
}

func TestAnOffsetIsOfferedOnlyWhereThereIsOneScore(t *testing.T) {
	u := atTheOptions(t)
	u.Sees("No offset")
	u.Choose("Target", "grade")
	u.SeesNo("No offset")
	u.Choose("Predict", "3 against")
	u.Sees("No offset")
}

func TestOptionsCallColumnsByTheirLabels(t *testing.T) {
	u := atTheOptions(t)
	testkit.Label(t, u.Work.Table, "x1", "Dose", "")
	u.Click("Add…")
	u.Choose("", "Dose")
	u.Choose("×", "x2")
	u.Click("Add")
	u.Sees("Dose × x2")
	u.Choose("Selection", "Forward")
	u.Choose("Always keep", "Dose")
	if keep := u.Work.Settings.Spec.Keep; !slices.Equal(keep, []string{"x1"}) {
		t.Errorf("%v is to be kept", keep)
	}
}
