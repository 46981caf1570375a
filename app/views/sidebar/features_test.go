package sidebar_test

import (
	"strings"
	"testing"

	"logitlab/app/apptest"
)

func TestAllAndNoneTickOnlyWhatTheSearchFinds(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Penguins", "None")
	u.Sees("0 of ")
	u.Click("Train")
	u.SeesNo("Show the working")
	u.Fill("", "bill")
	u.Click("All", "Train")
	u.Sees("2 of ", "Across bill_length_mm Up bill_depth_mm")
	u.Click("bill_depth_mm")
	u.Sees("1 of ", "Out of date")
}

// Expected values: the odds are 1/3 at site 1, 1 at site 2, and 3 at site 3.
func TestCodesBecomeACategoryWithAChosenReference(t *testing.T) {
	u := apptest.NewUser(t)
	rows := "1,yes\n1,no\n1,no\n1,no\n2,yes\n2,no\n3,yes\n3,yes\n3,yes\n3,no\n"
	u.OpenTable("sites.csv", "site,answer\n"+strings.Repeat(rows, 10))
	u.ClickOver("number")
	u.SeesNo("Reference level")
	u.Click("Treat as a category")
	u.ClickOver("category")
	u.Click("Reference level: 1…")
	u.Choose("", "3")
	u.Click("Use it", "Train")
	u.Sees("score = 1.0986 − 2.1972")
	u.ClickOver("vs 3")
	u.Click("Treat as a number", "Train")
	u.Sees("score = −2.1972 + 1.0986 × site")
	u.ClickOver("number")
	u.Click("Show in the table")
	u.Sees("From 1 to 3")
}

func TestAnUnsuitableColumnSaysWhyAndRowsLeftOutAreCounted(t *testing.T) {
	u := apptest.NewUser(t)
	rows := strings.NewReplacer("A,", "2020,A,", "B,", "2020,B,").Replace(apptest.Towns)
	u.OpenTable("t.csv", "year,"+rows+"2020,,yes\n")
	u.Sees("81 rows, 3 columns", "constant year", "1 of 2 ticked")
	u.Click("Train")
	u.Sees("80 rows used", "1 left out")
}

func TestADoubtfulColumnMustBeSettledBeforeTraining(t *testing.T) {
	u := apptest.NewUser(t)
	rows := "1,250\tyes\n1,250\tno\n2,500\tyes\n2,500\tno\n2,500\tno\n"
	u.OpenTable("t.txt", "dose\tcured\n"+strings.Repeat(rows, 4))
	u.Click("Say which…", "1.25 (decimals)")
	u.SeesNo("Say which…")
	u.Click("Train")
	u.Fill("dose", "1.25")
	u.Sees("50.0% yes")
}
