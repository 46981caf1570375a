package explain_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/kernel"
	"logitlab/model/testkit"
)

// given has the score -3 + a/2 + 2b. Expected values in this file follow from that by arithmetic.
func given(t *testing.T) *model.Model {
	m, err := model.Define(-3, []model.GivenWeight{
		{Name: "a", Weight: 0.5, From: 2, To: 14},
		{Name: "b", Weight: 2, From: -1, To: 1},
	}, []string{"well", "ill"})
	testkit.Check(t, err)
	return m
}

func TestAProfileRunsEvenlyOverTheRange(t *testing.T) {
	profile := explain.Of(given(t), model.Case{4, 0.25}, 0.5).Profile(0)
	for i, a := range profile.Values {
		testkit.Near(t, "the value", a, 2+12*float64(i)/float64(len(profile.Values)-1), 1e-12)
		testkit.Near(t, "the probability", profile.Probabilities[i], kernel.Sigmoid(a/2-2.5), 1e-12)
	}
}

func TestTheFlipIsTheSmallestChangeInDeviations(t *testing.T) {
	m := given(t)
	for want, values := range map[string]model.Case{
		"With a at 6.2, it would be ill.":  {4, -0.03}, // the boundary is at 6.12
		"With a at 7.9, it would be well.": {12, -0.48},
	} {
		flip, found := explain.Of(m, values, 0.5).Flip(t.Context())
		if got := flip.Describe(m); !found || got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if flip, found := explain.Of(m, model.Case{8, 0}, 0.9999).Flip(t.Context()); found {
		t.Errorf("no one change reaches the cut-off, yet %s", flip.Describe(m))
	}
}

func TestVaryingScoresAnyNumberOfCases(t *testing.T) {
	value := func(_, row int) float64 { return float64(row) / 100 }
	p := explain.Varying(given(t), model.Case{0, 1}, []int{0}, 2500, value, model.WantScores)
	if p.Len() != 2500 {
		t.Fatalf("%d cases were scored", p.Len())
	}
	for row, score := range p.Scores[0] {
		testkit.Near(t, "the score", score, float64(row)/200-1, 1e-12)
	}
}

func TestReasonsAreEachInputsMoveFromTheTypicalCase(t *testing.T) {
	answer := explain.Of(given(t), model.Case{9, -1}, 0.5)
	want := []explain.Contribution{{Input: 1, Size: -2}, {Input: 0, Size: 0.5}}
	if got := answer.Reasons(); !slices.Equal(got.Parts, want) || got.Typical != 1 {
		t.Errorf("got %+v", got)
	}
	if !answer.Usable() || explain.Of(answer.Model, model.Case{1e308, 1e308}, 0.5).Usable() {
		t.Error("just the case that overflows should be unusable")
	}
}

func TestInputsAreOrderedByEffectWhateverTheirUnits(t *testing.T) {
	data := testkit.Drawn(t, 1, "small,large,kind,y", 2000, func(_ int, r *rand.Rand) []any {
		small, large, kind := r.NormFloat64(), r.NormFloat64(), r.IntN(2)
		score := small/4 - 2*large + 2*float64(kind)
		return []any{small / 1000, large * 1000, []string{"p", "q"}[kind], testkit.Grade(r, score, 3)}
	})
	for _, ordinal := range []bool{false, true} {
		m := testkit.Fit(t, data, model.Spec{Target: "y", Features: data.Names()[:3], Ordinal: ordinal}).Model
		if order := explain.ByImportance(m); !slices.Equal(order, []int{1, 2, 0}) {
			t.Errorf("%s: the order is %v", m.Kind, order)
		}
	}
}

// Expected values: a saturated model gives each class its share, whose log-odds have the variance 1/k + 1/(n-k).
func TestTheIntervalAndRunnerUpAmongThreeClasses(t *testing.T) {
	data := testkit.Table(t, "g,y,n\np,a,20\np,b,50\np,c,30\nq,a,50\nq,b,30\nq,c,20\n")
	m := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"g"}, Weights: "n"}).Model
	for level, runnerUp := range []int{2, 1} {
		answer := explain.Of(m, model.Case{float64(level)}, 0.5)
		low, high, _ := answer.Interval()
		margin := model.Z95 * math.Sqrt(2.0/50)
		testkit.Near(t, "the lower limit", low, kernel.Sigmoid(-margin), 1e-6)
		testkit.Near(t, "the upper limit", high, kernel.Sigmoid(margin), 1e-6)
		if got := answer.Reasons().Against; got != runnerUp {
			t.Errorf("the runner-up is %d, want %d", got, runnerUp)
		}
	}
}
