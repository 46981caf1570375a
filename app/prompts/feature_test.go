package prompts_test

import (
	"fmt"
	"reflect"
	"testing"

	"logitlab/app/apptest"
	"logitlab/model/design"
	"logitlab/plotting"
	"logitlab/widgets"
)

// withAges opens a table in which the answer is yes from an age of 40 on, for all but a few.
func withAges(t *testing.T) *apptest.User {
	text := "age,answer\n"
	for row := range 400 {
		age, answer := row%80, "no"
		if age >= 40 != (row%7 == 0) {
			answer = "yes"
		}
		text += fmt.Sprintf("%d,%s\n", age, answer)
	}
	u := apptest.NewUser(t)
	u.OpenTable("ages.csv", text)
	u.ClickOver("number")
	return u
}

func hasShape(t *testing.T, u *apptest.User, want design.Basis) {
	t.Helper()
	if got := u.Work.Settings.Spec.BasisOf("age"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, not %+v", got, want)
	}
}

func TestBinsAreChosenFromTheTargetUntilTheyAreMoved(t *testing.T) {
	u := withAges(t)
	u.Click("Bins…", "Only rising or only falling (monotone)")
	u.Sees("Start a new bin at 40")
	u.Click("Use them")
	hasShape(t, u, design.Bins{Monotone: true})

	u.ClickOver("bins")
	u.Click("Bins…")
	plot := apptest.After[*widgets.Plot](u, "")
	at := func(x float64) plotting.Spot { return plotting.Spot{X: x, Across: 0.5, Up: 0.5} }
	plot.OnDragged(nil, at(44.2))
	plot.OnTapped(nil, at(19.8))
	plot.OnTapped(nil, at(60))
	plot.OnTapped(nil, at(60.3))
	u.Settle()
	u.Sees("Start a new bin at 20 44 ")
	u.SeesNo("monotone")
	if ranges := plot.Figure().(plotting.Bins).Ranges; len(ranges) != 3 || ranges[1].Size() != 5*24 {
		t.Errorf("the plot shows %v", ranges)
	}
	u.Fill("A bin of their own", "0")
	u.Click("Use them")
	hasShape(t, u, design.Bins{Cuts: []float64{20, 44}, Special: []float64{0}})
}

func TestBinsOfOnesOwnNeedACut(t *testing.T) {
	u := withAges(t)
	u.Click("Bins…")
	u.Fill("Start a new bin at", "")
	u.Click("Use them")
	u.Sees("at least one cut")
	hasShape(t, u, nil)
}

func TestACurveTakesItsKnotsAndAPoolItsLimit(t *testing.T) {
	u := withAges(t)
	u.Click("Curve (spline)")
	u.ClickOver("curve")
	u.Click("Knots of the curve: 4…")
	u.Choose("", "6 knots")
	u.Click("Use them")
	hasShape(t, u, design.Spline{Count: 6})

	u.ClickOver("curve")
	u.Click("Treat as a category")
	u.ClickOver("category")
	u.Click("Pool levels with under 20 rows")
	u.ClickOver("pooled")
	u.Click("Change that limit…")
	u.Answer("none")
	u.Sees("whole number above 0")
	u.Answer("3")
	hasShape(t, u, design.Pooled{Fewest: 3})
}
