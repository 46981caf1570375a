package scoredtab_test

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

// scoring has scored a file with a known town and an unknown one. It returns the path of the training table.
func scoring(t *testing.T) (u *apptest.User, training string) {
	u = apptest.NewUser(t)
	training = u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train", "Score a file…")
	u.Answer(testkit.File(t, "new.csv", "Nr;TOWN\n1;B\n2;C\n"))
	return u, training
}

func TestPredictionsComeFirstAndFollowTheCutoffOnRequest(t *testing.T) {
	u, _ := scoring(t)
	u.Sees("new.csv", "1 row scored. 1 could not be", "added 0.7500", "added yes")
	u.SeesNo("Score again")
	if first := u.Grid("").Source().Cell(0, 0).Shown; first != "0.7500" {
		t.Errorf("the first cell is %q", first)
	}
	u.SlideCutoff(0.8)
	u.Sees("added yes")
	u.Click("Score again at the cut-off 0.8")
	u.Sees("added no")
	u.SeesNo("Score again")
}

func TestTheScoredFileIsSavedAsItWasWrittenButNeverOverTheTrainingTable(t *testing.T) {
	u, training := scoring(t)
	u.Click("Save as CSV…")
	u.Sees("new-scored.csv")
	u.Answer(training)
	u.Click("Replace")
	u.Sees("not overwritten")
	if u.Contents(training) != apptest.Towns {
		t.Error("the training table has changed")
	}
	u.Click("OK", "Save as CSV…")
	u.Answer(filepath.Join(u.Home, "scored"))
	if saved := u.Contents(filepath.Join(u.Home, "scored.csv")); !strings.Contains(saved, "1;B;0.7") {
		t.Errorf("the file holds %q", saved)
	}
}

func TestTheScoredFileIsSavedForExcel(t *testing.T) {
	u, _ := scoring(t)
	u.Click("Save for Excel…")
	u.Answer(filepath.Join(u.Home, "scored"))
	book, err := excelize.OpenFile(filepath.Join(u.Home, "scored.xlsx"))
	testkit.Check(t, err)
	cell, err := book.GetCellValue(book.GetSheetName(0), "C2")
	testkit.Check(t, errors.Join(err, book.Close()))
	probability, err := strconv.ParseFloat(cell, 64)
	testkit.Check(t, err)
	testkit.Near(t, "the probability in town B", probability, 0.75, 1e-8)
}

func TestAnotherModelDropsTheScores(t *testing.T) {
	u, _ := scoring(t)
	u.Choose("Predict", "no")
	u.Click("Train")
	u.SeesNo("Scored", "0.7500")
}
