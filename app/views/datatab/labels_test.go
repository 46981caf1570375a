package datatab_test

import (
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/testkit"
)

// Expected values: 1 of 4 with the code 1 say yes, and 3 of 4 with the code 2.
const coded = "race,answer\n1,yes\n1,no\n1,no\n1,no\n2,yes\n2,yes\n2,yes\n2,no\n"

func TestTypedLabelsReachTheFormAndKeepTheReference(t *testing.T) {
	u := apptest.NewUser(t)
	u.Open(testkit.File(t, "coded.csv", coded))
	u.Settle()
	u.Click("number · feature", "Name, label…")
	u.Fill("Label", "Ethnic group")
	u.Fill("1", "White")
	u.Fill("2", "White")
	u.Click("Use these")
	u.Sees("a name of its own")
	u.Fill("2", "Black")
	u.Click("Use these")
	u.Sees("Ethnic group", "Column race", "category · feature", "Black")
	u.Click("Train")
	u.Sees("Ethnic group", "White", "25.0%")
	if name := u.Work.Result.Coefficients[1].Term; name != "race=Black" {
		t.Errorf("the second term is %s", name)
	}
}

func TestManyColumnsAreLabelledAtOnce(t *testing.T) {
	u := apptest.NewUser(t)
	u.Open(testkit.File(t, "coded.csv", coded))
	u.Settle()
	u.Click("Name, label…", "a codebook…")
	u.Answer(testkit.File(t, "book.csv", "column,label\nrace,Ethnic group\nage,Age\n"))
	u.Sees("Ethnic group", "Labelled 1 column; the table has no age")
	u.Click("Name, label…", "one line of text…")
	u.Answer("Origin, Agreed")
	u.Sees("Origin", "Agreed (answer)")
}

func TestOnlyANumberHasAUnit(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("people.csv", people)
	u.Click("Name, label…")
	u.SeesNo("Unit")
	u.Click("Cancel", "30.00", "Name, label…")
	u.Fill("Unit", "years")
	u.Click("Use these")
	u.Sees("age (years)")
}
