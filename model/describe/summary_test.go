package describe_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/sheet"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func cohortOf(t testing.TB, data *table.Table, spec model.Spec) *model.Cohort {
	t.Helper()
	c, err := model.NewCohort(t.Context(), data, spec)
	testkit.Check(t, err)
	return c
}

func summarise(t *testing.T, data *table.Table, spec model.Spec, options describe.Options) *describe.Characteristics {
	t.Helper()
	all, err := describe.Summarise(t.Context(), cohortOf(t, data, spec), options)
	testkit.Check(t, err)
	return all
}

// shown writes a table a row to a line, with bars between its cells.
func shown(t *sheet.Table) string {
	text := t.Title + "\n" + strings.Join(t.Header, "|") + "|\n"
	for _, row := range t.Rows {
		for _, cell := range row {
			text += cell.Shown + "|"
		}
		text += "\n"
	}
	return text
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func madeUpCohort(t *testing.T) *table.Table {
	text, err := os.ReadFile("testdata/cohort.csv")
	testkit.Check(t, err)
	return testkit.Table(t, string(text))
}

var allFeatures = []string{"age", "income", "smoker", "town", "blood"}

type reference struct {
	Spreads []struct {
		Mean, SD  float64
		Quartiles []float64
	}
	SMD, P float64
	RankP  float64 `json:"rank_p"`
}

func (want reference) check(t *testing.T, byMean, byMedian describe.Summary) {
	const tolerance = 1e-9
	testkit.Near(t, "the SMD", byMean.Difference, want.SMD, tolerance)
	if want.P > 0 {
		testkit.Near(t, "p", byMean.P, want.P, tolerance)
		testkit.Near(t, "p by ranks", byMedian.P, want.RankP, tolerance)
	} else if byMean.P.Exists() || byMedian.P.Exists() {
		t.Error("there is a p-value with sampling weights")
	}
	for i, spread := range want.Spreads {
		got := append([]describe.Spread{*byMedian.Overall}, byMedian.ByClass...)[i]
		testkit.Near(t, "the mean", got.Mean, spread.Mean, tolerance)
		testkit.Near(t, "the SD", got.SD, spread.SD, tolerance)
		for q, quartile := range spread.Quartiles {
			testkit.Near(t, "a quartile", got.Quartiles[q], quartile, tolerance)
		}
	}
}

// Expected values: R's stats and survey packages, by testdata/reference.R.
func TestFiguresAndTestsAreThoseOfR(t *testing.T) {
	text, err := os.ReadFile("testdata/reference.json")
	testkit.Check(t, err)
	var want map[string]map[string]reference
	testkit.Check(t, json.Unmarshal(text, &want))
	data := madeUpCohort(t)
	for name, spec := range map[string]model.Spec{
		"y":       {Target: "y", Features: allFeatures},
		"grade":   {Target: "grade", Features: allFeatures},
		"sampled": {Target: "y", Features: allFeatures, Weights: "weight"},
	} {
		byMean := summarise(t, data, spec, describe.Options{Tests: true, Average: describe.Mean})
		byMedian := summarise(t, data, spec, describe.Options{Tests: true, Average: describe.Median})
		for i, feature := range allFeatures {
			t.Run(name+" "+feature, func(t *testing.T) {
				want[name][feature].check(t, byMean.Columns[i], byMedian.Columns[i])
			})
		}
	}
}

// Expected values: the table of the Mayo Clinic's PBC trial in the README of R's tableone.
func TestCountsGiveWhatTableonePrints(t *testing.T) {
	for want, counts := range map[string][][2]int{
		"0|132 (83.5%)|131 (85.1%)|0.058|0.877": {{132, 131}, {16, 13}, {10, 10}},
		"0|12 (7.6%)|4 (2.6%)|0.246|":           {{12, 4}, {35, 32}, {56, 64}, {55, 54}},
		"0|83 (52.5%)|85 (55.2%)|0.054|":        {{83, 85}, {10, 9}, {65, 60}},
	} {
		text := "x,arm,n\n"
		for level, arms := range counts {
			text += fmt.Sprintf("%d,1,%d\n%d,2,%d\n", level, arms[0], level, arms[1])
		}
		spec := model.Spec{Target: "arm", Features: []string{"x"}, Categorical: []string{"x"}, Weights: "n"}
		all := summarise(t, testkit.Table(t, text), spec, describe.Options{Tests: true})
		row, x := all.Table().Rows[1], all.Columns[0]
		got := []string{row[0].Shown, row[2].Shown, row[3].Shown, x.Difference.Fixed(3), x.P.Fixed(3)}
		says(t, strings.Join(got, "|"), want)
	}
}

const births = `low,age,stay,smoker,race,born
no,20,1,0,white,2020-01-01
no,22,1,0,white,2020-01-03
no,24,2,1,black,2020-01-05
no,,2,0,other,2020-01-07
yes,30,3,1,black,2020-02-01
yes,32,3,1,,2020-02-03
yes,34,90,0,black,2020-02-05
,99,1,1,white,2021-01-01
`

// Expected values: worked by hand from the seven rows that have an outcome.
func TestTheTableReadsAsAJournalPrintsIt(t *testing.T) {
	data := testkit.Table(t, births)
	testkit.Label(t, data, "age", "Age", "years")
	testkit.Label(t, data, "low", "Low weight", "")
	spec := model.Spec{Target: "low", Features: []string{"age", "stay", "smoker", "race", "born"}}
	all := summarise(t, data, spec, describe.Options{})
	says(t, shown(all.Table()),
		"Characteristics by low weight\n",
		"Characteristic|Overall (n = 7)|Not low weight (n = 4)|Low weight (n = 3)|Missing|SMD|\n",
		"Age (years), mean (SD)|27.0 (5.8)|22.0 (2.0)|32.0 (2.0)|1|5.00|",
		"stay, median (IQR)|2.0 (1.5–3.0)|1.5 (1.0–2.0)|3.0 (3.0–46.5)|0|",
		"smoker, n (%)|3 (42.9%)|1 (25.0%)|2 (66.7%)|0|0.92|",
		"race, n (%)||||1|2.45|\nblack|3 (50.0%)|1 (25.0%)|2 (100.0%)|||\nother|1 (16.7%)|1 (25.0%)|0 (0.0%)|||",
		"born, median (IQR)|2020-01-07 (2020-01-04 to 2020-02-02)|")
	says(t, all.Note(), "SD, standard deviation; IQR, interquartile range; SMD,", "yes (or 1)", "those with a value.")
	says(t, strings.Join(all.Methods(), " "), "number (percentage)", "or, if skewed, median", "mean differences.")
	if row := all.Table().Rows[4]; !row[0].Indented || row[3].Exact != "2 (100%)" {
		t.Errorf("a level's row is %+v", row)
	}
}

func TestLargeNumbersGetMarksAndYearsDoNot(t *testing.T) {
	data := testkit.Table(t, "pay,year\n1000,1970\n2000,1981\n3000,1991\n5000,2002\n")
	all := summarise(t, data, model.Spec{Features: data.Names()}, describe.Options{Average: describe.Median})
	says(t, shown(all.Table()), "|2,500 (1,750–3,500)|", "|1986 (1978–1994)|")
}

func TestTheNoteAndTheMethodsNameTheTestsThatWereUsed(t *testing.T) {
	data := madeUpCohort(t)
	for want, spec := range map[string]model.Spec{
		"Welch's t test for means, the Mann–Whitney test for medians, Pearson's chi-squared test for counts and " +
			"Fisher's exact test where an expected count was below 5": {Target: "y", Features: allFeatures},
		"Welch's analysis of variance for means and the Kruskal–Wallis test for medians.": {
			Target: "grade", Features: allFeatures[:2]},
	} {
		options := describe.Options{Tests: true, Own: map[string]describe.Average{"age": describe.Mean}}
		all := summarise(t, data, spec, options)
		says(t, all.Note(), want)
		says(t, strings.Join(all.Methods(), " "), want)
	}
	sampled := model.Spec{Target: "y", Features: allFeatures, SurveyWeights: "weight"}
	all := summarise(t, data, sampled, describe.Options{Tests: true})
	says(t, all.Note(), "Counts are unweighted", "There are no p-values")
	says(t, shown(all.Table()), "Overall (n = 120)", "|SMD|\n")
}

func TestAColumnKeepsItsOwnAverageWhenRenamed(t *testing.T) {
	data := madeUpCohort(t)
	age, err := data.Column("age")
	testkit.Check(t, err)
	means := describe.Options{Average: describe.Mean}
	options := means.With(age, describe.Median)
	data.Columns[2] = age.Renamed("years")
	spec := model.Spec{Features: []string{"years", "income"}}
	says(t, shown(summarise(t, data, spec, options).Table()),
		"Characteristic|Overall (n = 120)|Missing|\n", "years, median (IQR)", "income, mean (SD)")
	says(t, shown(summarise(t, data, spec, means).Table()), "years, mean (SD)")
}

func TestAThinTableOfManyLevelsIsPooledAndItsTestCalledRough(t *testing.T) {
	text := "x,y\n"
	for i := range 400 {
		text += fmt.Sprintf("level %d,%d\n", i%50, i%7%2)
	}
	spec := model.Spec{Target: "y", Features: []string{"x"}}
	all := summarise(t, testkit.Table(t, text), spec, describe.Options{Tests: true})
	says(t, shown(all.Table()), "(21 other levels)|168 (42.0%)|")
	says(t, all.Note(), "For x they are rough")
}

func TestWhatCannotBeWorkedOutIsLeftBlank(t *testing.T) {
	data := testkit.Table(t, `y,lone,same,apart,tiny,empty
a,1,0.1,left,-1e-12,
a,2,0.1,left,-2e-12,
a,4,0.1,left,-4e-12,
b,,0.3,right,-3e-12,
b,,0.3,right,-4e-12,
b,,0.3,right,-6e-12,
c,,0.7,right,-5e-12,
c,,0.7,right,-5e-12,
c,,0.7,right,-5e-12,
`)
	for _, average := range []describe.Average{describe.Mean, describe.Median} {
		for _, positive := range []string{"", "a"} {
			spec := model.Spec{Target: "y", Positive: positive, Features: data.Names()[1:]}
			all := summarise(t, data, spec, describe.Options{Tests: true, Average: average})
			text := shown(all.Table())
			says(t, text, "|6|–|–|\nsame", "|0|–|0.0", "e-12", "|–|–|9|–|–|")
			_, err := json.Marshal(all.Columns)
			if err != nil || strings.Contains(text, "NaN") || strings.Contains(text, "∞") {
				t.Errorf("got %v and\n%s", err, text)
			}
		}
	}
	spec := model.Spec{Target: "y", Features: []string{"same"}}
	same := summarise(t, data, spec, describe.Options{Tests: true}).Columns[0]
	if same.P.Exists() || same.Difference.Exists() {
		t.Errorf("classes without any spread give %+v", same)
	}
}

// expanded repeats each row of a made-up table as often as its count says.
func expanded(text string) string {
	header, rows, _ := strings.Cut(text, "\n")
	long := header + "\n"
	for row := range strings.Lines(rows) {
		cells := strings.Split(row, ",")
		long += strings.Repeat(row, int(cells[len(cells)-3][0]-'0'))
	}
	return long
}

func TestACountStandsForThatManyRows(t *testing.T) {
	for seed := range uint64(10) {
		text := testkit.MadeUp(seed, 40+20*int(seed), 2, 1)
		spec := model.Spec{Target: []string{"y", "grade"}[seed%2], Features: testkit.Numbers(2, "group")}
		options := describe.Options{Tests: true, Own: map[string]describe.Average{"x2": describe.Median}}
		tell := func(text string) string {
			data := testkit.Table(t, text)
			return shown(summarise(t, data, spec, options).Table()) + shown(describe.StrengthTable(rank(t, data, spec)))
		}
		want := tell(expanded(text))
		spec.Weights = "count"
		says(t, tell(text), want)
	}
}

func TestTrialsAreIndividuals(t *testing.T) {
	data := testkit.Table(t, "dose,dead,of\n1,1,10\n2,5,10\n3,9,10\n")
	all := summarise(t, data, model.Spec{Target: "dead", Trials: "of", Features: []string{"dose"}}, describe.Options{})
	// The dead had doses that add up to 1 + 10 + 27, and 38 / 15 is 2.53.
	says(t, shown(all.Table()), "Overall (n = 30)|not dead (n = 15)|dead (n = 15)|", "|2.53 (0.64)|")
}

func TestTrialsThatAreNotWholeGetNoExactTest(t *testing.T) {
	spec := model.Spec{Target: "dead", Trials: "of", Features: []string{"arm"}}
	all := summarise(t, testkit.Table(t, "arm,dead,of\na,1,4.5\nb,3,4.25\n"), spec, describe.Options{Tests: true})
	says(t, all.Note(), "For arm they are rough")
}

// Tests make every number be sorted, which is otherwise spared in a long table.
func TestQuartilesOfALongTableAreExact(t *testing.T) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 5))
		data := drawn(6000+int(seed), func() []float64 {
			x := random.NormFloat64()
			class := math.Floor(max(0, x))
			gapped := math.Sqrt(x)
			ties := math.Floor(max(0, 4*random.NormFloat64()-9))
			return []float64{class, 1 + float64(random.IntN(3)), x, gapped, ties, math.Exp(40 * x), math.Round(3 * x)}
		})
		spec := model.Spec{Target: "a", Weights: []string{"", "b"}[seed%2], Features: data.Names()[2:]}
		spared := summarise(t, data, spec, describe.Options{Average: describe.Median})
		sorted := summarise(t, data, spec, describe.Options{Average: describe.Median, Tests: true})
		for i, want := range sorted.Columns {
			exactly := func(s describe.Summary) string { return fmt.Sprintf("%#v", append(s.ByClass, *s.Overall)) }
			says(t, exactly(spared.Columns[i]), exactly(want))
		}
	}
}
