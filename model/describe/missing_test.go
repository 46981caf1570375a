package describe_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/prepare"
	"logitlab/model/testkit"
)

const gapped = `y,a,b,unused,n
yes,1,1,,1
no,2,2,,1
yes,3,3,1,0
no,,1,1,1
yes,,2,1,1
no,,,1,1
,4,,1,1
no,9,1,1,1
no,5,1,1,1
`

func TestMissingValuesByColumnAndByPattern(t *testing.T) {
	c := cohortOf(t, testkit.Table(t, gapped), model.Spec{Target: "y", Features: []string{"a", "b"}})
	gaps, err := describe.FindGaps(t.Context(), c)
	testkit.Check(t, err)
	says(t, shown(gaps.ByColumn()), "this|\na|3 (33.3%)|2|\nb|2 (22.2%)|0|\ny|1 (11.1%)|0|\n")
	says(t, shown(gaps.ByPattern()), "(nothing)|5 (55.6%)|\na|2 (22.2%)|\na and b|1 (11.1%)|\nb and y|1 (11.1%)|\n")
}

func TestPatternsOfManyColumnsAccountForEveryRow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	whole := 0
	data := drawn(500, func() []float64 {
		row := make([]float64, 100)
		missed := random.IntN(3)
		for range missed {
			row[random.IntN(100)] = math.NaN()
		}
		whole += 1 - min(1, missed)
		return row
	})
	gaps, err := describe.FindGaps(t.Context(), cohortOf(t, data, model.Spec{Features: data.Names()}))
	testkit.Check(t, err)
	rows := gaps.OtherRows
	for _, pattern := range gaps.Patterns {
		rows += pattern.Rows
	}
	if first := gaps.Patterns[0]; rows != 500 || first.Rows != whole || len(first.Columns) != 0 {
		t.Errorf("the patterns hold %d rows, and start with %+v", rows, first)
	}
	says(t, shown(gaps.ByPattern()), " other patterns)|")
}

func TestTheFlowEndsAtTheRowsThatAModelUses(t *testing.T) {
	data, err := prepare.Apply(t.Context(), testkit.Table(t, gapped),
		prepare.Step{Action: prepare.Filter, Column: "a", Test: prepare.IsNot, Values: []string{"9"}},
		prepare.Step{Action: prepare.Exclude, Rows: []int{9}},
		prepare.Step{Action: prepare.Exclude, Rows: []int{5, 8}},
		prepare.Step{Action: prepare.Rename, Column: "a", Name: "dose"},
		prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{{Column: "dose", Unit: new("mg")}}})
	testkit.Check(t, err)
	spec := model.Spec{Target: "y", Features: []string{"dose"}, Weights: "n"}
	c := cohortOf(t, data, spec)
	const want = "In the file||9|\nKept if dose was not 9 mg|1|8|\nLeft out by hand|2|6|\n" +
		"Missing or zero values in dose, y and n|4|2|\nFor the model||2|\n"
	says(t, shown(describe.Flow(c.Usage)), want)
	says(t, shown(describe.Flow(testkit.Fit(t, data, spec).Training.Usage)), want)

	spec.Fill = true
	filled := cohortOf(t, data, spec)
	says(t, shown(describe.Flow(filled.Usage)), "For the model||4|")
	says(t, describe.FlowNote(filled.Usage), "Missing values of dose are filled in.")
}
