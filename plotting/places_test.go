package plotting_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/solve"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

func costOf(costs ...float64) plotting.Cost {
	var figure plotting.Cost
	for i, cost := range costs {
		figure.Steps = append(figure.Steps, solve.Step{Iteration: i, Loss: cost})
	}
	return figure
}

func TestTheCostsLieOnTheirLineAndAClickFindsTheNearestStep(t *testing.T) {
	figure := costOf(1, 0.75, 0.5, 0.25)
	marks := marksOf(screen.Render(figure))
	if len(marks) < 400 {
		t.Fatalf("the line has %d pixels", len(marks))
	}
	for _, mark := range marks {
		testkit.Near(t, "a mark's distance from the line", mark.Y-(1-mark.X/4), 0, 0.03)
		if step := figure.StepAt(mark); math.Abs(float64(step)-mark.X) > 0.5 {
			t.Fatalf("a click at iteration %v finds step %d", mark.X, step)
		}
	}
}

func TestEachLevelsBarIsAsLongAsItsCount(t *testing.T) {
	data := testkit.Table(t, "town,y\n"+strings.Repeat("Ayr,1\nAyr,0\nAyr,1\nBude,0\n", 10))
	var longest [2]float64
	for _, mark := range marksOf(screen.Render(plotting.Histogram{Column: data.Columns[0]})) {
		bar := int(math.Round(mark.Y))
		longest[bar] = max(longest[bar], mark.X)
	}
	if math.Round(longest[1]) != 30 || math.Round(longest[0]) != 10 {
		t.Errorf("from the bottom, the bars reach %v", longest)
	}
}

// Expected values: the odds ratio is 9, and its limits are exp(ln 9 ± 1.96 × √(2/10 + 2/30)), or 3.27 and 24.8.
func TestTheForestSpansTheInterval(t *testing.T) {
	rows := strings.Repeat("A,yes\nA,no\nA,no\nA,no\nB,yes\nB,yes\nB,yes\nB,no\n", 10)
	s := testkit.Study(t, testkit.Table(t, "town,y\n"+rows), model.Spec{Target: "y", Features: []string{"town"}})
	low, high := math.Inf(1), 0.0
	for _, mark := range marksOf(screen.Render(plotting.NewForest(s.Ratios()))) {
		low, high = min(low, mark.X), max(high, mark.X)
	}
	if math.Abs(low/3.27-1) > 0.03 || math.Abs(high/24.8-1) > 0.03 {
		t.Errorf("the interval is drawn from %v to %v", low, high)
	}
}

func TestEachRowIsDrawnWhereItLies(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 20, 2, 1))
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(2)})
	figure := boundaryOf(t, fit, plotting.View{Y: 1})
	figure.Mistakes, figure.Unmarked = false, true
	picture := screen.Render(figure)
	marks := marksOf(picture)
	for row := range data.Rows {
		across := picture.X.Share(data.Columns[0].Numbers[row])
		up := picture.Y.Share(data.Columns[1].Numbers[row])
		isHere := func(mark plotting.Spot) bool {
			return mark.Point == row && math.Hypot(mark.Across-across, mark.Up-up) < 0.01
		}
		if !slices.ContainsFunc(marks, isHere) {
			t.Errorf("row %d has no mark that leads to it", row+1)
		}
	}
}
