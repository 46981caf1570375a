package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"logitlab/model"
	"logitlab/model/prepare"
	"logitlab/model/solve"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// withFarCell returns a table whose first row has a far x and the given class, and the same table without that row.
func withFarCell(t *testing.T, seed uint64, rows, classes int, far float64, class int) (all, near *table.Table) {
	all = testkit.Drawn(t, seed, "x,z,group,y", rows, func(row int, random *rand.Rand) []any {
		x, z := random.NormFloat64(), random.NormFloat64()
		y := testkit.Grade(random, x+z/2, classes)
		if row == 0 {
			x, y = far, class
		}
		return []any{x, z, []string{"a", "b"}[random.IntN(2)], y}
	})
	near, err := prepare.Apply(t.Context(), all, prepare.Step{Action: prepare.Exclude, Rows: []int{1}})
	testkit.Check(t, err)
	return all, near
}

func totalCost(fit *model.Fit) float64 { return fit.Training.Cost * fit.Problem.Total }

var farSpecs = map[string]struct {
	classes int
	spec    model.Spec
}{
	"binary":      {2, model.Spec{}},
	"interaction": {2, model.Spec{Interactions: [][]string{{"x", "group"}}}},
	"multinomial": {3, model.Spec{}},
	"ordinal":     {3, model.Spec{Ordinal: true}},
}

// Expected values: a row that is certain of its class adds nothing to the likelihood, so the fit is the one without it.
func TestAFarCellOnItsOwnSideChangesNothing(t *testing.T) {
	for name, c := range farSpecs {
		c.spec.Target, c.spec.Features = "y", []string{"x", "z", "group"}
		for seed, far := range []float64{99999, 999999999, 1e15, 1e30} {
			t.Run(fmt.Sprint(name, " ", far), func(t *testing.T) {
				all, near := withFarCell(t, uint64(seed), 300, c.classes, far, c.classes-1)
				got, want := testkit.Study(t, all, c.spec), testkit.Study(t, near, c.spec)
				if got.Model.Method != model.MaximumLikelihood || len(got.Coefficients) != len(want.Coefficients) {
					t.Fatalf("got %d coefficients by %s", len(got.Coefficients), got.Model.Method)
				}
				for i, c := range got.Coefficients {
					testkit.Near(t, c.Term, c.Estimate, float64(want.Coefficients[i].Estimate), 1e-6)
					testkit.Near(t, "the error of "+c.Term, c.Error, float64(want.Coefficients[i].Error), 1e-6)
				}
				testkit.Near(t, "the test of z", got.Terms[1].Chi2, float64(want.Terms[1].Chi2), 1e-5)
				testkit.Near(t, "the effect of x", got.Effects[0].Points, float64(want.Effects[0].Points), 0.01)
			})
		}
	}
}

// Expected values: such a row rules out any slope that the others would notice, and is then fitted at no cost.
func TestAFarCellOnTheWrongSideFlattensItsFeature(t *testing.T) {
	for _, name := range []string{"binary", "ordinal"} {
		c := farSpecs[name]
		for seed, far := range []float64{999999999, 1e12} {
			t.Run(fmt.Sprint(name, " ", far), func(t *testing.T) {
				all, near := withFarCell(t, uint64(seed), 300, c.classes, far, 0)
				c.spec.Target, c.spec.Features = "y", []string{"x", "z", "group"}
				got := testkit.Fit(t, all, c.spec)
				if got.Method != model.MaximumLikelihood || got.Training.Status != solve.Converged {
					t.Fatalf("%s %s", got.Method, got.Training.Status)
				}
				c.spec.Features = c.spec.Features[1:]
				testkit.Near(t, "the cost", totalCost(got), totalCost(testkit.Fit(t, near, c.spec)), 1e-7)
			})
		}
	}
}

// Each class has its own slope here, which such a row only keeps from being positive.
func TestAFarCellOfTheFirstClassCapsEverySlope(t *testing.T) {
	all, near := withFarCell(t, 0, 300, 3, 999999999, 0)
	got := testkit.Fit(t, all, model.Spec{Target: "y", Features: []string{"x", "z"}})
	flat := testkit.Fit(t, near, model.Spec{Target: "y", Features: []string{"z"}})
	if got.Training.Status != solve.Converged || totalCost(got) > totalCost(flat) {
		t.Errorf("%s at %v, where no slope gives %v", got.Training.Status, totalCost(got), totalCost(flat))
	}
	slopes := got.Coefficients()
	testkit.Near(t, "the greatest slope", max(slopes[1].Estimate, slopes[4].Estimate), 0, 1e-7)
}

func TestAFarCellDoesNotHideASquareOrSpoilFirth(t *testing.T) {
	all, near := withFarCell(t, 1, 1000, 2, 1e6, 1)
	spec := model.Spec{Target: "y", Features: []string{"x", "z"}, Degree: 2}
	curved := testkit.Fit(t, all, spec)
	if dropped, _ := curved.Redundant(); dropped != nil || curved.Training.Status != solve.Converged {
		t.Errorf("%s, without %v", curved.Training.Status, dropped)
	}
	spec.Degree = 0
	if totalCost(curved) > totalCost(testkit.Fit(t, near, spec))+1e-6 {
		t.Error("the curved model fits worse than the straight one")
	}
	spec.Penalty = model.FirthPenalty
	got, want := testkit.Fit(t, all, spec).Coefficients()[1], testkit.Fit(t, near, spec).Coefficients()[1]
	testkit.Near(t, "Firth's slope", got.Estimate, want.Estimate, 1e-6)
}

func TestSeparationIsStillFoundBesideAFarCell(t *testing.T) {
	data := testkit.Drawn(t, 1, "x,group,y", 600, func(row int, random *rand.Rand) []any {
		x := random.NormFloat64()
		switch {
		case row == 0:
			return []any{999999999, "common", 1}
		case row < 8:
			return []any{x, "rare", 1}
		}
		return []any{x, "common", testkit.Grade(random, x, 2)}
	})
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x", "group"}})
	if fit.Method != model.Firth || fmt.Sprint(fit.Training.Separation.Columns) != "[group]" {
		t.Fatalf("by %s, with the separation %+v", fit.Method, fit.Training.Separation)
	}
	if slope := fit.Coefficients()[1].Estimate; math.Abs(slope-1) > 0.3 {
		t.Errorf("the slope is %v, for a true 1", slope)
	}
}
