package prepare_test

import (
	"fmt"
	"slices"
	"testing"

	"logitlab/model/prepare"
	"logitlab/model/testkit"
)

func TestStepsReplayInOrderAndLeaveTheTableAlone(t *testing.T) {
	read := testkit.Table(t, "age,sex\n17,male\n40,male.\n,female\n65,female\n30,male\n52,female\n")
	made, err := prepare.Apply(t.Context(), read,
		prepare.Step{Action: prepare.Filter, Column: "age", Test: prepare.AtLeast, Values: []string{"18"}},
		prepare.Step{Action: prepare.Exclude, Rows: []int{5}},
		prepare.Step{Action: prepare.Merge, Column: "sex", Values: []string{"male", "male."}, Name: "male"},
		prepare.Step{Action: prepare.Rename, Column: "age", Name: "years"},
		prepare.Step{Action: prepare.Derive, Column: "years", Test: prepare.Above, Values: []string{"52"}, Name: "old"})
	testkit.Check(t, err)
	got := fmt.Sprint(made.Names())
	for row := range made.Rows {
		got += fmt.Sprint(" ", made.RowNumber(row), ":", made.Columns[0].Cell(row), ",", made.Columns[1].Cell(row), ",", made.Columns[2].Cell(row))
	}
	if want := "[years sex old] 2:40,male,no 4:65,female,yes 6:52,female,no"; got != want || read.Rows != 6 || read.Columns[1].Cell(1) != "male." {
		t.Errorf("got %s, want %s", got, want)
	}
	for cause, step := range map[string]prepare.Step{
		"no rows":      {Action: prepare.Filter, Column: "age", Test: prepare.Above, Values: []string{"99"}},
		"already":      {Action: prepare.Rename, Column: "age", Name: "sex"},
		"has no value": {Action: prepare.Derive, Column: "sex", Test: prepare.Is, Values: []string{"other"}, Name: "z"},
	} {
		_, err := prepare.Apply(t.Context(), read, step)
		testkit.Refuses(t, err, cause)
	}
}

func TestSuggestionsLeaveOutWhatDescribesNoRow(t *testing.T) {
	text := "n,customer_id,remark,joined,country,fax,income,plan,churned\n"
	for i := range 60 {
		text += fmt.Sprintf("%d,%d,called about bill %d,2024-01-%02d,UK,%s,%d,%s,%s\n", i+1, 9000+i*37%61, i, 1+i%28, []string{"", "", fmt.Sprint(i % 2)}[i%3], 20_000+i*i*7919%50_021, []string{"basic", "plus", "max"}[i%3], []string{"no", "yes"}[i%2])
	}
	data := testkit.Table(t, text)
	if target, features := prepare.SuggestTarget(data), prepare.SuggestFeatures(data, "churned"); target != "churned" || !slices.Equal(features, []string{"income", "plan"}) {
		t.Errorf("suggested %s from %v", target, features)
	}
}
