package resultstab_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/model"
	"logitlab/model/testkit"
	"logitlab/plotting"
	"logitlab/widgets"
)

func trainedOn(t *testing.T, text string) *apptest.User {
	u := apptest.NewUser(t)
	u.OpenTable("table.csv", text)
	u.Click("Train", "Results")
	return u
}

func retrain(u *apptest.User, edit func(*model.Spec)) {
	u.Work.EditSpec(edit)
	u.Click("Train", "Results")
}

func TestTheTabShowsItsSectionsInOrder(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Results")
	u.Sees("No model yet")
	u.Click("Train", "Results")
	rest := u.Screen()
	for _, part := range []string{
		"Maximum likelihood, converged", "Nothing to check", "In plain words", "multiplies the odds of yes by 9.",
		"Coefficients", "2.197", "95% Wald intervals", "Odds ratios", "Does each feature matter?", "marginal effects",
		"Fit to the training rows", "Residuals", "Equation, with rounded weights", "score =",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of place in: %s", part, u.Screen())
		}
	}
	u.SeesNo("Choosing the penalty", "Methods", "Confusion matrix")
}

func TestCardsComeAndGoWithTheModel(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	retrain(u, func(s *model.Spec) { s.Penalty = model.Ridge })
	u.Sees("Choosing the penalty", "Weights as the penalty grows", "A penalty shrinks the weights")
	retrain(u, func(s *model.Spec) { s.Penalty = "" })
	u.SeesNo("Choosing the penalty", "A penalty shrinks the weights")
	u.Menu("Open a sample", "Four pets")
	u.Click("Don't save", "Results")
	u.Sees("Given weights.", "Coefficients")
	u.SeesNo("Nothing to check", "In plain words", "Fit to the training rows", "Residuals")
}

func TestARemedyIsOfferedOnlyForTheModelsOwnSettings(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	retrain(u, func(s *model.Spec) {
		s.Solver = model.Batch
		s.LearningRate = 0.01
		s.Iterations = 5
	})
	const remedy = "Allow 10 times the iterations"
	u.Work.EditSpec(func(s *model.Spec) { s.Seed = 1 })
	u.Settle()
	u.Sees("Training stopped short")
	u.SeesNo(remedy)
	u.Work.EditSpec(func(s *model.Spec) { s.Seed = 0 })
	u.Settle()
	u.Click(remedy)
	if got := u.Work.Study().Model.Training.Iterations; got != 50 {
		t.Errorf("the remedy trained for %d iterations", got)
	}
}

func TestLongListsAreCutAndTheEquationIsCopiedWhole(t *testing.T) {
	u := trainedOn(t, testkit.MadeUp(1, 600, 30, 1))
	retrain(u, func(s *model.Spec) {
		s.Target = "y"
		s.Features = testkit.Numbers(30)
	})
	u.Sees("the report have the other 15.", "more terms")
	u.Click("Copy")
	if copied := u.Copied(); !strings.Contains(copied, "× x30") || strings.Contains(copied, "more terms") {
		t.Errorf("copied %q", copied)
	}
}

func rowsPlot(u *apptest.User) *widgets.Plot {
	return apptest.After[*widgets.Plot](u, "Fit to the training rows")
}

func TestTheRowsPlotKeepsItsTabFromModelToModel(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	u.Click("Leverage")
	retrain(u, func(s *model.Spec) { s.References = map[string]string{"town": "B"} })
	rows := rowsPlot(u).Figure().(plotting.Rows)
	if rows.Measure != plotting.Leverage || rows.Fit != u.Work.Study().Fit {
		t.Errorf("the plot shows %s, or an old fit", rows.Measure)
	}
}

func TestAPointTellsOfItsRowAndLeadsToIt(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	plot := rowsPlot(u)
	tip := plot.OnHovered(plot.Figure(), plotting.Spot{Point: 4})
	// Expected values: every row of a saturated fit of two groups of 40 has a leverage of 1/40.
	if tip[0] != "Row 5: yes" || tip[2] != "Leverage 0.025" {
		t.Errorf("the tip is %q", tip)
	}
	at := findPoint(t, plot)
	u.Sees("Click to see the row")
	test.TapAt(plot, at)
	u.Settle()
	u.Sees("category · target")
	u.SeesNo("Coefficients")
}

// findPoint moves the mouse over a plot until it is on a point.
func findPoint(t *testing.T, plot *widgets.Plot) fyne.Position {
	describe := plot.OnHovered
	found := false
	plot.OnHovered = func(figure plotting.Figure, spot plotting.Spot) []string {
		found = spot.Point >= 0
		return describe(figure, spot)
	}
	for x := float32(0); x < plot.Size().Width; x += 4 {
		for y := float32(0); y < plot.Size().Height; y += 4 {
			at := fyne.NewPos(x, y)
			plot.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}})
			if found {
				return at
			}
		}
	}
	t.Fatal("the plot has no point")
	return fyne.Position{}
}

func TestAPlotIsNotSetAgainWhileItsSectionStaysTheSame(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	forest := apptest.After[*widgets.Plot](u, "Odds ratios")
	forest.Set(nil)
	u.Work.EditSpec(func(s *model.Spec) { s.Seed = 1 })
	u.Settle()
	if forest.Figure() != nil {
		t.Error("a change of settings set the plot again")
	}
	u.Click("Train", "Results")
	if forest.Figure() == nil {
		t.Error("a new model did not set the plot")
	}
}
