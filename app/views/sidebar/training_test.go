package sidebar_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/app/apptest"
	"logitlab/model"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

func TestCancellingKeepsTheModelAndChangesMarkItStale(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Cats and dogs", "Train", "Options", "The solver")
	before := u.Work.Model()
	u.Choose("Solver", "Stochastic")
	u.Fill("Learning rate", "fast")
	u.Press(fyne.KeyReturn)
	u.Sees("Out of date", "Learning rate: “fast” is not a number")
	u.Fill("Learning rate", "1e-9")
	u.Fill("Iterations", "1,000,000,000")
	u.Tap("Train")
	u.WaitFor("a live cost", func() bool { return strings.Contains(u.Screen(), " at iteration ") })
	u.Click("Cancel")
	u.Sees("converged in")
	if u.Work.Model() != before {
		t.Error("the model was lost")
	}
	for range 3 {
		u.Menu("Undo")
	}
	u.SeesNo("Out of date")
}

func TestSurveyWeightsAreChosenUnderOptions(t *testing.T) {
	u := apptest.NewUser(t)
	u.Work.Open(testkit.File(t, "survey.csv", testkit.MadeUp(1, 200, 2, 1)))
	u.Settle()
	u.Work.EditSpec(func(s *model.Spec) { s.DropFeatures("grade") })
	u.Click("Options", "The rows")
	u.Sees("No survey weights")
	u.Choose("Survey", "count")
	u.Click("Train", "Results")
	u.Click("Odds ratios")
	u.Sees("from sandwich errors")
	if m := u.Work.Model(); !m.IsSampled() || m.Inputs[len(m.Inputs)-1].Name == "count" {
		t.Errorf("the model has the roles %v and the inputs %v", m.Roles, m.Inputs)
	}
}

func TestTrainingMovesNoControl(t *testing.T) {
	u := apptest.NewUser(t)
	u.Click("Penguins")
	places := func() (all []fyne.Position) {
		target, features := apptest.After[*widgets.Picker](u, "Target"), apptest.After[*widgets.List](u, "")
		for _, control := range []fyne.CanvasObject{target, features} {
			all = append(all, fyne.CurrentApp().Driver().AbsolutePositionForObject(control))
		}
		return all
	}
	before := places()
	u.Click("Train")
	u.Sees("left out")
	list := apptest.After[*widgets.List](u, "")
	after, size := places(), list.Size()
	u.Tap("Train")
	u.Sees("Cancel")
	if during := places(); !slices.Equal(before, after) || !slices.Equal(before, during) || list.Size() != size {
		t.Errorf("the controls were at %v, then %v and %v", before, after, during)
	}
}
