package modeltab_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/model"
	"logitlab/model/prepare"
	"logitlab/model/store"
	"logitlab/model/testkit"
	"logitlab/plotting"
	"logitlab/widgets"
)

func boundaryPlot(u *apptest.User) *widgets.ZoomPlot { return apptest.After[*widgets.ZoomPlot](u, "") }

func shownBoundary(u *apptest.User) plotting.Boundary {
	figure, _ := boundaryPlot(u).Figure().(plotting.Boundary)
	return figure
}

// Expected values: the textbook's worked example. With no weights yet, the cost is ln 2.
func TestDescentIsReplayedFromItsStart(t *testing.T) {
	const learned = "score = −3.3695 + 6.0104 × sepal_length − 9.4272 × sepal_width"
	u := apptest.NewUser(t)
	u.Click("Iris: gradient descent", "Train")
	u.Sees(learned)
	test.TapAt(apptest.After[*widgets.Plot](u, "Cost"), fyne.NewPos(0, 40))
	u.Settle()
	u.Sees("0.69315 at iteration 0", "score = 0")
	u.Tap("Replay")
	u.WaitFor("a later iteration", func() bool { return !strings.Contains(u.Screen(), "at iteration 0") })
	u.Click("Pause")
	u.Sees("Replay", " at iteration ")
	u.SeesNo(learned)
}

// Expected value: −(0.25 ln 0.25 + 0.75 ln 0.75) is 0.56234.
func TestTheCostsAreShownAndSaved(t *testing.T) {
	u := trainedOnTowns(t)
	u.Sees("0.56234, converged in")
	test.TapSecondary(apptest.After[*widgets.Plot](u, "Cost"))
	u.Click("Save the costs as CSV…")
	u.Answer(filepath.Join(u.Home, "costs"))
	if costs := u.Contents(filepath.Join(u.Home, "costs.csv")); !strings.Contains(costs, ",0.562335") {
		t.Errorf("the file holds %q", costs)
	}
}

func TestDescentIsDrawnBesideEarlierRuns(t *testing.T) {
	u := trainedOnTowns(t)
	u.Click("Options", "The solver")
	u.Choose("Solver", "Batch")
	u.Click("Train")
	plot := apptest.After[*widgets.Plot](u, "Cost")
	cost, _ := plot.Figure().(plotting.Cost)
	if len(cost.Earlier) != 1 || cost.Earlier[0].Name != "1: exact" {
		t.Errorf("the earlier runs are %+v", cost.Earlier)
	}
	test.TapSecondary(plot)
	u.Click("Earlier runs")
	if cost, _ = plot.Figure().(plotting.Cost); len(cost.Earlier) != 0 {
		t.Error("the earlier run is still drawn")
	}
}

func TestAClickOnThePlotFillsTheFormAndTheWheelZooms(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Rings", "Train")
	u.Sees("Predicted: inner")
	plot := boundaryPlot(u)
	test.TapAt(plot, fyne.NewPos(plot.Size().Width*0.95, plot.Size().Height*0.25))
	u.Settle()
	u.Sees("Predicted: outer")
	pointer := fyne.PointEvent{Position: fyne.NewPos(200, 150)}
	plot.Scrolled(&fyne.ScrollEvent{PointEvent: pointer, Scrolled: fyne.Delta{DY: 20}})
	u.Click("Reset")
	u.SeesNo("Reset")
}

func TestAPointNamesItsRowAndLeadsToIt(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Rings", "Train")
	plot, second := boundaryPlot(u), plotting.Spot{Point: 1}
	tip := strings.Join(plot.OnHovered(plot.Figure(), second), "\n")
	if !strings.HasPrefix(tip, "Row 2: outer\n") || !strings.Contains(tip, "x: -2.17") {
		t.Errorf("the tip is %q", tip)
	}
	plot.OnDoubleTapped(plot.Figure(), second)
	u.Sees("How it was read")
	if row := u.Grid("").Cursor.Row; row != 1 {
		t.Errorf("the cursor is in row %d", row)
	}
}

func TestTheAxesNeverHoldOneFeatureTwiceAndOutlastTraining(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Penguins", "Train")
	u.Sees("Across bill_depth_mm Up body_mass_g")
	u.Choose("Across", "body_mass_g")
	u.Sees("Across body_mass_g Up bill_depth_mm")
	u.Choose("Up", "body_mass_g")
	u.Sees("Across bill_depth_mm Up body_mass_g")
	u.Choose("Up", "Probability")
	u.Click("More", "Ring the misclassified points", "Train")
	if figure := shownBoundary(u); figure.View != (plotting.View{Y: plotting.Probability}) || !figure.Mistakes {
		t.Errorf("the view is %+v, and mistakes are ringed: %v", figure.View, figure.Mistakes)
	}
	u.Choose("Across", "All features")
	if !shownBoundary(u).Projected {
		t.Error("the view is still a slice")
	}
}

func TestThePetsAreEachOnTheirOwnSide(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Four pets")
	u.Sees("Across All features at once")
}

func TestARunThatBlowsUpGetsALogScaleUntilTheUserDeclines(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Iris: gradient descent")
	u.Work.Edit(func(s *store.Settings) { s.Spec.Iterations = 200 })
	u.Click("Train")
	plot := apptest.After[*widgets.Plot](u, "Cost")
	isLog := func() bool {
		cost, _ := plot.Figure().(plotting.Cost)
		return cost.LogY
	}
	if isLog() {
		t.Error("a steady run has a log scale")
	}
	u.Work.Edit(func(s *store.Settings) { s.Spec.LearningRate = 10 })
	u.Click("Train")
	if !isLog() {
		t.Error("the runs share a plain scale")
	}
	test.TapSecondary(plot)
	u.Click("Log scale for cost", "Train")
	if isLog() {
		t.Error("the user's choice is lost")
	}
}

func TestTheEquationIsWholeWhereThereIsRoomAndOtherwiseAClickAway(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("wide.csv", testkit.MadeUp(1, 400, 20, 1))
	u.Work.Edit(func(s *store.Settings) { s.Spec = model.Spec{Target: "y", Features: testkit.Numbers(20)} })
	u.Click("Train")
	whole := strings.Join(u.Work.Model().Equation(20), " ")
	u.Sees("more terms")
	u.Click("Show all")
	u.Sees(whole)
	u.Click("Copy")
	if copied := strings.ReplaceAll(u.Copied(), "\n", " "); copied != whole {
		t.Errorf("the clipboard holds %q", copied)
	}
	u.Resize(fyne.NewSize(1600, 1000))
	u.Settle()
	u.Sees(whole)
	u.SeesNo("Show all")
}

func TestAPointFillsTheFormWithTheColumnsBehindAFormula(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Rings")
	u.Work.Prepare(prepare.Step{Action: prepare.Compute, Name: "r", Formula: "x^2 + y^2"})
	u.Settle()
	u.Work.EditSpec(func(s *model.Spec) { s.Features = []string{"r"} })
	u.Click("Train")
	plot := boundaryPlot(u)
	plot.OnTapped(plot.Figure(), plotting.Spot{Point: 1})
	if x := u.Work.Typed["x"]; !strings.HasPrefix(x, "-2.17") {
		t.Errorf("x is %q", x)
	}
}
