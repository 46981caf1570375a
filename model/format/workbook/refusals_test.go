package workbook_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"logitlab/model/format"
)

func TestADamagedSheetIsRefused(t *testing.T) {
	for rows, cause := range map[string]string{
		`<row r="3"/><row r="2"/>`:                       "row 2 is out of order",
		`<row r="3"/><row r="3"/>`:                       "row 3 is out of order",
		`<row r="3"/><row><c r="A2"/></row>`:             "row 2 is out of order",
		`<row><c r="B1"/><c r="B1"/></row>`:              "cell B1 is out of order",
		`<row r="1"><c r="A2"/></row>`:                   "cell A2 is out of order",
		`<row><c r="11"/></row>`:                         "a cell of row 1 is garbled",
		`<row><c r="AAAAAAAAAAAAAAA1"/></row>`:           "a cell of row 1 is garbled",
		`<row><c t="x"/></row>`:                          "cell A1 is garbled",
		`<row><c t="s"><v>1</v></c></row>`:               "cell A1 refers to a text",
		`<row><c t="s"><v>-1</v></c></row>`:              "cell A1 refers to a text",
		`<row><c s="1"><v>1</v></c></row>`:               "cell A1 has a style",
		`<row r="x"/>`:                                   "its contents are garbled",
		`<row r=1></row>`:                                "its contents are garbled",
		`<row><c><v>1</c></v></row>`:                     "its contents are garbled",
		`<row><c><v>1<b/></v></c></row>`:                 "its contents are garbled",
		`<row><c><v>1</v></c><row></row>`:                "its contents are garbled",
		`<row><c><v>1</v><c><v>2</v></c></c></row>`:      "its contents are garbled",
		`<row><c><v>1</v></c><row></row></row>`:          "its contents are garbled",
		`<rov><c><v>1</v></c></rov>`:                     "its contents are garbled",
		"<row>\x00</row>":                                "its contents are garbled",
		"<row>" + textCell("\xff") + "</row>":            "its contents are garbled",
		strings.Repeat("<a>", 1000):                      "its contents are garbled",
		`</sheetData></worksheet><worksheet><sheetData>`: "its contents are garbled",
		`<row/><!-- <row/>`:                              "it breaks off",
	} {
		book := withRows(rows).with(sharedPart, "<sst><si><t>a</t></si></sst>")
		refuses(t, book.zipped(t), "the sheet “Data” is damaged: "+cause)
	}
}

func TestEveryPartCutShortIsRefused(t *testing.T) {
	book := withRows(`<row r="1"><c r="A1" t="s"><v>0</v></c>` + textCell("b") + `</row>`).withFormats("0%")
	book.with(sharedPart, "<sst><si><t>a</t></si></sst>")
	for name, whole := range book {
		for length := range len(whole) {
			refuses(t, book.with(name, whole[:length]).zipped(t), "damaged")
		}
		book.with(name, whole)
	}
}

func TestAChangedByteFailsTheChecksum(t *testing.T) {
	book := withRows(`<row><c s="1"><v>123</v></c><c t="s"><v>0</v></c></row>` + numberRows(5000)).withFormats("0.000")
	file := book.with(sharedPart, "<sst><si><t>north</t></si></sst>").zipped(t)
	for old, changed := range map[string]string{">123<": ">124<", "north": "south", "0.000": "0.00%"} {
		refuses(t, bytes.Replace(file, []byte(old), []byte(changed), 1), "damaged")
	}
}

func TestADamagedListOfSheetsIsRefused(t *testing.T) {
	for sheets, cause := range map[string]string{
		``:                         "the workbook is damaged: it has no sheets",
		`<sheet name="A" id="b"/>`: "the sheet “A” is damaged: a part of it is missing",
		`<sheet name="A" id="a"/><sheet name="B" id="a"/>`: "the workbook is damaged: it lists a sheet twice",
		`<sheet name="A" id="b"/><sheet name="B" id="a"/>`: "the sheet “A” is damaged",
	} {
		book := withRows(numberRows(1)).with(bookPart, "<workbook><sheets>"+sheets+"</sheets></workbook>")
		refuses(t, book.zipped(t), cause)
	}
}

// claiming returns a workbook whose sheet is said to unpack to this size.
func claiming(t *testing.T, size uint64) []byte {
	whole := withRows(numberRows(100)).zipped(t)
	in, err := zip.NewReader(bytes.NewReader(whole), int64(len(whole)))
	check(t, err)
	var file bytes.Buffer
	out := zip.NewWriter(&file)
	for _, part := range in.File {
		if part.Name == sheetPart {
			part.UncompressedSize64 = size
		}
		check(t, out.Copy(part))
	}
	check(t, out.Close())
	return file.Bytes()
}

func TestTheUnpackedSizeIsLimited(t *testing.T) {
	refuses(t, claiming(t, format.MaxWorkbookBytes+1), "unpacks to more than the limit of 1 GB")
	refuses(t, claiming(t, 500), "damaged")
}

func TestLimitsOnTheTable(t *testing.T) {
	const stray = `<row><c><v>1</v></c><c r="XFD1"><v>1</v></c></row>`
	const longCell = `<c t="s"><v>0</v></c>`
	var farRight strings.Builder
	for line := 401; line < 32_000; line++ {
		fmt.Fprintf(&farRight, `<row><c r="XFD%d"><v>1</v></c></row>`, line)
	}
	shared := "<sst><si><t>" + strings.Repeat("a", format.MaxCellBytes) + "</t></si></sst>"
	for _, c := range []struct {
		book  parts
		cause string
	}{
		{withRows(stray + numberRows(2000)), "cell XFD1 lies beyond 16,382 empty columns"},
		{withRows(numberRows(400) + farRight.String()), "limit of 500,000,000 cells"},
		{withRows(`<row><c r="ZZZZ1"><v>1</v></c></row>`), "limit of 20,000"},
		{withRows(`<row r="100000001"/>`), "limit of 100,000,000 rows"},
		{withRows("<row>" + textCell(strings.Repeat("a", format.MaxCellBytes+1)) + "</row>"), "a cell holds more"},
		{withRows(strings.Repeat(" ", 3*format.MaxRowBytes)), "a cell holds more"},
		{withRows("<row>" + strings.Repeat(longCell, 17) + "</row>"), "a row holds more"},
		{withRows(strings.Repeat("<row>"+longCell+"</row>", 9000)), "limit of 8 GB"},
		{merged("<row>"+longCell+"</row>"+numberRows(9000), "A1:A9000"), "limit of 8 GB"},
		{merged("", slices.Repeat([]string{"A1:A2"}, 1<<20+1)...), "far more merged ranges than cells"},
		{withRows("").withFormats(strings.Repeat("0", 2000)), "a number format is too long"},
		{withRows("").with(stylesPart, "<a>"+strings.Repeat(" ", 33<<20)+"</a>"), "limit of 32 MB"},
	} {
		refuses(t, c.book.with(sharedPart, shared).zipped(t), c.cause)
	}
}

func TestFarCellsAndHugeMergesCostLittle(t *testing.T) {
	rows := numberRows(1000) + `<row r="1048576"><c r="XFD1048576"><v>2</v></c></row>`
	file := merged(rows, "A1:XFC1048576").zipped(t)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	cells := 0
	eachRow(t, mustOpen(t, file), func(row format.Row) { cells += len(row.Texts) })
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; cells != 1000+16384 || spent > 10<<20 {
		t.Errorf("%d cells took %d bytes", cells, spent)
	}
}
