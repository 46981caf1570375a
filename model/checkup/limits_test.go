package checkup_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Expected values in this file: the limits in docs/methods.md, met from each side.

func TestFewCasesMeansUnderTenForEachTerm(t *testing.T) {
	withEvents := func(events, classes int) *table.Table {
		return testkit.Drawn(t, 1, "x,z,y", 300, func(row int, r *rand.Rand) []any {
			class := 1 + row%(classes-1)
			if row < events {
				class = 0
			}
			return []any{measured(r), measured(r), class}
		})
	}
	for _, classes := range []int{2, 3} {
		expect(t, withEvents(19, classes), spec, "few-events", "has 19 cases for 2 terms")
		expectNo(t, withEvents(20, classes), spec, "few-events")
	}
}

func TestARareLevelHasUnderFiveCases(t *testing.T) {
	withRare := func(rows int) *table.Table {
		return tableWith(t, 1, func(r row) any { return either(r.i < rows, "few", either(r.i%3 == 0, "one", "most")) })
	}
	found := expect(t, withRare(4), spec, "rare-level", "z = few (4)")
	if step := found.Remedies[0].Steps[0]; step.Name != "most" {
		t.Errorf("the remedy is to %s", step.Describe())
	}
	expectNo(t, withRare(5), spec, "rare-level")
}

// The VIF of two features is 1 + 1/noise², near enough where the probabilities vary little.
func TestFeaturesOverlapFromAVIFOfTen(t *testing.T) {
	for _, classes := range []int{2, 3} {
		withNoise := func(noise float64) *table.Table {
			return testkit.Drawn(t, 1, "x,z,y", 1000, func(_ int, r *rand.Rand) []any {
				x := r.NormFloat64()
				return []any{x, x + noise*r.NormFloat64(), r.IntN(classes)}
			})
		}
		expect(t, withNoise(0.27), spec, "collinear", "VIF up to 1")
		expectNo(t, withNoise(0.38), spec, "collinear")
	}
}

func TestAGiveAwayMakesAtMostOneMistakeInFifty(t *testing.T) {
	for _, cells := range [][]any{{"open", "paid"}, {1.5, 7.5}} {
		withMistakes := func(mistakes int) *table.Table {
			return testkit.Drawn(t, 1, "x,z,y", 1000, func(row int, r *rand.Rand) []any {
				if row < mistakes {
					return []any{measured(r), cells[1-row%2], row % 2}
				}
				return []any{measured(r), cells[row%2], row % 2}
			})
		}
		expect(t, withMistakes(10), spec, "leak", "z alone tells y")
		expectNo(t, withMistakes(11), spec, "leak")
	}
}

func TestSeparationSaysWhereItLiesAndWhatWasDone(t *testing.T) {
	byLevel := tableWith(t, 1, func(r row) any { return either(r.y == 1 && r.i < 30, "rare", "usual") })
	found := expect(t, byLevel, spec, "separation", "never occurs among the rows with z = rare, so")
	if !slices.Equal(found.Columns, []string{"z"}) {
		t.Errorf("found %+v", found)
	}
	expect(t, tableWith(t, 1, func(r row) any { return r.y }), spec, "separation", "With z, every row's class")
	plain := spec
	plain.Penalty = model.NoPenalty
	expect(t, byLevel, plain, "separation", "only where the search stopped")
}

func TestACurveIsFoundInASkewedColumnAndALineIsNot(t *testing.T) {
	withBend := func(bend float64) *table.Table {
		return testkit.Drawn(t, 1, "x,y", 5000, func(_ int, r *rand.Rand) []any {
			x := 3 * math.Pow(r.Float64(), 2)
			return []any{50 + 10*x, testkit.Grade(r, x-1-bend*x*x, 2)}
		})
	}
	found := expect(t, withBend(0.3), onlyX, "curved", "straight line in x")
	if _, spec := remedied(t, withBend(0.3), onlyX, found.Remedies[0]); spec.Shapes["x"].Key != "spline" {
		t.Errorf("the remedy gave the shapes %v", spec.Shapes)
	}
	expectNo(t, withBend(0), onlyX, "curved")
}

func TestLevelsThatLookAlikeCanBeMerged(t *testing.T) {
	data := tableWith(t, 1, func(r row) any { return either(r.i < 6, "north_", either(r.i%2 == 0, "north", "south")) })
	cure(t, data, spec, expect(t, data, spec, "look-alike", "“north_” beside “north” in z"))
}
