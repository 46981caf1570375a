package toolbar_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

func TestScoringAndExportingWaitForAModel(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Score a file…", "Export")
	u.Sees("How it was read")
	u.Click("Train", "Score a file…")
	u.Sees("Choose a table to score")
	u.Click("Cancel", "Export")
	u.Sees("Report (HTML)…", "Python function…")
}

func TestAChangedChoiceMarksTheModelUntilItIsTrained(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train")
	u.SlideCutoff(0.3)
	u.SeesNo("Out of date")
	u.Choose("Predict", "no")
	u.Sees("Out of date: train again")
	u.Click("Train")
	u.SeesNo("Out of date")
}

// savedAndClosed leaves towns.logit among the recent files, and returns the path of its table.
func savedAndClosed(t *testing.T) (u *apptest.User, table string) {
	u = apptest.NewUser(t)
	table = u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train", "Save")
	u.Press(fyne.KeyReturn)
	u.Menu("Close")
	return u, table
}

func TestAMovedTableIsLocated(t *testing.T) {
	u, table := savedAndClosed(t)
	moved := filepath.Join(u.Home, "moved.csv")
	testkit.Check(t, os.Rename(table, moved))
	u.Click("towns.logit")
	u.Sees("The model and its form work without it", "25.0% yes")
	u.SeesNo("Use it anyway")
	u.Click("Locate…")
	u.Answer(moved)
	u.Sees("moved.csv: 80 rows")
	u.SeesNo("Locate…")
}

func TestAChangedTableIsUsedOnlyOnRequest(t *testing.T) {
	u, table := savedAndClosed(t)
	testkit.Check(t, os.WriteFile(table, []byte(apptest.Towns+"A,no\n"), 0o600))
	u.Click("towns.logit")
	u.Sees("towns.csv has changed", "25.0% yes")
	u.SeesNo("81 rows")
	u.Click("Use it anyway")
	u.Sees("81 rows", "Out of date")
}
