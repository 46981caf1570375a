package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/app/ui"
	"logitlab/model/testkit"
)

func write(t *testing.T, folder, name, text string) (path string) {
	path = filepath.Join(folder, name)
	testkit.Check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	testkit.Check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestAFileIsFoundByClicksAndItsFolderIsRemembered(t *testing.T) {
	u := apptest.NewUser(t)
	for _, name := range []string{"a.CSV", ".hidden.csv", "photo.jpg", "work/towns.csv"} {
		write(t, u.Home, name, apptest.Towns)
	}
	u.Menu("Open…")
	u.Sees("work a.CSV")
	u.SeesNo("hidden", "photo")
	u.Click("All files")
	u.Sees(".hidden.csv", "photo.jpg")
	u.Click("work", "work", "towns.csv", "towns.csv")
	u.Sees("80 rows")
	u.Menu("Open…")
	u.Sees("towns.csv")
	u.Click("Up")
	u.Sees("a.CSV")
	u.SeesNo("towns.csv")
}

func TestATypedPathThatLeadsNowhereSaysSo(t *testing.T) {
	u := apptest.NewUser(t)
	write(t, u.Home, "Documents/towns.csv", apptest.Towns)
	u.Menu("Open…")
	for typed, problem := range map[string]string{
		"":           "Choose a file",
		"b.csv":      "There is no file “b.csv”",
		"gone/b.csv": "There is no folder",
	} {
		u.Answer(typed)
		u.Sees(problem)
	}
	u.Click("Places", "Documents")
	u.Sees("towns.csv")
	u.SeesNo("There is no", "Choose a file")
}

func TestAFileIsReplacedOnlyOnRequest(t *testing.T) {
	u := apptest.NewUser(t)
	path := write(t, u.Home, "old.logit", "earlier work")
	u.Click("Four pets", "Save")
	u.Answer("old")
	u.Sees("Replace old.logit?")
	u.Press(fyne.KeyReturn)
	u.Sees("Save the model")
	if u.Contents(path) != "earlier work" {
		t.Fatal("Enter replaced the file")
	}
	u.Click("Save", "Replace")
	u.Sees("Show the working")
	if !strings.Contains(u.Contents(path), "not dog") {
		t.Errorf("the file holds %q", u.Contents(path))
	}
}

func TestPathsAreReadAsPeoplePasteThem(t *testing.T) {
	home := apptest.NewUser(t).Home
	for typed, want := range map[string]string{
		` "my data.csv" `: "my data.csv",
		"'a.csv'":         "a.csv",
		"~/a.csv":         filepath.Join(home, "a.csv"),
	} {
		if got := ui.TypedPath(typed); got != want {
			t.Errorf("%q gives %q", typed, got)
		}
	}
	if got := ui.TypedPath("file:///data/my%20data.csv"); !strings.HasSuffix(got, "data/my data.csv") {
		t.Errorf("the address gives %q", got)
	}
}

func TestAStemLosesOnlyTheEnding(t *testing.T) {
	for name, want := range map[string]string{"a.csv": "a", "a.csv.gz": "a", "v1.2.xlsx": "v1.2", "a": "a"} {
		if got := ui.Stem(name); got != want {
			t.Errorf("%q gives %q", name, got)
		}
	}
}

func TestSavingKeepsItsNameThroughFoldersAndTakesThatOfAClickedFile(t *testing.T) {
	u := apptest.NewUser(t)
	write(t, u.Home, "work/old.logit", "earlier work")
	u.Click("Four pets", "Save", "work", "work")
	u.Sees("old.logit", "pets.logit")
	u.Click("old.logit", "Save")
	u.Sees("Replace old.logit?")
}
