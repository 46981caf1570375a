package plotting_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/effect"
	"logitlab/model/study"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

func twoTowns(t *testing.T) *study.Study {
	rows := strings.Repeat("A,yes\nA,no\nA,no\nA,no\nB,yes\nB,yes\nB,yes\nB,no\n", 10)
	return testkit.Study(t, testkit.Table(t, "town,y\n"+rows), model.Spec{Target: "y", Features: []string{"town"}})
}

// extent returns the least and the greatest of a coordinate of a figure's marks.
func extent(figure plotting.Figure, of func(plotting.Spot) float64) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, mark := range marksOf(screen.Render(figure)) {
		low, high = min(low, of(mark)), max(high, of(mark))
	}
	return low, high
}

func across(spot plotting.Spot) float64 { return spot.X }

func up(spot plotting.Spot) float64 { return spot.Y }

// Expected values: the logit interval of 10 in 40, and of 30 in 40.
func TestAnEffectPlotDrawsEachLevelsInterval(t *testing.T) {
	low, high := extent(plotting.NewProbabilityEffect(twoTowns(t).Probe(), 0, effect.NoInput, 1), up)
	testkit.Near(t, "the lowest limit", low, 0.140, 0.01)
	testkit.Near(t, "the highest", high, 0.860, 0.01)
}

func TestABarIsAsLongAsItsImportance(t *testing.T) {
	bars := plotting.Importance{
		{Feature: "a", Points: 12, P: 0.01, Clear: true},
		{Feature: "b", Points: 3, P: 0.01, Clear: true},
	}
	_, longest := extent(bars, across)
	testkit.Near(t, "the longest bar", longest, 12, 0.02)
}

func TestACurveOfOddsRatiosSpansTheModelsOwn(t *testing.T) {
	spec := model.Spec{Target: "y", Features: []string{"x1", "group"}, Penalty: model.Ridge, Lambda: 0.001}
	spec.Interactions = [][]string{{"x1", "group"}}
	spec.SetShape("x1", design.Spline{Count: 3})
	probe := testkit.Study(t, testkit.Table(t, testkit.MadeUp(1, 800, 1, 1)), spec).Probe()
	curves, err := probe.RatioCurves(t.Context(), 0, 1, 0)
	testkit.Check(t, err)
	want := 0.0
	for _, line := range curves.Lines {
		want = max(want, slices.Max(line.Value))
	}
	_, got := extent(plotting.NewRatioEffect(probe, 0, 1, 0), up)
	testkit.Near(t, "the highest ratio", got/want, 1, 0.08)
}

func TestAWildIntervalDoesNotSqueezeTheForest(t *testing.T) {
	ratios := []effect.OddsRatio{
		{Change: effect.Change{Feature: "a", Per: "1"}, Ratio: effect.Ratio{Value: 2, Low: 1.1, High: 1e30}},
		{Change: effect.Change{Feature: "b", Per: "1"}, Ratio: effect.Ratio{Value: 0.5, Low: 0, High: 0.9}},
	}
	low, high := extent(plotting.NewForest(ratios), across)
	if low < 0.005 || low > 0.02 || high < 50 || high > 200 {
		t.Errorf("the intervals are drawn from %v to %v", low, high)
	}
}
