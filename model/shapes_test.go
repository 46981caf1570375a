package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// shapedByHand has the numbers x and z, each with the median 12, beside the columns that their shapes make.
func shapedByHand(t *testing.T) *table.Table {
	const header = "x,z,v,group,logx,over,half,y,grade"
	return testkit.Drawn(t, 1, header, 400, func(row int, random *rand.Rand) []any {
		x, z, v := float64(2+row%20), 2+row/20, 50+random.NormFloat64()
		group := []string{"a", "b", "c"}[random.IntN(3)]
		half := []string{"low", "up"}[min(1, z/12)]
		score := math.Log(x/10) + float64(z/12) - 0.5
		return []any{x, z, v, group, math.Log(x), max(0, x-12), half,
			testkit.Grade(random, score, 2), testkit.Grade(random, score, 3)}
	})
}

func shaped(spec model.Spec) model.Spec {
	spec.Features = []string{"x", "z", "v", "group"}
	spec.Shapes = map[string]design.Shape{"x": testkit.Bent, "z": testkit.Halved}
	spec.Interactions = [][]string{{"x", "v"}, {"x", "z"}, {"z", "group"}}
	return spec
}

// Expected values: the same model on columns that were worked out by hand.
func TestAShapeIsTheSameAsItsColumns(t *testing.T) {
	data := shapedByHand(t)
	for _, spec := range []model.Spec{
		{Target: "y"},
		{Target: "y", Penalty: model.Ridge, Lambda: 0.01},
		{Target: "grade"},
		{Target: "grade", Ordinal: true},
	} {
		got := testkit.Fit(t, data, shaped(spec)).Coefficients()
		spec.Features = []string{"logx", "over", "half", "v", "group"}
		spec.Interactions = [][]string{
			{"logx", "v"}, {"over", "v"}, {"logx", "half"}, {"over", "half"}, {"half", "group"},
		}
		want := testkit.Fit(t, data, spec).Coefficients()
		if len(got) != len(want) {
			t.Fatalf("got %d coefficients, want %d", len(got), len(want))
		}
		for i, c := range got {
			testkit.Near(t, c.Name, c.Estimate, want[i].Estimate, 1e-7)
			if spec.Penalty == "" {
				testkit.Near(t, "the error of "+c.Name, c.Error, want[i].Error, 1e-6)
			}
		}
	}
}

func TestAShapeNamesItsTermsAndIsTestedWhole(t *testing.T) {
	s := testkit.Study(t, shapedByHand(t), shaped(model.Spec{Target: "y"}))
	var names, tests []string
	for _, c := range s.Coefficients[1:4] {
		names = append(names, c.Term+" | "+c.Label)
	}
	for _, term := range s.Terms {
		tests = append(tests, fmt.Sprint(term.Term, " ", term.DF))
	}
	if want := []string{"bent(x) | bent(x)", "bent(x)' | bent(x)'", "z=up | z: up vs low"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	want := []string{"bent(x) 2", "z 1", "v 1", "group 2", "bent(x):v 2", "bent(x):z 2", "z:group 2"}
	if !slices.Equal(tests, want) {
		t.Errorf("got %q, want %q", tests, want)
	}
}

func TestAShapeIsLearnedAgainInEachFold(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 6000, 2, 1))
	spec := model.Spec{Target: "y", Features: testkit.Numbers(2), Shapes: map[string]design.Shape{"x1": testkit.Halved}}
	fit := testkit.Fit(t, data, spec)
	for _, fold := range model.SplitEvenly(fit.Dataset.Observations, 2, 3, 0) {
		refit, err := fit.Refit(t.Context(), model.Subset{Fold: &fold})
		testkit.Check(t, err)
		var numbers []float64
		rest := fold.Rest()
		for i := range rest.Len() {
			numbers = append(numbers, data.Columns[0].Numbers[rest.Rows.At(i)])
		}
		knot := reflect.ValueOf(refit.Terms[0][0].Basis).FieldByName("Knot").Float()
		testkit.Near(t, "the knot", knot, testkit.Knot(numbers), 0)
	}
}

func TestAShapeFollowsItsColumnAndIsRefusedWhereItCannotWork(t *testing.T) {
	spec := model.Spec{Target: "y", Features: []string{"x1", "group"}}
	spec.Shapes = map[string]design.Shape{"x1": testkit.Bent}
	renamed := spec.Renamed(func(name string) string { return name + "!" })
	if renamed.Shapes["x1!"].Key != testkit.Bent.Key || len(spec.Shapes) != 1 {
		t.Errorf("the shapes are %v, and were %v", renamed.Shapes, spec.Shapes)
	}
	data := testkit.Table(t, testkit.MadeUp(1, 100, 1, 1))
	for cause, shapes := range map[string]map[string]design.Shape{
		"no logarithm":  spec.Shapes,
		"is a category": {"group": testkit.Halved},
		"no shape":      {"x1": {Key: "wavy"}},
	} {
		spec.Shapes = shapes
		_, err := model.Train(t.Context(), data, spec, nil)
		testkit.Refuses(t, err, cause)
	}
}
