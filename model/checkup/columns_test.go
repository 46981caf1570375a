package checkup_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/solve"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// coded returns a table with a column that takes one of some values, each with its effect.
func coded(t *testing.T, name string, values []int, effects map[int]float64) *table.Table {
	return testkit.Drawn(t, 1, name+",x,y", 600, func(_ int, r *rand.Rand) []any {
		value, x := values[r.IntN(len(values))], r.NormFloat64()
		return []any{value, x, testkit.Grade(r, x+effects[value], 2)}
	})
}

func TestCodesUsedAsAmountsAreFoundByNameFrequencyOrOutcome(t *testing.T) {
	for _, data := range []*table.Table{
		coded(t, "race", []int{1, 2, 3}, nil),
		coded(t, "HomeRegion", []int{10, 20, 30, 40}, nil),
		coded(t, "v1", []int{1, 1, 1, 1, 2, 3, 3, 3}, nil),
		coded(t, "v3", []int{1, 2, 3}, map[int]float64{2: 1}),
		coded(t, "v2", []int{0, 1, 2, 3, 4}, map[int]float64{1: 1.5, 2: 2, 4: -1}),
	} {
		name := data.Columns[0].Name
		cure(t, data, suggested(data), expect(t, data, suggested(data), "codes", "numbers in "+name+" are"))
		expectNo(t, data, suggested(data), "curved")
	}
}

func TestCountsAndScalesAreNoCodes(t *testing.T) {
	for _, data := range []*table.Table{
		coded(t, "agree", []int{1, 2, 3, 4, 5}, map[int]float64{1: -1, 2: -0.5, 4: 0.5, 5: 1}),
		coded(t, "children", []int{0, 0, 0, 1, 2, 2, 2, 3}, nil),
		coded(t, "years_in_job", []int{1, 2, 3}, nil),
		coded(t, "rating", []int{1, 1, 1, 2, 3, 3, 3}, nil),
		coded(t, "race", []int{1, 2}, nil),
	} {
		expectNo(t, data, suggested(data), "codes")
	}
}

func tabulated(t *testing.T, name string, rows int) *table.Table {
	return testkit.Drawn(t, 1, "sex,dept,y,"+name, rows, func(row int, r *rand.Rand) []any {
		return []any{[]string{"f", "m"}[row/2%2], string(rune('A' + row/4)), row % 2, 5 + r.IntN(200)}
	})
}

func TestAColumnOfCountsIsFoundAndCanCountTheCases(t *testing.T) {
	for _, data := range []*table.Table{tabulated(t, "Freq", 23), tabulated(t, "applicants", 24)} {
		name := data.Columns[3].Name
		for _, spec := range []model.Spec{suggested(data), {Target: "y", Features: []string{"sex"}}} {
			findings := testkit.Study(t, data, spec).Findings
			if len(findings) != 1 || findings[0].Kind != "counts" {
				t.Fatalf("found %+v", findings)
			}
			cure(t, data, spec, findings[0])
			_, spec = remedied(t, data, spec, findings[0].Remedies[0])
			if spec.Weights != name || slices.Contains(spec.Features, name) {
				t.Errorf("the remedy gives %+v", spec)
			}
		}
	}
}

func TestAMeasurementThatCountsIsNoCountOfCases(t *testing.T) {
	shoppers := coded(t, "frequency", []int{1, 2, 3, 5, 8, 13}, nil)
	expectNo(t, shoppers, suggested(shoppers), "counts")
	pairs := testkit.Drawn(t, 1, "age,town,pulse,y", 40, func(row int, r *rand.Rand) []any {
		return []any{30 + row/2, []string{"a", "b"}[row/2%2], 60 + r.IntN(30), row % 2}
	})
	expectNo(t, pairs, suggested(pairs), "counts")
}

// withEffects returns a table of normal columns a, b, c and so on, with some effects.
func withEffects(t *testing.T, seed uint64, rows int, effects ...float64) *table.Table {
	header := strings.Split("abcdefghijklmnopqrstuvwx"[:len(effects)]+"y", "")
	return testkit.Drawn(t, seed, strings.Join(header, ","), rows, func(_ int, r *rand.Rand) (cells []any) {
		score := 0.0
		for _, effect := range effects {
			x := measured(r)
			score += effect * x
			cells = append(cells, x)
		}
		return append(cells, testkit.Grade(r, score, 2))
	})
}

func TestAColumnThatCarriesTheModelIsQuestioned(t *testing.T) {
	data := withEffects(t, 1, 1500, 0.2, -0.2, 2, 0.3, 0.2, 0, 0.1, -0.3)
	cure(t, data, suggested(data), expect(t, data, suggested(data), "dominant", "Without c, the model loses about 9"))
	for _, effects := range [][]float64{{2, 0, 0}, {2, 1, 0.5, 0.5}, {0.4, 0, 0, 0, 0, 0}} {
		data = withEffects(t, 1, 3000, effects...)
		expectNo(t, data, suggested(data), "dominant")
	}
}

func TestOneCellIsNotBothFarAndAMissingCode(t *testing.T) {
	withCells := func(cells map[int]float64) *table.Table {
		return tableWith(t, 1, func(r row) any {
			if cell, has := cells[r.i]; has {
				return cell
			}
			return measured(r.random)
		})
	}
	data := withCells(map[int]float64{5: 999999, 9: 999999})
	expect(t, data, spec, "missing-code", "999999 in 2 rows")
	expectNo(t, data, spec, "far-value")
	expect(t, withCells(map[int]float64{5: -999999, 9: 123456}), spec, "far-value", "z is 123456 in row 10")
}

func TestFarCellsOfManyColumnsMakeOneFinding(t *testing.T) {
	data := testkit.Drawn(t, 1, "a,b,c,d,e,y", 300, func(row int, r *rand.Rand) []any {
		cells := []any{measured(r), measured(r), measured(r), measured(r), measured(r), r.IntN(2)}
		for column := range 5 {
			if row == 10+column/2 {
				cells[column] = math.Pow(10, float64(9+column))
			}
		}
		return cells
	})
	found := expect(t, data, suggested(data), "far-value", "far values in d and e too")
	if mended := cure(t, data, suggested(data), found); mended.Rows != 297 {
		t.Errorf("%d rows are left", mended.Rows)
	}
}

// Several far cells in a row or a product can leave too few digits for the exact fit to settle.
func TestFarCellsAreNamedWhetherOrNotTheFitSettles(t *testing.T) {
	for seed := range uint64(12) {
		data := testkit.Drawn(t, seed, "a,b,y", 200, func(row int, r *rand.Rand) []any {
			a, b := measured(r), measured(r)
			if row < 3 {
				far := [][]any{{999999999, 9999999999}, {999999999, b}, {a, -999999999}}
				return append(far[row], r.IntN(2))
			}
			return []any{a, b, testkit.Grade(r, a+b/2, 2)}
		})
		curved := model.Spec{Target: "y", Features: []string{"a", "b"}, Degree: 2}
		if found := expect(t, data, curved, "far-value", "a is 999999999 in row 1"); len(found.Columns) != 2 {
			t.Errorf("found %+v", found)
		}
		if testkit.Fit(t, data, curved).Training.Status != solve.Converged {
			cure(t, data, curved, expect(t, data, curved, "convergence", "the far values in a and b"))
		}
	}
}
