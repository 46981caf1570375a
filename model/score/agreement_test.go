package score_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// spellings each write a whole number from 0 to 999 as a cell of their own kind.
var spellings = []func(n int) string{
	strconv.Itoa,
	func(n int) string { return fmt.Sprint(float64(n-500) / 7) },
	func(n int) string { return fmt.Sprintf("%.2e", float64(n)/1e7) },
	func(n int) string { return fmt.Sprintf("%d.%03d,5", 1+n/100, n) },
	func(n int) string { return fmt.Sprintf("$%d,%03d", 1+n/100, n) },
	func(n int) string { return fmt.Sprintf("%d,%03d", n/100, n) },
	func(n int) string { return fmt.Sprintf("%d.%d %%", n/10, n%10) },
	func(n int) string { return fmt.Sprintf("(%d)", n) },
	func(n int) string { return fmt.Sprintf("%d years", n) },
	func(n int) string { return fmt.Sprintf("%d:%02d:00", n/60, n%60) },
	func(n int) string { return fmt.Sprintf("%dh %dm", n/60, n%60) },
	func(n int) string { return []string{"<5", ">900", strconv.Itoa(n), strconv.Itoa(n)}[n%4] },
	func(n int) string { return time.Unix(int64(n)*86400, 0).UTC().Format("02/01/2006") },
	func(n int) string { return time.Unix(int64(n)*90000, 0).UTC().Format("1/2/2006 3:04 PM") },
	func(n int) string { return []string{"North", "north ", "SOUTH", "South", "Süd"}[n%5] },
	func(n int) string { return []string{"x", ""}[n%2] },
	func(n int) string { return []string{"1", "1,3", "2,3,4"}[n%3] },
	func(n int) string { return []string{"007", "012", "100"}[n%3] },
	func(n int) string { return []string{"EU", "NA", "APAC"}[n%3] },
}

func randomTable(random *rand.Rand) string {
	text := "a\tb\tc\ty\n"
	columns := random.Perm(len(spellings))[:3]
	for range 150 {
		for _, column := range columns {
			if random.IntN(30) > 0 {
				text += spellings[column](random.IntN(1000))
			}
			text += "\t"
		}
		text += strconv.Itoa(random.IntN(2)) + "\n"
	}
	return text
}

// Expected values: the fit's own count of rows and its cost, which come from the table and not from scoring.
func TestAModelScoresItsOwnFileAsItWasFitted(t *testing.T) {
	for seed := range uint64(60) {
		text := randomTable(rand.New(rand.NewPCG(seed, 1)))
		spec := model.Spec{Target: "y", Features: []string{"a", "b", "c"}, Fill: seed%2 == 0}
		fit := testkit.Fit(t, testkit.Table(t, text), spec)
		result := scored(t, fit.Model, text)
		used, loss := 0, 0.0
		for row := range result.Rows {
			p, err := strconv.ParseFloat(strings.Replace(result.Cell(row, 4), ",", ".", 1), 64)
			if err != nil {
				continue
			}
			if result.Cell(row, 3) == "0" {
				p = 1 - p
			}
			used++
			loss -= math.Log(p)
		}
		if used != fit.Training.RowsUsed || result.Rows != 150 {
			t.Fatalf("seed %d: %d of %d rows are scored, and %d fitted", seed, used, result.Rows, fit.Training.RowsUsed)
		}
		testkit.Near(t, fmt.Sprint("the cost with seed ", seed), loss/float64(used), fit.Training.Cost, 1e-9)
	}
}

func TestAScaleTakesTheNamesOfItsValues(t *testing.T) {
	names := prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{
		{Column: "v", Levels: []table.LevelName{{Value: "5", Name: "Always"}}},
	}}
	m := modelOf(t, twoGroups("2", "5"), model.Spec{}, names)
	got := fmt.Sprint(answers(scored(t, m, "id,v\n1,always\n2,2\n3,Often\n")))
	if got != "[0.75 0.25 v is “Often”, which is not a number]" {
		t.Errorf("got %s", got)
	}
}

func verdictOn(t *testing.T, m *model.Model, text string, spec model.Spec, steps ...prepare.Step) string {
	job := jobOf(t, m, text)
	job.CompareWithTarget(spec, steps)
	result, err := job.Collect(t.Context(), nil)
	testkit.Check(t, err)
	return result.Verdict(0.5)
}

// Expected values: 6 of the 8 rows are right, and the log-loss is the entropy of 3 in 4.
func TestTheTargetIsComparedOnlyWhereItCanBeRead(t *testing.T) {
	const want = "Against the true y in 8 rows: 75.0% right (guessing gets 50.0%), AUC 0.750, log-loss 0.5623."
	written := func(name, yes, no string) string {
		return strings.NewReplacer(";y\n", ";"+name+"\n", "yes", yes, "no", no).Replace(twoGroups("a", "b"))
	}
	isHigh := prepare.Step{Action: prepare.Derive, Column: "g", Test: prepare.Is, Values: []string{"High"}, Name: "y"}
	isLarge := prepare.Step{Action: prepare.Derive, Column: "g", Test: prepare.Above, Values: []string{"9"}, Name: "y"}
	plain := modelOf(t, twoGroups("a", "b"), model.Spec{})
	coded := modelOf(t, written("y", "1", "0"), model.Spec{})
	rest := modelOf(t, written("y", "High", "Low")+"a;Mid\na;High\nb;Mid\nb;High\n", model.Spec{Positive: "High"})
	for i, c := range []struct{ got, want string }{
		{verdictOn(t, plain, twoGroups("a", "b")+"a;\na;maybe\nc;yes\n", model.Spec{}), want},
		{verdictOn(t, plain, twoGroups("a", "b"), model.Spec{Weights: "n"}), ""},
		{verdictOn(t, plain, twoGroups("a", "b"), model.Spec{Trials: "n"}), ""},
		{verdictOn(t, plain, written("other", "yes", "no"), model.Spec{}), ""},
		{verdictOn(t, plain, written("g", "High", "2"), model.Spec{}, isHigh), want},
		{verdictOn(t, plain, written("g", "3", "2"), model.Spec{}, isHigh), ""},
		{verdictOn(t, plain, written("g", "1.200", "0,5"), model.Spec{}, isLarge), want},
		{verdictOn(t, rest, written("y", "3", "2"), model.Spec{}), ""},
		{verdictOn(t, coded, written("y", "1 kg", "0 kg"), model.Spec{}), want},
	} {
		if c.got != c.want {
			t.Errorf("case %d gives %q, want %q", i, c.got, c.want)
		}
	}
	if got := verdictOn(t, rest, written("y", "High", "Low"), model.Spec{}); !strings.Contains(got, "8 rows: 75.0%") {
		t.Errorf("against the rest: %q", got)
	}
	if got := verdictOn(t, plain, "v;y\nb;yes\n", model.Spec{}); !strings.Contains(got, "in 1 row: 100.0% right") {
		t.Errorf("with one row: %q", got)
	}
}

func TestNamedCodesAreComparedWithClassesThatAreCodes(t *testing.T) {
	text := strings.NewReplacer("v;y", "y;smokes", "yes", "1", "no", "0").Replace(twoGroups("Male", "Female"))
	text = strings.Replace(text, "y;", "sex;", 1)
	m := testkit.Fit(t, testkit.Table(t, text), model.Spec{Target: "smokes", Features: []string{"sex"}}).Model
	source := format.FromFile("../format/spss/testdata/plain.sav")
	job, err := score.Open(t.Context(), m, 0.5, source, read.Options{}, nil)
	testkit.Check(t, err)
	job.CompareWithTarget(model.Spec{}, nil)
	result, err := job.Collect(t.Context(), nil)
	testkit.Check(t, err)
	if got := result.Verdict(0.5); !strings.Contains(got, "in 2 rows: 0.0% right") {
		t.Errorf("got %q", got)
	}
}

func TestManyBatchesAddUp(t *testing.T) {
	m := modelOf(t, twoGroups("0", "1"), model.Spec{})
	text := "id,v,y\n" + strings.Repeat("a long name for a row,0,no\nb,1,yes\nc,9,yes\nd,,no\n", 30_000)
	var shares []float64
	var lock sync.Mutex
	progress := func(share float64) {
		lock.Lock()
		defer lock.Unlock()
		shares = append(shares, share)
	}
	job, err := score.Open(t.Context(), m, 0.5, format.FromBytes("new.csv", []byte(text)), read.Options{}, progress)
	testkit.Check(t, err)
	opened := len(shares)
	job.CompareWithTarget(model.Spec{}, nil)
	result, err := job.Collect(t.Context(), progress)
	testkit.Check(t, err)
	want := "90,000 rows scored, 30,000 of them with a note. 30,000 could not be: v is missing (30,000 rows)."
	if got := result.Describe(); got != want || !strings.Contains(result.Verdict(0.5), "90,000 rows: 100.0% right") {
		t.Errorf("got %s %s", got, result.Verdict(0.5))
	}
	for i, share := range shares {
		if share < 0 || share > 1 || (share > 0.3) != (i >= opened) {
			t.Fatalf("the progress runs %v", shares)
		}
	}
	var saved, streamed bytes.Buffer
	testkit.Check(t, result.SaveCSV(t.Context(), &saved, func(share float64) { shares[0] = share }))
	_, err = job.WriteCSV(t.Context(), &streamed, nil)
	testkit.Check(t, err)
	lines := strings.Split(saved.String(), "\n")[1:]
	for i, line := range lines[:len(lines)-1] {
		if line != lines[i%4] {
			t.Fatalf("row %d is %s", i, line)
		}
	}
	if lines[3] != "d,,no,,,,,v is missing" || saved.String() != streamed.String() || shares[0] < 0.5 || shares[0] > 1 {
		t.Errorf("a row without an answer is %s, and saving ends at %v", lines[3], shares[0])
	}
}

func TestTheAccountNamesTheCommonestCauses(t *testing.T) {
	m, err := model.Define(0, []model.GivenWeight{{Name: "a", Weight: 10}, {Name: "b", Weight: -10}}, nil)
	testkit.Check(t, err)
	for rows, want := range map[string]string{
		"":             "2 rows scored.",
		"3,1,x\n":      "2 rows scored. 1 could not be: b is “x”, which is not a number (1 row).",
		"3,x,1\n4,,1":  "a is missing (1 row); a is “x”, which is not a number (1 row).",
		"3,x,\n4,,":    "b is missing (2 rows); a is missing (1 row); a is “x”, which is not a number (1 row).",
		"3,x,\n4,,x":   "a is “x”, which is not a number (1 row); b is missing (1 row); and more.",
		"3,x,1\n4,y,1": "a holds cells such as “x”, which is not a number (2 rows).",
	} {
		if got := scored(t, m, "id,a,b\n1,1,1\n2,2,2\n"+rows).Describe(); !strings.HasSuffix(got, want) {
			t.Errorf("%q gives %s", rows, got)
		}
	}
}

func TestEachRowOfAWorkbookKeepsItsOwnTypes(t *testing.T) {
	m, err := model.Define(0, []model.GivenWeight{{Name: "v", Weight: 1}}, nil)
	testkit.Check(t, err)
	day := time.Date(1901, 1, 2, 0, 0, 0, 0, time.UTC)
	cells := []any{"12", true, 1e15, 999999999999999.0, day, 0, 0.0625, 2.5}
	book := excelize.NewFile()
	testkit.Check(t, book.SetSheetRow("Sheet1", "A1", &[]any{"v", "any"}))
	for row := range 600 {
		testkit.Check(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", row+2), &[]any{0, cells[row%len(cells)]}))
	}
	duration, err := book.NewStyle(&excelize.Style{NumFmt: 46})
	testkit.Check(t, err)
	testkit.Check(t, book.SetCellStyle("Sheet1", "B599", "B600", duration))
	packed, err := book.WriteToBuffer()
	testkit.Check(t, err)
	var saved bytes.Buffer
	testkit.Check(t, scored(t, m, packed.String()).SaveWorkbook(t.Context(), &saved, nil))
	book, err = excelize.OpenReader(&saved)
	testkit.Check(t, err)
	var got []string
	for row := 594; row < 602; row++ {
		kind, err := book.GetCellType("Sheet1", fmt.Sprint("B", row))
		testkit.Check(t, err)
		shown, err := book.GetCellValue("Sheet1", fmt.Sprint("B", row))
		testkit.Check(t, err)
		if kind == excelize.CellTypeInlineString {
			shown = "'" + shown
		}
		got = append(got, shown)
	}
	if want := "['12 TRUE '1000000000000000 999999999999999 1901-01-02 0:00:00 1:30:00 2.5]"; fmt.Sprint(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestACellTooLongForAWorkbookIsRefused(t *testing.T) {
	m := modelOf(t, twoGroups("0", "1"), model.Spec{})
	longest := "v,text\n0," + strings.Repeat("é", excelize.TotalCellChars)
	testkit.Check(t, scored(t, m, longest).SaveWorkbook(t.Context(), new(bytes.Buffer), nil))
	testkit.Refuses(t, scored(t, m, longest+"é").SaveWorkbook(t.Context(), new(bytes.Buffer), nil), "row 1 is too long")
}
