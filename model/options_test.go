package model_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

func optionCalled(t *testing.T, key string) model.Option {
	t.Helper()
	at := slices.IndexFunc(model.Options, func(option model.Option) bool { return option.Key == key })
	if at < 0 {
		t.Fatalf("there is no option %s", key)
	}
	return model.Options[at]
}

// Expected values: the limits of release 1.0.0.
func TestANumberOutOfRangeIsRefused(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 60, 1, 1))
	for _, c := range []struct {
		key, refusal string
		tooMuch      float64
	}{
		{"degree", "the degree must be a number from 0 to 10", 11},
		{"iterations", "the number of iterations must be a number from 0 to 1,000,000,000", 1e9 + 1},
		{"batch-size", "the batch size must be a number from 0 to 2,147,483,647", 1 << 31},
		{"learning-rate", "the learning rate must be a number from 0 to 1,000,000,000", 2e9},
		{"tolerance", "the tolerance must be a number from 0 to 1", 1.01},
		{"lambda", "lambda must be a number from 0 to 1,000,000,000", math.NaN()},
		{"mix", "the mix must be a number from 0 to 1", 1.01},
	} {
		for _, number := range []float64{-1, c.tooMuch} {
			spec := model.Spec{Target: "y", Features: []string{"x1"}}
			optionCalled(t, c.key).Value.(model.NumberValue).Set(&spec, number)
			_, err := model.Train(t.Context(), data, spec, nil)
			testkit.Refuses(t, err, c.refusal)
		}
	}
	testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"x1"}, Tolerance: 1, Seed: math.MaxUint64})
}

func TestUnknownAndClashingChoicesAreRefused(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 60, 1, 1))
	for refusal, spec := range map[string]model.Spec{
		"the solver must be auto, batch, mini-batch or stochastic":     {Solver: "adam"},
		"the penalty must be none, ridge, lasso, elastic-net or firth": {Penalty: "l3"},
		"takes a ridge penalty or none":                                {Solver: model.Batch, Penalty: model.Lasso},
		"choose the automatic solver": {
			Solver:  model.Batch,
			Penalty: model.FirthPenalty,
		},
	} {
		spec.Target = "y"
		spec.Features = []string{"x1"}
		_, err := model.Train(t.Context(), data, spec, nil)
		testkit.Refuses(t, err, refusal)
	}
}

func TestEachNumberKeepsAFieldOfItsOwn(t *testing.T) {
	var spec model.Spec
	for _, option := range model.Options {
		value, is := option.Value.(model.NumberValue)
		if !is {
			continue
		}
		if _, given := value.Get(spec); given {
			t.Errorf("%s was set by another option", option.Key)
		}
		want := 1.5
		if value.IsWhole() {
			want = 1
		}
		value.Set(&spec, 1.5)
		if got, given := value.Get(spec); got != want || !given {
			t.Errorf("%s gives back %v, not %v", option.Key, got, want)
		}
		var zeroed model.Spec
		value.Set(&zeroed, 0)
		if _, given := value.Get(zeroed); given == value.CanBeUnset() {
			t.Errorf("%s is wrong about what 0 does", option.Key)
		}
	}
}

func TestEachChoiceIsKeptAndTheFirstIsTheDefault(t *testing.T) {
	for _, option := range model.Options {
		value, is := option.Value.(model.ChoiceValue)
		if !is {
			continue
		}
		for i, choice := range value.Choices {
			var spec model.Spec
			value.Set(&spec, choice.Word)
			if value.Chosen(spec) != i || reflect.DeepEqual(spec, model.Spec{}) != (i == 0) {
				t.Errorf("%s %q gives %+v", option.Key, choice.Word, spec)
			}
		}
	}
}

func TestOptionsApplyOnlyWhereTheyHaveAnEffect(t *testing.T) {
	for _, c := range []struct {
		spec model.Spec
		want []string
	}{
		{model.Spec{Solver: model.Auto, Penalty: model.FirthPenalty}, nil},
		{model.Spec{Solver: model.Batch}, []string{"learning-rate", "iterations", "tolerance", "no-scale"}},
		{
			model.Spec{Solver: model.MiniBatch},
			[]string{"learning-rate", "iterations", "batch-size", "tolerance", "no-scale"},
		},
		{model.Spec{Penalty: model.Lasso}, []string{"lambda", "lambda-1se"}},
		{model.Spec{Penalty: model.Ridge, Lambda: 1}, []string{"lambda"}},
		{model.Spec{Select: model.Forward}, []string{"criterion"}},
		{model.Spec{Select: model.Forward, Flexible: true}, nil},
		{model.Spec{Penalty: model.ElasticNet}, []string{"lambda", "lambda-1se", "mix"}},
		{model.Spec{Solver: model.Batch, Penalty: model.Ridge, Flexible: true}, nil},
	} {
		var got []string
		for _, option := range model.Options {
			if option.Applies(c.spec) && !option.Applies(model.Spec{}) {
				got = append(got, option.Key)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v takes %v, not %v", c.spec, got, c.want)
		}
	}
}
