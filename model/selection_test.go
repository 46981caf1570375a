package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

var penguinMeasures = []string{"bill_length_mm", "bill_depth_mm", "flipper_length_mm"}

func stepsOf(fit *model.Fit) (terms []string) {
	for _, step := range fit.Training.Selection.Steps[1:] {
		terms = append(terms, step.Term)
	}
	return terms
}

// Expected values: R's step, in testdata/selection.R.
func TestSelectionTakesTheStepsThatRTakes(t *testing.T) {
	penguins := testkit.Sample(t, "penguins.csv")
	every := slices.Concat([]string{"island"}, penguinMeasures, []string{"body_mass_g", "species", "year"})
	products := [][]string{{"bill_depth_mm", "species"}, {"bill_length_mm", "body_mass_g"}}
	for name, c := range map[string]struct {
		spec   model.Spec
		steps  string
		values []float64
	}{
		"backward": {
			model.Spec{Target: "sex", Features: every, Interactions: products, Select: model.Backward},
			"island year flipper_length_mm bill_depth_mm:species",
			[]float64{144.138689814, 141.273925695, 139.510689853, 137.824262486, 137.488329581},
		},
		"forward": {
			model.Spec{
				Target: "sex", Features: every, Interactions: products,
				Select: model.Forward, Criterion: model.BIC, Keep: []string{"year"},
			},
			"body_mass_g bill_depth_mm",
			[]float64{473.225207332, 414.012099028, 187.163089918},
		},
		"multinomial": {
			model.Spec{Target: "island", Features: append(penguinMeasures, "sex", "year"), Select: model.Backward},
			"year",
			[]float64{434.824857792, 432.050297535},
		},
		"separated": {
			model.Spec{
				Target: "island", Positive: "Dream", Select: model.Backward,
				Features: []string{"species", "sex", "bill_length_mm", "year"},
			},
			"year sex bill_length_mm",
			[]float64{203.095276296, 201.257991946, 200.264909892, 199.430052977},
		},
	} {
		fit := testkit.Fit(t, penguins, c.spec)
		if got := strings.Join(stepsOf(fit), " "); got != c.steps {
			t.Fatalf("%s: the steps are %s", name, got)
		}
		for i, step := range fit.Training.Selection.Steps {
			testkit.Near(t, name, step.Value, c.values[i], 1e-7)
		}
		if fit.Training.RowsUsed != 333 || !fit.LearnedFromTarget() {
			t.Errorf("%s: %d rows, and marked %v", name, fit.Training.RowsUsed, fit.LearnedFromTarget())
		}
	}
}

// awkwardCandidates has long tails, rare values, a twin and a near twin, by which the curvature could mislead.
func awkwardCandidates(t *testing.T, seed uint64) (*table.Table, []string) {
	const header = "a,near,twin,tail,rare,town,noise,count,y,grade"
	data := testkit.Drawn(t, seed, header, 80+60*int(seed%5), func(_ int, random *rand.Rand) []any {
		a, tail := random.NormFloat64(), math.Exp(2*random.NormFloat64())
		rare, town := random.IntN(25)/24, random.IntN(4)
		score := 0.5*a + 0.2*min(tail, 8) + 2*float64(rare) + 0.2*float64(town) - 1
		return []any{a, a + random.NormFloat64()/3, 2 * a, tail, rare, fmt.Sprint("t", town), random.NormFloat64(),
			1 + random.IntN(3), testkit.Grade(random, score, 2), testkit.Grade(random, score, 3)}
	})
	return data, strings.Split(header, ",")[:7]
}

// Expected values: a fresh fit of every neighbour of every model on the way.
func TestNoOtherStepWouldHaveBeenBetter(t *testing.T) {
	kinds := []model.Spec{
		{Target: "y"},
		{Target: "y", Weights: "count"},
		{Target: "grade", Ordinal: true},
		{Target: "grade"},
	}
	for seed := range uint64(24) {
		data, features := awkwardCandidates(t, seed)
		plain := kinds[seed%4]
		plain.Penalty = model.NoPenalty
		spec := plain
		spec.Features = features
		spec.Select = []model.Direction{model.Backward, model.Forward}[seed/4%2]
		spec.Criterion = []model.Criterion{model.AIC, model.BIC}[seed/8%2]
		checkSteps(t, data, plain, testkit.Fit(t, data, spec))
	}
}

func checkSteps(t *testing.T, data *table.Table, plain model.Spec, fit *model.Fit) {
	selection, spec := fit.Training.Selection, fit.Dataset.Spec
	moved := stepsOf(fit)
	for i, step := range selection.Steps {
		reached := selection.Steps[min(i+1, len(moved))].Value
		if reached > step.Value+1e-4 {
			t.Errorf("step %d of %v raised the criterion", i+1, moved)
		}
		for _, next := range spec.Features {
			taken := append(slices.Clone(moved[:i]), next)
			plain.Features = slices.DeleteFunc(slices.Clone(spec.Features), func(name string) bool {
				return slices.Contains(taken, name) == (spec.Select == model.Backward)
			})
			dropsTwin := i < len(moved) && selection.Steps[i+1].Weights == step.Weights
			if len(plain.Features) == 0 || dropsTwin {
				continue
			}
			other := testkit.Fit(t, data, plain)
			n := other.Problem.Total
			value := 2*n*other.Training.Cost + spec.Criterion.Price(n)*float64(other.EstimatedWeights())
			if value < reached-1e-4 {
				t.Errorf("after %v, %s gives %v rather than %v", moved[:i], next, value, reached)
			}
		}
	}
}

func TestASelectedModelIsTheSmallerModel(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(3, 300, 12, 1))
	for _, penalty := range []model.Penalty{"", model.FirthPenalty} {
		spec := model.Spec{Target: "y", Features: testkit.Numbers(12, "group"), Penalty: penalty}
		spec.Select = model.Backward
		got := testkit.Fit(t, data, spec)
		spec.Select = ""
		spec.Features = got.Training.Selection.Kept
		want := testkit.Fit(t, data, spec)
		if len(got.Inputs) != len(want.Inputs) || len(got.Inputs) > 9 || got.Method != want.Method {
			t.Fatalf("kept %v by %s", spec.Features, got.Method)
		}
		samePrediction(t, want.Model, got.Model, want.Typical(), want.Typical(), 1e-12)
	}
}

// The target follows a square alone, so only the rule keeps the straight term.
func TestAProductKeepsItsParts(t *testing.T) {
	data := testkit.Drawn(t, 1, "x,z,y", 600, func(row int, random *rand.Rand) []any {
		x := float64(row%21-10) / 5
		return []any{x, random.NormFloat64(), testkit.Grade(random, x*x-1.5, 2)}
	})
	spec := model.Spec{Target: "y", Features: []string{"x", "z"}, Degree: 2, Criterion: model.BIC}
	spec.Select = model.Backward
	if kept := testkit.Fit(t, data, spec).Training.Selection.Kept; !slices.Equal(kept, []string{"x", "x^2"}) {
		t.Errorf("backward kept %v", kept)
	}
	spec.Select = model.Forward
	fit := testkit.Fit(t, data, spec)
	if dropped, _ := fit.Redundant(); !fit.SelectedNothing() || fit.Needs(0) || dropped != nil {
		t.Errorf("forward kept %v", fit.Training.Selection.Kept)
	}
	testkit.Near(t, "the cost without features", fit.Training.Cost, fit.Training.NullCost, 1e-12)
}

func selectedAmongNoise(t *testing.T, seed uint64) *model.Fit {
	data := testkit.Table(t, testkit.MadeUp(seed, 200, 30, 0))
	return testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(30), Select: model.Forward})
}

// One table's AUC varies by about 0.05, and so the mean of these by 0.01.
func TestSelectionAmongNoiseLeavesTheHeldOutAUCNearAHalf(t *testing.T) {
	const tables = 25
	var training, heldOut float64
	for seed := range uint64(tables) {
		fit := selectedAmongNoise(t, seed)
		own, err := assess.OnTraining(t.Context(), fit)
		testkit.Check(t, err)
		held, err := assess.CrossValidate(t.Context(), fit, assess.Validation{}, func(float64) {})
		testkit.Check(t, err)
		training += float64(own.AUC) / tables
		heldOut += float64(held.AUC) / tables
	}
	if training < 0.63 || math.Abs(heldOut-0.5) > 0.03 {
		t.Errorf("the AUC is %.3f in training, and %.3f held out", training, heldOut)
	}
}

// Expected values: selection on a table that has each row as often as it was drawn.
func TestABootstrapSampleSelectsAfresh(t *testing.T) {
	fit := selectedAmongNoise(t, 1)
	sample := fit.Dataset.Resample(1)
	lines := strings.SplitAfter(testkit.MadeUp(1, 200, 30, 0), "\n")
	drawn := lines[0]
	for row, times := range sample.Weights {
		drawn += strings.Repeat(lines[1+row], int(times))
	}
	want := testkit.Fit(t, testkit.Table(t, drawn), fit.Dataset.Spec)
	got, err := fit.Refit(t.Context(), model.Subset{Rows: new(sample.Drawn())})
	testkit.Check(t, err)
	kept := got.Training.Selection.Kept
	if !slices.Equal(kept, want.Training.Selection.Kept) || slices.Equal(kept, fit.Training.Selection.Kept) {
		t.Errorf("the sample kept %v rather than %v", kept, want.Training.Selection.Kept)
	}
	testkit.Near(t, "the cost", got.Cost, want.Training.Cost, 1e-9)
}

func TestSelectionIsRefusedWhereItCannotWork(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 20, 25, 1))
	for cause, spec := range map[string]model.Spec{
		"either the selection or the penalty": {Penalty: model.Lasso},
		"sampling weights in count":           {SurveyWeights: "count"},
		"group is to be kept":                 {Keep: []string{"group"}},
		"more of those than rows":             {},
	} {
		spec.Target = "y"
		spec.Features = testkit.Numbers(25)
		spec.Select = model.Backward
		_, err := model.Train(t.Context(), data, spec, nil)
		testkit.Refuses(t, err, cause)
	}
}

func TestTheOneErrorRuleTakesTheStrongestPenaltyThatIsNearlyAsGood(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 15, 1))
	spec := model.Spec{Target: "y", Features: testkit.Numbers(15), Penalty: model.Lasso}
	lowest := testkit.Fit(t, data, spec)
	spec.OneError = true
	fit := testkit.Fit(t, data, spec)
	path := fit.Path
	at := slices.Index(path.Lambdas, fit.Training.Lambda)
	limit := slices.Min(path.Costs) + path.Errors[slices.Index(path.Lambdas, lowest.Training.Lambda)]
	if path.Costs[at] > limit || slices.Min(path.Costs[:at]) <= limit {
		t.Errorf("lambda %v has a cost of %v, and the limit is %v", fit.Training.Lambda, path.Costs[at], limit)
	}
	var weightless []string
	for _, c := range fit.Coefficients() {
		if c.Estimate == 0 {
			weightless = append(weightless, c.Name)
		}
	}
	if removed := fit.Removed(); !slices.Equal(removed, weightless) || len(removed) <= len(lowest.Removed()) {
		t.Errorf("removed %v rather than %v, and at the lowest cost %v", removed, weightless, lowest.Removed())
	}
}

func BenchmarkSelection(b *testing.B) {
	data := testkit.Table(b, testkit.MadeUp(1, 5000, 30, 0.5))
	for _, direction := range []model.Direction{model.Backward, model.Forward} {
		b.Run(string(direction), func(b *testing.B) {
			for b.Loop() {
				testkit.Fit(b, data, model.Spec{Target: "y", Features: testkit.Numbers(30), Select: direction})
			}
		})
	}
}
