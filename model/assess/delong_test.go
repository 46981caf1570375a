package assess_test

import (
	"testing"

	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/testkit"
)

// Expected values: the spread of the difference over many seeded test tables.
func TestDeLongsErrorHoldsForManyClassesAndForSamplingWeights(t *testing.T) {
	training := testkit.Table(t, testkit.MadeUp(0, 300, 2, 1))
	for _, spec := range []model.Spec{{Target: "grade"}, {Target: "y", SurveyWeights: "count"}} {
		spec.Features = []string{"x1"}
		one := testkit.Fit(t, training, spec)
		spec.Features = []string{"x1", "x2"}
		both := testkit.Fit(t, training, spec)
		var differences, errors []float64
		for seed := range uint64(400) {
			test := testkit.Table(t, testkit.MadeUp(1+seed, 200, 2, 1))
			a, err := assess.OnTable(t.Context(), both, test)
			testkit.Check(t, err)
			b, err := assess.OnTable(t.Context(), one, test)
			testkit.Check(t, err)
			d, err := assess.DeLong(t.Context(), a, b)
			testkit.Check(t, err)
			differences = append(differences, float64(d.Difference))
			errors = append(errors, float64(d.High-d.Difference)/model.Z95)
		}
		ratio := stat.Mean(errors, nil) / stat.StdDev(differences, nil)
		testkit.Near(t, spec.Target+": the error over the true spread", ratio, 1, 0.1)
	}
}

func TestDeLongsTestNeedsTheSameHeldOutRows(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 1, 1))
	held := func(spec model.Spec, v assess.Validation) *assess.Assessment {
		spec.Target, spec.Features = "grade", []string{"x1"}
		return validate(t, testkit.Fit(t, data, spec), v)
	}
	usual := held(model.Spec{}, assess.Validation{})
	same, err := assess.DeLong(t.Context(), usual, usual)
	if err != nil || same.P != 1 || same.High != 0 {
		t.Errorf("a model against itself gives %+v and the error %v", same, err)
	}
	reordered := held(model.Spec{Ordinal: true, Order: []string{"3", "1", "2"}}, assess.Validation{})
	_, err = assess.DeLong(t.Context(), usual, reordered)
	testkit.Check(t, err)
	for _, other := range []*assess.Assessment{
		held(model.Spec{}, assess.Validation{HoldOut: 0.3}),
		held(model.Spec{Seed: 7}, assess.Validation{}),
		held(model.Spec{Weights: "count"}, assess.Validation{}),
	} {
		_, err := assess.DeLong(t.Context(), usual, other)
		testkit.Refuses(t, err, "same held-out rows")
	}
}
