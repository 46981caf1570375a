package checkup_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/checkup"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// cleanKinds draws each kind of column: a cell, and its value on a scale with a deviation of about 1.
var cleanKinds = []func(r *rand.Rand) (any, float64){
	func(r *rand.Rand) (any, float64) { x := r.NormFloat64(); return x, x },
	func(r *rand.Rand) (any, float64) { x := measured(r); return math.Round(50 + 10*x), x },
	func(r *rand.Rand) (any, float64) { x := r.IntN(2); return x, float64(2*x - 1) },
	func(r *rand.Rand) (any, float64) { x := r.IntN(5); return 1 + x, float64(x-2) / 1.4 },
	func(r *rand.Rand) (any, float64) { x := min(6, int(r.ExpFloat64()*1.3)); return x, float64(x - 1) },
	func(r *rand.Rand) (any, float64) { x := r.IntN(3); return string(rune('p' + x)), float64(x - 1) },
}

// cleanTable draws independent rows from a true logistic model, with enough of them for its columns.
func cleanTable(t testing.TB, seed uint64, rows int) *table.Table {
	random := rand.New(rand.NewPCG(seed, 11))
	count := 1 + random.IntN(min(12, rows/60))
	var kinds []int
	var effects []float64
	for range count {
		kinds = append(kinds, random.IntN(len(cleanKinds)))
		effects = append(effects, (1+random.Float64())/math.Sqrt(float64(count)))
	}
	header := strings.Join(testkit.Numbers(count, "y"), ",")
	return testkit.Drawn(t, seed, header, rows, func(_ int, r *rand.Rand) (cells []any) {
		score := 0.0
		for column, kind := range kinds {
			cell, value := cleanKinds[kind](r)
			cells = append(cells, cell)
			score += effects[column] * value
		}
		return append(cells, testkit.Grade(r, score, 2))
	})
}

// Several checks are tests of significance, so about one table in a hundred may raise an alarm.
func TestCleanTablesSeldomGetAFinding(t *testing.T) {
	const tables = 150
	alarms := 0
	for seed := range uint64(tables) {
		data := cleanTable(t, seed, []int{150, 300, 600, 1500, 4000}[seed%5])
		if found := testkit.Study(t, data, suggested(data)).Findings; len(found) > 0 {
			alarms++
			t.Logf("seed %d: %+v", seed, found)
		}
	}
	if alarms > tables/50 {
		t.Errorf("%d of %d clean tables have findings", alarms, tables)
	}
}

func TestTheSamplesHaveNoCopiesCodesOrCounts(t *testing.T) {
	for name, spec := range map[string]model.Spec{
		"iris.csv":             {Target: "species", Features: []string{"sepal_length", "sepal_width"}},
		"iris-two-species.csv": {Target: "species", Features: []string{"sepal_length", "sepal_width"}},
		"cats-and-dogs.csv":    {Target: "animal", Features: []string{"weight_kg", "height_cm", "length_cm"}},
		"penguins.csv":         {Target: "sex", Features: []string{"species", "body_mass_g", "bill_depth_mm", "year"}},
	} {
		for _, kind := range []string{"repeated", "codes", "counts", "chance", "calibration", "dominant"} {
			expectNo(t, testkit.Sample(t, name), spec, kind)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	data := testkit.Table(b, testkit.MadeUp(1, 1_000_000, 20, 1))
	fit := testkit.Fit(b, data, model.Spec{Target: "y", Features: testkit.Numbers(20, "group", "count")})
	for b.Loop() {
		_, err := checkup.Run(b.Context(), fit, nil)
		testkit.Check(b, err)
	}
}
