package welcome_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

func TestEachWayInOpensATable(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Open…")
	u.Answer(testkit.File(t, "towns.csv", apptest.Towns))
	u.Sees("80 rows, 2 columns")
	u.Menu("Close")
	u.Click("Iris: three species")
	u.Sees("150 rows, 5 columns")
}

func TestTheClipboardHoldsATableOrItsPath(t *testing.T) {
	u := apptest.NewUser(t)
	clipboard := fyne.CurrentApp().Clipboard()
	u.Click("Paste a table")
	u.Sees("The clipboard holds no text")
	clipboard.SetContent(`"` + testkit.File(t, "towns.csv", apptest.Towns) + `"`)
	u.Click("Paste a table")
	u.Sees("towns.csv 80 rows")
	u.Menu("Close")
	clipboard.SetContent("dose\tcured\n1\tyes\n2\tno\n3\tno\n")
	u.Click("Paste a table")
	u.Sees("3 rows, 2 columns")
}

func TestRecentFilesAreOfferedNewestFirstUntilCleared(t *testing.T) {
	u := apptest.NewUser(t)
	u.SeesNo("Recent")
	u.OpenTable("older.csv", apptest.Towns)
	u.OpenTable("newer.csv", apptest.Towns+"A,no\n")
	u.Menu("Close")
	u.Sees("Recent newer.csv", "older.csv")
	u.Click("older.csv")
	u.Sees("80 rows")
	u.Menu("Close")
	u.Sees("Recent older.csv")
	u.Menu("Open recent", "Clear this list")
	u.SeesNo("Recent", "older.csv")
}

func TestATileChosenByKeyboardTakesNoMoreKeysOnceItIsHidden(t *testing.T) {
	u := apptest.NewUser(t)
	u.Canvas().Focus(apptest.After[*widgets.Tile](u, "Or start from a sample"))
	u.Press(fyne.KeyReturn)
	u.Work.Train() // as Ctrl+T does, which leaves the keyboard where it is
	u.Settle()
	u.Press(fyne.KeyReturn)
	u.Sees("Show the working")
}
