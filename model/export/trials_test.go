package export_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"logitlab/model"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// trial is a model of one awkward column, with the cells to try on it.
type trial struct {
	exported
	name  string
	cells []tried
}

// tried is a cell and scoring's probability for it, which is NaN if there is none that an export may give.
type tried struct {
	cell       any
	want       float64
	requiredIn []export.Format
}

var scoringFormats = []export.Format{export.SQL, export.Python, export.Workbook}

var madeTrials []trial

// trials works out scoring's answers once for all the tests.
func trials(t *testing.T) []trial {
	if madeTrials == nil {
		var made []trial
		for _, column := range awkwardColumns {
			made = append(made, column.trial(t, false), column.trial(t, true))
		}
		madeTrials = made
	}
	return madeTrials
}

// rows gives each cell a share of the event of its own, so that a misreading changes the probability.
func (c awkwardColumn) rows() [][]string {
	rows := [][]string{{"id", "x", "y"}}
	for i, text := range append(slices.Clone(c.trained), "") {
		for turn := range len(c.trained) + 3 {
			class := "no"
			if turn <= i {
				class = "yes"
			}
			rows = append(rows, []string{fmt.Sprint(len(rows)), text, class})
		}
	}
	return rows
}

func csvOf(t *testing.T, rows [][]string) []byte {
	var text bytes.Buffer
	testkit.Check(t, csv.NewWriter(&text).WriteAll(rows))
	return text.Bytes()
}

// train returns the document of a model, without the results that no export needs.
func train(t *testing.T, source *format.Source, settings store.Settings) *store.Document {
	t.Helper()
	data, err := read.Table(t.Context(), source, settings.Import, nil)
	testkit.Check(t, err)
	prepared, err := prepare.Apply(t.Context(), data.Table, settings.Steps...)
	testkit.Check(t, err)
	begun, err := study.Begin(t.Context(), testkit.Fit(t, prepared, settings.Spec))
	testkit.Check(t, err)
	settings.Cutoff = 0.5
	return store.NewDocument("Logitlab", store.LinkTo(data), settings, begun)
}

func (c awkwardColumn) settings(fill bool) store.Settings {
	settings := store.Settings{Spec: model.Spec{Target: "y", Features: []string{"x"}, Fill: fill}}
	settings.Import.Columns = map[string]read.ColumnOptions{"x": c.options}
	if c.step != nil {
		settings.Steps = []prepare.Step{*c.step}
	}
	if c.feature != "" {
		settings.Spec.Features = []string{c.feature}
	}
	if c.asCategory {
		settings.Spec.Categorical = []string{"x"}
	}
	return settings
}

func (c awkwardColumn) trial(t *testing.T, fill bool) trial {
	made := trial{name: fmt.Sprintf("%s, fill %t", c.name, fill)}
	made.rows = c.rows()
	made.Document = train(t, format.FromBytes("table.csv", csvOf(t, made.rows)), c.settings(fill))
	made.Model.Inputs[0].MissingRange = c.missingRange
	if c.hasOther {
		made.Model.Inputs[0].OtherLevel = new(1)
	}
	add := func(cells []any, requiredIn ...export.Format) {
		for _, value := range cells {
			made.cells = append(made.cells, tried{value, made.scoringOf(t, value), requiredIn})
		}
	}
	for _, text := range c.trained {
		add([]any{text}, scoringFormats...)
	}
	add(c.required, scoringFormats...)
	add(c.inPython, export.Python)
	add(c.inWorkbook, export.Workbook)
	for _, own := range made.cells {
		mayBeMissing := !fill && (c.options.Missing != nil || c.options.Limits != "" || c.missingRange != nil)
		if math.IsNaN(own.want) && !mayBeMissing {
			t.Errorf("%s: scoring has no answer for %#v", made.name, own.cell)
		}
	}
	add(missingCells, scoringFormats...)
	add(slices.Concat(c.optional, strayCells))
	return made
}

// scoringOf scores a stored cell in a workbook. It scores text both below the training rows and alone,
// and has no answer if those differ.
func (e exported) scoringOf(t *testing.T, value any) float64 {
	text, isText := value.(string)
	if !isText {
		stored, _ := e.lastProbability(t, workbookWith(t, value))
		return stored
	}
	row := []string{"0", text, "no"}
	below, err := e.lastProbability(t, csvOf(t, append(slices.Clone(e.rows), row)))
	alone, _ := e.lastProbability(t, csvOf(t, [][]string{e.rows[0], row}))
	if _, isDoubt := errors.AsType[*table.Doubt](err); isDoubt { // which the cell has cast on the other rows
		return alone
	}
	if math.Abs(alone-below) > 1e-12 {
		return math.NaN()
	}
	return below
}

var madeWorkbooks = map[any][]byte{}

func workbookWith(t *testing.T, value any) []byte {
	if madeWorkbooks[value] == nil {
		book := excelize.NewFile()
		testkit.Check(t, book.SetSheetRow("Sheet1", "A1", &[]string{"id", "x"}))
		testkit.Check(t, book.SetCellValue("Sheet1", "A2", 1))
		setCell(t, book, "Sheet1", "B2", value)
		saved, err := book.WriteToBuffer()
		testkit.Check(t, err)
		madeWorkbooks[value] = saved.Bytes()
	}
	return madeWorkbooks[value]
}

func (e exported) lastProbability(t *testing.T, file []byte) (float64, error) {
	options := read.Options{HeaderLine: 1, KeepRows: true, Separator: format.Comma}
	job, err := score.Open(t.Context(), e.Model, e.Cutoff, format.FromBytes("cells", file), options, nil)
	if err != nil {
		return math.NaN(), err
	}
	scored, err := job.Collect(t.Context(), nil)
	if err != nil {
		return math.NaN(), err
	}
	return number(strings.Replace(scored.Cell(scored.Rows-1, job.Added()), ",", ".", 1)), nil
}

// setCell gives a stored value the format that a spreadsheet would.
func setCell(t *testing.T, book *excelize.File, sheet, place string, value any) {
	const general, dateFormat, percentFormat, clockFormat, momentFormat = 0, 14, 10, 20, 22
	shown := general
	switch stored := value.(type) {
	case string:
		testkit.Check(t, book.SetCellStr(sheet, place, stored))
		return
	case day:
		value, shown = time.Time(stored), dateFormat
	case time.Time:
		shown = momentFormat
	case percent:
		value, shown = float64(stored), percentFormat
	case clock:
		value, shown = float64(stored), clockFormat
	}
	style, err := book.NewStyle(&excelize.Style{NumFmt: shown, Font: &excelize.Font{Italic: true}})
	testkit.Check(t, err)
	testkit.Check(t, book.SetCellValue(sheet, place, value))
	testkit.Check(t, book.SetCellStyle(sheet, place, place, style))
}
