package evaluatetab_test

import (
	"math"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

// evaluating trains on a made-up table, and turns to the tab.
func evaluating(t *testing.T) *apptest.User {
	u := apptest.NewUser(t)
	u.OpenTable("trial.csv", testkit.MadeUp(1, 200, 2, 1))
	u.Click("None", "x1", "Train", "Evaluate")
	return u
}

// heldOut returns the confusion matrix in view: the true class by row, and the predicted one by column.
func heldOut(t *testing.T, u *apptest.User) (counts [2][2]float64) {
	t.Helper()
	u.Click("This model")
	shown := u.Grid("Confusion matrix, held out").Source()
	for is := range 2 {
		for said := range 2 {
			count, err := strconv.ParseFloat(shown.Cell(is, said+1).Shown, 64)
			testkit.Check(t, err)
			counts[is][said] = count
		}
	}
	return counts
}

func TestTheTabWaitsForAModel(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Evaluate")
	u.Sees("No model yet")
	u.Click("Train")
	if counts := heldOut(t, u); counts != [2][2]float64{{30, 10}, {10, 30}} {
		t.Errorf("the counts are %v", counts)
	}
	u.SlideCutoff(0.95)
	if counts := heldOut(t, u); counts != [2][2]float64{{40, 0}, {40, 0}} {
		t.Errorf("at a cut-off of 0.95 the counts are %v", counts)
	}
}

func TestTheHeldOutRowsAreThoseChosen(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train", "Evaluate")
	u.Choose("Test on", "25%")
	if c := heldOut(t, u); c[0][0]+c[0][1] != 10 || c[1][0]+c[1][1] != 10 {
		t.Errorf("a quarter of each class gives the counts %v", c)
	}
	u.Choose("Test on", "separate file")
	u.Click("Cancel")
	u.Sees("25% of the rows")
	u.Choose("Test on", "separate file")
	u.Answer(testkit.File(t, "later.csv", "town,answer\nA,no\nB,no\nB,no\nB,yes\nB,yes\nB,yes\n"))
	u.Sees("The file later.csv")
	if counts := heldOut(t, u); counts != [2][2]float64{{1, 2}, {0, 3}} {
		t.Errorf("the file gives the counts %v", counts)
	}
}

func TestAClickOnTheCurveTunesTheCutoff(t *testing.T) {
	u := evaluating(t)
	before := heldOut(t, u)
	u.SeesNo("optimistic")
	curve := apptest.After[*widgets.Plot](u, "Test on")
	test.TapAt(curve, fyne.NewPos(curve.Size().Width*0.8, curve.Size().Height*0.1))
	u.Settle()
	u.Sees("optimistic")
	if after := heldOut(t, u); after[1][1] <= before[1][1] || after[0][1] <= before[0][1] {
		t.Errorf("the top right of the ROC curve takes the counts from %v to %v", before, after)
	}
}

func TestARuleForTheCutoffIsKeptOnRetraining(t *testing.T) {
	u := evaluating(t)
	findsNineInTen := func() {
		t.Helper()
		u.Sees("Each model's is chosen for", "optimistic")
		cases := heldOut(t, u)[1]
		all := cases[0] + cases[1]
		if cases[1] != math.Ceil(0.9*all) {
			t.Errorf("%v of %v cases are found", cases[1], all)
		}
	}
	u.Click("Choose the cut-off…")
	u.Choose("", "sensitivity")
	u.Fill("Percent of yes to find", "120")
	u.Click("Set the cut-off")
	u.Sees("Percent of yes to find")
	u.Fill("Percent of yes to find", "90")
	u.Click("Set the cut-off")
	findsNineInTen()
	first := u.Work.Settings.Cutoff

	u.Click("x2", "group", "Train")
	findsNineInTen()
	if u.Work.Settings.Cutoff == first {
		t.Errorf("both models have the cut-off %v", first)
	}
	u.SlideCutoff(0.4)
	u.Click("group", "Train")
	u.SeesNo("Each model's is chosen for", "optimistic")
	if u.Work.Settings.Cutoff != 0.4 {
		t.Errorf("a cut-off set by hand has become %v", u.Work.Settings.Cutoff)
	}
}

// Expected values: in town A a quarter say yes, so flagging it pays only where a miss costs over three false alarms.
func TestTheCostsOfErrorsSetTheCutoff(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train", "Evaluate")
	for cost, found := range map[string]float64{"1": 30, "20": 40} {
		u.Click("Choose the cut-off…")
		u.Fill("Cost of missing one yes", cost)
		u.Click("Set the cut-off")
		if counts := heldOut(t, u); counts[1][1] != found {
			t.Errorf("a cost of %s gives the counts %v", cost, counts)
		}
	}
}

func TestOnlyTwoTrainedClassesHaveACutoffToChoose(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Iris: three species", "Train", "Evaluate")
	u.Sees("Commonest mistakes")
	u.SeesNo("Choose the cut-off…")
	u.Menu("Open a sample", "Four pets")
	u.Click("Evaluate")
	u.Sees("These weights were given")
	u.SeesNo("Test on", "Confusion matrix")
}
