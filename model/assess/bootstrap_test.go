package assess_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"testing"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/testkit"
)

func onTraining(t testing.TB, fit *model.Fit) assess.Overall {
	training, err := assess.OnTraining(t.Context(), fit)
	testkit.Check(t, err)
	return training.Overall
}

func bootstrap(t testing.TB, fit *model.Fit, samples int) *assess.Correction {
	c, err := assess.Bootstrap(t.Context(), fit, onTraining(t, fit), samples, func(float64) {})
	testkit.Check(t, err)
	return c
}

// Expected values: each model's figures on 20,000 further rows. Means are taken, since one table can be lucky.
func TestEveryKindOfModelIsCorrectedTowardsTheTruth(t *testing.T) {
	const tables, numbers = 12, 12
	further := testkit.Table(t, testkit.MadeUp(99, 20_000, numbers, 0.7))
	for name, spec := range map[string]model.Spec{
		"binary":      {Target: "y"},
		"multinomial": {Target: "grade"},
		"ordinal":     {Target: "grade", Ordinal: true},
		"sampled":     {Target: "y", SurveyWeights: "count"},
		"ridge":       {Target: "y", Penalty: model.Ridge, Lambda: 0.02},
	} {
		spec.Features = testkit.Numbers(numbers)
		var before, after model.Figure
		for seed := range uint64(tables) {
			fit := testkit.Fit(t, testkit.Table(t, testkit.MadeUp(seed, 200, numbers, 0.7)), spec)
			truth, err := assess.OnTable(t.Context(), fit, further)
			testkit.Check(t, err)
			before += (onTraining(t, fit).LogLoss - truth.LogLoss) / tables
			after += (bootstrap(t, fit, 40).LogLoss - truth.LogLoss) / tables
		}
		if before > -0.04 {
			t.Errorf("%s: the training cost is only %v too low", name, -before)
		}
		testkit.Near(t, name+": what is left of the optimism", after, 0, 0.025)
	}
}

// On noise, the features that selection keeps look good only because they were picked from so many.
func TestTheBootstrapRepeatsTheSelection(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 20, 0))
	selected := testkit.Fit(t, data, model.Spec{Target: "y", Features: testkit.Numbers(20), Select: model.Backward})
	var kept []string
	for _, term := range selected.Terms {
		kept = append(kept, selected.Inputs[term[0].Input].Name)
	}
	asIfGiven := testkit.Fit(t, data, model.Spec{Target: "y", Features: kept})
	if honest, flattered := bootstrap(t, selected, 30).AUC, bootstrap(t, asIfGiven, 30).AUC; honest > flattered-0.04 {
		t.Errorf("the AUC is %v with the selection, and %v without", honest, flattered)
	}
}

func TestTheBootstrapFollowsTheSeedAndNotTheCores(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 150, 3, 1))
	corrected := func(cores int, seed uint64) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		spec := model.Spec{Target: "y", Features: testkit.Numbers(3, "group"), Penalty: model.Lasso, Seed: seed}
		return fmt.Sprintf("%#v", bootstrap(t, testkit.Fit(t, data, spec), 10))
	}
	first := corrected(1, 1)
	if again := corrected(4, 1); again != first || corrected(4, 2) == first {
		t.Errorf("one core gives\n%s\nand four\n%s", first, again)
	}
}

func TestAClassOfOneDoesNotStopTheBootstrap(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 80, 2, 1)+"0.5,1,lone,1,4,yes\n")
	for _, ordinal := range []bool{false, true} {
		spec := model.Spec{Target: "grade", Features: testkit.Numbers(2, "group"), Ordinal: ordinal}
		if c := bootstrap(t, testkit.Fit(t, data, spec), 20); c.Samples != 20 || !(c.AUC > 0.5) {
			t.Errorf("got %+v", c)
		}
	}
}

func TestTheBootstrapStopsWhenCancelled(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 100, 1, 1))
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x1"}})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := assess.Bootstrap(ctx, fit, onTraining(t, fit), assess.MaxSamples, func(done float64) {
		cancel()
		if done > 0.01 {
			t.Errorf("it went on to %v", done)
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v", err)
	}
}

func BenchmarkBootstrap(b *testing.B) {
	for _, rows := range []int{200, 5000, 100_000} {
		data := testkit.Table(b, testkit.MadeUp(1, rows, 10, 1))
		fit := testkit.Fit(b, data, model.Spec{Target: "y", Features: testkit.Numbers(10, "group")})
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			for b.Loop() {
				bootstrap(b, fit, 100)
			}
		})
	}
}
