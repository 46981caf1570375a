package datatab_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/widgets"
)

func TestTheReadingIsShownAskedAboutAndChanged(t *testing.T) {
	u := apptest.NewUser(t)
	rows := strings.Repeat("1,250\t31\tyes\n2,500\t999\tno\n", 8)
	u.OpenTable("ward.txt", "Ward 4\ndose\tage\tcured\n"+rows+"1,750\tforty\tno\n")
	u.Sees("1 title row skipped, 1 unreadable cell", "what does “1,250” mean?")
	u.Click("1.25 (decimals)", "How it was read")
	u.Sees("1.25 ", "forty")
	u.Fill("Codes for a missing value", "999")
	u.Press(fyne.KeyReturn)
	if age := u.Work.Table.Columns[1]; age.Missing != 9 || age.Max != 31 {
		t.Errorf("age has %d missing and reaches %v", age.Missing, age.Max)
	}
	remarks := u.Grid("")
	remarks.Select(widgets.Place{Row: 99})
	grid, _ := u.Canvas().Focused().(*widgets.Grid)
	if grid == nil || grid.Cursor != (widgets.Place{Row: 16, Column: 1}) {
		t.Errorf("the last remark leads to %+v", grid)
	}
}

const people = "age,town,answer\n30,B,yes\n10.25,A,no\n,A,yes\n20,C,no\n"

func TestTheGridShowsKindsRolesAndAlignedNumbers(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("people.csv", people)
	u.Sees("age number · feature 30.00 10.25 – 20.00", "answer category · target yes no yes no")
}

func TestClicksOnAHeadingSortItWithMissingCellsLast(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("people.csv", people)
	for _, order := range []string{
		"feature 30.00 10.25 – 20.00", // the first click only selects
		"rising 10.25 20.00 30.00 –",
		"falling 30.00 20.00 10.25 –",
		"feature 30.00 10.25 – 20.00",
	} {
		test.TapAt(u.Grid(""), fyne.NewPos(50, 10))
		u.Settle()
		u.Sees(order)
	}
}

func TestASortedRowIsLeftOutByItsNumberInTheFile(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("people.csv", people)
	u.Click("30.00", "Sort", "Rising", "10.25")
	u.RightClick(u.Grid(""))
	u.Click("Leave out 1 row")
	u.Sees("3 rows, 3 columns", "1 3 4 age", "30 – 20")
	u.Menu("Undo")
	u.Sees("4 rows, 3 columns", "10.25")
}

func TestASortedRowIsPutInTheForm(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Train", "Data")
	u.Grid("").Select(widgets.Place{})
	u.Click("Sort", "Falling")
	u.RightClick(u.Grid(""))
	u.Click("Predict this row")
	u.Sees("The form holds row 5", "75.0% yes")
}

func TestGoingToARowSelectsIt(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Go to row…")
	u.Answer("81")
	u.Sees("a row number from 1 to 80")
	u.Answer("77")
	u.Sees("76 77 78")
	u.Menu("Model")
	u.Menu("Data")
	if at := u.Grid("").Cursor; at != (widgets.Place{Row: 76, Column: 1}) {
		t.Errorf("the cursor is at %+v", at)
	}
}
