package prepare_test

import (
	"slices"
	"testing"

	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func TestEachFilterIsCountedAndToldByTheLastNames(t *testing.T) {
	data := testkit.Table(t, "seen,x\n2020-01-05,1\n2020-02-05,\n2020-03-05,2\n2020-04-05,3\n2020-05-05,4\n")
	made, err := prepare.Apply(t.Context(), data,
		prepare.Step{Action: prepare.Filter, Column: "seen", Test: prepare.AtLeast, Values: []string{"2020-02-01"}},
		prepare.Step{Action: prepare.Filter, Column: "x", Test: prepare.Present},
		prepare.Step{Action: prepare.Exclude, Rows: []int{1, 3}},
		prepare.Step{Action: prepare.Rename, Column: "x", Name: "dose"},
		prepare.Step{Action: prepare.Exclude, Rows: []int{4}})
	testkit.Check(t, err)
	want := []table.Exclusion{
		{Kept: "seen was on or after 2020-02-01", Rows: 1},
		{Kept: "dose was recorded", Rows: 1},
		{Rows: 2},
	}
	if !slices.Equal(made.Exclusions, want) || data.Exclusions != nil {
		t.Errorf("got %+v", made.Exclusions)
	}
}
