package datatab_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

func TestListedAnswersAreSplitAndLimitsHalved(t *testing.T) {
	u := apptest.NewUser(t)
	u.Open(testkit.File(t, "t.csv", "own;lead;y\n1,2,3;<1;1\n1,2;2.5;0\n3;7.5;1\n"))
	u.Settle()
	u.Click("1,2,3", "Split into yes/no columns")
	if got := strings.Join(u.Work.Settings.Spec.Features, ", "); got != "own: 1, own: 2, own: 3, lead" {
		t.Errorf("the features are %s", got)
	}
	u.Click("7.5")
	u.Choose("<1 is", "half")
	u.Sees("From 0.5 to 7.5")
}

// Expected values: 10, 20 and 30 have a mean of 20 and a standard deviation of 10.
func TestAColumnIsSummarisedWithoutItsMissingCodes(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", "age,y\n10,yes\n20,no\n30,no\n777,yes\n")
	u.Click("777")
	u.Sees("4 values, 0 missing", "From 10 to 777")
	u.Fill("Missing if", "777")
	u.Press(fyne.KeyReturn)
	u.Sees("3 values, 1 missing", "From 10 to 30", "Mean 20, standard deviation 10")
	u.Choose("Read as", "category")
	u.Sees("3 levels", "age category")
}

const threeTowns = "town,y\nAyr,yes\nBude,no\nCork,no\nAyr,no\nBude,yes\nCork,yes\n"

func TestLevelsAreMergedAndTheChangeIsRemoved(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", threeTowns)
	u.Click("Ayr", "Merge levels…", "Bude", "Merge")
	u.Sees("Tick two or more levels")
	u.Click("Cork")
	u.Fill("Call them", "South")
	u.Click("Merge")
	u.Sees("Ayr South South Ayr South South", "2 levels")
	test.Tap(apptest.After[*widgets.Button](u, "Changes (the file is untouched)"))
	u.Settle()
	u.Sees("Ayr Bude Cork Ayr Bude Cork", "3 levels")
	u.SeesNo("Changes")
}

func TestOneLevelWithANewNameStaysTheReference(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", threeTowns)
	u.Click("Ayr", "Merge levels…", "Ayr")
	u.Fill("Call them", "West")
	u.Click("Merge")
	u.ClickOver("category")
	u.Sees("Reference level: West")
}

func TestARenamedColumnStaysSelectedAndStaysAFeature(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", "age,dose,y\n10,1.5,yes\n20,2.5,no\n30,1.5,no\n")
	u.Click("2.5", "Name, label…")
	u.Fill("Name", "amount")
	u.Click("Use these")
	u.Sees("amount number · feature", "From 1.5 to 2.5")
}
