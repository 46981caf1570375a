package evaluatetab_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

const triedTitle = "Models tried (AUC and log-loss are held out)"

// threeTried has trained on x1, then on x2 as well, and then on group too.
func threeTried(t *testing.T) *apptest.User {
	u := evaluating(t)
	u.Click("x2", "Train", "group", "Train")
	return u
}

func selectModel(u *apptest.User, row int) {
	u.Click("Models tried")
	u.Grid(triedTitle).Select(widgets.Place{Row: row})
}

func nameModel(u *apptest.User, row int, name string) {
	selectModel(u, row)
	u.Click("Name…")
	u.Answer(name)
}

// lists checks each model's number and name, with a star for the current one.
func lists(t *testing.T, u *apptest.User, want ...string) {
	t.Helper()
	shown := u.Grid(triedTitle).Source()
	rows, columns := shown.Size()
	var got []string
	for row := range rows {
		line := shown.Cell(row, 0).Shown + " " + shown.Cell(row, 1).Shown
		if shown.Cell(row, columns-1).Shown == "(current)" {
			line += " *"
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the models are %q, not %q", got, want)
	}
}

func TestAModelIsNamedAndKeepsItsNameWhenTrainedAgain(t *testing.T) {
	u := evaluating(t)
	nameModel(u, 0, "Crude")
	u.Click("x2", "Train")
	nameModel(u, 1, "Crude")
	u.Sees("Name model 2", "already")
	u.Answer("Adjusted")
	lists(t, u, "1 Crude", "2 Adjusted *")
	if copied := u.Grid(triedTitle).Source().Cell(0, 1).Exact; copied != "Crude" {
		t.Errorf("the model is copied as %q", copied)
	}
	u.Click("x2", "Train")
	lists(t, u, "1 Crude *", "2 Adjusted")
	nameModel(u, 0, "")
	lists(t, u, "1 x1 *", "2 Adjusted")
}

func TestAModelIsRemovedOnlyAfterAskingAndNeverTheCurrentOne(t *testing.T) {
	u := threeTried(t)
	nameModel(u, 2, "Full")
	u.SeesNo("Remove…", "Bring back model")
	nameModel(u, 1, "Spare")
	u.Click("Remove…")
	u.Sees("Remove model 2?", "Spare")
	u.Press(fyne.KeyReturn)
	lists(t, u, "1 x1", "2 Spare", "3 Full *")
	u.Click("Remove…", "Remove it")
	lists(t, u, "1 x1", "3 Full *")
}

func TestAModelComesBackWithItsFeaturesAndFigures(t *testing.T) {
	u := evaluating(t)
	first := heldOut(t, u)
	u.Click("x2", "group", "Train")
	u.Sees("3 of 5 ticked")
	selectModel(u, 0)
	u.Click("Bring back model 1")
	u.Sees("1 of 5 ticked")
	u.SeesNo("Out of date")
	if now := heldOut(t, u); now != first {
		t.Errorf("the counts were %v, and are %v", first, now)
	}
}

func TestTheModelsAreFoundAgainAfterSaveAndOpen(t *testing.T) {
	u := threeTried(t)
	full := heldOut(t, u)
	nameModel(u, 2, "Full")
	nameModel(u, 0, "Crude")
	u.Click("Bring back model 1")
	selectModel(u, 1)
	u.Click("Remove…", "Remove it")
	path := filepath.Join(u.Home, "trial.logit")
	u.Menu("Save")
	u.Answer(path)

	next := apptest.NewUser(t)
	next.Menu("Open…")
	next.Answer(path)
	next.Click("Evaluate", "Models tried")
	lists(t, next, "1 Crude *", "3 Full")
	selectModel(next, 1)
	next.Click("Bring back model 3")
	next.Sees("3 of 5 ticked")
	if now := heldOut(t, next); now != full {
		t.Errorf("the counts were %v, and are %v", full, now)
	}
}

func TestAModelComesBackWithoutItsTable(t *testing.T) {
	u := evaluating(t)
	first, table := heldOut(t, u), u.Work.File.Source.Path
	u.Click("x2", "Train")
	u.Menu("Save")
	u.Press(fyne.KeyReturn)
	u.Menu("Close")
	testkit.Check(t, os.Remove(table))
	u.Click("trial.logit", "Evaluate")
	selectModel(u, 0)
	u.Click("Bring back model 1")
	if now := heldOut(t, u); now != first {
		t.Errorf("the counts were %v, and are %v", first, now)
	}
}

func TestANewNameIsUnsavedWork(t *testing.T) {
	u := evaluating(t)
	u.Menu("Save")
	u.Press(fyne.KeyReturn)
	nameModel(u, 0, "Crude")
	u.Menu("Close")
	u.Sees("Save your work first?")
}
