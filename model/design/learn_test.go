package design_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"logitlab/model/design"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// planOf plans the first column of a table by itself.
func planOf(data *table.Table) design.Plan {
	factor := design.PlainFactor(0, !data.Columns[0].Kind.Numeric())
	return design.Plan{Columns: data.Columns[:1], Terms: []design.Term{{factor}}}
}

func TestBlankLabelsGetALevelOnlyIfTheyCanCarryOne(t *testing.T) {
	for _, c := range []struct {
		name string
		// Classes alternate, so blanks in every second row share one.
		blanks, every int
		want          string
	}{
		{"none", 0, 1, "common"},
		{"four", 4, 1, "common"},
		{"five", 5, 1, design.MissingLabel},
		{"nine of one class", 9, 2, "common"},
		{"ten of one class", 10, 2, design.MissingLabel},
	} {
		data := testkit.Drawn(t, 1, "port,x", 100, func(row int, _ *rand.Rand) []any {
			if row%c.every == 0 && row/c.every < c.blanks {
				return []any{"", row}
			}
			return []any{[]string{"a few", "common", "common"}[row%3], row}
		})
		plan := planOf(data)
		plan.Fill = true
		learned := learn(t, plan, everyRow(data))
		in := learned.Inputs[0]
		if got := in.Levels[in.LevelOfMissing()]; got != c.want {
			t.Errorf("%s: a blank is %q, want %q", c.name, got, c.want)
		}
		if c.blanks > 0 && learned.Frame[0].Level(0) != in.LevelOfMissing() {
			t.Errorf("%s: training takes a blank for another level than scoring does", c.name)
		}
	}
}

func TestFillingIsLearnedFromTheRowsSeenAlone(t *testing.T) {
	for text, want := range map[string]string{
		"x,y\n1,0\n,1\n2,0\n4,1\n90,0\n90,1\n90,0\n": "2",
		"x,y\nb,0\n,1\nb,0\na,1\na,0\na,1\na,0\n":    "b",
	} {
		data := testkit.Table(t, text)
		plan, all := planOf(data), everyRow(data)
		plan.Fill = true
		learned, err := design.Learn(t.Context(), plan, all.Part(0, 4), all)
		testkit.Check(t, err)
		if got := learned.Inputs[0].Format(learned.Value(learned.Frame, 0, 1)); got != want {
			t.Errorf("the blank is %s, want %s", got, want)
		}
	}
}

func TestOnlyValuesFarFromAllOthersAreSetApart(t *testing.T) {
	const rows = 5000
	normal := func(_ int, random *rand.Rand) float64 { return 50 + random.NormFloat64() }
	mostlyZero := func(row int, random *rand.Rand) float64 {
		if row%200 != 7 {
			return 0
		}
		return 1000 + 90000*random.Float64()
	}
	for _, c := range []struct {
		name string
		draw func(int, *rand.Rand) float64
		// One row in so many has the value 999999999.
		every, want int
	}{
		{"normal", normal, 0, 0},
		{"skewed", func(_ int, random *rand.Rand) float64 { return math.Exp(1.5 * random.NormFloat64()) }, 0, 0},
		{"mostly zero", mostlyZero, 0, 0},
		{"one cell", normal, rows, 1},
		{"a code in a fifth", normal, 5, rows / 5},
		{"one cell among mostly zeros", mostlyZero, rows, 1},
	} {
		data := testkit.Drawn(t, 1, "x,y", rows, func(row int, random *rand.Rand) []any {
			if c.every > 0 && row%c.every == 0 {
				return []any{999999999, 1}
			}
			return []any{c.draw(row, random), 0}
		})
		learned := learn(t, planOf(data), everyRow(data))
		if far := rows - learned.Near().Len(); far != c.want || learned.HasFarValues() != (c.want > 0) {
			t.Errorf("%s: %d values are far, want %d", c.name, far, c.want)
		}
		if in := learned.Inputs[0]; in.Typical() > 1000 || learned.Centres[1] > 1000 || in.Max != data.Columns[0].Max {
			t.Errorf("%s: the input is %+v, and its centre %v", c.name, in, learned.Centres[1])
		}
	}
}

func TestWhatCannotBeLearnedIsRefused(t *testing.T) {
	huge := testkit.Table(t, "x,y\n1e200,0\n-1e200,1\n")
	_, err := design.Learn(t.Context(), planOf(huge), everyRow(huge), everyRow(huge))
	testkit.Refuses(t, err, "too large")

	labels := testkit.Table(t, "x,y\na,0\nb,1\na,1\n")
	plan := planOf(labels)
	plan.References = map[string]string{"x": "c"}
	_, err = design.Learn(t.Context(), plan, everyRow(labels), everyRow(labels))
	testkit.Refuses(t, err, "not among the rows")
}

func TestObservationsKeepTheirWeightsAndUnits(t *testing.T) {
	all := design.Observations{
		Rows:    design.Rows{To: 4},
		Classes: []int32{0, 1, 1, 0},
		Weights: []float64{1, 2, 4, 8},
		Units:   []int32{5, 6, 7, 8},
	}
	some := all.Part(1, 3).Pick([]int32{2, 0})
	totals := some.ClassTotals(2)
	if totals[0] != 8 || totals[1] != 2 || some.Units[0] != 8 || some.Rows.At(1) != 1 || some.Cases(0) != 1 {
		t.Errorf("got %+v", some)
	}
}
