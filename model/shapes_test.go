package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

type bases = map[string]design.Basis

// shapedByHand has the numbers x and z and the category town, beside the columns that their shapes make.
func shapedByHand(t *testing.T) *table.Table {
	const header = "x,z,v,town,logx,half,pool,y,grade"
	return testkit.Drawn(t, 1, header, 400, func(row int, random *rand.Rand) []any {
		x, z, v := float64(2+row%20), 2+row/20, 50+random.NormFloat64()
		town := []string{"a", "b"}[random.IntN(2)]
		pool := town
		if random.IntN(3) == 0 {
			town, pool = fmt.Sprint("village ", random.IntN(30)), "c"
		}
		half := []string{"low", "up"}[min(1, z/12)]
		score := math.Log(x/10) + float64(z/12) - 0.5
		return []any{x, z, v, town, math.Log(x), half, pool,
			testkit.Grade(random, score, 2), testkit.Grade(random, score, 3)}
	})
}

func shaped(spec model.Spec) model.Spec {
	spec.Features = []string{"x", "z", "v", "town"}
	spec.Shapes = testkit.Shapes(bases{
		"x":    design.Log{},
		"z":    design.Bins{Cuts: []float64{12}},
		"town": design.Pooled{},
	})
	spec.Interactions = [][]string{{"x", "v"}, {"x", "z"}, {"z", "town"}}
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
		spec.Features = []string{"logx", "half", "v", "pool"}
		spec.Interactions = [][]string{{"logx", "v"}, {"logx", "half"}, {"half", "pool"}}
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
	for _, c := range s.Model.Coefficients()[1:6] {
		names = append(names, c.Name)
	}
	for _, term := range s.Terms {
		tests = append(tests, fmt.Sprint(term.Term, " ", term.DF))
	}
	if want := []string{"log(x)", "z=12 and over", "v", "town=b", "town=(other)"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	want := []string{"log(x) 1", "z 1", "v 1", "town 2", "log(x):v 1", "log(x):z 1", "z:town 2"}
	if !slices.Equal(tests, want) || s.Model.LearnedFromTarget() {
		t.Errorf("got %q, want %q", tests, want)
	}
}

// Expected values: testdata/shapes.R.
func TestASplineAgreesWithR(t *testing.T) {
	data := testkit.Sample(t, "penguins.csv")
	spec := model.Spec{Target: "sex", Features: []string{"bill_length_mm", "body_mass_g"}}
	spec.Shapes = testkit.Shapes(bases{"bill_length_mm": design.Spline{}, "body_mass_g": design.Log{}})
	s := testkit.Study(t, data, spec)
	for length, want := range map[float64]float64{
		20: -10.8134824255, 38: 0.501121681544, 45: -1.90965638626, 50: 0.574709056583, 1e6: 1.60395948610e6,
	} {
		score := s.Model.PredictCases(model.Case{length, 4000}).Scores[0][0]
		testkit.Near(t, fmt.Sprint("the score at ", length), score, want, 1e-8)
	}
	testkit.Near(t, "the test of a bend", *s.Terms[0].NonlinearChi2, 85.675244424, 1e-8)
	if s.Terms[0].DF != 3 || s.Terms[0].NonlinearDF != 2 || s.Terms[1].NonlinearChi2 != nil {
		t.Errorf("got the terms %+v", s.Terms)
	}
	if p := s.Model.PredictCases(model.Case{40, 0}).Probability(0, 1); !math.IsNaN(p) {
		t.Errorf("the logarithm of 0 gave the probability %v", p)
	}
	spec.Interactions = [][]string{spec.Features}
	crossed := testkit.Study(t, data, spec).Terms[0]
	testkit.Near(t, "the test of a bend in a product", *crossed.NonlinearChi2, 118.695338336, 1e-8)
}

func TestAShapeIsLearnedAgainInEachFold(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 6000, 2, 1))
	spec := model.Spec{Target: "y", Features: testkit.Numbers(2)}
	spec.SetShape("x1", design.Spline{Count: 3})
	fit := testkit.Fit(t, data, spec)
	for _, fold := range model.SplitEvenly(fit.Dataset.Observations, 2, 3, 0) {
		refit, err := fit.Refit(t.Context(), model.Subset{Fold: &fold})
		testkit.Check(t, err)
		var numbers []float64
		rest := fold.Rest()
		for i := range rest.Len() {
			numbers = append(numbers, data.Columns[0].Numbers[rest.Rows.At(i)])
		}
		median, err := kernel.Median(t.Context(), numbers, nil)
		testkit.Check(t, err)
		testkit.Near(t, "the middle knot", refit.Terms[0][0].Basis.(design.Spline).Knots[1], median, 1e-12)
	}
}

// noise has numbers x1 to x20 and categories c1 to c5, none of which bears on y.
func noise(t *testing.T) (data *table.Table, features []string) {
	features = testkit.Numbers(20, "c1", "c2", "c3", "c4", "c5")
	header := strings.Join(features, ",") + ",y"
	return testkit.Drawn(t, 1, header, 1500, func(_ int, random *rand.Rand) (cells []any) {
		for range 20 {
			cells = append(cells, random.IntN(1000))
		}
		for range 5 {
			cells = append(cells, fmt.Sprint("level ", int(15*random.ExpFloat64())))
		}
		return append(cells, random.IntN(2))
	}), features
}

func heldOutAUC(t *testing.T, fit *model.Fit) float64 {
	t.Helper()
	heldOut, err := assess.CrossValidate(t.Context(), fit, assess.Validation{}, func(float64) {})
	testkit.Check(t, err)
	return heldOut.ByClass[0].AUC
}

// An AUC on 1,500 rows of noise has a standard error of 0.015.
func TestChosenBinsAndPoolingFindNothingInNoise(t *testing.T) {
	data, features := noise(t)
	for basis, names := range map[design.Basis][]string{&design.Bins{}: features[:20], design.Pooled{}: features[20:]} {
		spec := model.Spec{Target: "y", Features: names}
		for _, name := range names {
			spec.SetShape(name, basis)
		}
		fit := testkit.Fit(t, data, spec)
		trained, err := assess.OnTraining(t.Context(), fit)
		testkit.Check(t, err)
		if auc := trained.ByClass[0].AUC; auc < 0.6 {
			t.Errorf("with an AUC of %v on the training rows, %s has nothing to leak", auc, basis.Key())
		}
		testkit.Near(t, "the held-out AUC of "+basis.Key(), heldOutAUC(t, fit), 0.5, 0.045)
		if fit.LearnedFromTarget() != (basis.Key() == "bins") {
			t.Errorf("%s is wrongly said to be learned from the target, or not to be", basis.Key())
		}
	}
}

func TestAShapeFollowsItsColumn(t *testing.T) {
	spec := model.Spec{Shapes: testkit.Shapes(bases{"x": design.Log{}, "z": design.Log{}, "town": design.Pooled{}})}
	renamed := spec.Renamed(func(name string) string { return name + "!" })
	if renamed.BasisOf("x!") != (design.Log{}) || spec.BasisOf("x") == nil {
		t.Errorf("the shapes are %v, and were %v", renamed.Shapes, spec.Shapes)
	}
	spec.Categorical = []string{"z"}
	spec.DropUnsuitedShapes(shapedByHand(t))
	want := testkit.Shapes(bases{"x": design.Log{}, "town": design.Pooled{}})
	if !reflect.DeepEqual(spec.Shapes, want) {
		t.Errorf("got %v, want %v", spec.Shapes, want)
	}
}

func TestAShapeIsRefusedWhereItCannotWork(t *testing.T) {
	spec := model.Spec{Target: "grade", Features: []string{"x1", "group"}}
	data := testkit.Table(t, testkit.MadeUp(1, 100, 1, 1))
	for cause, shapes := range map[string]map[string]design.Shape{
		"no logarithm":       testkit.Shapes(bases{"x1": design.Log{}}),
		"from 3 to 10 knots": testkit.Shapes(bases{"x1": design.Spline{Count: 2}}),
		"is a category":      testkit.Shapes(bases{"group": design.Spline{}}),
		"no levels to pool":  testkit.Shapes(bases{"x1": design.Pooled{}}),
		"have no order":      testkit.Shapes(bases{"x1": design.Bins{Monotone: true}}),
		"no shape":           {"x1": {Key: "wavy"}},
	} {
		spec.Shapes = shapes
		_, err := model.Train(t.Context(), data, spec, nil)
		testkit.Refuses(t, err, cause)
	}
}
