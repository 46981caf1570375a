package plotting_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/study"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

var screen = plotting.Page{Palette: plotting.Light, Width: 420, Height: 300, Density: 1}

func boundaryOf(t testing.TB, fit *model.Fit, view plotting.View) plotting.Boundary {
	cloud, err := explain.CloudOfFit(t.Context(), fit)
	testkit.Check(t, err)
	return plotting.Boundary{Model: fit.Model, Cloud: cloud, Case: fit.Typical(), Cutoff: 0.5, View: view, Band: true, Mistakes: true, LeastSquares: true}
}

func figuresOf(t *testing.T, s *study.Study) []plotting.Figure {
	slice := boundaryOf(t, s.Fit, plotting.View{X: 0, Y: 1})
	figures := []plotting.Figure{
		slice,
		plotting.NewForest(s.Ratios()),
		plotting.Cost{Run: plotting.Run{Steps: s.Fit.Trace}, LogX: true, LogY: true},
		plotting.Rows{Fit: s.Fit, Diagnostics: s.Diagnostics, Measure: plotting.Residuals},
	}
	for _, slice.View = range []plotting.View{{X: 2, Y: 0}, {X: 2, Y: plotting.Probability}, {Y: plotting.Probability}, {Y: 1, Projected: plotting.CanProject(slice.Cloud)}} {
		figures = append(figures, slice)
	}
	for _, curve := range plotting.Curves {
		figures = append(figures, plotting.Evaluation{Assessment: s.Headline(), Curve: curve, Cutoff: 0.5})
	}
	if path := s.Fit.Path; path != nil {
		figures = append(figures, plotting.Validation{LambdaPath: path}, plotting.Path{LambdaPath: path})
	}
	return figures
}

// marksOf returns the places between the axes that have a strong colour. Only data is drawn so: the grid, the guides
// and the shading are grey or pale, and the legend lies outside.
func marksOf(picture *plotting.Picture) (marks []plotting.Spot) {
	const strong = 90
	size := picture.Image.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			c := picture.Image.RGBAAt(x, y)
			if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < strong {
				continue
			}
			spot := picture.At((float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y))
			if spot.Inside() {
				marks = append(marks, spot)
			}
		}
	}
	return marks
}

// isDrawn asks for at least as much as the smallest dot.
func isDrawn(picture *plotting.Picture) bool { return len(marksOf(picture)) >= 12 }

func TestBareAxesWithALegendDoNotCountAsDrawn(t *testing.T) {
	bare := plotting.Cost{Run: plotting.Run{Name: "this run"}, Earlier: []plotting.Run{{Name: "another"}}}
	for _, figure := range []plotting.Figure{bare, plotting.NewForest(nil)} {
		if isDrawn(screen.Render(figure)) {
			t.Errorf("an empty %T has marks", figure)
		}
	}
}

func TestEveryFigureOfEveryModelIsDrawnAndSaved(t *testing.T) {
	data := testkit.Table(t, strings.ReplaceAll(testkit.MadeUp(1, 120, 2, 1), "north", "</svg>&\x07北"))
	for _, spec := range []model.Spec{{Target: "y", Degree: 2}, {Target: "y", Penalty: model.Lasso}, {Target: "grade"}, {Target: "grade", Ordinal: true}} {
		spec.Features = testkit.Numbers(2, "group")
		for _, figure := range figuresOf(t, testkit.Study(t, data, spec)) {
			var svg bytes.Buffer
			testkit.Check(t, screen.WriteSVG(&svg, figure))
			decoder, err := xml.NewDecoder(&svg), error(nil)
			for err == nil {
				_, err = decoder.Token()
			}
			if !errors.Is(err, io.EOF) || !isDrawn(screen.Render(figure)) {
				t.Errorf("%T of %+v is blank, or its SVG is broken: %v", figure, spec, err)
			}
		}
	}
}

func TestTheShadingFollowsTheModelAndAClickFindsItsCase(t *testing.T) {
	fit := testkit.Fit(t, testkit.Sample(t, "rings.csv"), model.Spec{Target: "ring", Features: []string{"x", "y"}, Degree: 2})
	figure := plotting.Boundary{Model: fit.Model, Case: fit.Typical(), Unmarked: true, Cutoff: 0.5, View: plotting.View{Y: 1}}
	picture, checked := screen.Render(figure), 0
	for x := 0; x < 420; x += 13 {
		for y := 0; y < 300; y += 13 {
			spot := picture.At(float64(x)/420, float64(y)/300)
			values, inside := figure.CaseAt(spot)
			if p := fit.PredictCases(values).Probability(0, 1); inside && math.Abs(p-0.5) > 0.4 && math.Abs(spot.Across-0.5) < 0.48 && math.Abs(spot.Up-0.5) < 0.48 {
				if colour := picture.Image.RGBAAt(x, y); colour.R > colour.B != (p > 0.5) {
					t.Errorf("at %v the probability is %v but the colour %v", values, p, colour)
				}
				checked++
			}
		}
	}
	if checked < 200 {
		t.Errorf("only %d places were checked", checked)
	}
}

// Each of these makes gonum/plot panic or hang if it is left to choose the ranges.
func TestAwkwardRangesAreDrawn(t *testing.T) {
	for _, c := range []struct {
		costs []float64
		// A log scale has no place for iteration 0, or for a cost of 0.
		shows, showsOnLogScales bool
	}{
		{nil, false, false},
		{[]float64{math.Ln2}, true, false},
		{[]float64{0, 0}, true, false},
		{[]float64{1, 1, 1}, true, true},
		{[]float64{1, math.NaN(), 2}, true, true},
		{[]float64{1, 1e308, math.Inf(1)}, true, false},
		{[]float64{1e-320, 2e-320}, true, false},
	} {
		figure := costOf(c.costs...)
		if isDrawn(screen.Render(figure)) != c.shows {
			t.Errorf("%v should have marks: %v", c.costs, c.shows)
		}
		figure.LogX, figure.LogY = true, true
		if drawn := isDrawn(screen.Render(figure)); c.showsOnLogScales && !drawn {
			t.Errorf("%v has no marks on log scales", c.costs)
		}
	}
}

func BenchmarkBoundary(b *testing.B) {
	fit := testkit.Fit(b, testkit.Table(b, testkit.MadeUp(1, 1_000_000, 3, 1)), model.Spec{Target: "y", Features: testkit.Numbers(3)})
	figure, page := boundaryOf(b, fit, plotting.View{Y: 1}), plotting.Page{Palette: plotting.Light, Width: 640, Height: 400, Density: 1}
	for figure.Mistakes = false; b.Loop(); {
		page.Render(figure)
	}
}
