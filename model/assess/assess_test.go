package assess_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/design"
	"logitlab/model/testkit"
)

func validate(t testing.TB, fit *model.Fit, v assess.Validation) *assess.Assessment {
	held, err := assess.CrossValidate(t.Context(), fit, v, func(float64) {})
	testkit.Check(t, err)
	return held
}

// Expected values: each definition, by brute force over all pairs and thresholds.
func TestMetricsWithTiesAndWeights(t *testing.T) {
	for seed := range uint64(20) {
		random, n := rand.New(rand.NewPCG(seed, 0)), 40
		seen, probabilities := design.Observations{Rows: design.Rows{To: n}}, make([]float64, n)
		for i := range n {
			probabilities[i] = float64(1+random.IntN(9)) / 10
			seen.Classes, seen.Weights = append(seen.Classes, int32(probabilities[i]+random.Float64())), append(seen.Weights, float64(1+random.IntN(3)))
		}
		a, err := assess.Assess(t.Context(), model.Outcome{Kind: model.Binary, Classes: []string{"no", "yes"}}, "", assess.Scored{Observations: seen, Predictions: &model.Predictions{Probabilities: [][]float64{probabilities}}})
		testkit.Check(t, err)
		var pairs, ordered float64
		for i, p := range probabilities {
			for j, q := range probabilities {
				if weight := seen.Weights[i] * seen.Weights[j]; seen.Classes[i] > seen.Classes[j] {
					pairs, ordered = pairs+weight, ordered+weight*map[bool]float64{true: 1}[p > q]+weight*map[bool]float64{true: 0.5}[p == q]
				}
			}
		}
		testkit.Near(t, "the AUC", a.ByClass[0].AUC, ordered/pairs, 1e-12)
		leastCost := math.Inf(1)
		for tenths := range 11 {
			var counts [2][2]float64
			for i, p := range probabilities {
				counts[seen.Classes[i]][map[bool]int{true: 1}[p >= float64(tenths)/10]] += seen.Weights[i]
			}
			want := assess.Confusion{TN: counts[0][0], FP: counts[0][1], FN: counts[1][0], TP: counts[1][1]}
			if got := a.Summary(float64(tenths) / 10).Against(1); got != want {
				t.Fatalf("at %d tenths: %+v, want %+v", tenths, got, want)
			}
			leastCost = min(leastCost, 3*counts[1][0]+counts[0][1])
		}
		ranking := a.ByClass[0]
		cheapest := ranking.At(ranking.Best(assess.Goal{Aim: assess.LeastCost, Miss: 3, FalseAlarm: 1}))
		testkit.Near(t, "the least cost", 3*cheapest.FN+cheapest.FP, leastCost, 0)
		mostCases := assess.Goal{Aim: assess.Sensitivity, Share: 0.8}
		if found := ranking.At(ranking.Best(mostCases)).Sensitivity(); found < 0.8 {
			t.Errorf("a sensitivity of %v falls short", found)
		}
	}
}

func TestNoiseLooksGoodOnlyOnTheTrainingRows(t *testing.T) {
	for _, penalty := range []model.Penalty{"", model.Lasso} {
		const seeds = 3
		mean := 0.0
		for seed := range uint64(seeds) {
			fit := testkit.Fit(t, testkit.Table(t, testkit.MadeUp(seed, 200, 30, 0)), model.Spec{Target: "y", Features: testkit.Numbers(30), Penalty: penalty})
			training, err := assess.OnTraining(t.Context(), fit)
			if testkit.Check(t, err); penalty == "" && training.ByClass[0].AUC < 0.65 {
				t.Errorf("the training AUC is only %v", training.ByClass[0].AUC)
			}
			mean += validate(t, fit, assess.Validation{}).ByClass[0].AUC / seeds
		}
		// One AUC of 200 rows has a standard error of 0.04.
		testkit.Near(t, fmt.Sprintf("the held-out AUC with the penalty %q", penalty), mean, 0.5, 0.07)
	}
}

// Expected value: of all pairs, (300*300 + 2*300*100/2) / (400*400) = 0.75 are in order. Folds of whole rows would give far less.
func TestFoldsSplitWeightedRowsAsIndividuals(t *testing.T) {
	fit := testkit.Fit(t, testkit.Table(t, "g,y,n\na,yes,300\na,no,100\nb,yes,100\nb,no,300\n"), model.Spec{Target: "y", Features: []string{"g"}, Weights: "n"})
	for v, individuals := range map[assess.Validation]float64{{}: 800, {Folds: 10}: 800, {HoldOut: 0.5}: 400} {
		held := validate(t, fit, v).ByClass[0]
		testkit.Near(t, "the AUC", held.AUC, 0.75, 0.04)
		testkit.Near(t, "the individuals", held.Total(), individuals, 0)
	}
}

func TestRareClassesAndLevelsDoNotStopValidation(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 80, 2, 1)+"0.5,1,lone,1,4,yes\n0.1,2,east,1,5,no\n0.7,2,west,1,5,no\n")
	held := validate(t, testkit.Fit(t, data, model.Spec{Target: "grade", Features: testkit.Numbers(2, "group")}), assess.Validation{}).Summary(0.5)
	if !held.LogLoss.Exists() || !(held.AUC > 0.3) || len(held.Matrix) != 5 {
		t.Errorf("got %+v", held)
	}
}

func BenchmarkValidate(b *testing.B) {
	fit := testkit.Fit(b, testkit.Table(b, testkit.MadeUp(1, 500_000, 20, 1)), model.Spec{Target: "y", Features: testkit.Numbers(20, "group")})
	for b.Loop() {
		validate(b, fit, assess.Validation{})
	}
}
