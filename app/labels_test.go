package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

// Expected values: 1 of 4 with the code 1 say yes, and 3 of 4 with the code 2.
const coded = "race,answer\n1,yes\n1,no\n1,no\n1,no\n2,yes\n2,yes\n2,yes\n2,no\n"

func TestTypedLabelsReachTheFormAndKeepTheReference(t *testing.T) {
	u := apptest.NewUser(t)
	u.Open(testkit.File(t, "coded.csv", coded))
	u.Settle()
	u.Click("number · feature", "Name, label…")
	u.Fill("Label", "Ethnic group")
	u.Fill("1", "White")
	u.Fill("2", "White")
	u.Click("Use these")
	u.Sees("a name of its own")
	u.Fill("2", "Black")
	u.Click("Use these")
	u.Sees("Ethnic group", "Column race", "category · feature", "Black")
	u.Click("Train")
	u.Sees("Ethnic group", "White", "25.0%")
	if name := u.Work.Result.Coefficients[1].Term; name != "race=Black" {
		t.Errorf("the second term is %s", name)
	}
}

func TestManyColumnsAreLabelledAtOnce(t *testing.T) {
	u := apptest.NewUser(t)
	u.Open(testkit.File(t, "coded.csv", coded))
	u.Settle()
	u.Click("Name, label…", "a codebook…")
	u.Answer(testkit.File(t, "book.csv", "column,label\nrace,Ethnic group\nage,Age\n"))
	u.Sees("Ethnic group", "Labelled 1 column; the table has no age")
	u.Click("Name, label…", "one line of text…")
	u.Answer("Origin, Agreed")
	u.Sees("Origin", "Agreed (answer)")
}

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

func TestAMissingCodeIsDeclaredWithOneClick(t *testing.T) {
	u := apptest.NewUser(t)
	u.Open(testkit.File(t, "t.csv", coded+strings.Repeat("99,yes\n99,no\n", 2)))
	u.Settle()
	u.Click("Train", "Results", "Treat as missing")
	if used := u.Work.Model().Training.RowsUsed; used != 8 {
		t.Errorf("%d rows are used", used)
	}
}

func TestAPastedTableIsSavedUnderANameThatAnySystemTakes(t *testing.T) {
	u, folder := apptest.NewUser(t), t.TempDir()
	u.Work.Paste(strings.Replace(coded, "race", "año", 1))
	u.Settle()
	u.Sees("año")
	u.Work.Save(filepath.Join(folder, "m.logit"), func() {})
	u.Settle()
	saved, err := os.ReadDir(folder)
	testkit.Check(t, err)
	if len(saved) != 2 || strings.ContainsAny(saved[0].Name(), `<>:"|?*`) {
		t.Errorf("the folder holds %v", saved)
	}
}
