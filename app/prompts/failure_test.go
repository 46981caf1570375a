package prompts_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

func TestAFailedImportLeavesTheWorkAsItWas(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Penguins", "Train")
	u.OpenTable("broken.csv", "a,b\n1,\"x\n2,y\n")
	u.Sees("line 2 is never closed")
	u.Press(fyne.KeyEscape)
	u.Sees("penguins.csv", "Show the working")
}

func TestAFileThatCannotBeReadIsTriedAnotherWay(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("broken.csv", "a,b\n1,\"x\n2,y\n")
	u.Click("Read it another way…")
	u.Choose("Separator", "tab")
	u.Click("Try again")
	u.Sees("broken.csv 2 rows, 1 column")
}

func TestAFileThatIsGoneOffersNoOtherReading(t *testing.T) {
	u := apptest.NewUser(t)
	u.Open(filepath.Join(u.Home, "gone.csv"))
	u.Settle()
	u.Sees("could not be opened", "gone.csv")
	u.SeesNo("Read it another way…")
}

func TestAFileWithMissingCellsSaysHowToScoreThem(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train", "Score a file…")
	u.Answer(testkit.File(t, "new.csv", "nr,town\n1,\n2,\n"))
	u.Sees("could not be scored", "choose Fill them in")
}

func TestEachGuessIsShownAndCanBeOverruled(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", "dose;cured\n1,5;yes\n2,5;no\n3,5;no\n")
	u.Click("How it was read")
	u.Sees("Separator semicolon (guessed)", "Decimal mark comma (guessed)", "Line 1 (guessed)", "3 rows, 2 columns")
	u.SeesNo("Sheet")
	u.Choose("Column names", "No names")
	u.Sees("4 rows, 2 columns")
	u.Choose("Column names", "Automatic")
	u.Sees("3 rows, 2 columns")
}
