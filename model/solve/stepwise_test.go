package solve_test

import (
	"math"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

// Expected values: a fresh fit of the terms that each step leads to.
func TestAWalkReachesEachModelsOwnOptimum(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 300, 3, 1))
	features := testkit.Numbers(3, "group")
	for name, spec := range families {
		walk, err := problemOf(t, data, spec).NewWalk(t.Context(), make([]bool, len(features)))
		testkit.Check(t, err)
		for out := []int{0, 1, 2, 3}; len(out) > 0; {
			added, err := walk.Step(t.Context(), out, 0)
			testkit.Check(t, err)
			out = slices.DeleteFunc(out, func(term int) bool { return term == added })
			spec.Features = append(spec.Features, features[added])
			want := testkit.Fit(t, data, spec)
			testkit.Near(t, name, walk.Deviance(), 2*300*want.Training.Cost, 1e-7)
			testkit.Near(t, name+"'s weights", float64(walk.Weights), float64(want.EstimatedWeights()), 0)
		}
	}
}

// Expected value: only the four rows at x = 2 stay in doubt, each with a probability of a half.
func TestAWalkTakesASeparatedModelToItsLimit(t *testing.T) {
	data := testkit.Table(t, "x,y\n0,a\n1,a\n2,a\n2,b\n2,a\n2,b\n3,b\n4,b\n")
	walk, err := problemOf(t, data, model.Spec{Target: "y", Features: []string{"x"}}).NewWalk(t.Context(), []bool{true})
	testkit.Check(t, err)
	testkit.Near(t, "the deviance", walk.Deviance(), 8*math.Ln2, 1e-6)
}

func TestTheNullWeightsAreTheBestBesideAnOffset(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 6, 1))
	for _, name := range []string{"binary", "ordinal"} {
		spec := families[name]
		spec.Offset = "x6"
		p := problemOf(t, data, spec)
		at, err := p.Evaluate(t.Context(), p.Null(), false)
		testkit.Check(t, err)
		testkit.Near(t, name+"'s cost", p.NullCost(), at.Cost, 1e-12)
		for i, slope := range at.Gradient {
			if p.SlotOf(i) <= 0 {
				testkit.Near(t, name+"'s slope", slope, 0, 1e-7)
			}
		}
	}
}
