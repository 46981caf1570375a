package score_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// twoGroups is a table in which 1 of 4 rows with the first cell says yes, and 3 of 4 with the second.
// Any model of it gives those shares, which are the expected values here.
func twoGroups(low, high string) string {
	const rows = "v;y\n%[1]s;yes\n%[1]s;no\n%[1]s;no\n%[1]s;no\n%[2]s;yes\n%[2]s;yes\n%[2]s;yes\n%[2]s;no\n"
	return fmt.Sprintf(rows, low, high)
}

func modelOf(t *testing.T, text string, spec model.Spec, steps ...prepare.Step) *model.Model {
	t.Helper()
	data, err := prepare.Apply(t.Context(), testkit.Table(t, text), steps...)
	testkit.Check(t, err)
	spec.Target = "y"
	if spec.Features == nil {
		spec.Features = []string{"v"}
	}
	return testkit.Fit(t, data, spec).Model
}

func jobOf(t *testing.T, m *model.Model, contents string) *score.Job {
	t.Helper()
	job, err := score.Open(t.Context(), m, 0.5, format.FromBytes("new.csv", []byte(contents)), read.Options{}, nil)
	testkit.Check(t, err)
	return job
}

func scored(t *testing.T, m *model.Model, contents string) *score.Result {
	t.Helper()
	result, err := jobOf(t, m, contents).Collect(t.Context(), nil)
	testkit.Check(t, err)
	return result
}

// answers gives each row's probability to two decimals, and its note.
func answers(r *score.Result) []string {
	var found []string
	for row := range r.Rows {
		text := r.Cell(row, len(r.Header)-1)
		if p, err := strconv.ParseFloat(strings.Replace(r.Cell(row, r.Added()), ",", ".", 1), 64); err == nil {
			text = strings.TrimSpace(fmt.Sprintf("%.2f %s", p, text))
		}
		found = append(found, text)
	}
	return found
}

func TestEachCellGetsItsAnswerOrItsReason(t *testing.T) {
	names := prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{
		{Column: "v", Levels: []table.LevelName{{Value: "1", Name: "White"}, {Value: "2", Name: "Black"}}},
	}}
	split := prepare.Step{Action: prepare.Split, Column: "v"}
	for _, c := range []struct {
		model *model.Model
		cells map[string]string
	}{
		{modelOf(t, twoGroups("FALSE", "TRUE"), model.Spec{}), map[string]string{
			"1": "0.75", "0": "0.25", "yes": "0.75", "false": "0.25", "NA": "v is missing",
			"2": "v is “2”, a level that the model has not seen",
		}},
		{modelOf(t, twoGroups("0", "1"), model.Spec{}), map[string]string{
			"true": "0.75", "No": "0.25", "1.5": "0.90", "many": "v is “many”, which is not a number",
			"2":  "0.96 v is 2, far outside the 0 to 1 of training",
			"-1": "0.04 v is -1, far outside the 0 to 1 of training",
		}},
		{modelOf(t, twoGroups("10 kg", "20 kg"), model.Spec{Fill: true}), map[string]string{
			"20kg": "0.75", "10": "0.25", "": "0.50 v is missing, so it counts as 15",
			"20 lb": "v is “20 lb”, which is not a number of kg", "yes": "v is “yes”, which is not a number of kg",
		}},
		{modelOf(t, twoGroups("1", "2"), model.Spec{}, names), map[string]string{
			"1": "0.25", "2.0": "0.75", "black": "0.75", "3": "v is “3”, a level that the model has not seen",
		}},
		{modelOf(t, twoGroups("5 mg", "10 mg"), model.Spec{Categorical: []string{"v"}}), map[string]string{
			"10 mg": "0.75", "5": "0.25",
		}},
		{modelOf(t, twoGroups("", "x"), model.Spec{}), map[string]string{"": "0.25", "x": "0.75", "no": "0.25"}},
		{modelOf(t, twoGroups("1,2,4", "1,2,3,4"), model.Spec{Features: []string{"v: 3"}}, split), map[string]string{
			"3": "0.75", "4,3": "0.75", "13": "0.25", "": "v: 3 is missing",
		}},
		{modelOf(t, twoGroups("NA", "EU"), model.Spec{}), map[string]string{"NA": "0.25", "": "v is missing"}},
	} {
		text, want := "id\tv\n", []string(nil)
		for cell, answer := range c.cells {
			text += "7\t" + cell + "\n"
			want = append(want, answer)
		}
		if got := answers(scored(t, c.model, text)); fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAFileThatIsSplitAlreadyIsNotSplitAgain(t *testing.T) {
	spec := model.Spec{Features: []string{"v: 3"}}
	m := modelOf(t, twoGroups("1,2,4", "1,2,3,4"), spec, prepare.Step{Action: prepare.Split, Column: "v"})
	if got := fmt.Sprint(answers(scored(t, m, "id,v: 3\n1,yes\n2,no\n"))); got != "[0.75 0.25]" {
		t.Errorf("got %s", got)
	}
}

// The file's smokes has the codes 1, 0, 9 and none, named Yes, No and Refused, with 9 declared missing.
func TestAStatisticsFileIsScoredByItsNamesOrElseItsCodes(t *testing.T) {
	for _, levels := range [][2]string{{"No", "Yes"}, {"0", "1"}} {
		text := strings.Replace(twoGroups(levels[0], levels[1]), "v;", "smokes;", 1)
		m := modelOf(t, text, model.Spec{Features: []string{"smokes"}})
		source := format.FromFile("../format/spss/testdata/plain.sav")
		job, err := score.Open(t.Context(), m, 0.5, source, read.Options{}, nil)
		testkit.Check(t, err)
		result, err := job.Collect(t.Context(), nil)
		testkit.Check(t, err)
		if got := fmt.Sprint(answers(result)); got != "[0.75 0.25 smokes is missing smokes is missing]" {
			t.Errorf("a model of %s gives %s", levels, got)
		}
		if shown := result.Cell(0, 1) + result.Cell(2, 1) + result.Cell(0, 2); shown != "Yes9151" {
			t.Errorf("the file's cells show as %s", shown)
		}
	}
}

func TestAFeatureWithoutWeightIsNotNeeded(t *testing.T) {
	m, err := model.Define(0, []model.GivenWeight{{Name: "v", Weight: math.Log(3)}, {Name: "spare"}}, nil)
	testkit.Check(t, err)
	for _, text := range []string{"v,id\n1,1\n", "v,spare\n1,\n", "v,spare\n1,junk\n"} {
		if got := fmt.Sprint(answers(scored(t, m, text))); got != "[0.75]" {
			t.Errorf("%q gives %s", text, got)
		}
	}
	_, err = score.Open(t.Context(), m, 0.5, format.FromBytes("t", []byte("spare,id\n1,1\n")), read.Options{}, nil)
	testkit.Refuses(t, err, "the model needs v")
}

func TestTheOutcomeGivesTheTrueCauses(t *testing.T) {
	m := modelOf(t, twoGroups("a", "b"), model.Spec{})
	result := scored(t, m, "Ward 4\nid,v\n1,a\n2,c\n3,d\n4,\n5,b,6\n")
	want := "1 row scored; 1 title row skipped. 4 could not be: v holds cells such as “c”, a level that the model " +
		"has not seen (2 rows); the row has more cells than the table has columns (1 row); v is missing (1 row)."
	if got := result.Describe(); got != want || !result.LacksValues() || result.Cell(4, 1) != "b,6" {
		t.Errorf("got %s", got)
	}
	_, err := jobOf(t, m, "id,v\n1,c\n").Collect(t.Context(), nil)
	testkit.Refuses(t, err, "no row could be scored: v is “c”, a level")
	if nothing, _ := errors.AsType[*score.NothingScored](err); nothing.LacksValues() {
		t.Error("filling would not help")
	}
}

func TestTheTargetIsComparedByWayOfTheSteps(t *testing.T) {
	steps := []prepare.Step{
		{Action: prepare.Rename, Column: "marks", Name: "m"},
		{Action: prepare.Derive, Column: "m", Test: prepare.AtLeast, Values: []string{"5"}, Name: "y"},
	}
	text := strings.NewReplacer(";y\n", ";marks\n", "yes", "7", "no", "2").Replace(twoGroups("a", "b"))
	job := jobOf(t, modelOf(t, text, model.Spec{}, steps...), text+"a;NA\n")
	job.CompareWithTarget(model.Spec{}, steps)
	result, err := job.Collect(t.Context(), nil)
	testkit.Check(t, err)
	if got := result.Verdict(0.5); !strings.Contains(got, "in 8 rows: 75.0% right (guessing gets 50.0%), AUC 0.750") {
		t.Errorf("got %s", got)
	}
}

func TestAScoredFileReadsBackInItsOwnForm(t *testing.T) {
	m := modelOf(t, twoGroups("1", "2"), model.Spec{Penalty: model.Ridge, Lambda: 1e-9})
	for text, start := range map[string]string{
		"v  note\n1  =a\n2  b\n": "v,note,probability,probability_low,probability_high,prediction,note_2\n1,'=a,0.2",
		"\ufeffv;x\n1;0,5\n2;1,5\n": "\ufeffv;x;probability;probability_low;probability_high;prediction;note\n" +
			"1;0,5;0,2",
	} {
		var streamed, saved bytes.Buffer
		_, err := jobOf(t, m, text).WriteCSV(t.Context(), &streamed, nil)
		testkit.Check(t, errors.Join(err, scored(t, m, text).Save(t.Context(), &saved, "out.csv", nil)))
		prediction, err := testkit.Table(t, saved.String()).Column("prediction")
		testkit.Check(t, err)
		isSame := saved.String() == streamed.String()
		if !strings.HasPrefix(saved.String(), start) || !isSame || prediction.Cell(1) != "yes" {
			t.Errorf("got %q", &saved)
		}
	}
}

// savedRow saves a scored file as a workbook, and gives the type and the look of its first row's cells.
func savedRow(t *testing.T, result *score.Result) string {
	var packed bytes.Buffer
	testkit.Check(t, result.Save(t.Context(), &packed, "OUT.XLSX", nil))
	book, err := excelize.OpenReader(&packed)
	testkit.Check(t, err)
	kinds := map[excelize.CellType]string{excelize.CellTypeInlineString: "text ", excelize.CellTypeBool: "truth "}
	var cells []string
	for column := range result.Added() + 1 {
		at := fmt.Sprintf("%c2", 'A'+column)
		kind, kindErr := book.GetCellType("Sheet1", at)
		shown, err := book.GetCellValue("Sheet1", at)
		testkit.Check(t, errors.Join(kindErr, err))
		cells = append(cells, kinds[kind]+shown)
	}
	return strings.Join(cells, "|")
}

func TestAWorkbookKeepsDatesTruthsAndCodes(t *testing.T) {
	m, err := model.Define(0, []model.GivenWeight{{Name: "v", Weight: 1}}, nil)
	testkit.Check(t, err)
	text := "v;card;code;zip;seen;member;mass;sum\n0;4111111111111111;12E3;007;25/01/2024;true;1.234,5;=1+1\n"
	want := "0|text 4111111111111111|text 12E3|text 007|2024-01-25|truth TRUE|1234.5|text =1+1|0.5"
	if got := savedRow(t, scored(t, m, text)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	book := excelize.NewFile()
	moment := time.Date(2024, 1, 25, 6, 0, 0, 0, time.UTC)
	percent, err := book.NewStyle(&excelize.Style{NumFmt: 10})
	testkit.Check(t, errors.Join(err,
		book.SetSheetRow("Sheet1", "A1", &[]any{"v", "seen", "member", "id", "share"}),
		book.SetSheetRow("Sheet1", "A2", &[]any{0, moment, false, "123", 0.296}),
		book.SetCellStyle("Sheet1", "E2", "E2", percent)))
	packed, err := book.WriteToBuffer()
	testkit.Check(t, err)
	want = "0|2024-01-25 06:00:00|truth FALSE|text 123|29.60%|0.5"
	if got := savedRow(t, scored(t, m, packed.String())); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Expected values: the model's own predictions for the table that it was fitted to.
func TestEveryRowOfALargeFileKeepsItsPlace(t *testing.T) {
	text := testkit.MadeUp(1, 30_000, 2, 1)
	fit := testkit.Fit(t, testkit.Table(t, text), model.Spec{Target: "grade", Features: testkit.Numbers(2, "group")})
	frame, rows, err := fit.Bind(fit.Dataset.Table)
	testkit.Check(t, err)
	want, err := fit.Predict(t.Context(), frame, rows, 0)
	testkit.Check(t, err)
	result := scored(t, fit.Model, text)
	for row := range 30_000 {
		got, _ := strconv.ParseFloat(result.Cell(row, result.Added()+2), 64)
		testkit.Near(t, "a probability", got, want.Probability(row, 2), 1e-14)
	}
}

func TestANewLevelCountsAsTheOtherLevelWithANote(t *testing.T) {
	m := modelOf(t, twoGroups("north", "south"), model.Spec{})
	m.Inputs[0].OtherLevel = new(1)
	const want = "0.25|0.75 v is “west”, a level that the model has not seen, so it counts as south|v is missing"
	const file = "v,y\nNorth,no\nwest,no\nNA,no\n"
	if got := strings.Join(answers(scored(t, m, file)), "|"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	frame, rows, err := m.Bind(testkit.Table(t, file))
	testkit.Check(t, err)
	if rows.Len() != 2 || m.Transform().Value(frame, 0, 1) != 1 {
		t.Errorf("a test file keeps %d rows, or takes west for north", rows.Len())
	}
}

func TestANumberWithoutALogarithmIsNotScored(t *testing.T) {
	shapes := testkit.Shapes(map[string]design.Basis{"v": design.Log{}})
	m := modelOf(t, twoGroups("1", "2"), model.Spec{Shapes: shapes})
	const file, want = "v,y\n2,no\n0,no\n", "0.75|v is “0”, which has no logarithm"
	if got := strings.Join(answers(scored(t, m, file)), "|"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, rows, err := m.Bind(testkit.Table(t, file)); err != nil || rows.Len() != 1 {
		t.Errorf("a test file keeps %d rows: %v", rows.Len(), err)
	}
}
