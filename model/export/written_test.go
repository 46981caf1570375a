package export_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"logitlab/model"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

// Each test here looks at what an export holds, and needs no other program.

func (e exported) workbook(t *testing.T) *excelize.File {
	book, err := excelize.OpenReader(strings.NewReader(e.text(t, export.Workbook)))
	testkit.Check(t, err)
	return book
}

// checkFormulaLengths holds the working to Excel's limit, which LibreOffice does not have.
func checkFormulaLengths(t *testing.T, book *excelize.File) {
	const longest = 8192
	for column := 'A'; column <= 'Z'; column++ {
		formula, err := book.GetCellFormula("Working", string(column)+"1000")
		testkit.Check(t, err)
		if len(formula) > longest {
			t.Errorf("a formula has %d characters: %.80s", len(formula), formula)
		}
	}
}

func TestWorkbookKeepsWhatIsTypedAsTextUnlessItIsAPlainNumber(t *testing.T) {
	// A workbook is slow to write under the race detector, so the tests of exports try the other columns.
	isOther := func(c awkwardColumn) bool { return !slices.Contains([]string{"day first", "words"}, c.name) }
	checkWorkbookFormats(t, slices.DeleteFunc(slices.Clone(awkwardColumns), isOther))
}

func checkWorkbookFormats(t *testing.T, columns []awkwardColumn) {
	const textFormat = 49
	for _, column := range columns {
		e := exported{Document: train(t, format.FromBytes("table.csv", csvOf(t, column.rows())), column.settings(true))}
		in, book := e.Model.Inputs[0], e.workbook(t)
		checkFormulaLengths(t, book)
		if !in.IsCategory() && in.Dates == "" && !in.Grouped {
			continue
		}
		for _, place := range []string{"A2", "A3", "A5000"} {
			id, err := book.GetCellStyle("Predict", place)
			testkit.Check(t, err)
			style, err := book.GetStyle(id)
			testkit.Check(t, err)
			if style.NumFmt != textFormat {
				t.Errorf("%s: %s has the format %d, in which 1-3 would become a date", column.name, place, style.NumFmt)
			}
		}
	}
}

func TestScriptsNameTheirColumnAndHoldNoOther(t *testing.T) {
	for _, column := range awkwardColumns {
		rows := column.rows()
		for _, row := range rows[1:] {
			row[0] = "private" + row[0]
		}
		source := format.FromFile(testkit.File(t, "table.csv", string(csvOf(t, rows))))
		e := exported{Document: train(t, source, column.settings(true))}
		for language, name := range map[export.Format]string{
			export.SQL: `t."x"`, export.SparkSQL: "t.`x`", export.Python: `name="x"`, export.R: `"x", missing =`,
		} {
			if text := e.text(t, language); !strings.Contains(text, name) || strings.Contains(text, "private") {
				t.Errorf("%s: the %s lacks %s, or holds a row's ID", column.name, language, name)
			}
		}
	}
}

func TestLabelsShowAsHarmlessText(t *testing.T) {
	labelling := prepare.Labelling{Column: "x1", Label: new("Age\nDROP TABLE data;\\"), Unit: new("years")}
	settings := store.Settings{
		Spec:  model.Spec{Target: "y", Features: []string{"x1"}},
		Steps: []prepare.Step{{Action: prepare.Label, Labels: []prepare.Labelling{labelling}}},
	}
	source := format.FromFile(testkit.File(t, "table.csv", testkit.MadeUp(1, 100, 1, 1)))
	e := exported{Document: train(t, source, settings)}
	const caption = "Age DROP TABLE data;/ (years)"
	for language, comment := range map[export.Format]string{export.SQL: "--", export.Python: "#", export.R: "#"} {
		if !strings.Contains(e.text(t, language), "\n"+comment+" Column x1: "+caption+"\n") {
			t.Errorf("the %s has no comment with the label", language)
		}
	}
	book := e.workbook(t)
	heading, err := book.GetCellValue("Predict", "A1")
	testkit.Check(t, err)
	notes, err := book.GetComments("Predict")
	testkit.Check(t, err)
	if heading != "x1" || len(notes) != 1 || notes[0].Text != caption {
		t.Errorf("the workbook has the heading %q and the notes %v", heading, notes)
	}
}

func TestAnInputWithoutWeightIsNotAskedFor(t *testing.T) {
	spec := model.Spec{Target: "y", Features: testkit.Numbers(8, "group"), Penalty: model.Lasso, Lambda: 0.1}
	source := format.FromBytes("table.csv", []byte(testkit.MadeUp(1, 400, 8, 1)))
	e := exported{Document: train(t, source, store.Settings{Spec: spec})}
	rows, err := e.workbook(t).GetRows("Predict")
	testkit.Check(t, err)
	headings := `"` + strings.Join(rows[0], `" "`) + `"`
	for _, text := range []string{e.text(t, export.SQL), e.text(t, export.Python), headings} {
		if !strings.Contains(text, `"x1"`) || strings.Contains(text, `"x8"`) || strings.Contains(text, `"group"`) {
			t.Errorf("the wrong columns are asked for in %.60q", text)
		}
	}
}

func TestRScriptOfAWorkbookNamesItsPercentsAndMerges(t *testing.T) {
	book := excelize.NewFile()
	testkit.Check(t, book.SetSheetRow("Sheet1", "A1", &[]string{"site", "share", "y"}))
	for i, row := range []string{"2", "3", "4", "5", "7", "8", "9", "10"} {
		setCell(t, book, "Sheet1", "A"+row, []string{"north", "south"}[i/4])
		setCell(t, book, "Sheet1", "B"+row, percent(float64(i%3)/10))
		setCell(t, book, "Sheet1", "C"+row, i%2)
	}
	testkit.Check(t, book.MergeCell("Sheet1", "A2", "A5"))
	saved, err := book.WriteToBuffer()
	testkit.Check(t, err)
	source := format.FromFile(testkit.File(t, "table.xlsx", saved.String()))
	d := train(t, source, store.Settings{Spec: model.Spec{Target: "y", Features: []string{"site", "share"}}})
	var script bytes.Buffer
	testkit.Check(t, export.Write(t.Context(), &script, export.R, d, export.Options{}))
	const percents = `"percent", rownames(cells) %in% c(2:10)`
	for _, want := range []string{"rows = c(2:5, 7:10)", "list(c(1, 2, 5))", percents} {
		if !strings.Contains(script.String(), want) {
			t.Errorf("the script lacks %s", want)
		}
	}
}
