package plotting_test

import (
	"math"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/design"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

func binsOf(t *testing.T, rows string) plotting.Bins {
	data := testkit.Table(t, "x,y,n\n"+rows)
	binner, err := describe.NewBinner(t.Context(), data, model.Spec{Target: "y", Weights: "n"}, data.Columns[0])
	testkit.Check(t, err)
	binning, err := binner.Bin(t.Context(), design.Bins{Cuts: []float64{5}, Special: []float64{-99}})
	testkit.Check(t, err)
	return plotting.Bins{Binning: binning, Cuts: binning.Bins.Cuts}
}

func TestBinsDrawAStepAtEachRateAndTellOfSpecialValues(t *testing.T) {
	const rows = "0,no,30\n0,yes,10\n10,no,10\n10,yes,30\n-99,no,4\n-99,yes,1\n"
	bins := binsOf(t, rows)
	steps := 0
	for _, mark := range marksOf(screen.Render(bins)) {
		if math.Abs(math.Abs(mark.X-5)-2.5) < 1 {
			testkit.Near(t, "the step", mark.Y, 0.5+math.Copysign(0.25, mark.X-5), 0.01)
			steps++
		}
	}
	if steps == 0 {
		t.Error("no step is drawn")
	}
	for words, figure := range map[string]plotting.Bins{
		"At -99: 20.0% of 5.": bins,
		"At -99: 5 cases.":    binsOf(t, rows+"10,unsure,9\n"),
	} {
		var svg strings.Builder
		testkit.Check(t, screen.WriteSVG(&svg, figure))
		if !strings.Contains(svg.String(), words) {
			t.Errorf("the plot does not say %s", words)
		}
	}
}
