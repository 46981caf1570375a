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

func TestTheTabOpensWithWhatWasFoundAndThenListsItsSections(t *testing.T) {
	u := apptest.NewUser(t)
	u.OpenTable("towns.csv", apptest.Towns)
	u.Click("Results")
	u.Sees("No model yet")
	u.Click("Train", "Results")
	rest := u.Screen()
	for _, part := range []string{
		"What was found", "for always guessing", "multiplies the odds of yes by 9.00 (95% interval 3.27 to 24.76).",
		"Maximum likelihood, converged", "Nothing to check", "Odds ratios", "Forest plot", "Weights", "Equation",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of place in: %s", part, u.Screen())
		}
	}
	u.SeesNo("The penalty", "Shapes", "Proportional odds", "2.197")
}

func TestEachSectionHasThePageToItself(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	for label, words := range map[string]string{
		"Odds ratios":       "30/40",
		"Forest plot":       "with 95% confidence intervals",
		"What matters most": "from another case",
		"Effect plots":      "Predicted probability of yes by town",
		"Changes in risk":   "+50.0",
		"In plain words":    "other things being equal",
		"Weights":           "2.197",
		"Tests":             "Does each feature matter?",
		"Fit":               "Deviance",
		"Each row":          "Click one to see it",
		"Equation":          "score =",
	} {
		u.Click(label)
		u.Sees(words)
		u.SeesNo("What was found")
		u.Click("Summary")
	}
	u.Click("Odds ratios")
	u.Press(fyne.KeyDown)
	u.Sees("with 95% confidence intervals")
}

func TestSectionsComeAndGoWithTheModel(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	retrain(u, func(s *model.Spec) { s.Penalty = model.Ridge })
	u.Click("The penalty")
	u.Sees("Choosing the penalty", "Weights as the penalty grows")
	retrain(u, func(s *model.Spec) { s.Penalty = "" })
	u.Sees("What was found")
	u.SeesNo("The penalty")
	u.Menu("Open a sample", "Four pets")
	u.Click("Don't save", "Results")
	u.Sees("Given weights.", "Weights")
	u.SeesNo("Nothing to check", "Changes in risk", "Each row")
}

func TestAnEffectPlotIsSplitByAGroup(t *testing.T) {
	u := trainedOn(t, testkit.MadeUp(1, 300, 2, 1))
	u.Click("Effect plots")
	u.Choose("Feature", "x2")
	u.Choose("By", "group")
	u.Sees("by x2 and group")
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

func TestTheEquationIsCopiedWhole(t *testing.T) {
	u := trainedOn(t, testkit.MadeUp(1, 600, 30, 1))
	retrain(u, func(s *model.Spec) {
		s.Target = "y"
		s.Features = testkit.Numbers(30)
	})
	u.Click("Equation")
	u.Click("Copy")
	if copied := u.Copied(); !strings.Contains(copied, "× x30") || strings.Contains(copied, "more terms") {
		t.Errorf("copied %q", copied)
	}
}

func rowsPlot(u *apptest.User) *widgets.Plot {
	return apptest.After[*widgets.Plot](u, "Show")
}

func TestTheRowsPlotKeepsItsChoiceFromModelToModel(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	u.Click("Each row")
	u.Choose("Show", "Leverage")
	retrain(u, func(s *model.Spec) { s.References = map[string]string{"town": "B"} })
	rows := rowsPlot(u).Figure().(plotting.Rows)
	if rows.Measure != plotting.Leverage || rows.Fit != u.Work.Study().Fit {
		t.Errorf("the plot shows %s, or an old fit", rows.Measure)
	}
}

func TestAPointTellsOfItsRowAndLeadsToIt(t *testing.T) {
	u := trainedOn(t, apptest.Towns)
	u.Click("Each row")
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
	u.SeesNo("Each point is a training row")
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
	u.Click("Forest plot")
	forest := apptest.After[*widgets.Plot](u, "")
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
