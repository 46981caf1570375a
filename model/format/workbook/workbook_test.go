package workbook_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"logitlab/model/format"
	"logitlab/model/format/workbook"
)

func saved(t testing.TB, book *excelize.File) []byte {
	file, err := book.WriteToBuffer()
	check(t, err)
	return file.Bytes()
}

func TestAWorkbookFromExcelize(t *testing.T) {
	book := excelize.NewFile()
	noon := time.Date(2024, 1, 1, 12, 0, 0, 0, time.UTC)
	check(t, book.SetSheetRow("Sheet1", "A1", &[]any{"a & b", 1.25, true, noon, 90 * time.Minute}))
	check(t, book.SetCellValue("Sheet1", "B2", 7))
	check(t, book.MergeCell("Sheet1", "A1", "A2"))
	check(t, book.SetCellFormula("Sheet1", "C2", "B2*2"))
	check(t, book.SetRowVisible("Sheet1", 2, false))
	if !workbook.Format.Recognises(saved(t, book)) || workbook.Format.Recognises([]byte("PK,dose\n")) {
		t.Error("a workbook is not told from text")
	}
	file := mustOpen(t, saved(t, book))
	wantRows(t, file, "1:a & b|#1.25|?1|@19723.5|~90", "2:a & b|#7|||")
	wantNotes(t, file, "1 row is hidden", "1 formula, in C2")
}

func TestTheChoiceOfSheet(t *testing.T) {
	book := excelize.NewFile()
	names := []string{"Sheet1", "Hidden", "Data", "More", "Long"}
	for i, rows := range []int{2, 200, 60, 100, 1000} {
		_, err := book.NewSheet(names[i])
		check(t, err)
		column := slices.Repeat([]int{i}, rows)
		check(t, book.SetSheetCol(names[i], "A1", &column))
	}
	check(t, book.SetSheetVisible("Hidden", false))
	check(t, book.AddChartSheet("Chart", &excelize.Chart{
		Type: excelize.Col, Series: []excelize.ChartSeries{{Values: "Sheet1!$A$1:$A$2"}},
	}))
	file := saved(t, book)
	for asked, want := range map[string]string{"": "Data", "Hidden": "Hidden", " more ": "More"} {
		opened, err := open(file, asked)
		check(t, err)
		facts := opened.Facts()
		isItsCell := facts.Head[0].Texts[0] == strconv.Itoa(slices.Index(names, want))
		if facts.Sheet != want || !isItsCell || !slices.Equal(facts.Sheets, book.GetSheetList()) {
			t.Errorf("asking for %q gave %s of %v", asked, facts.Sheet, facts.Sheets)
		}
	}
	refusals := map[string]string{"Chart": "is a chart", "None": "no sheet “None”; the sheets are Sheet1"}
	for asked, want := range refusals {
		if _, err := open(file, asked); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("asking for %q gave %v", asked, err)
		}
	}
}

func TestOtherArchivesAreNoWorkbooks(t *testing.T) {
	leadsTo := func(target string) string {
		return `<Relationships><Relationship Id="a" Type="x/officeDocument" Target="` + target + `"/></Relationships>`
	}
	whole := withRows(numberRows(1)).zipped(t)
	for name, file := range map[string][]byte{
		"empty":     parts{}.zipped(t),
		"ods":       parts{"content.xml": "<a/>"}.zipped(t),
		"docx":      parts{"_rels/.rels": leadsTo("word/document.xml"), "word/document.xml": "<document/>"}.zipped(t),
		"xlsb":      parts{"_rels/.rels": leadsTo("xl/workbook.bin"), "xl/workbook.bin": "\x83\x01"}.zipped(t),
		"cut short": whole[:len(whole)/2],
	} {
		if _, err := open(file, ""); !workbook.Format.Recognises(file) || !errors.Is(err, workbook.ErrNotAWorkbook) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestOpeningTellsItsProgressAndCanBeStopped(t *testing.T) {
	source := format.FromBytes("test.xlsx", withRows(numberRows(20_000)).zipped(t))
	var shares []float64
	record := func(share float64) { shares = append(shares, share) }
	_, err := workbook.Format.Open(t.Context(), source, format.Choices{}, record)
	check(t, err)
	if len(shares) < 3 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("the progress was %v", shares)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err = workbook.Format.Open(ctx, source, format.Choices{}, func(float64) { stop() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("stopping gave %v", err)
	}
}

// BenchmarkRead opens a sheet of 100,000 rows by 26 numbers, and passes over it once.
func BenchmarkRead(b *testing.B) {
	book := excelize.NewFile()
	out, err := book.NewStreamWriter("Sheet1")
	check(b, err)
	random := rand.New(rand.NewPCG(1, 2))
	row := make([]any, 26)
	for line := 1; line <= 100_000; line++ {
		for i := range row {
			row[i] = math.Round(random.NormFloat64()*1e4) / 1e4
		}
		check(b, out.SetRow("A"+strconv.Itoa(line), row))
	}
	check(b, out.Flush())
	file := saved(b, book)
	check(b, book.Close())
	b.ReportAllocs()
	for b.Loop() {
		eachRow(b, mustOpen(b, file), func(format.Row) {})
	}
}
