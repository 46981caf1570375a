package workbook_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"logitlab/model/format"
)

func TestCellsKeepTheirPlacesWhateverTheStatedSize(t *testing.T) {
	book := withSheet(`<dimension ref="A1"/><sheetData>
		<row r="2"><c r="B2"><v>1</v></c></row>
		<row r="3" s="1"><c r="A3" s="1"/><c r="Z3" s="1"></c><c t="s"><v>0</v></c>` + textCell(" ") + `</row>
		<row r="5"><c><v>2</v></c><c r="C5"><v>3</v></c><c><v>4</v></c></row>
		<row/>
		<row><c/><c><v>5</v></c></row>
		<row><c r="a9"><v>6</v></c></row>
		<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>`)
	file := mustOpen(t, book.withFormats(14).with(sharedPart, "<sst><si><t> </t></si></sst>").zipped(t))
	wantRows(t, file, "2:|#1||", "5:#2||#3|#4", "7:|#5||", "9:#6|||")
	var gaps []int
	for _, row := range file.Facts().Head {
		gaps = append(gaps, row.EmptyBefore)
	}
	if facts := file.Facts(); !slices.Equal(gaps, []int{1, 2, 1, 1}) || facts.MostRows != 4 || facts.Variables != nil {
		t.Errorf("got %+v", facts)
	}
}

func TestAnEmptySheetHasNoRows(t *testing.T) {
	wantRows(t, mustOpen(t, withSheet("<sheetData/>").zipped(t)))
}

func TestPrefixesAndOtherNamesOfParts(t *testing.T) {
	book := parts{
		"_rels/.rels": `<Relationships><Relationship Id="a" Type="x/officeDocument" Target="/Book.xml"/>` +
			`</Relationships>`,
		"book.xml": "\ufeff" + `<x:workbook xmlns:x="x" xmlns:q="q"><x:sheets>` +
			`<x:sheet name="A" sheetId="7" q:id="b"/></x:sheets></x:workbook>`,
		"_rels/book.xml.rels": `<Relationships><Relationship Id="b" Type="x/worksheet" Target="a/../b/s.xml"/>` +
			`<Relationship Id="c" Type="x/sharedStrings" Target="/t.xml"/></Relationships>`,
		`b\S.xml`: "\ufeff" + `<x:worksheet xmlns:x="x"><x:sheetData><x:row x14ac:dyDescent="0.25">` +
			`<x:c t="s"><x:v>0</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row></x:sheetData></x:worksheet>`,
		"t.xml": `<x:sst xmlns:x="x"><x:si><x:t>a</x:t></x:si></x:sst>`,
	}
	wantRows(t, mustOpen(t, book.zipped(t)), "1:a|#2")
}

func TestAPartMayDeclareItsEncoding(t *testing.T) {
	book := withRows("<row>" + textCell("año") + "</row>")
	sheet := book[sheetPart]
	latin, err := charmap.ISO8859_1.NewEncoder().String(strings.Replace(sheet, "UTF-8", "ISO-8859-1", 1))
	check(t, err)
	wide, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(sheet)
	check(t, err)
	for _, encoded := range []string{latin, wide} {
		wantRows(t, mustOpen(t, book.with(sheetPart, encoded).zipped(t)), "1:año")
	}
}

func TestALongSheetIsTheSameOnEachPass(t *testing.T) {
	var rows strings.Builder
	var want []string
	for line := 1; line <= 20_000; line++ {
		// Some of these are split between two of the pieces that are read.
		text := strings.Repeat("<", line%40+1)
		fmt.Fprintf(&rows, "<row><!-- <row> --><c><v>%d</v></c>%s</row>", line, textCell("<![CDATA["+text+"]]>"))
		want = append(want, fmt.Sprintf("%d:#%d|%s", line, line, text))
	}
	long := strings.Repeat("long", 100_000)
	rows.WriteString("<row><c/><c/>" + textCell(long) + "</row><row><c><v>0</v></c></row>")
	want = append(want, "20001:||"+long, "20002:#0|")
	file := mustOpen(t, withRows(rows.String()).zipped(t))
	eachRow(t, file, func(row format.Row) { row.Texts[1] = "changed" })
	wantRows(t, file, want...)
	if head := file.Facts().Head; len(head) != format.HeadRows || spell(head[398]) != "#399|"+strings.Repeat("<", 40) {
		t.Errorf("the head has %d rows", len(head))
	}
	pass, err := file.Rows()
	check(t, err)
	_, err = pass.Next(new([]byte))
	check(t, err)
	if share := pass.Share(); share <= 0 || share >= 1 {
		t.Errorf("one batch is a share of %v", share)
	}
}

func merged(rows string, ranges ...string) parts {
	list := `<mergeCell ref="` + strings.Join(ranges, `"/><mergeCell ref="`) + `"/>`
	return withSheet("<sheetData>" + rows + "</sheetData><mergeCells>" + list + "</mergeCells>")
}

func TestMergedCellsAreFilledDownwardsOnly(t *testing.T) {
	book := merged(`<row>`+textCell("Title")+`</row>
		<row r="3">`+textCell("site")+textCell("dose")+`</row>
		<row><c/>`+textCell("am")+textCell("pm")+`</row>
		<row>`+textCell("north")+`<c s="1"><v>0.5</v></c><c><v>1</v></c></row>
		<row><c/><c/><c><v>2</v></c></row>
		<row>`+textCell("covered")+`<c/><c><v>3</v></c></row>
		<row><c/><c/><c><v>4</v></c></row>
		<row><c/><c/><c><v>5</v></c></row>`,
		"B5:B6", "A1:C2", "A3:A4", "B3:C3", "A5:A6", "A5:A7", "A8:A9", "A2:A2", "C20:C21", "D5", "nonsense")
	wantRows(t, mustOpen(t, book.withFormats(9).zipped(t)),
		"1:Title||", "3:site|dose|", "4:site|am|pm",
		"5:north|%50|#1", "6:north|%50|#2", "7:north||#3", "8:||#4", "9:||#5")
}

func TestAMergeReachesAcrossBatchesAndPastTheHead(t *testing.T) {
	rows := numberRows(500) + "<row><c><v>1</v></c>" + textCell("x") + "</row>" + numberRows(40_000)
	counts := map[string]int{}
	eachRow(t, mustOpen(t, merged(rows, "B501:B40500").zipped(t)), func(row format.Row) { counts[spell(row)]++ })
	if counts["#1|x"] != 40_000 || counts["#1"] != 501 {
		t.Errorf("got %v", counts)
	}
}

func TestHiddenRowsAndColumnsAreReadAndCounted(t *testing.T) {
	file := mustOpen(t, withSheet(`<cols><col min="1" max="1" hidden="0"/>
		<col min="2" max="16384" hidden="true"/></cols>
		<sheetData><row hidden="1"><c><v>1</v></c><c><v>2</v></c></row><row hidden="1"/>
		<row hidden="false"><c><v>3</v></c></row><row hidden="1"><c><v>4</v></c></row></sheetData>`).zipped(t))
	wantRows(t, file, "1:#1|#2", "3:#3|", "4:#4|")
	wantNotes(t, file, "2 rows are hidden", "1 column is hidden")
}

func TestFormulasWithoutValuesAreCounted(t *testing.T) {
	file := mustOpen(t, withRows(`<row><c t="str"><f>""</f><v></v></c><c><f>1</f><v>1</v></c>
		<c r="AB1"><f>1</f><v/></c><c t="str"><f>1</f></c><c><f t="shared" si="0"/></c></row>`).zipped(t))
	wantRows(t, file, "1:|#1")
	wantNotes(t, file, "3 formulas, the first in AB1, have no saved values")
}

func TestZerosThatStandInForFormulasAreNoValues(t *testing.T) {
	const zeros, recalculate = `<c><v>0</v></c><c><f>A1+1</f><v>0</v></c>`, `<calcPr fullCalcOnLoad="1"/>`
	file := mustOpen(t, withRows("<row>"+zeros+"</row>").withSetting(recalculate).zipped(t))
	wantRows(t, file, "1:#0")
	wantNotes(t, file, "1 formula, in B1, has no saved value")

	file = mustOpen(t, withRows("<row>"+zeros+"</row>").zipped(t))
	wantRows(t, file, "1:#0|#0")
	wantNotes(t, file)

	file = mustOpen(t, withRows("<row>"+zeros+"<c><f>2</f><v>2</v></c></row>").withSetting(recalculate).zipped(t))
	wantRows(t, file, "1:#0|#0|#2")
}
