package describe_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func rank(t testing.TB, data *table.Table, spec model.Spec) []describe.Association {
	t.Helper()
	ranked, err := describe.Rank(t.Context(), cohortOf(t, data, spec))
	testkit.Check(t, err)
	return ranked
}

// drawn returns a table whose columns, a, b, c and so on, are filled by a function of a row.
func drawn(rows int, row func() []float64) *table.Table {
	var columns [][]float64
	for range rows {
		for i, x := range row() {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			columns[i] = append(columns[i], x)
		}
	}
	data := &table.Table{Rows: rows}
	for i, numbers := range columns {
		data.Columns = append(data.Columns, table.NewNumbers(string(rune('a'+i)), table.Number, numbers))
	}
	return data
}

func flip(random *rand.Rand, chance float64) float64 { return math.Floor(random.Float64() + chance) }

func logistic(score float64) float64 { return 1 / (1 + math.Exp(-score)) }

func alone(t *testing.T, text string, spec model.Spec) describe.Association {
	spec.Target, spec.Weights, spec.Features = "y", "n", []string{"x"}
	return rank(t, testkit.Table(t, "x,y,n\n"+text), spec)[0]
}

// Expected values: R's chisq.test and kruskal.test, less qchisq(0.95), over the rows and the degrees of freedom.
// The tolerance is for the correction that small groups get here.
func TestStrengthIsCramersVLessChance(t *testing.T) {
	two := alone(t, "a,no,750\na,yes,250\nb,no,250\nb,yes,750\n", model.Spec{})
	testkit.Near(t, "of two classes", two.Strength, 0.4980756, 1e-4)
	const three = "a,1,200\na,2,120\na,3,80\nb,1,130\nb,2,140\nb,3,130\nc,1,80\nc,2,120\nc,3,200\n"
	testkit.Near(t, "of three", alone(t, three, model.Spec{}).Strength, 0.2030589, 1e-4)
	testkit.Near(t, "of three in order", alone(t, three, model.Spec{Ordinal: true}).Strength, 0.2877635, 1e-4)
}

// Expected values: R's prop.test(correct = FALSE).
func TestRatesHaveWilsonsIntervals(t *testing.T) {
	groups := alone(t, "a,no,30\na,yes,10\n,no,5\n", model.Spec{}).Groups
	for i, want := range [][3]float64{{0.25, 0.1418711864, 0.4019396142}, {0, 0, 0.4344824648}} {
		share, low, high := groups[i].Rate(1)
		for j, got := range []float64{share, low, high} {
			testkit.Near(t, groups[i].Label, got, want[j], 1e-9)
		}
	}
	if !groups[1].Missing {
		t.Errorf("the last group is %+v", groups[1])
	}
}

func TestSamplingWeightsAddNoCertainty(t *testing.T) {
	// Twenty rows of weight 1 and twenty of weight 3 are worth 80² / 200 = 32 rows.
	data := testkit.Table(t, "x,y,w\n"+strings.Repeat("a,yes,1000\na,no,3000\n", 20))
	weighted := rank(t, data, model.Spec{Target: "y", Features: []string{"x"}, SurveyWeights: "w"})[0].Groups[0]
	_, wantLow, _ := alone(t, "a,yes,8\na,no,24\n", model.Spec{}).Groups[0].Rate(1)
	share, low, _ := weighted.Rate(1)
	testkit.Near(t, "the share", share, 0.25, 1e-12)
	testkit.Near(t, "the interval", low, wantLow, 1e-12)
	testkit.Near(t, "the cases", weighted.Cases[1], 20, 0)
}

// Expected value: sum((s[, 2] - s[, 1]) * log(s[, 2] / s[, 1])) in R, of the shares s of each class.
func TestInformationValue(t *testing.T) {
	const counts = "a,no,30\na,yes,10\nb,no,20\nb,yes,20\nc,no,10\nc,yes,30\n"
	testkit.Near(t, "IV", alone(t, counts+",yes,9\n", model.Spec{}).InformationValue(), 0.7324081924, 1e-9)
	if !alone(t, counts+"d,yes,3\n", model.Spec{}).InformationValue().Exists() {
		t.Error("a level of one class leaves no value")
	}
	if alone(t, counts+"a,maybe,3\n", model.Spec{}).InformationValue().Exists() {
		t.Error("three classes have a value")
	}
}

func TestNoiseSeldomHasAnyStrength(t *testing.T) {
	const tables = 200
	spec := model.Spec{Target: "a", Features: []string{"b", "c"}, Categorical: []string{"b"}}
	for _, c := range []struct{ rate, levels float64 }{{0.5, 2}, {0.5, 300}, {0.02, 2}, {0.02, 300}, {0.2, 1e9}} {
		random := rand.New(rand.NewPCG(1, 2))
		clear := map[string]int{}
		for range tables {
			data := drawn(500, func() []float64 {
				level := math.Floor(c.levels * math.Pow(random.Float64(), 2))
				return []float64{flip(random, c.rate), level, random.NormFloat64()}
			})
			for _, a := range rank(t, data, spec) {
				clear[a.Name] += int(math.Ceil(a.Strength))
			}
		}
		// One in twenty is expected, and twice that is three standard errors more.
		if max(clear["b"], clear["c"]) > tables/10 {
			t.Errorf("with %+v, noise was clear %v times in %d", c, clear, tables)
		}
	}
}

func TestRealEffectsOfAnyShapeComeBeforeManyLevelsOfNoise(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 3))
		data := drawn(2000, func() []float64 {
			curved, steady, level := random.NormFloat64(), random.NormFloat64(), float64(random.IntN(40))
			score := 1.2*(curved*curved-1) + 0.5*steady + 1.6*(math.Mod(level, 2)-0.5)
			return []float64{flip(random, logistic(score)), float64(random.IntN(700)), steady, level, curved}
		})
		spec := model.Spec{Target: "a", Features: []string{"b", "c", "d", "e"}, Categorical: []string{"b", "d"}}
		order := ""
		for _, a := range rank(t, data, spec) {
			order += a.Name
		}
		if order != "edcb" {
			t.Errorf("seed %d gives the order %s", seed, order)
		}
	}
}

func TestRangesAreRoundAndHoldEveryRow(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	data := drawn(3000, func() []float64 {
		x := random.Float64()
		gapped := 100 * x
		if x < 0.1 {
			gapped = math.NaN()
		}
		mostlyZero, mostlyFull := math.Floor(max(0, x-0.9)*1e4), min(x, 0.02)
		return []float64{flip(random, x), 100 * x, gapped, mostlyZero, mostlyFull, -1e300 * x, math.Floor(5 * x)}
	})
	for _, a := range rank(t, data, model.Spec{Target: "a", Features: data.Names()[1:]}) {
		total := 0.0
		for _, group := range a.Groups {
			total += group.Size()
		}
		if total != 3000 || len(a.Groups) < 2 || a.Strength == 0 || !slices.IsSorted(a.Cuts) {
			t.Errorf("%s has %+v", a.Name, a)
		}
		if a.Name == "b" {
			says(t, fmt.Sprint(a.Cuts, a.Groups[1].Label), "[10 20 30 40 50 60 70 80 90]", "10 to under 20")
		}
	}
}

func TestARangeIncludesItsLowerEdge(t *testing.T) {
	text := ""
	for x := range 30 {
		text += fmt.Sprintf("%d,%t,1\n", x, x >= 20)
	}
	a := alone(t, text, model.Spec{})
	last := a.Groups[len(a.Groups)-1]
	says(t, fmt.Sprint(last.Label, last.Counts), "20 and over[0 10]")
}

func TestCancellingStopsEveryPart(t *testing.T) {
	c := cohortOf(t, madeUpCohort(t), model.Spec{Target: "y", Features: allFeatures})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := describe.Rank(ctx, c)
	testkit.Refuses(t, err, "canceled")
	_, err = describe.Summarise(ctx, c, describe.Options{})
	testkit.Refuses(t, err, "canceled")
	_, err = describe.FindGaps(ctx, c)
	testkit.Refuses(t, err, "canceled")
}

func BenchmarkAMillionRowsOfTwentyNumbers(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	row := make([]float64, 21)
	data := drawn(1_000_000, func() []float64 {
		for i := range row {
			row[i] = 100 * random.NormFloat64()
		}
		row[0] = flip(random, logistic(row[1]/100))
		return row
	})
	spec := model.Spec{Target: "a", Features: data.Names()[1:]}
	b.Run("rank", func(b *testing.B) {
		for b.Loop() {
			rank(b, data, spec)
		}
	})
	for _, average := range []describe.Average{describe.Mean, describe.Median} {
		b.Run(string(average), func(b *testing.B) {
			for b.Loop() {
				_, err := describe.Summarise(b.Context(), cohortOf(b, data, spec), describe.Options{Average: average})
				testkit.Check(b, err)
			}
		})
	}
}
