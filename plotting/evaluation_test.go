package plotting_test

import (
	"math"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

// twoGroups has the probabilities 20% and 80%, which are right.
func twoGroups(t *testing.T) *assess.Assessment {
	data := testkit.Table(t, "x,n,y\n0,800,no\n0,200,yes\n1,200,no\n1,800,yes\n")
	return testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x"}, Weights: "n"}).Training
}

func passesThrough(figure plotting.Figure, x, y float64) bool {
	picture := screen.Render(figure)
	return slices.ContainsFunc(marksOf(picture), func(spot plotting.Spot) bool {
		return math.Hypot(spot.Across-picture.X.Share(x), spot.Up-picture.Y.Share(y)) < 0.015
	})
}

// Expected values: worked by hand.
func TestCurvesPassThroughTheirPoints(t *testing.T) {
	a := twoGroups(t)
	decision := plotting.Evaluation{Assessment: a, Curve: plotting.Decision}
	calibration := plotting.Evaluation{Assessment: a, Curve: plotting.Calibration}
	rivals := plotting.RivalCurves{Names: []string{"one"}, Outlines: [][]assess.Operating{a.ByClass[0].Outline}}
	for name, c := range map[string]struct {
		figure plotting.Figure
		x, y   float64
	}{
		"treating by the model": {decision, 0.5, 30},
		"treating all":          {decision, 0.4, 100.0 / 6},
		"calibration":           {calibration, 0.5, 0.5},
		"a rival":               {rivals, 0.2, 0.8},
	} {
		if !passesThrough(c.figure, c.x, c.y) || passesThrough(c.figure, c.x, 0.7*c.y) {
			t.Errorf("%s is not at %v, %v", name, c.x, c.y)
		}
	}
}

func TestTheConfusionMatrixHasTheFirstTrueClassOnTop(t *testing.T) {
	matrix := plotting.ConfusionMatrix{
		Classes: []string{"a", "b", "c"},
		Counts:  [][]float64{{0, 0, 9}, {0, 0, 0}, {0, 0, 0}},
	}
	marks := marksOf(screen.Render(matrix))
	if len(marks) == 0 {
		t.Fatal("nothing is drawn")
	}
	spot := marks[len(marks)/2]
	want := []string{"Truly a, taken for c", "9 of 9 (100.0%)"}
	if tip := matrix.Tip(spot); !slices.Equal(tip, want) || min(spot.Across, spot.Up) < 0.66 {
		t.Errorf("the cell at %+v says %q", spot, tip)
	}
}

func TestEachSubgroupIsDrawnAtItsFigure(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 400, 1, 1))
	for _, target := range []string{"y", "grade"} {
		held := testkit.Study(t, data, model.Spec{Target: target, Features: []string{"x1"}}).HeldOut
		held, err := held.By(t.Context(), "group")
		testkit.Check(t, err)
		first := held.Grouping.Groups[0].Summary(0.5)
		value := first.Accuracy
		if held.HasOneProbability() {
			value = first.AUC
		}
		if !passesThrough(plotting.Subgroups{Grouping: held.Grouping, All: held}, float64(value), 3) {
			t.Errorf("for %s, the first subgroup is not on top at %v", target, value)
		}
	}
}
