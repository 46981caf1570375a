package workbook_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/format/workbook"
)

const (
	bookPart   = "xl/workbook.xml"
	linksPart  = "xl/_rels/workbook.xml.rels"
	sheetPart  = "xl/worksheets/sheet1.xml"
	stylesPart = "xl/styles.xml"
	sharedPart = "xl/sharedStrings.xml"
)

// parts is a workbook written by hand.
type parts map[string]string

// withSheet returns a workbook whose one sheet, Data, has this inside its outermost element.
func withSheet(inside string) parts {
	return parts{
		bookPart: `<workbook xmlns:r="r"><sheets><sheet name="Data" r:id="a"/></sheets></workbook>`,
		linksPart: `<Relationships><Relationship Id="a" Type="x/worksheet" Target="worksheets/sheet1.xml"/>` +
			`</Relationships>`,
		sheetPart: `<?xml version="1.0" encoding="UTF-8"?>` + "\r\n<worksheet>" + inside + `</worksheet>`,
	}
}

func withRows(rows string) parts { return withSheet("<sheetData>" + rows + "</sheetData>") }

func (p parts) with(name, xml string) parts {
	p[name] = xml
	return p
}

// withSetting adds an element to the main part.
func (p parts) withSetting(xml string) parts {
	return p.with(bookPart, strings.Replace(p[bookPart], "<sheets>", xml+"<sheets>", 1))
}

// withFormats makes styles 1, 2 and so on of built-in numbers and custom codes.
func (p parts) withFormats(formats ...any) parts {
	var codes, styles strings.Builder
	for i, id := range formats {
		if code, isCustom := id.(string); isCustom {
			id = 164 + i
			fmt.Fprintf(&codes, `<numFmt numFmtId="%d" formatCode="%s"/>`, id, html.EscapeString(code))
		}
		fmt.Fprintf(&styles, `<xf numFmtId="%d"/>`, id)
	}
	return p.with(stylesPart, "<styleSheet><numFmts>"+codes.String()+"</numFmts>"+
		`<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/>`+styles.String()+"</cellXfs></styleSheet>")
}

// zipped stores the parts as they are, so that a test can find their bytes.
func (p parts) zipped(t testing.TB) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(p)) {
		out, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		check(t, err)
		_, err = io.WriteString(out, p[name])
		check(t, err)
	}
	check(t, archive.Close())
	return file.Bytes()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(file []byte, sheet string) (format.File, error) {
	source := format.FromBytes("test.xlsx", file)
	return workbook.Format.Open(context.Background(), source, format.Choices{Sheet: sheet}, nil)
}

func mustOpen(t testing.TB, file []byte) format.File {
	t.Helper()
	opened, err := open(file, "")
	check(t, err)
	return opened
}

func refuses(t *testing.T, file []byte, cause string) {
	t.Helper()
	if _, err := open(file, ""); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one with %q", err, cause)
	}
}

func eachRow(t testing.TB, file format.File, use func(format.Row)) {
	rows, err := file.Rows()
	check(t, err)
	for {
		batch, err := rows.Next(new([]byte))
		if errors.Is(err, io.EOF) {
			check(t, rows.Close())
			return
		}
		check(t, err)
		check(t, batch(use))
	}
}

var typeMarks = map[format.Type]string{
	format.Number: "#", format.Percent: "%", format.Date: "@", format.Duration: "~", format.Truth: "?",
}

// spell writes a row's cells with bars between them. A typed one is its mark and its number.
func spell(row format.Row) string {
	cells := slices.Clone(row.Texts)
	for i, value := range row.Values {
		if value.Type != format.Text {
			cells[i] = typeMarks[value.Type] + strconv.FormatFloat(value.Number, 'f', -1, 64)
		}
	}
	return strings.Join(cells, "|")
}

// wantRows compares rows that are written as their line, a colon and their spelling.
func wantRows(t *testing.T, file format.File, want ...string) {
	t.Helper()
	var got []string
	eachRow(t, file, func(row format.Row) { got = append(got, fmt.Sprintf("%d:%s", row.Line, spell(row))) })
	if !slices.Equal(got, want) {
		t.Errorf("got  %.300q\nwant %.300q", got, want)
	}
}

func wantNotes(t *testing.T, file format.File, starts ...string) {
	t.Helper()
	if notes := file.Facts().Notes; !slices.EqualFunc(notes, starts, strings.HasPrefix) {
		t.Errorf("got the notes %q, want %q", notes, starts)
	}
}

func textCell(text string) string { return `<c t="inlineStr"><is><t>` + text + `</t></is></c>` }

func numberRows(count int) string { return strings.Repeat("<row><c><v>1</v></c></row>", count) }
