//go:build exports

package export_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

// Each test here runs an export in the program that it is for, and holds that program's answers against Logitlab's.

func run(t *testing.T, input, program string, args ...string) string {
	t.Helper()
	var errs bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stdin, command.Stderr, command.Env = strings.NewReader(input), &errs, append(os.Environ(), "LC_ALL=C.UTF-8")
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, errs.String())
	}
	return string(out)
}

func records(t *testing.T, text string) [][]string {
	t.Helper()
	all, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	testkit.Check(t, err)
	return all
}

// agrees takes a probability and a prediction for each of so many rows.
func (e exported) agrees(t *testing.T, answers [][]string, rows int) {
	t.Helper()
	if len(answers) != rows {
		t.Fatalf("got %d answers for %d rows", len(answers), rows)
	}
	for row, answer := range answers {
		if got := number(answer[0]); !math.IsNaN(got) || !math.IsNaN(e.probability[row]) {
			testkit.Near(t, fmt.Sprintf("row %d %q", row+1, e.rows[row+1]), got, e.probability[row], 1e-9)
		}
		if strings.TrimPrefix(answer[1], "?") != e.prediction[row] {
			t.Fatalf("row %d is %q, want %q", row+1, answer[1], e.prediction[row])
		}
	}
}

// script loads the rows as text, as a database's own import does, and runs the query.
func (e exported) script(t *testing.T) string {
	quoted := func(cells []string, mark, after string) string {
		return mark + strings.NewReplacer(mark, mark+mark, "\x00", mark+after+", "+mark).Replace(strings.Join(cells, "\x00")) + mark + after
	}
	text := "CREATE TEMPORARY TABLE data (position INTEGER, " + quoted(e.rows[0], `"`, " TEXT") + ");\n"
	for i, row := range e.rows[1:] {
		text += fmt.Sprintf("INSERT INTO data VALUES (%d, %s);\n", i, quoted(row, "'", ""))
	}
	return text + "SELECT probability, prediction FROM (\n" + strings.TrimSuffix(e.text(t, export.SQL), ";\n") + "\n) AS scored ORDER BY position;\n"
}

// databases holds a way to run a script in each, which returns its rows as CSV.
var databases = map[string]func(t *testing.T, script string) string{
	"SQLite": func(t *testing.T, script string) string { return run(t, script, "sqlite3", "-bail", "-csv") },
	"DuckDB": func(t *testing.T, script string) string {
		return run(t, script, "duckdb", "-bail", "-csv", "-noheader", "-nullvalue", "")
	},
	"PostgreSQL": func(t *testing.T, script string) string {
		// pg_virtualenv makes a throw-away server, and talks about it on standard output.
		answers := filepath.Join(t.TempDir(), "answers.csv")
		run(t, script, "pg_virtualenv", "-t",
			"psql", "--quiet", "--csv", "--tuples-only", "--set=ON_ERROR_STOP=1", "--output", answers)
		text, err := os.ReadFile(answers)
		testkit.Check(t, err)
		return string(text)
	},
}

func (e exported) agreesInSQL(t *testing.T) {
	for name, database := range databases {
		t.Run(name, func(t *testing.T) { e.agrees(t, records(t, database(t, e.script(t))), len(e.probability)) })
	}
}

func TestSQL(t *testing.T) {
	eachModel(t, func(t *testing.T, e exported) { e.agreesInSQL(t) })
}

func TestSQLWithManyClassesAndFeatures(t *testing.T) {
	rows := records(t, testkit.MadeUp(1, 300, 50, 1))
	for _, row := range rows[1:] {
		row[50] += row[51] // twelve groups
	}
	spec := model.Spec{Target: "group", Features: testkit.Numbers(50), Penalty: model.Ridge, Lambda: 0.1}
	newExported(t, rows, spec).agreesInSQL(t)
}

func TestSQLWithNoRoomForItsWorking(t *testing.T) {
	const features = 600
	rows := records(t, testkit.MadeUp(1, 40, features, 1))
	rows[3][0], rows[4][1] = "NA", "abc"
	spec := model.Spec{Target: "y", Features: testkit.Numbers(features), Penalty: model.Ridge, Lambda: 1, Fill: true}
	newExported(t, rows, spec).agreesInSQL(t)
}

func (e exported) agreesInPython(t *testing.T) {
	program := e.text(t, export.Python) + `
import csv, sys
for row in csv.DictReader(open(sys.argv[1], newline='')):
    answer = predict(row)
    csv.writer(sys.stdout).writerow([answer['probability'], answer['prediction']])
`
	e.agrees(t, records(t, run(t, program, "python3", "-", e.path)), len(e.probability))
}

func TestPython(t *testing.T) {
	eachModel(t, func(t *testing.T, e exported) { e.agreesInPython(t) })
}

// agreesInChromium types each row that scoring can answer into the fields that bear its columns' names.
func (e exported) agreesInChromium(t *testing.T) {
	var cases [][]string
	scored := exported{rows: e.rows[:1:1]}
	questions := e.Model.NewForm().Questions
	for row, cells := range e.rows[1:] {
		if math.IsNaN(e.probability[row]) || slices.Contains(cells, unoffered) {
			continue
		}
		var typed []string
		for _, q := range questions {
			at := slices.IndexFunc(e.rows[0], func(name string) bool { return cell.Clean(name) == q.SourceName() })
			text := q.NameOf(cell.Clean(cells[at]))
			if place, err := q.Place(text); err == nil && q.IsCategory() {
				text = q.Text(place)
			}
			typed = append(typed, text)
		}
		cases = append(cases, typed)
		scored.rows = append(scored.rows, cells)
		scored.probability = append(scored.probability, e.probability[row])
		scored.prediction = append(scored.prediction, e.prediction[row])
	}
	typed, err := json.Marshal(cases)
	testkit.Check(t, err)
	page := testkit.File(t, "calculator.html", e.text(t, export.Calculator)+`<script>`+typing+`
		document.title = JSON.stringify(`+string(typed)+`.map((cells) => {
			type(cells);
			return [answer.dataset.probability, answer.dataset.prediction];
		}));</script>`)
	var got [][]string
	inChromium(t, page, &got)
	scored.agrees(t, got, len(cases))
}

func TestCalculatorInChromium(t *testing.T) {
	eachModel(t, func(t *testing.T, e exported) { e.agreesInChromium(t) })
}

// recalculated returns the first sheet of each workbook, as LibreOffice works it out.
func recalculated(t *testing.T, books ...*excelize.File) (sheets [][][]string) {
	const asCSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,false,false"
	folder := t.TempDir()
	profile := "-env:UserInstallation=file://" + t.TempDir()
	args := []string{profile, "--headless", "--convert-to", asCSV, "--outdir", folder}
	for i, book := range books {
		path := filepath.Join(folder, fmt.Sprint(i, ".xlsx"))
		testkit.Check(t, book.SaveAs(path))
		args = append(args, path)
	}
	run(t, "", "soffice", args...)
	for i := range books {
		text, err := os.ReadFile(filepath.Join(folder, fmt.Sprint(i, ".csv")))
		testkit.Check(t, err)
		sheets = append(sheets, records(t, string(text)))
	}
	return sheets
}

// agreesInLibreOffice types the first rows under the workbook's headings.
func (e exported) agreesInLibreOffice(t *testing.T) {
	const rows = 100
	book := e.workbook(t)
	written, err := book.GetRows("Predict")
	testkit.Check(t, err)
	results := slices.Index(written[0], "probability")
	for at, heading := range written[0][:results] {
		from := slices.IndexFunc(e.rows[0], func(name string) bool { return cell.Clean(name) == heading })
		for i, cells := range e.rows[1 : rows+1] {
			var typed any = cells[from]
			if !math.IsNaN(number(cells[from])) {
				typed = number(cells[from])
			}
			place, err := excelize.CoordinatesToCellName(at+1, i+2)
			testkit.Check(t, err)
			setCell(t, book, "Predict", place, typed)
		}
	}
	sheet := recalculated(t, book)[0]
	var answers [][]string
	for _, cells := range sheet[1 : rows+1] {
		answers = append(answers, cells[results:])
	}
	e.agrees(t, answers, rows)
	if !slices.Equal(sheet[0][:results], written[0][:results]) {
		t.Errorf("a name became a formula among %q", sheet[0])
	}
}

func TestWorkbookInLibreOffice(t *testing.T) {
	eachModel(t, func(t *testing.T, e exported) { e.agreesInLibreOffice(t) })
}

// The level "none" is the same rows in three columns, so two of its terms are redundant.
func TestRDropsTheSameRedundantTerms(t *testing.T) {
	lines := slices.Collect(strings.Lines("a,b,c," + testkit.MadeUp(1, 7000, 3, 1)))
	for i := range lines[1:] {
		lines[i+1] = []string{"none,none,none,", "x,x,y,", "x,y,x,", "y,y,y,", "y,x,x,"}[i*i/7%5] + lines[i+1]
	}
	path := testkit.File(t, "table.csv", strings.Join(lines, ""))
	data, err := read.Table(t.Context(), format.FromFile(path), read.Options{}, nil)
	testkit.Check(t, err)
	spec := model.Spec{Target: "y", Features: testkit.Numbers(3, "a", "b", "c", "group")}
	s := testkit.Study(t, data.Table, spec)
	e := exported{Document: store.NewDocument("Logitlab", store.LinkTo(data), store.Settings{Spec: spec}, s)}
	_, printed, _ := strings.Cut(run(t, "", "Rscript", testkit.File(t, "fit.R", e.text(t, export.R)+`cat("\n--\n", fit$rank, sprintf("%.17g", deviance(fit)))`)), "\n--\n")
	testkit.Near(t, "the number of weights", number(strings.Fields(printed)[0]), float64(len(s.Coefficients)), 0)
	testkit.Near(t, "the deviance", s.Deviance, number(strings.Fields(printed)[1]), 1e-11)
}

func TestRRepeatsTheFit(t *testing.T) {
	eachModel(t, func(t *testing.T, e exported) {
		script := e.text(t, export.R) + `cat("\n--\n", sprintf("%.17g", if (is.matrix(probability) && ncol(probability) > 1) apply(probability, 1, max) else probability))`
		_, printed, _ := strings.Cut(run(t, "", "Rscript", testkit.File(t, "fit.R", script)), "\n--\n")
		got, want := strings.Fields(printed), slices.DeleteFunc(slices.Clone(e.probability), math.IsNaN)
		if len(got) != len(want) {
			t.Fatalf("R used %d rows, want %d", len(got), len(want))
		}
		for row := range want {
			testkit.Near(t, fmt.Sprint("row ", row+1), number(got[row]), want[row], 1e-9)
		}
	})
	given, err := model.Define(1, []model.GivenWeight{{Name: "x", Weight: 2}}, nil)
	testkit.Check(t, err)
	e := newExported(t, awkwardRows(), model.Spec{Target: "y", Features: header[:1]})
	e.Model = given
	testkit.Refuses(t, export.Write(t.Context(), &bytes.Buffer{}, export.R, e.Document, export.Options{}), "given")
}
