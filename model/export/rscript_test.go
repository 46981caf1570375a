//go:build exports

package export_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/export"
	"logitlab/model/format"
	"logitlab/model/prepare"
	"logitlab/model/store"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

// Each test here has R read a table in its own way, and holds R's deviance against Logitlab's.

// refits gathers scripts, so that R starts only once for each locale.
type refits struct {
	script    strings.Builder
	names     []string
	deviances []float64
}

func rScriptOf(t *testing.T, source *format.Source, d *store.Document) string {
	t.Helper()
	var script bytes.Buffer
	testkit.Check(t, export.Write(t.Context(), &script, export.R, d, export.Options{Source: source}))
	return script.String()
}

func (r *refits) add(t *testing.T, name string, source *format.Source, settings store.Settings) {
	t.Helper()
	d := train(t, source, settings)
	fmt.Fprintf(&r.script, "refit(%q)\n", testkit.File(t, "fit.R", rScriptOf(t, source, d)))
	r.names = append(r.names, name)
	r.deviances = append(r.deviances, float64(d.Results.Deviance))
}

func (r *refits) check(t *testing.T) {
	const refit = `refit <- function(path) cat(tryCatch({
		own <- new.env()
		capture.output(sys.source(path, own))
		sprintf("%.17g", deviance(own$fit))
	}, error = function(e) gsub("\n", " ", conditionMessage(e))), "\n", sep = "")
	`
	for _, locale := range []string{"C.UTF-8", "C"} {
		printed := run(t, refit+r.script.String(), "env", "LC_ALL="+locale, "Rscript", "-")
		lines := strings.Split(strings.TrimSpace(printed), "\n")
		if len(lines) != len(r.names) {
			t.Fatalf("R printed %q for %d scripts", printed, len(r.names))
		}
		for i, line := range lines {
			testkit.Near(t, fmt.Sprintf("%s in %s (%s)", r.names[i], locale, line), number(line), r.deviances[i], 1e-9)
		}
	}
}

func fileOf(t *testing.T, name string, contents []byte) *format.Source {
	return format.FromFile(testkit.File(t, name, string(contents)))
}

func fitting(features ...string) store.Settings {
	return store.Settings{Spec: model.Spec{Target: "y", Features: features}}
}

// A column of numbers or dates is also read with every awkward cell in it.
func TestRReadsAwkwardCells(t *testing.T) {
	var r refits
	for _, column := range awkwardColumns {
		rows := column.rows()
		r.add(t, column.name, fileOf(t, "table.csv", csvOf(t, rows)), column.settings(true))
		in := train(t, fileOf(t, "table.csv", csvOf(t, rows)), column.settings(true)).Model.Inputs[0]
		if in.IsCategory() {
			continue
		}
		own := slices.Concat(column.required, column.inPython, column.optional)
		for _, value := range slices.Concat(own, missingCells, strayCells) {
			if text, isText := value.(string); isText && !isHuge(text) {
				rows = append(rows, []string{"0", text, []string{"no", "yes"}[len(rows)%2]})
			}
		}
		column.options.Kind = in.Kind
		column.options.Decimal = cmp.Or(in.Decimal, cell.DecimalPoint)
		column.options.Dates = cmp.Or(in.Dates, cell.DayFirst)
		r.add(t, column.name+" among strays", fileOf(t, "table.csv", csvOf(t, rows)), column.settings(true))
	}
	r.check(t)
}

// isHuge reports a number that would leave no fit to compare.
func isHuge(text string) bool { return math.Abs(number(text)) > 1e4 || text == "20240105" }

// madeUpLines returns a header and rows, which end in the target.
func madeUpLines(header string, rows int, cells func(i int) string) string {
	text := header + "\n"
	for i := range rows {
		text += cells(i) + "," + []string{"no", "yes"}[(i*i+i/3)%5%2] + "\n"
	}
	return text
}

func TestRReadsEveryKindOfText(t *testing.T) {
	var r refits
	for name, words := range map[string][]string{
		"shift_jis": {"東京①", "大阪", "表ソ"}, "iso-8859-8-i": {"צפון", "דרום", "מרכז"}, "euc-kr": {"서울", "부산", "똠"},
		"utf-16le": {"é", "ß", "Ж"}, "windows-1252": {"é", "€", "œ"}, "macintosh": {"é", "ß", "ø"},
		"big5": {"台北", "高雄", "許"}, "gbk": {"北京", "上海", "广州"}, "windows-874": {"ก", "ข", "ค"},
	} {
		encoding, err := htmlindex.Get(name)
		testkit.Check(t, err)
		text, err := encoding.NewEncoder().String(madeUpLines("x,y", 60, func(i int) string { return words[i%3] }))
		testkit.Check(t, err)
		settings := fitting("x")
		settings.Import.Encoding = name
		r.add(t, name, fileOf(t, "table.csv", []byte(text)), settings)
	}
	pasted := madeUpLines("x,año,y", 2000, func(i int) string { return fmt.Sprintf("%d,sí%d", i%17, i%3) })
	r.add(t, "a long pasted table", format.FromBytes("pasted", []byte(pasted)), fitting("x", "año"))
	named := madeUpLines("x,height,y", 60, func(i int) string {
		layout := []string{"2-Jan-06", "2 January 2006", `"Jan 2, 2006"`, "2Jan2006", `"Mon, 2 Jan 2006"`}[i%5]
		return time.Date(1995+i%9, time.Month(1+i%12), 1+i%28, 0, 0, 0, 0, time.UTC).Format(layout) +
			fmt.Sprintf(`,5'%d"`, i%3)
	})
	titled := "\ufeffA title\n\n" + strings.ReplaceAll(named, "\n", "\r\n") + "\nSource: made up\n"
	r.add(t, "months' names", fileOf(t, "table.csv", []byte(titled)), fitting("x", "height"))
	header := "ResponseId,Q1,Q2,y\nResponse ID,\"How old,\nin years?\",Do you drive?,Would you?\n" +
		`"{""ImportId"":""_recordId""}","{""ImportId"":""QID1""}","{""ImportId"":""QID2""}","{""ImportId"":""QID3""}"`
	survey := madeUpLines(header, 60, func(i int) string {
		return fmt.Sprintf("R_%d,%d,%s", i, 20+i%13, []string{"", "Yes"}[i%2])
	})
	r.add(t, "a survey", fileOf(t, "table.csv", []byte(survey)), fitting("Q1", "Q2"))
	r.check(t)
}

func TestRRepeatsEveryStep(t *testing.T) {
	source := fileOf(t, "table.csv", []byte(madeUpLines("id,code,used,age,y", 200, func(i int) string {
		return fmt.Sprintf(`P%d,%d,"%s",%d`, i, i%4, []string{"a;b", "b", "a;c", "c", "", "a", "b;c"}[i%7], 20+i%31)
	})))
	labels := func(column string, names ...table.LevelName) prepare.Step {
		return prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{{Column: column, Levels: names}}}
	}
	settings := fitting("kind", "used: a", "y")
	settings.Spec.Target = "old"
	settings.Spec.Categorical = []string{"kind"}
	settings.Steps = []prepare.Step{
		{Action: prepare.Exclude, Rows: []int{3, 4, 5, 90}},
		{Action: prepare.Filter, Column: "id", Test: prepare.IsNot, Values: []string{"P7"}},
		{Action: prepare.Split, Column: "used"},
		{Action: prepare.Rename, Column: "code", Name: "kind"},
		labels("kind", table.LevelName{Value: "1", Name: "one"}),
		{Action: prepare.Filter, Column: "kind", Test: prepare.Below, Values: []string{"3"}},
		{Action: prepare.Derive, Column: "age", Test: prepare.Above, Values: []string{"35"}, Name: "old"},
		labels("old", table.LevelName{Value: "yes", Name: "older"}),
		labels("y", table.LevelName{Value: "yes", Name: "ill"}),
	}
	var r refits
	r.add(t, "the steps", source, settings)
	r.check(t)
}

func TestRReadsAWorkbooksTypes(t *testing.T) {
	const sheet = "Sheet1"
	var r refits
	for _, from1904 := range []bool{false, true} {
		book := excelize.NewFile()
		testkit.Check(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
		setCell(t, book, sheet, "B1", aDay)
		header := []string{"site", "seen", "share", "dose", "time", "done", "band", "y"}
		testkit.Check(t, book.SetSheetRow(sheet, "B3", &header))
		for i := range 90 {
			row := i + 4 + i/45*2
			values := []any{
				[]string{"north", "south"}[i/3%2],
				[]any{aMorning.AddDate(0, 0, i*i%50), "25/01/2024", day(aMorning.AddDate(0, i%7, 0))}[i%3],
				[]any{percent(0.011 * float64(i%13)), "12.5%", 7, "NA"}[i%4],
				[]any{1.125, "2,5", float64(i % 7), "0,25", "3,75"}[i%5],
				clock(float64(i*7%11) / 96), i%7 < 3, []any{"low", 1.1, aDay, percent(0.35)}[i/2%4],
				[]string{"no", "yes"}[(i*i+i/3)%5%2],
			}
			for at, value := range values {
				setCell(t, book, sheet, fmt.Sprintf("%c%d", 'B'+at, row), value)
			}
			if i%3 == 2 { // which clears all but the first
				testkit.Check(t, book.MergeCell(sheet, fmt.Sprint("B", row-2), fmt.Sprint("B", row)))
			}
		}
		saved, err := book.WriteToBuffer()
		testkit.Check(t, err)
		r.add(t, fmt.Sprint("from 1904: ", from1904), fileOf(t, "table.xlsx", saved.Bytes()), fitting(header[:7]...))
	}
	r.check(t)
}

// R writes these files, so that they do not come from the code under test.
const declaredTable = `i <- 1:90
	d <- data.frame(x = i %% 11 / 3, seen = as.Date("2024-01-01") + i^2 %% 50,
		word = c("a", "b", "é")[i %/% 2 %% 3 + 1],
		moment = as.POSIXct("2024-01-01", "UTC") + i^3 %% 97 * 4000, y = (i^2 + i %/% 3) %% 5 %% 2)
	code <- c(1, 2, 3, 9, NA)[i %/% 4 %% 5 + 1]
	labels <- c(low = 1, middle = 2, high = 3)
	`

func declaredFile(t *testing.T, name, writing string) *format.Source {
	path := filepath.Join(t.TempDir(), name)
	run(t, declaredTable+fmt.Sprintf(writing, path)+"\n", "Rscript", "-")
	return format.FromFile(path)
}

func TestRReadsSPSSAndStata(t *testing.T) {
	var r refits
	settings := fitting("x", "seen", "word", "moment", "code", "time")
	r.add(t, "Stata", declaredFile(t, "table.dta", `
		d$code <- haven::labelled(replace(code, code %%in%% 9, haven::tagged_na("a")), labels, "A code")
		d$time <- structure(i %%%% 13 * 1e5, format.stata = "%%tcHH:MM:SS")
		haven::write_dta(d, %q)`), settings)
	r.add(t, "SPSS", declaredFile(t, "table.sav", `
		d$code <- haven::labelled_spss(code, c(labels, refused = 9), na_values = 9)
		d$x <- haven::labelled_spss(replace(d$x, 3:4, -8:-9), na_range = c(-9, -1))
		d$time <- hms::hms(i %%%% 13 * 100)
		haven::write_sav(d, %q)`), settings)
	r.check(t)
}

func TestRReadsParquet(t *testing.T) {
	if exec.CommandContext(t.Context(), "Rscript", "-e", "library(nanoparquet)").Run() != nil {
		t.Skip("R lacks the package nanoparquet, which Debian does not have")
	}
	var r refits
	source := declaredFile(t, "table.parquet", `d$code <- factor(code); d$done <- i %%%% 7 < 3
		nanoparquet::write_parquet(d, %q)`)
	r.add(t, "Parquet", source, fitting("x", "seen", "word", "moment", "code", "done"))
	r.check(t)
}

func TestRStopsRatherThanFitOtherNumbers(t *testing.T) {
	text := madeUpLines("x,y", 60, func(i int) string { return fmt.Sprint(i % 7) })
	source := fileOf(t, "table.csv", []byte(text))
	script := testkit.File(t, "fit.R", rScriptOf(t, source, train(t, source, fitting("x"))))
	testkit.Check(t, os.WriteFile(source.Path, []byte(strings.Replace(text, "\n3,", "\n4,", 1)), 0o600))
	said, err := exec.CommandContext(t.Context(), "Rscript", script).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "R has not read the column x as Logitlab did") {
		t.Errorf("R said %s", said)
	}
}
