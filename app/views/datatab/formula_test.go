package datatab_test

import (
	"strings"
	"testing"

	"logitlab/app/apptest"
	"logitlab/widgets"
)

// families opens a table in which 1 of 4 who travel alone survive, and 3 of 4 in a family of three.
func families(t *testing.T) *apptest.User {
	u := apptest.NewUser(t)
	const rows = "0,0,no\n0,0,no\n0,0,no\n0,0,yes\n2,0,yes\n1,1,yes\n0,2,yes\n1,1,no\n"
	u.OpenTable("ship.csv", "brothers and sisters,parents,survived\n"+strings.Repeat(rows, 10))
	return u
}

func selectColumn(u *apptest.User, at int) {
	u.Grid("").Select(widgets.Place{Column: at})
	u.Settle()
}

func addFormula(u *apptest.User, name, text string) {
	u.Click("Add a formula…")
	u.Fill("Formula", text)
	u.Fill("Name", name)
}

func TestAFormulaIsPreviewedAndTheFormAsksForItsColumns(t *testing.T) {
	u := families(t)
	addFormula(u, "family", "brothers and sisters + parnets")
	u.Sees("‣ parnets", "There is no column “parnets”")
	u.Fill("Formula", "brothers and sisters + ")
	u.Choose("Insert", "parents")
	u.Sees("It gives numbers from 0 to 2, with a mean of 1.")
	u.Fill("Formula", "log(parents)")
	u.Sees("No result in 50 rows", "LOG is the natural logarithm")
	u.Fill("Formula", "=[brothers and sisters] + Parents + 1")
	u.Click("Add", "Train")
	u.Fill("brothers and sisters", "0")
	u.Fill("parents", "0")
	u.Sees("25.0% yes", "Worked out: family is 1.")
	u.Fill("parents", "2")
	u.Sees("75.0% yes", "Worked out: family is 3.")
}

func TestAFormulaFollowsARenamedColumnAndCanBeChangedAndRemoved(t *testing.T) {
	u := families(t)
	addFormula(u, "twice", "parents * 2")
	u.Click("Add", "Name, label…")
	u.Fill("Name", "double it")
	u.Click("Use these")
	addFormula(u, "more", "double it + 1")
	u.Click("Add")
	u.Sees("= double it + 1", "From 1 to 5")
	selectColumn(u, 3)
	u.Click("Edit formula…")
	u.Fill("Formula", "more")
	u.Sees("only the columns that were made before its own")
	u.Fill("Formula", "parents * 10")
	u.Click("Change")
	u.Sees("= parents * 10", "From 0 to 20")
	u.Click("Remove it")
	u.Sees("The formula for more uses double it")
	u.Click("OK")
	selectColumn(u, 4)
	u.Sees("From 1 to 21")
	u.Click("Remove it")
	selectColumn(u, 3)
	u.Click("Remove it")
	u.SeesNo("double it", "twice")
}

func TestAFormulaFiltersRowsOrIsTheTarget(t *testing.T) {
	u := families(t)
	addFormula(u, "lucky", `survived = "yes"`)
	u.Click("Add")
	u.Sees("would give the answer away")
	u.Choose("Use it as", "a filter: keep the rows with yes")
	u.Fill("Formula", "parents + 1")
	u.Click("Add")
	u.Sees("needs a formula that gives yes or no")
	u.Fill("Formula", `parents < 2 OR survived = "no"`)
	u.Click("Add")
	if u.Work.Table.Rows != 70 {
		t.Errorf("the filter keeps %d rows", u.Work.Table.Rows)
	}
	addFormula(u, "", "parents > 0")
	u.Choose("Use it as", "the target")
	u.Click("Add")
	if spec := u.Work.Settings.Spec; spec.Target != "parents > 0" || len(spec.Features) != 1 {
		t.Errorf("it predicts %s from %q", spec.Target, spec.Features)
	}
}
