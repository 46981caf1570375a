package model_test

import (
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/testkit"
)

func TestACohortKeepsRowsThatNoModelCouldUse(t *testing.T) {
	data := testkit.Table(t, "a,b,y\n1,,x\n,1,y\n2,,z\n,2,x\n3,3,\n")
	spec := model.Spec{Target: "y", Features: []string{"a"}, Categorical: []string{"B"}, Penalty: model.FirthPenalty}
	spec.Interactions = [][]string{{"a", "b"}}
	c, err := model.NewCohort(t.Context(), data, spec)
	testkit.Check(t, err)
	if c.Rows != 4 || c.Usage.RowsUsed != 0 || !slices.Equal(c.Observations.Classes, []int32{0, 1, 2, 0}) {
		t.Errorf("got %+v", c)
	}
	if len(c.Features) != 2 || c.Features[0].Levels != nil || len(c.Features[1].Levels) != 3 {
		t.Errorf("the features are %+v", c.Features)
	}

	c, err = model.NewCohort(t.Context(), data, model.Spec{Weights: "a"})
	testkit.Check(t, err)
	if c.HasTarget() || !slices.Equal(c.Observations.Weights, []float64{1, 2, 3}) {
		t.Errorf("without a target, got %+v", c)
	}
}
