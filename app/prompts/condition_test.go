package prompts_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/app/prompts"
	"logitlab/model/prepare"
)

const doses = "dose,town,cured\n10,Ayr,yes\n20,Bude,no\n30,Cork,no\n40,Ayr,yes\n,Bude,no\n"

func TestRowsAreFilteredByANumber(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", doses)
	u.Click("10", "Filter rows…", "Filter")
	u.Sees("From 10 to 40", "Give a value")
	u.Fill("", "high")
	u.Press(fyne.KeyReturn)
	u.Sees("is not a number")
	u.Answer("20")
	u.Sees("3 rows", "feature 20 30 40")
	u.Click("Filter rows…")
	u.Choose("Keep the rows where", prepare.Below.Words())
	u.Fill("", "40")
	u.Click("Filter")
	u.Sees("2 rows", "From 20 to 30")
}

func TestRowsAreFilteredByTheTickedLevels(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", doses)
	u.Click("Ayr", "Filter rows…", "Ayr", "Bude", "Cork", "Bude", "Filter")
	u.Sees("3 rows", "Ayr Cork Ayr")
}

func TestATestOnAColumnBecomesTheTarget(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", doses)
	u.Click("10", "Make yes/no…")
	u.Answer("30")
	u.Sees("5 rows, 4 columns", "target no no yes yes –")
}

func TestCodesAreSplitWhereNoNumberCouldBe(t *testing.T) {
	for text, want := range map[string][]string{
		"9999; -1": {"9999", "-1"},
		"98, 99":   {"98", "99"},
		"9,9":      {"9,9"},
		" ":        nil,
	} {
		if got := prompts.SplitCodes(text); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestARowNumberMustLieInTheTable(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("t.csv", doses)
	u.Menu("Go to a row…")
	for _, typed := range []string{"0", "6", "last"} {
		u.Answer(typed)
		u.Sees("a row number from 1 to 5")
	}
	u.Answer("5")
	if row := u.Grid("").Cursor.Row; row != 4 {
		t.Errorf("the cursor is in row %d", row)
	}
}
