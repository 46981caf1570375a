package explain_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/testkit"
)

// twinCloud has two features, b and c, that go together, and an outcome that follows a alone.
func twinCloud(t *testing.T, rows int) (*model.Fit, *explain.Cloud) {
	data := testkit.Drawn(t, 1, "a,b,c,y", rows, func(_ int, r *rand.Rand) []any {
		a, shared := r.NormFloat64(), r.NormFloat64()
		return []any{5 + 2*a, 100 + 30*shared, shared + r.NormFloat64()/5, testkit.Grade(r, 1+2*a, 2)}
	})
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"a", "b", "c"}})
	cloud, err := explain.CloudOfFit(t.Context(), fit)
	testkit.Check(t, err)
	return fit, cloud
}

// Expected values: a principal component of what the score leaves over is centred and unrelated to the score.
// Two standardised twins give it a variance of nearly 2.
func TestAcrossIsTheStrongestDirectionBesideTheScore(t *testing.T) {
	fit, cloud := twinCloud(t, 1500)
	twin := fit.Dataset.Table.Columns[1].Numbers
	testkit.Near(t, "the mean", stat.Mean(cloud.Across, nil), 0, 1e-9)
	testkit.Near(t, "the variance", stat.Variance(cloud.Across, nil), 2, 0.02)
	testkit.Near(t, "the link to the score", stat.Correlation(cloud.Across, cloud.Predictions.Scores[0], nil), 0, 1e-3)
	testkit.Near(t, "the link to b", math.Abs(stat.Correlation(cloud.Across, twin, nil)), 1, 0.01)
	testkit.Near(t, "a case's place", cloud.AcrossOf(cloud.Case(7)), cloud.Across[7], 1e-9)
}

func TestNoTrainingRowIsUnusualButTwinsThatPartAre(t *testing.T) {
	_, cloud := twinCloud(t, 500)
	for row := range cloud.Len() {
		if cloud.IsUnusual(cloud.Case(row)) {
			t.Errorf("row %d is unusual", row)
		}
	}
	if !cloud.IsUnusual(model.Case{5, 130, -1}) || !cloud.IsUnusual(model.Case{17, 100, 0}) {
		t.Error("cases that are ten and six deviations out pass as usual")
	}
}

func TestASliceAgreesAsFarAsItsInputsDecide(t *testing.T) {
	fit, cloud := twinCloud(t, 3000)
	testkit.Near(t, "along all inputs", cloud.SliceAgreement(fit.Typical(), []int{0, 1, 2}, 0.5), 1, 0)
	// The typical case is positive, so an idle input puts none of the negative rows on their side.
	testkit.Near(t, "along an idle input", cloud.SliceAgreement(fit.Typical(), []int{1}, 0.5), 0, 0)
}

func TestACloudUnderAnotherModelKeepsItsRowsSpreadOut(t *testing.T) {
	fit, cloud := twinCloud(t, 20_000)
	flat := fit.ModelAt(make([]float64, len(fit.Weights)))
	under := cloud.Under(flat)
	if under.Len() != 10_000 || !slices.Equal(under.Case(9000), cloud.Case(18_000)) {
		t.Fatalf("%d rows, with %v", under.Len(), under.Case(9000))
	}
	testkit.Near(t, "a row's place", under.Across[9000], cloud.Across[18_000], 0)
	testkit.Near(t, "its probability", under.Predictions.Probability(9000, 1), 0.5, 0)
}

func TestACloudOfATableHasNoClasses(t *testing.T) {
	fit, _ := twinCloud(t, 200)
	cloud, err := explain.CloudOfTable(t.Context(), fit.Model, testkit.Table(t, "c,b,a\n0.5,90,4\n1.5,,5\n2.5,70,6\n"))
	testkit.Check(t, err)
	if !slices.Equal(cloud.Classes, []int32{-1, -1}) || !slices.Equal(cloud.Case(1), model.Case{6, 70, 2.5}) {
		t.Errorf("the classes are %v, and the last case %v", cloud.Classes, cloud.Case(1))
	}
}
