package design_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model/design"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// learnAlone learns a basis for a table's first column.
func learnAlone(t *testing.T, data *table.Table, basis design.Basis, seen design.Observations) design.Data {
	t.Helper()
	return learn(t, design.Plan{Columns: data.Columns[:1], Terms: []design.Term{{{Basis: basis}}}}, seen)
}

func columnOf(t *testing.T, cells string) *table.Table {
	return testkit.Table(t, "x\n"+strings.ReplaceAll(cells, " ", "\n")+"\n")
}

func slotNames(data design.Data) (names []string) {
	for _, slot := range data.Slots[1:] {
		names = append(names, slot.Name)
	}
	return names
}

// Expected values: R's quantile(rep(c(1, 2, 4, 8, 16), c(1, 3, 2, 4, 1)), c(0.05, 0.35, 0.65, 0.95)).
func TestKnotsCountIndividuals(t *testing.T) {
	data := columnOf(t, "1 2 4 8 16")
	seen := everyRow(data)
	seen.Weights = []float64{1, 3, 2, 4, 1}
	knots := learnAlone(t, data, design.Spline{}, seen).Terms[0][0].Basis.(design.Spline).Knots
	for i, want := range []float64{1.5, 3, 8, 12} {
		testkit.Near(t, "a knot", knots[i], want, 1e-12)
	}
}

func TestASplineCopesWithFewValues(t *testing.T) {
	for cells, want := range map[string][]string{
		strings.Repeat("0 ", 100) + "1 2 3": {"x", "x'", "x''"},
		strings.Repeat("0 ", 100) + "1 2":   {"x", "x'"},
		"5 7 5 7":                           {"x"},
	} {
		data := columnOf(t, cells)
		if got := slotNames(learnAlone(t, data, design.Spline{}, everyRow(data))); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoBinIsLeftEmpty(t *testing.T) {
	data := columnOf(t, "-1 5 10 12 40 45")
	for want, bins := range map[string]design.Bins{
		"x=-1, x=under 10, x=10 to under 30, x=30 and over": {
			Cuts:    []float64{30, 0, 10, 20, 99},
			Special: []float64{-1, 7},
		},
		"x=5, x=any other value": {Cuts: []float64{99}, Special: []float64{5}},
	} {
		if got := strings.Join(slotNames(learnAlone(t, data, bins, everyRow(data))), ", "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// Expected values: the steps that the rows were drawn with.
func TestChosenCutsFindTheSteps(t *testing.T) {
	var seen design.Observations
	data := testkit.Drawn(t, 1, "x", 4000, func(_ int, random *rand.Rand) []any {
		x := math.Round(random.Float64()*900) / 10
		score := []float64{-3, 3, 0}[min(2, int(x/30))]
		seen.Classes = append(seen.Classes, int32(testkit.Grade(random, score, 2)))
		return []any{x}
	})
	seen.Rows.To = data.Rows
	for monotone, want := range map[bool][]float64{false: {30, 60}, true: {30}} {
		got := learnAlone(t, data, design.Bins{Monotone: monotone}, seen).Terms[0][0].Basis.(design.Bins)
		if len(got.Cuts) != len(want) || !got.FromTarget {
			t.Fatalf("got %+v, want the cuts %v", got, want)
		}
		for i, cut := range got.Cuts {
			testkit.Near(t, "a cut", cut, want[i], 0.02)
		}
	}
}

func TestLevelsArePooledByTheTrainingRowsAlone(t *testing.T) {
	data := columnOf(t, "a a a b b c d d d b b")
	all := everyRow(data)
	plan := design.Plan{Columns: data.Columns, Terms: []design.Term{{{Basis: design.Pooled{Fewest: 3}}}}}
	for reference, want := range map[string][]string{"": {"a", "d", "(other)"}, "c": {"a", "c", "d", "(other)"}} {
		plan.References = map[string]string{"x": reference}
		learned, err := design.Learn(t.Context(), plan, all.Part(0, 9), all)
		testkit.Check(t, err)
		in := learned.Inputs[0]
		if !slices.Equal(in.Levels, want) || learned.Frame[0].Level(10) != *in.OtherLevel {
			t.Errorf("got %+v, want the levels %q", in, want)
		}
	}
}

func TestABasisFromAFileIsChecked(t *testing.T) {
	number := design.Input{Name: "x", Kind: table.Number, Min: 1, Max: 2}
	for cause, basis := range map[string]design.Basis{
		"knots of x":       design.Spline{Knots: []float64{1, 1, 2}},
		"bins of x":        design.Bins{Cuts: []float64{2, 1}},
		"limit of 60 bins": design.Bins{Cuts: make([]float64, 60)},
	} {
		testkit.Refuses(t, basis.Check(&number), cause)
	}
	testkit.Refuses(t, design.Log{}.Check(&design.Input{Name: "x", Kind: table.Date, Min: 1}), "no logarithm")
}

// Expected values: the heights, joined by hand.
func TestAPolylineJoinsItsWeightsAndIsLevelBeyond(t *testing.T) {
	line, heights := design.Polyline{Knots: []float64{0, 2, 10}}, []float64{1, 5, -3}
	for x, want := range map[float64]float64{-7: 1, 0: 1, 1: 3, 2: 5, 8: -1, 10: -3, 1e9: -3} {
		sum := 0.0
		for knot, height := range heights {
			sum += height * line.Values(make([]float64, 1), []float64{x}, knot)[0]
		}
		testkit.Near(t, "the sum of the columns", sum, want, 1e-15)
		testkit.Near(t, "the height", line.At(heights, x), want, 1e-15)
	}
}
