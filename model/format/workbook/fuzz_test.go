package workbook_test

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"logitlab/model/format"
)

// FuzzOpen changes the XML inside a sound archive, since a checksum would stop nearly any other change.
func FuzzOpen(f *testing.F) {
	f.Add(`<cols><col min="1" max="2" hidden="1"/></cols><sheetData><row r="1" hidden="1"><c r="A1" t="s"><v>0</v></c>`+
		`<c s="1"><v>0.5</v></c></row><row><c t="b"><v>1</v></c><c><f>1</f></c></row></sheetData>`+
		`<mergeCells><mergeCell ref="B1:B2"/></mergeCells>`, `<si><r><t>a_x000D_&amp;</t></r></si>`, "0.0%")
	f.Add(`<x:sheetData><x:row><x:c t="d" s="1"><x:v>2024-01-01T00:00:00</x:v></x:c><c s="1"><v>1E3</v></c>`+
		textCell("<![CDATA[<]]><!-- -->")+`</x:row></x:sheetData>`, `<si/>`, `[$-409][Red][>1][h]:mm" x";\-d*-_)`)
	f.Fuzz(func(t *testing.T, sheet, shared, code string) {
		book := withSheet(sheet).with(sharedPart, "<sst>"+shared+"</sst>").withFormats(code)
		file, err := open(book.zipped(t), "")
		if err != nil {
			if message := err.Error(); !strings.Contains(message, "damaged") && !strings.Contains(message, "limit") {
				t.Fatalf("the error is %q", message)
			}
			return
		}
		rows, line := 0, 0
		eachRow(t, file, func(row format.Row) {
			if row.EmptyBefore < 0 || row.Line != line+row.EmptyBefore+1 {
				t.Fatalf("row %d follows row %d and %d empty ones", row.Line, line, row.EmptyBefore)
			}
			if rows < format.HeadRows && spell(row) != spell(file.Facts().Head[rows]) {
				t.Fatalf("row %d differs in the head", row.Line)
			}
			checkCells(t, row)
			line = row.Line
			rows++
		})
		if rows > file.Facts().MostRows {
			t.Fatalf("there are %d rows", rows)
		}
	})
}

func checkCells(t *testing.T, row format.Row) {
	if row.Values != nil && len(row.Values) != len(row.Texts) || !utf8.ValidString(spell(row)) {
		t.Fatalf("got the row %+v", row)
	}
	for _, value := range row.Values {
		if math.IsNaN(value.Number) || math.IsInf(value.Number, 0) {
			t.Fatalf("row %d holds %v", row.Line, value)
		}
	}
}
