//go:build exports

package export_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"logitlab/model/export"
	"logitlab/model/testkit"
)

// Each test here runs the table of awkward cells through one program.

// answers holds a program's probability for each cell that it was given, by the positions of the trial and the cell.
type answers map[[2]int]float64

func answersIn(t *testing.T, text string) answers {
	found := answers{}
	for _, record := range records(t, text) {
		found[[2]int{int(number(record[0])), int(number(record[1]))}] = number(record[2])
	}
	return found
}

// check takes a function that tells the cells which the program cannot hold.
func (found answers) check(t *testing.T, language export.Format, lacks func(value any) bool) {
	var given, scored, answered int
	for i, trial := range trials(t) {
		for at, c := range trial.cells {
			if lacks(c.cell) {
				continue
			}
			given++
			if !math.IsNaN(c.want) {
				scored++
			}
			got, ran := found[[2]int{i, at}]
			isRequired := slices.Contains(c.requiredIn, language) && !math.IsNaN(c.want)
			switch {
			case !ran:
				t.Fatalf("%s: there is no row for %#v", trial.name, c.cell)
			case math.Abs(got-c.want) <= 1e-9:
				answered++
			case !math.IsNaN(got) || isRequired:
				t.Errorf("%s: %#v gives %v, want %v", trial.name, c.cell, got, c.want)
			}
		}
	}
	t.Logf("of %d cells, scoring answers %d and this %d", given, scored, answered)
}

func isOnlyInWorkbooks(value any) bool {
	switch value.(type) {
	case percent, clock:
		return true
	}
	return false
}

func sqlValue(value any) (kind, literal string) {
	switch stored := value.(type) {
	case string:
		return "TEXT", "'" + strings.ReplaceAll(stored, "'", "''") + "'"
	case bool:
		return "BOOLEAN", strconv.FormatBool(stored)
	case int:
		return "INTEGER", strconv.Itoa(stored)
	case float64:
		return "DOUBLE PRECISION", strconv.FormatFloat(stored, 'E', -1, 64)
	case day:
		return "DATE", time.Time(stored).Format("'2006-01-02'")
	case time.Time:
		return "TIMESTAMP", stored.Format("'2006-01-02 15:04:05'")
	}
	return "INTEGER", "NULL"
}

// cellScript runs each trial's query on a table of each type.
func cellScript(t *testing.T, lacks func(any) bool) string {
	var script strings.Builder
	for i, trial := range trials(t) {
		rows, query := map[string][]string{}, strings.TrimSuffix(trial.text(t, export.SQL), ";\n")
		for at, c := range trial.cells {
			if kind, literal := sqlValue(c.cell); !lacks(c.cell) {
				rows[kind] = append(rows[kind], fmt.Sprintf("(%d, %s)", at, literal))
			}
		}
		for kind, values := range rows {
			fmt.Fprintf(&script, "CREATE TEMPORARY TABLE data (place INTEGER, x %s);\n", kind)
			fmt.Fprintf(&script, "INSERT INTO data VALUES %s;\n", strings.Join(values, ", "))
			fmt.Fprintf(&script, "SELECT %d, place, probability FROM (\n%s\n) AS scored;\nDROP TABLE data;\n", i, query)
		}
	}
	return script.String()
}

func TestAwkwardCellsInSQL(t *testing.T) {
	for name, database := range databases {
		t.Run(name, func(t *testing.T) {
			lacks := func(value any) bool {
				_, isTruth := value.(bool)
				return isOnlyInWorkbooks(value) || isTruth && name == "SQLite" // which stores 1 or 0
			}
			answersIn(t, database(t, cellScript(t, lacks))).check(t, export.SQL, lacks)
		})
	}
}

func pythonValue(t *testing.T, value any) string {
	switch stored := value.(type) {
	case string:
		quoted, err := json.Marshal(stored)
		testkit.Check(t, err)
		return string(quoted)
	case bool:
		return "bool('" + strings.TrimPrefix(strconv.FormatBool(stored), "false") + "')"
	case int:
		return strconv.Itoa(stored)
	case float64:
		return strconv.FormatFloat(stored, 'e', -1, 64)
	case day:
		return time.Time(stored).Format("datetime.date(2006, 1, 2)")
	case time.Time:
		return stored.Format("datetime.datetime(2006, 1, 2, 15, 4, 5)")
	}
	return "None"
}

func TestAwkwardCellsInPython(t *testing.T) {
	folder, program := t.TempDir(), "import datetime, sys\nsys.path.insert(0, sys.argv[1])\n"
	for i, trial := range trials(t) {
		module := filepath.Join(folder, fmt.Sprintf("model%d.py", i))
		testkit.Check(t, os.WriteFile(module, []byte(trial.text(t, export.Python)), 0o600))
		program += fmt.Sprintf("from model%d import predict\n", i)
		for at, c := range trial.cells {
			answer := "predict({'x': " + pythonValue(t, c.cell) + "})['probability']"
			program += fmt.Sprintf("print(%d, %d, %s, sep=',')\n", i, at, answer)
		}
	}
	answersIn(t, run(t, program, "python3", "-", folder)).check(t, export.Python, isOnlyInWorkbooks)
}

func TestAwkwardCellsInLibreOffice(t *testing.T) {
	var books []*excelize.File
	for _, trial := range trials(t) {
		book := trial.workbook(t)
		for at, c := range trial.cells {
			place := fmt.Sprint("A", at+2)
			setCell(t, book, "Predict", place, c.cell)
			// A row without any cell is not scored, so this asks the working for its answer.
			formula, err := book.GetCellFormula("Predict", fmt.Sprint("B", at+2))
			testkit.Check(t, err)
			formula = strings.Replace(formula, "COUNTA("+place+":"+place+")", "1", 1)
			testkit.Check(t, book.SetCellFormula("Predict", fmt.Sprint("B", at+2), formula))
		}
		books = append(books, book)
	}
	found := answers{}
	for i, sheet := range recalculated(t, books...) {
		for at, row := range sheet[1:] {
			found[[2]int{i, at}] = number(row[1])
		}
	}
	found.check(t, export.Workbook, func(any) bool { return false })
}

func TestEveryWorkbookKeepsWhatIsTypedAsText(t *testing.T) { checkWorkbookFormats(t, awkwardColumns) }
