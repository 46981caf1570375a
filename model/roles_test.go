package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func surveyOfNoise(t *testing.T, seed uint64) *table.Table {
	return testkit.Drawn(t, seed, "x1,x2,x3,w,thousands,n,y", 200, func(_ int, random *rand.Rand) []any {
		w := float64(10+random.IntN(90)) / 4
		x := func() float64 { return math.Round(100*random.NormFloat64()) / 100 }
		return []any{x(), x(), x(), w, 1000 * w, 2, random.IntN(3)}
	})
}

func TestTheScaleOfSurveyWeightsChangesNothing(t *testing.T) {
	data := surveyOfNoise(t, 1)
	for _, spec := range []model.Spec{{Positive: "1"}, {}, {Ordinal: true}, {Trials: "n"}} {
		spec.Target, spec.Features = "y", testkit.Numbers(3)
		notWhole, whole := spec, spec
		notWhole.Weights = "w"
		whole.SurveyWeights = "thousands"
		got, want := testkit.Fit(t, data, notWhole), testkit.Fit(t, data, whole)
		if !got.IsSampled() || got.HasLikelihood() || got.Roles[model.SurveyWeights].Name != "w" {
			t.Errorf("weights that are not whole have the roles %v", got.Roles)
		}
		for i, c := range got.Coefficients() {
			testkit.Near(t, c.Name, c.Estimate, want.Coefficients()[i].Estimate, 1e-9)
			testkit.Near(t, "the error of "+c.Name, c.Error, want.Coefficients()[i].Error, 1e-9)
		}
	}
}

func TestASurveyedRowLiesInOneFoldWithItsWholeWeight(t *testing.T) {
	spec := model.Spec{Target: "y", Trials: "n", SurveyWeights: "w", Features: testkit.Numbers(3)}
	all := testkit.Fit(t, surveyOfNoise(t, 2), spec).Dataset.Observations
	rowsOf := func(seen design.Observations) (rows []int) {
		for i := range seen.Len() {
			rows = append(rows, seen.Rows.At(i))
		}
		return rows
	}
	total := make([]float64, 2)
	for _, fold := range model.SplitEvenly(all, 2, 5, 0) {
		held, rest := fold.HeldOut(), rowsOf(fold.Rest())
		if slices.ContainsFunc(rowsOf(held), func(row int) bool { return slices.Contains(rest, row) }) {
			t.Error("a row is both trained on and held out")
		}
		if rows := len(slices.Compact(rowsOf(held))); rows != 40 || held.Len()+len(rest) != all.Len() {
			t.Errorf("a fold holds %d of 200 rows", rows)
		}
		for class, weight := range held.ClassTotals(2) {
			total[class] += weight
		}
	}
	for class, want := range all.ClassTotals(2) {
		testkit.Near(t, "the weight held out", total[class], want, 1e-12)
	}
}

// Expected values: of 95% intervals for slopes that are truly 0, about 5% leave 0 out.
func TestSandwichIntervalsCoverNoise(t *testing.T) {
	const tables = 100
	missed := 0
	for seed := range uint64(tables) {
		spec := model.Spec{Target: "y", Positive: "1", Weights: "w", Features: testkit.Numbers(3)}
		for _, c := range testkit.Fit(t, surveyOfNoise(t, seed), spec).Coefficients()[1:] {
			if math.Abs(c.Estimate) > model.Z95*c.Error {
				missed++
			}
		}
	}
	testkit.Near(t, "the share missed", float64(missed)/(3*tables), 0.05, 0.03)
}

func TestRolesAreCheckedAndFollowTheirColumns(t *testing.T) {
	data := surveyOfNoise(t, 1)
	for cause, spec := range map[string]model.Spec{
		"not both":                {Weights: "n", SurveyWeights: "w"},
		"cannot serve as weights": {SurveyWeights: "x2"},
		"cannot serve as counts":  {Trials: "y"},
	} {
		spec.Target, spec.Features = "y", []string{"x1"}
		testkit.Refuses(t, model.Check(data, spec), cause)
	}
	spec := model.Spec{SurveyWeights: "w", Trials: "n"}.Renamed(func(name string) string { return name + "2" })
	if got := spec.RoleColumns(); !slices.Equal(got, []string{"w2", "n2"}) {
		t.Errorf("the roles have the columns %v", got)
	}
	if spec.RoleOf("n2") != model.Trials || spec.RoleOf("n") != nil {
		t.Error("a role did not follow its column")
	}
}

func observed(t *testing.T, fit *model.Fit, text string) string {
	test := testkit.Table(t, text)
	seen, err := fit.Observe(test, design.Rows{To: test.Rows})
	testkit.Check(t, err)
	return fmt.Sprint(seen.Classes, seen.Weights)
}

func TestATestTablesUnknownLabelIsNegativeOnlyAgainstTheRest(t *testing.T) {
	const test = "x,y\n1,dog\n2,not dog\n3,unsure\n4,\n"
	spec := model.Spec{Target: "y", Positive: "dog", Features: []string{"x"}}
	for training, want := range map[string]string{
		"x,y\n1,dog\n2,not dog\n3,dog\n4,not dog\n": "[1 0] []",
		"x,y\n1,dog\n2,cat\n3,dog\n4,hen\n":         "[1 0 0] []",
	} {
		if got := observed(t, testkit.Fit(t, testkit.Table(t, training), spec), test); got != want {
			t.Errorf("trained on %q, the classes are %s, want %s", training, got, want)
		}
	}
}

func TestATestTableIsWeightedLikeTheTrainingOne(t *testing.T) {
	training := testkit.Table(t, "x,w,n,y\n1,1,2,0\n2,2,2,1\n3,1,2,0\n4,1,2,1\n")
	const test = "x,w,n,y\n1,1,3,1\n2,0,3,1\n3,3,1,0\n"
	for want, spec := range map[string]model.Spec{
		"[1 0] [1 3]":     {Weights: "w"},
		"[1 0] [0.5 1.5]": {SurveyWeights: "w"},
		"[0 1 0] [2 1 3]": {Weights: "w", Trials: "n"},
	} {
		spec.Target, spec.Features = "y", []string{"x"}
		if got := observed(t, testkit.Fit(t, training, spec), test); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
