package evaluatetab_test

import (
	"strings"
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
	"logitlab/plotting"
	"logitlab/widgets"
)

func plotted(u *apptest.User) plotting.Figure {
	return apptest.After[*widgets.Plot](u, "Show").Figure()
}

func TestEachPlotHasItsOwnFiguresBesideIt(t *testing.T) {
	u := evaluating(t)
	u.Sees("Ranking (AUC)")
	u.SeesNo("Calibration slope", "Net benefit")
	for curve, figure := range map[plotting.Curve]string{
		plotting.Calibration:     "Observed over expected",
		plotting.Decision:        "Treat all",
		plotting.PrecisionRecall: "(NPV)",
		plotting.Scores:          "(Brier)",
		plotting.Gains:           "Rows taken",
	} {
		u.Choose("Show", string(curve))
		u.Sees(figure)
		u.SeesNo("Ranking (AUC)")
		if shown, is := plotted(u).(plotting.Evaluation); !is || shown.Curve != curve {
			t.Errorf("%s shows %T", curve, plotted(u))
		}
	}
	u.Choose("Show", "All figures")
	u.Sees("Ranking (AUC)", "Calibration slope", "Training")
}

func TestTheBootstrapMarksWhatItCorrects(t *testing.T) {
	u := evaluating(t)
	byFolds := heldOut(t, u)
	u.Choose("Test on", "200 bootstrap")
	u.Sees("Ranking (AUC)*", "Corrected for optimism by 200 bootstrap samples", "from 5-fold cross-validation")
	if now := heldOut(t, u); now != byFolds {
		t.Errorf("the counts were %v, and are %v", byFolds, now)
	}
}

func TestSubgroupsAreByAnyColumnOfFewValues(t *testing.T) {
	u := evaluating(t)
	u.Choose("Show", "Subgroups")
	u.Sees("Choose a column above")
	offered := apptest.After[*widgets.Picker](u, "by").Options
	if got := strings.Join(offered, ", "); got != "No column, group, count, grade" {
		t.Errorf("the columns are %s", got)
	}
	u.Choose("by", "group")
	u.Sees("Performance by group (5-fold cross-validation)", "north")
	u.Choose("Test on", "separate file")
	u.Answer(testkit.File(t, "later.csv", "x1,y\n0,no\n1,yes\n"))
	u.Sees("There are no subgroups")
	u.Choose("Test on", "10-fold")
	u.Sees("Performance by group (10-fold cross-validation)")
	u.Choose("by", "No column")
	u.Sees("Choose a column above")
}

func TestManyClassesOpenOnTheWholeConfusionMatrix(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Iris: three species", "Train", "Evaluate")
	u.Sees("Commonest mistakes")
	if matrix, is := plotted(u).(plotting.ConfusionMatrix); !is || matrix.Counts[0][0] != 50 {
		t.Errorf("the plot is %+v", plotted(u))
	}
	u.Choose("Show", "Confusion table")
	u.Sees("setosa 50 0 0")
	u.Choose("Show", "Each class")
	u.Sees("Sensitivity 100.0% (92.9–100.0)")
	u.Choose("Show", "Calibration")
	u.Sees("Each class, held out")
}

func TestAnotherModelIsTestedAgainstTheCurrentOne(t *testing.T) {
	u := evaluating(t)
	u.Click("x1", "x2", "Train", "Models tried")
	u.Sees("Click another model")
	selectModel(u, 0)
	u.Click("Test the difference in AUC")
	bothAreas := u.Work.Tried[1].AUC.Fixed(3) + " " + u.Work.Tried[0].AUC.Fixed(3)
	u.Sees("AUC of model 1", bothAreas, "ranks the held-out rows better (5-fold")
	u.Choose("Test on", "10-fold")
	u.Click("Test the difference in AUC")
	u.Sees("(10-fold")

	u.Choose("Target", "grade")
	u.Click("Train")
	selectModel(u, 0)
	u.Sees("not trained on the same rows and target")
	u.SeesNo("Test the difference in AUC")
}
