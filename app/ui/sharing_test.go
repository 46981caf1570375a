package ui_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
)

func TestCellsAreCopiedInFullAndAsText(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", "n,word\n0.123456789,=1+1\n-10,b\n3,b\n")
	u.Click("0.123457")
	u.Sees("0.123456789")
	u.RightClick(u.Grid(""))
	u.Click("Copy")
	if u.Copied() != "0.123456789" {
		t.Errorf("one cell is copied as %q", u.Copied())
	}
	u.Grid("").TypedShortcut(&fyne.ShortcutSelectAll{})
	u.RightClick(u.Grid(""))
	u.Click("Copy")
	u.Sees("Copied 3 rows")
	if u.Copied() != "n\tword\n0.123456789\t'=1+1\n-10\tb\n3\tb" {
		t.Errorf("all cells are copied as %q", u.Copied())
	}
}

func TestTooManyCellsAreNotCopied(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", "a,b\n"+strings.Repeat("1,0\n", 50_001))
	u.Grid("").TypedShortcut(&fyne.ShortcutSelectAll{})
	u.RightClick(u.Grid(""))
	u.Click("Copy")
	u.Sees("select at most 100,000 cells")
	if u.Copied() != "" {
		t.Errorf("%d bytes were copied", len(u.Copied()))
	}
}

func TestATableOfResultsIsCopiedAndSaved(t *testing.T) {
	u := apptest.NewUser(t)
	folder := filepath.Dir(u.OpenTable("towns.csv", apptest.Towns))
	u.Click("Train", "Evaluate", "Copy or save", "Copy the table")
	if !strings.HasSuffix(u.Copied(), "\nno\t30\t10\nyes\t10\t30") {
		t.Errorf("copied %q", u.Copied())
	}
	u.Click("Copy or save", "Save as CSV…", "Save")
	if saved := u.Contents(filepath.Join(folder, "towns-confusion.csv")); !strings.Contains(saved, "\nno,30,10") {
		t.Errorf("saved %q", saved)
	}
}
