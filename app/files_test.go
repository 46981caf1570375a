package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

func TestAPastedTableIsSavedUnderANameThatAnySystemTakes(t *testing.T) {
	u, folder := apptest.NewUser(t), t.TempDir()
	u.Work.Paste(strings.Replace(apptest.Towns, "town", "año", 1))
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

func TestClosingAsksToSaveAndTheWorkOpensAsItWas(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train")
	u.SlideCutoff(0.2)
	u.Menu("Close")
	u.Sees("Save your work first?")
	u.Click("Cancel")
	u.Sees("25.0% yes")
	u.Menu("Close")
	u.Click("Save")
	u.Press(fyne.KeyReturn)
	u.Sees("Drop a table here")
	u.Menu("Open recent", "towns.logit")
	u.Sees("Predicted: yes (cut-off 20%)", "converged in")
	if u.Title() != "towns.logit – Logitlab" {
		t.Errorf("the title is %q", u.Title())
	}
}

func TestExportsAreNamedAfterTheTableAndSavedBesideIt(t *testing.T) {
	u := apptest.NewUser(t)
	folder := filepath.Dir(u.OpenTable("towns.csv", apptest.Towns))
	u.Click("Train")
	for _, c := range []struct{ item, file, holds string }{
		{"Report (HTML)…", "towns-report.html", "80 rows used"},
		{"SQL for SQLite, PostgreSQL or DuckDB…", "towns.sql", "SELECT"},
		{"Python function…", "towns_model.py", "def "},
	} {
		u.Menu("Export", c.item)
		u.Press(fyne.KeyReturn)
		if !strings.Contains(u.Contents(filepath.Join(folder, c.file)), c.holds) {
			t.Errorf("%s lacks %q", c.file, c.holds)
		}
	}
}

func TestUnsavedWorkComesBackAfterACrash(t *testing.T) {
	running, crashed := t.TempDir(), t.TempDir()
	u := apptest.NewUser(t)
	u.KeepRecoveryIn(running)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train")
	u.WaitFor("the recovery copy", func() bool {
		copies, _ := filepath.Glob(filepath.Join(running, "*", "*.logit"))
		return len(copies) == 1 && strings.Contains(u.Contents(copies[0]), `"weights"`) && u.IsIdle()
	})
	// A copy of the folder has no lock on it, just as after a kill. Its depth is the same, so the table's path holds.
	testkit.Check(t, os.CopyFS(crashed, os.DirFS(running)))
	next := apptest.NewUser(t)
	next.KeepRecoveryIn(crashed)
	next.Click("Bring it back")
	next.Sees("25.0% yes", "80 rows")
	if !strings.Contains(next.Title(), "unsaved") {
		t.Errorf("the title is %q", next.Title())
	}
}
