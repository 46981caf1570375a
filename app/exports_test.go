package app_test

import (
	"path/filepath"
	"strings"
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

func TestExportingAModelThatIsOutOfDateAsksFirst(t *testing.T) {
	u := apptest.NewUser(t)
	folder := filepath.Dir(u.OpenTable("trial.csv", testkit.MadeUp(1, 200, 2, 1)))
	exported := func(name string) string {
		u.Answer(filepath.Join(folder, name))
		return u.Contents(filepath.Join(folder, name))
	}
	u.Click("Train", "x2")
	u.Menu("Export", "Python function…")
	u.Sees("This model is out of date")
	u.Click("Export it as it was")
	if !strings.Contains(exported("old.py"), `"x2"`) {
		t.Error("the model as it was lacks its feature")
	}
	u.Menu("Export", "Python function…")
	u.Click("Train again")
	u.Menu("Export", "Python function…")
	u.SeesNo("out of date")
	if strings.Contains(exported("new.py"), `"x2"`) {
		t.Error("the new model has the unticked feature")
	}
}

func TestTheCalculatorsTitleIsAskedForAndKept(t *testing.T) {
	u := apptest.NewUser(t)
	path := filepath.Join(filepath.Dir(u.OpenTable("towns.csv", apptest.Towns)), "towns.html")
	u.Click("Train")
	u.Menu("Export", "Calculator for colleagues (HTML)…")
	u.Sees("Calculator for ")
	u.Fill("Title", "Will <they> buy?")
	u.Click("Next")
	u.Answer(path)
	page := u.Contents(path)
	if !strings.Contains(page, "<h1>Will &lt;they&gt; buy?</h1>") || !strings.Contains(page, "Enter one case to see") {
		t.Error("the page lacks the typed title, or the usual description")
	}
	u.Sees("Will <they> buy?")
}
