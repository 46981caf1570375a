package explain_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/testkit"
)

func TestReasonsAddUpAndFlipsFlip(t *testing.T) {
	data, random := testkit.Table(t, testkit.MadeUp(1, 300, 3, 1.5)), rand.New(rand.NewPCG(1, 1))
	for _, spec := range []model.Spec{{Target: "y", Degree: 2}, {Target: "grade"}, {Target: "grade", Ordinal: true}} {
		spec.Features, spec.Interactions = testkit.Numbers(3, "group"), [][]string{{"x1", "group"}}
		m, flips := testkit.Fit(t, data, spec).Model, 0
		for range 30 {
			answer := explain.Of(m, model.Case{random.NormFloat64(), 1 + random.NormFloat64(), 2 + random.NormFloat64(), float64(random.IntN(4))}, 0.4)
			reasons := answer.Reasons()
			sum := reasons.Typical
			for _, part := range reasons.Parts {
				sum += part.Size
			}
			if testkit.Near(t, "the parts' sum", sum, reasons.Score, 1e-9); m.Kind != model.Ordinal {
				testkit.Near(t, "the score", reasons.Score, math.Log(answer.Of(reasons.Towards)/answer.Of(reasons.Against)), 1e-9)
			}
			if low, high, ok := answer.Interval(); !ok || low >= answer.Probability || high <= answer.Probability {
				t.Errorf("%v is not inside %v to %v", answer.Probability, low, high)
			}
			if flip, found := answer.Flip(t.Context()); found {
				changed := slices.Clone(answer.Case)
				changed[flip.Input], flips = flip.Value, flips+1
				if got := explain.Of(m, changed, 0.4).Predicted; got == answer.Predicted || got != flip.Class {
					t.Errorf("%s But it is %s.", flip.Describe(m), m.Classes[got])
				}
			}
		}
		if flips < 20 {
			t.Errorf("%s: only %d cases could be flipped", m.Kind, flips)
		}
	}
}

func TestValuesAndCombinationsOutsideTheDataAreNoticed(t *testing.T) {
	fit := testkit.Fit(t, testkit.Sample(t, "penguins.csv"), model.Spec{Target: "sex", Features: []string{"flipper_length_mm", "body_mass_g"}})
	cloud, err := explain.CloudOfFit(t.Context(), fit)
	testkit.Check(t, err)
	mass := &fit.NewForm().Questions[1]
	if mass.IsOutside(4000) || !mass.IsOutside(9000) {
		t.Error("4 kg is ordinary and 9 kg is not")
	}
	if cloud.IsUnusual(model.Case{228, 6000}) || !cloud.IsUnusual(model.Case{175, 6000}) {
		t.Error("a heavy penguin with long flippers is ordinary, and one with short flippers is not")
	}
}
