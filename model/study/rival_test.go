package study_test

import (
	"math/rand/v2"
	"testing"

	"logitlab/model"
	"logitlab/model/study"
	"logitlab/model/testkit"
)

func TestAnOrdinalAndAMultinomialFitAreComparable(t *testing.T) {
	grades := []string{"low", "middle", "high"}
	data := testkit.Drawn(t, 1, "x,z,grade", 301, func(_ int, r *rand.Rand) []any {
		x := r.NormFloat64()
		return []any{x, r.NormFloat64(), grades[testkit.Grade(r, x, 3)]}
	})
	ordered := model.Spec{Target: "grade", Features: []string{"x"}, Ordinal: true, Order: grades}
	ordinal := testkit.Study(t, data, ordered)
	multinomial := testkit.Study(t, data, model.Spec{Target: "grade", Features: []string{"x"}})
	first := ordinal.Record()
	first.Number = 1
	shown, _ := written(study.ComparisonTable([]study.Tried{first, multinomial.Record()}, 1))
	says(t, shown, "Ordinal: x|", ordinal.AIC.Fixed(1)+"|Same rows", "Multinomial: x|")

	// Trained again beside the other, it has the figures that it had on its own folds.
	testkit.Check(t, multinomial.CanBeRivalled(first, ordered))
	rival, err := multinomial.Rival(t.Context(), data, ordered, study.Plan{}, func(float64) {})
	testkit.Check(t, err)
	testkit.Near(t, "the ordinal AUC", rival.OtherAUC, float64(ordinal.HeldOut.AUC), 0)

	// Fewer terms in another order of the classes are no special case of this model.
	shuffled := model.Spec{Target: "grade", Features: []string{"x", "z"}, Ordinal: true}
	shuffled.Order = []string{"middle", "low", "high"}
	says(t, first.Against(testkit.Study(t, data, shuffled).Record()), "Same rows: compare")
}

func TestARivalOnOtherRowsOrFoldsIsRefusedWithTheReason(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 100, 1, 1))
	current := testkit.Study(t, data, model.Spec{Target: "y", Features: []string{"x1"}})
	for cause, spec := range map[string]model.Spec{
		"same rows and target": {Target: "grade", Features: []string{"x1"}},
		"seeds differ":         {Target: "y", Features: []string{"x1"}, Seed: 7},
	} {
		testkit.Refuses(t, current.CanBeRivalled(testkit.Study(t, data, spec).Record(), spec), cause)
	}
	testkit.Refuses(t, current.Unvalidated().CanBeRivalled(current.Record(), current.Spec), "no held-out figures")
}
