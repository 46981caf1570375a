package checkup_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// suggested returns the spec that predicts y from the features that the window would tick.
func suggested(data *table.Table) model.Spec {
	return model.Spec{Target: "y", Features: prepare.SuggestFeatures(data, "y")}
}

func remedied(t *testing.T, data *table.Table, spec model.Spec, remedy checkup.Remedy) (*table.Table, model.Spec) {
	t.Helper()
	mended, err := prepare.Apply(t.Context(), data, remedy.Steps...)
	testkit.Check(t, err)
	spec = spec.Clone()
	if remedy.Edit != nil {
		remedy.Edit(&spec)
	}
	return mended, spec
}

// expect returns the finding of a kind, whose message must have some words.
func expect(t *testing.T, data *table.Table, spec model.Spec, kind, words string) checkup.Finding {
	t.Helper()
	findings := testkit.Study(t, data, spec).Findings
	at := slices.IndexFunc(findings, func(f checkup.Finding) bool { return f.Kind == kind })
	if at < 0 || !strings.Contains(findings[at].Message, words) {
		t.Fatalf("want %s with %q, found %+v", kind, words, findings)
	}
	return findings[at]
}

func expectNo(t *testing.T, data *table.Table, spec model.Spec, kind string) {
	t.Helper()
	if found := findingOf(t, data, spec, kind); found != nil {
		t.Errorf("found %+v", found)
	}
}

// cure checks that a finding's first remedy removes it, and returns the mended table.
func cure(t *testing.T, data *table.Table, spec model.Spec, found checkup.Finding) *table.Table {
	t.Helper()
	if len(found.Remedies) == 0 {
		t.Fatalf("%+v has no remedy", found)
	}
	data, spec = remedied(t, data, spec, found.Remedies[0])
	expectNo(t, data, spec, found.Kind)
	return data
}

func measured(random *rand.Rand) float64 { return math.Round(100*random.NormFloat64()) / 100 }

// withCopies returns numbered rows, of which the last so many repeat the first.
func withCopies(t *testing.T, originals, copies int, strength float64) *table.Table {
	return testkit.Drawn(t, 1, "id,a,b,c,y", originals+copies, func(row int, _ *rand.Rand) []any {
		random := rand.New(rand.NewPCG(uint64(row%originals), 3))
		a := measured(random)
		return []any{row + 1, a, measured(random), measured(random), testkit.Grade(random, strength*a, 2)}
	})
}

func TestCopiedRowsAreCountedAndCanBeLeftOut(t *testing.T) {
	for _, c := range []struct {
		originals, copies int
		strength          float64
		words             string
	}{
		{100, 200, 0, "200 rows (66.7%) repeat an earlier row"},
		{450, 50, 1, "row 451 is the same as row 1."},
		{100, 100, 40, "100 rows"},
		{45_000, 5000, 1, "repeat an earlier row"},
	} {
		data := withCopies(t, c.originals, c.copies, c.strength)
		mended := cure(t, data, suggested(data), expect(t, data, suggested(data), "repeated", c.words))
		// Among many rows, a few agree by chance.
		if lost := c.originals - mended.Rows; lost < 0 || lost > c.originals/1000 {
			t.Errorf("%d rows are left of %d", mended.Rows, c.originals)
		}
	}
	few := withCopies(t, 490, 10, 1)
	expectNo(t, few, suggested(few), "repeated")
}

func TestCopiesShowInColumnsThatAreNotFeatures(t *testing.T) {
	expect(t, withCopies(t, 100, 100, 1), model.Spec{Target: "y", Features: []string{"a"}}, "repeated", "100 rows")
}

func TestRowsThatAgreeByChanceOrDesignAreNoCopies(t *testing.T) {
	for name, draw := range map[string]func(row int, r *rand.Rand) []any{
		"few values": func(_ int, r *rand.Rand) []any {
			return []any{r.IntN(2), r.IntN(3), r.IntN(5), r.IntN(2)}
		},
		"a rule that the model misses": func(_ int, r *rand.Rand) []any {
			a, b := r.IntN(8), r.IntN(8)
			return []any{a, b, r.IntN(8), (a + b) % 2}
		},
		"doses in several units": func(row int, r *rand.Rand) []any {
			dose := float64(1 + row%40)
			return []any{dose, math.Log(dose), math.Sqrt(dose), testkit.Grade(r, dose/10-2, 2)}
		},
		"many who spent nothing": func(row int, r *rand.Rand) []any {
			if row%6 == 0 {
				return []any{0, 0, 0, 0}
			}
			return []any{r.Float64(), r.Float64(), r.Float64(), r.IntN(2)}
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, rows := range []int{60, 400, 3000} {
				data := testkit.Drawn(t, 1, "a,b,c,y", rows, draw)
				expectNo(t, data, model.Spec{Target: "y", Features: []string{"a", "b", "c"}}, "repeated")
			}
		})
	}
}

// grouped returns rows that take turns among some groups, whose own effects have a spread.
func grouped(t *testing.T, name, spelling string, groups, rows int, spread float64) *table.Table {
	return testkit.Drawn(t, 1, name+",x,y", rows, func(row int, r *rand.Rand) []any {
		own := rand.New(rand.NewPCG(uint64(row%groups), 5)).NormFloat64()
		x := r.NormFloat64()
		return []any{fmt.Sprintf(spelling, row%groups), x, testkit.Grade(r, x+spread*own, 2)}
	})
}

var onlyX = model.Spec{Target: "y", Features: []string{"x"}}

func TestAColumnThatGroupsRowsIsNamed(t *testing.T) {
	for _, c := range []struct {
		name, spelling string
		groups, rows   int
		spread         float64
		rowsLeft       int
	}{
		{"ID", "X%d", 50, 220, 0, 50},
		{"PatientID", "%d", 100, 200, 0, 100},
		{"subject", "%d", 10, 60, 0, 10},
		{"person_id", "p%d", 30_000, 60_000, 0, 30_000},
		{"ward", "w%d", 60, 600, 2, 60},
		{"school", "%d", 15, 1500, 1, 1500},
	} {
		t.Run(c.name, func(t *testing.T) {
			data := grouped(t, c.name, c.spelling, c.groups, c.rows, c.spread)
			found := expect(t, data, onlyX, "repeated", c.name+" puts ")
			if mended := cure(t, data, onlyX, found); mended.Rows != c.rowsLeft || found.Columns[0] != c.name {
				t.Errorf("%d rows are left after %+v", mended.Rows, found.Message)
			}
		})
	}
}

func TestANumberThatComesInRunsGroupsRows(t *testing.T) {
	inRuns := func(name string, spread float64) *table.Table {
		return testkit.Drawn(t, 1, name+",x,y", 400, func(row int, r *rand.Rand) []any {
			return []any{7 * (row / 8), measured(r), testkit.Grade(r, spread*math.Sin(float64(row/8)), 2)}
		})
	}
	expect(t, inRuns("hhid", 0), onlyX, "repeated", "400 rows into 50 groups")
	expect(t, inRuns("batch", 2), onlyX, "repeated", "400 rows into 50 groups")
	expectNo(t, inRuns("batch", 0), onlyX, "repeated")
}

func TestAnUnusedColumnIsNoGroupingWithoutASign(t *testing.T) {
	expectNo(t, grouped(t, "id", "X%d", 300, 300, 1), onlyX, "repeated")
	expectNo(t, grouped(t, "ward", "w%d", 60, 600, 0), onlyX, "repeated")
	expectNo(t, grouped(t, "store_id", "%d", 15, 1500, 0), onlyX, "repeated")
	expectNo(t, grouped(t, "month", "m%d", 12, 1200, 2), onlyX, "repeated")
	expectNo(t, grouped(t, "patient_id", "%d.5", 60, 600, 0), onlyX, "repeated")
	expectNo(t, grouped(t, "age", "%d", 60, 600, 2), onlyX, "repeated")
}

func TestRowsLostAcrossSeveralFeaturesAreCountedOnce(t *testing.T) {
	withGaps := func(gaps int) *table.Table {
		return testkit.Drawn(t, 1, "a,b,c,y", 500, func(row int, r *rand.Rand) []any {
			cells := []any{measured(r), measured(r), measured(r), r.IntN(2)}
			switch {
			case row < gaps:
				cells[row%3] = ""
			case row >= 400:
				cells[0], cells[3] = "", ""
			}
			return cells
		})
	}
	data := withGaps(48)
	found := expect(t, data, suggested(data), "missing", "48 rows (12.0%)")
	if cure(t, data, suggested(data), found); len(found.Columns) != 3 || len(found.Remedies) != 1 {
		t.Errorf("found %+v", found)
	}
	expectNo(t, withGaps(36), suggested(data), "missing")
}
