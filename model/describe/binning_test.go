package describe_test

import (
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/design"
	"logitlab/model/testkit"
)

// Expected values: counted by hand. The last row misses another feature, so no model would learn from it.
func TestBinsAreTriedOnTheModelsOwnRows(t *testing.T) {
	rows := "-1,1,yes\n1,1,no\n2,1,no\n3,1,yes\n4,1,yes\n5,1,no\n5,,yes\n"
	data := testkit.Table(t, "dose,other,y\n"+strings.Repeat(rows, 10))
	spec := model.Spec{Target: "y", Features: []string{"other"}}
	binner, err := describe.NewBinner(t.Context(), data, spec, data.Columns[0])
	testkit.Check(t, err)
	b, err := binner.Bin(t.Context(), design.Bins{Cuts: []float64{3, 50}, Special: []float64{-1}})
	testkit.Check(t, err)
	var counts []float64
	for _, group := range slices.Concat(b.Specials, b.Ranges) {
		counts = append(counts, group.Counts...)
	}
	if !slices.Equal(counts, []float64{0, 10, 20, 0, 10, 20}) || !slices.Equal(b.Bins.Cuts, []float64{3}) {
		t.Errorf("the cuts %v have %v", b.Bins.Cuts, counts)
	}
	if b.From != 1 || b.To != 5 || !slices.Equal(b.Middles, []float64{1, 2, 3, 4, 5}) {
		t.Errorf("the detail runs from %v to %v, through %v", b.From, b.To, b.Middles)
	}
}
