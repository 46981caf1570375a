package plotting_test

import (
	"math"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

func ratesOf(t *testing.T, rows string, spec model.Spec, class int) plotting.Rates {
	spec.Target, spec.Features, spec.Weights = "y", []string{"x"}, "n"
	cohort, err := model.NewCohort(t.Context(), testkit.Table(t, "x,y,n\n"+rows), spec)
	testkit.Check(t, err)
	ranked, err := describe.Rank(t.Context(), cohort)
	testkit.Check(t, err)
	return plotting.Rates{Association: ranked[0], Outcome: cohort.Outcome, Class: class}
}

// reachOf returns how far the marks of a row, counted from the bottom, reach to the left and to the right.
func reachOf(figure plotting.Figure, row float64) (from, to float64) {
	from = math.Inf(1)
	for _, mark := range marksOf(screen.Render(figure)) {
		if math.Abs(mark.Y-row) < 0.5 {
			from = min(from, mark.X)
			to = max(to, mark.X)
		}
	}
	return from, to
}

// Expected values: R's prop.test(10, 40, correct = FALSE), and its mirror image.
func TestRatesDrawEachIntervalBesideItsCounts(t *testing.T) {
	rates := ratesOf(t, "A,no,30\nA,yes,10\nB,no,10\nB,yes,30\n", model.Spec{}, 1)
	for row, want := range [][2]float64{{0.598, 0.858}, {0.142, 0.402}} {
		from, to := reachOf(rates, float64(row))
		testkit.Near(t, "the interval's start", from, want[0], 0.01)
		testkit.Near(t, "its end", to, want[1], 0.01)
	}
	var svg strings.Builder
	testkit.Check(t, screen.WriteSVG(&svg, rates))
	for _, words := range []string{"25.0%", "10/40", "overall 50.0%", "Share of yes"} {
		if !strings.Contains(svg.String(), words) {
			t.Errorf("the plot does not say %s", words)
		}
	}
}

func TestSharesOfOrderedClassesDeepenAlongTheBar(t *testing.T) {
	rates := ratesOf(t, "A,1,6\nA,2,0\nA,3,4\nB,2,10\n", model.Spec{Ordinal: true}, plotting.AllClasses)
	from, to := reachOf(rates, 1) // the lowest class is too pale to count as a mark
	testkit.Near(t, "the highest class's start", from, 0.6, 0.01)
	testkit.Near(t, "its end", to, 1, 0.01)
}
