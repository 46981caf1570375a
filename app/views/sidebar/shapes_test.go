package sidebar_test

import (
	"strings"
	"testing"

	"logitlab/app/apptest"
)

// Expected values: the odds are 1/3 at a dose of 1, 1 at 2, and 3 at 4.
func TestAFeaturesMenuGivesItAShape(t *testing.T) {
	u := apptest.NewUser(t)
	rows := "1,yes\n1,no\n1,no\n1,no\n2,yes\n2,no\n4,yes\n4,yes\n4,yes\n4,no\n"
	u.OpenTable("doses.csv", "dose,answer\n"+strings.Repeat(rows, 9))
	u.ClickOver("number")
	u.Click("Logarithm", "Train")
	u.Sees("1.585", "log(dose)")
	u.ClickOver("logarithm")
	u.Click("Curve (spline)")
	u.ClickOver("curve")
	u.Click("Bins…")
	u.Fill("Start a new bin at", "two")
	u.Click("Use them")
	u.Sees("is not a number")
	u.Fill("Start a new bin at", "2 4")
	u.Click("Use them", "Train")
	u.Sees("2.1972 × [dose = 4 and over]")
	u.ClickOver("bins")
	u.Click("Treat as a category")
	u.ClickOver("category")
	u.Click("Pool levels with under 20 rows", "Train")
	u.Sees("[dose = (other)]")
	u.ClickOver("pooled")
	u.Click("Pool levels with under 20 rows")
	u.SeesNo("pooled")
}
