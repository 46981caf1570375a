package exploretab_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/apptest"
	"logitlab/model/design"
	"logitlab/model/prepare"
	"logitlab/model/testkit"
	"logitlab/plotting"
	"logitlab/widgets"
)

// Half of each kind of row has each coin, so only the town bears on the answer: 10 of 40 say yes in A, 30 of 40 in B.
var towns = "coin,town,age,answer\n" + strings.Repeat(
	"heads,A,20,yes\nheads,A,30,no\nheads,A,40,no\nheads,A,,no\n"+
		"heads,B,20,no\nheads,B,30,yes\nheads,B,40,yes\nheads,B,,yes\n"+
		"tails,A,20,yes\ntails,A,30,no\ntails,A,40,no\ntails,A,50,no\n"+
		"tails,B,20,no\ntails,B,30,yes\ntails,B,40,yes\ntails,B,50,yes\n", 5)

func exploring(t *testing.T, text string) *apptest.User {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", text)
	u.Click("Explore")
	return u
}

func plotted(u *apptest.User) plotting.Rates {
	rates, _ := apptest.After[*widgets.Plot](u, "").Figure().(plotting.Rates)
	return rates
}

func TestTheStrongestFeatureShowsFirstAndFollowsTheChoices(t *testing.T) {
	u := exploring(t, towns)
	u.Sees("Strongest first town 0.45", "coin unclear", "answer by town")
	rateInA := func() float64 {
		rates := plotted(u)
		share, _, _ := rates.Association.Groups[0].Rate(rates.Class)
		return share
	}
	testkit.Near(t, "yes in A", rateInA(), 0.25, 0)
	u.Choose("Predict", "no")
	testkit.Near(t, "no in A", rateInA(), 0.75, 0)
	u.Click("town") // in the sidebar
	u.SeesNo("answer by town")
	u.Menu("Undo")
	u.Sees("answer by town")
}

func TestASelectedFeatureStaysSelected(t *testing.T) {
	u := exploring(t, towns)
	u.Click("unclear")
	chosen := plotted(u).Association.Name
	u.Click("town")
	if now := plotted(u).Association.Name; chosen == "town" || now != chosen {
		t.Errorf("%s was selected, and %s shows", chosen, now)
	}
	list := apptest.After[*widget.List](u, "Strongest first")
	u.Canvas().Focus(list)
	u.Press(fyne.KeyDown)
	if now := plotted(u).Association.Name; now == chosen {
		t.Errorf("the arrow key stays on %s", now)
	}
}

func TestManyClassesShowTogetherOrOneAtATime(t *testing.T) {
	u := apptest.NewUser(t)
	u.Work.Open(testkit.File(t, "t.csv", testkit.MadeUp(1, 200, 1, 2)))
	u.Settle()
	u.Choose("Target", "grade")
	u.Click("Explore")
	if plotted(u).Class != plotting.AllClasses {
		t.Errorf("class %d shows", plotted(u).Class)
	}
	u.Choose("Strongest first", "3")
	if plotted(u).Class != 2 {
		t.Errorf("class %d shows", plotted(u).Class)
	}
	u.Choose("Target", "y")
	u.SeesNo("All classes")
}

func TestTheTableByOutcomeTakesTestsAndAverages(t *testing.T) {
	u := exploring(t, towns)
	u.Click("Table by outcome")
	u.Sees("Characteristics by answer", "age, mean (SD)", "(75.0%)", "only the model's 70 rows")
	u.SeesNo("<0.001")
	u.Click("Tests")
	u.Sees("<0.001", "Pearson's chi-squared")
	u.Click("Averages", "Median (IQR)")
	u.Sees("age, median (IQR)", "Mann–Whitney")
	u.Click("Averages", "Choose for each…", "age", "OK")
	u.Sees("age, mean (SD)")
	u.Click("Copy or save", "Copy the table")
	if !strings.Contains(u.Copied(), "A\t40 (50.0%)\t30 (75.0%)\t10 (25.0%)") {
		t.Errorf("copied %q", u.Copied())
	}
}

func TestRowsAreFollowedThroughAFilterAndMissingValues(t *testing.T) {
	u := exploring(t, towns)
	u.Click("Rows and missing values")
	u.Work.Prepare(prepare.Step{Action: prepare.Filter, Column: "town", Test: prepare.Is, Values: []string{"A"}})
	u.Settle()
	u.Sees("Kept if town was A Missing values in age For the model", "80 40 35 35", "Missing, by pattern")
	u.Click("age")
	u.Sees("No missing values", "80 40 40")
	u.SeesNo("Missing, by pattern")
}

func TestWithNothingToShowItSaysWhatToDo(t *testing.T) {
	u := exploring(t, testkit.MadeUp(1, 100, 2, 1))
	u.Choose("Target", "x1")
	u.Sees("Nothing to show yet", "is a measurement")
	u.Work.SetTarget("")
	u.Settle()
	u.Sees("Choose the target on the left")
	u.Click("Table by outcome")
	u.Sees("Overall", "x2, mean (SD)")
	u.Click("None")
	u.Sees("No feature is ticked")
}

func TestAModelWithoutItsTableSaysSo(t *testing.T) {
	u := apptest.NewUser(t)
	path := u.OpenTable("t.csv", towns)
	u.Click("Train", "Explore", "Save")
	saved := filepath.Join(u.Home, "t.logit")
	u.Answer(saved)
	testkit.Check(t, os.Remove(path))
	u.Work.Open(saved)
	u.Settle()
	u.Click("Explore")
	u.Sees("Open a table to see")
}

func TestTrainingTurnsToTheModel(t *testing.T) {
	u := exploring(t, towns)
	for range 2 {
		u.Click("Explore", "Train")
		u.Sees("Predicted:")
	}
}

func TestChoicesMadeAfterTrainingReachTheReportAndTheFile(t *testing.T) {
	u := exploring(t, towns)
	u.Click("Train", "Explore", "Table by outcome", "Tests")
	u.SeesNo("Out of date")
	report, saved := filepath.Join(u.Home, "t.html"), filepath.Join(u.Home, "t.logit")
	u.Menu("Export", "Report (HTML)…")
	u.Answer(report)
	if text := u.Contents(report); !strings.Contains(text, "(n = 70)") || !strings.Contains(text, "chi-squared test") {
		t.Errorf("the report has %s", text)
	}
	u.Click("Save")
	u.Answer(saved)
	u.Click("Tests")
	u.Menu("Close")
	u.Click("Don't save")
	u.Work.Open(saved)
	u.Settle()
	u.Click("Explore")
	u.Sees("Pearson's chi-squared")
}

func TestTheFeatureInViewIsGivenAShape(t *testing.T) {
	u := exploring(t, testkit.MadeUp(1, 300, 1, 1))
	u.Work.SetFeatures(false, "grade", "group", "count")
	u.Settle()
	u.Click("Shape", "Curve (spline)")
	if _, isSpline := u.Work.Settings.Spec.BasisOf("x1").(design.Spline); !isSpline {
		t.Errorf("the shapes are %v", u.Work.Settings.Spec.Shapes)
	}
}
