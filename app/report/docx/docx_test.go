package docx_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/app/report/docx"
	"logitlab/model/sheet"
	"logitlab/model/testkit"
)

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
	Text       string     `xml:",chardata"`
}

// all returns the elements of some name within one, or with no name every one.
func (e element) all(name string) (found []element) {
	for _, child := range e.Children {
		if name == "" || child.XMLName.Local == name {
			found = append(found, child)
		}
		found = append(found, child.all(name)...)
	}
	return found
}

func (e element) get(name string) string {
	for _, attribute := range e.Attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

func (e element) number(name string) int {
	value, _ := strconv.Atoi(e.get(name))
	return value
}

func (e element) words() (text string) {
	for _, piece := range e.all("t") {
		text += piece.Text
	}
	return text
}

// partsOf parses every part of a document. Pictures are empty.
func partsOf(t *testing.T, d *docx.Document) map[string]element {
	var file bytes.Buffer
	testkit.Check(t, d.Write(&file))
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	testkit.Check(t, err)
	parts := map[string]element{}
	for _, entry := range archive.File {
		var root element
		content, err := fs.ReadFile(archive, entry.Name)
		testkit.Check(t, err)
		if path.Ext(entry.Name) != ".png" {
			testkit.Check(t, xml.Unmarshal(content, &root))
		}
		parts[entry.Name] = root
	}
	return parts
}

func bodyOf(t *testing.T, d *docx.Document) element { return partsOf(t, d)["word/document.xml"] }

func tableOf(rows, columns int) *sheet.Table {
	table := sheet.NewTable("Counts", "Name")
	for column := range columns {
		table.Header = append(table.Header, "c"+strconv.Itoa(column))
	}
	for range rows {
		figures := slices.Repeat([]sheet.Cell{sheet.Composite("12 (34%)", "12")}, columns)
		table.Add(append([]sheet.Cell{sheet.Text("row")}, figures...)...)
	}
	return table
}

func everything() *docx.Document {
	d := docx.New("Title", "Program")
	d.AddText("Heading", []string{"Words"}, []string{"Item"})
	d.AddPart("Tables")
	d.AddTable(tableOf(2, 14), "Note")
	d.AddTable(tableOf(2, 2), "")
	d.AddFigure(docx.Figure{Caption: "Tall", Description: "A picture", Width: 100, Height: 424})
	return d
}

// Expected values: the sequences of ECMA-376 part 1, annex A.1, as far as they are used.
var sequences = map[string]string{
	"pPr":    "pStyle keepNext keepLines pageBreakBefore widowControl numPr spacing ind jc outlineLvl rPr sectPr",
	"rPr":    "rStyle rFonts b bCs sz szCs rtl lang",
	"p":      "pPr",
	"r":      "rPr",
	"tbl":    "tblPr tblGrid tr",
	"tblPr":  "tblW tblBorders tblLayout tblCellMar tblLook",
	"tr":     "trPr tc",
	"tc":     "tcPr p",
	"tcPr":   "tcW tcBorders vAlign",
	"sectPr": "footerReference pgSz pgMar",
	"style":  "name basedOn next qFormat pPr rPr",
	"lvl":    "start numFmt pStyle lvlText lvlJc pPr",
	"inline": "extent docPr cNvGraphicFramePr graphic",
}

func TestElementsAreInTheOrderThatWordDemands(t *testing.T) {
	for name, part := range partsOf(t, everything()) {
		for parent, sequence := range sequences {
			order := strings.Fields(sequence)
			place := func(e element) uint { return uint(slices.Index(order, e.XMLName.Local)) } // any other is last
			byPlace := func(a, b element) int { return cmp.Compare(place(a), place(b)) }
			for _, e := range part.all(parent) {
				if !slices.IsSortedFunc(e.Children, byPlace) {
					t.Errorf("%s has a %s out of order: %v", name, parent, e)
				}
			}
		}
	}
}

func TestAllThatIsNamedIsThere(t *testing.T) {
	parts := partsOf(t, everything())
	var files, defined []string
	for _, relation := range parts["word/_rels/document.xml.rels"].Children {
		files = append(files, "word/"+relation.get("Target"))
		defined = append(defined, relation.get("Id"))
	}
	for _, override := range parts["[Content_Types].xml"].all("Override") {
		files = append(files, override.get("PartName")[1:])
	}
	for _, file := range files {
		if _, there := parts[file]; !there {
			t.Errorf("there is no %s", file)
		}
	}
	for _, style := range parts["word/styles.xml"].all("style") {
		defined = append(defined, style.get("styleId"))
	}
	references := map[string]string{"pStyle": "val", "rStyle": "val", "blip": "embed", "footerReference": "id"}
	for name, attribute := range references {
		for _, e := range parts["word/document.xml"].all(name) {
			if !slices.Contains(defined, e.get(attribute)) {
				t.Errorf("%s is not defined", e.get(attribute))
			}
		}
	}
}

func TestAnyTextStaysText(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	written := []string{"<w:p>", "&", `"`, "]]>", "{{.}}", "\x00", "\x1b", "\uffff", "\xff", "年", "שלום", " ", "😀"}
	read := []string{"<w:p>", "&", `"`, "]]>", "{{.}}", " ", " ", "\ufffd", "\ufffd", "年", "שלום", " ", "😀"}
	for range 30 {
		var text, want string
		for range 1 + random.IntN(8) {
			piece := random.IntN(len(written))
			text += written[piece]
			want += read[piece]
		}
		table := sheet.NewTable(text, text)
		table.Add(sheet.Text(text))
		d := docx.New(text, text)
		d.AddTable(table, text)
		d.AddFigure(docx.Figure{Caption: text, Description: text, Width: 1, Height: 1})
		body := bodyOf(t, d)
		whole := want + "Table 1. " + strings.Repeat(want, 4) + "Figure 1. " + want
		if body.words() != whole || body.all("docPr")[0].get("descr") != want {
			t.Fatalf("%q became %q", text, body.words())
		}
	}
}

func TestRightToLeftWordsAreMarkedTogether(t *testing.T) {
	runs := bodyOf(t, docx.New("by גיל האם (years)", "")).all("r")
	if len(runs) != 3 || runs[1].words() != "גיל האם" || len(runs[1].all("rtl")) != 1 || runs[2].all("rtl") != nil {
		t.Errorf("the runs are %v", runs)
	}
}

func TestATableIsSetAsJournalsDo(t *testing.T) {
	table := sheet.NewTable("Ratios", "Feature", "Ratio")
	table.Add(sheet.Text("-5 or less"), sheet.Composite("-1 (-2–3)", "-1"))
	table.Add(sheet.Under("level"), sheet.Composite("1 (−2–30)", "1"))
	d := docx.New("", "")
	d.AddTable(table, "")
	body := bodyOf(t, d)
	rows, indents := body.all("tr"), body.all("ind")
	if len(rows[0].all("tblHeader")) != 1 || len(body.all("cantSplit")) != 3 || rows[1].all("keepNext") == nil {
		t.Error("the header does not repeat, or the table can split")
	}
	if rows[1].words() != "-5 or less−1 (−2–3)" || indents[4].number("left") <= indents[2].number("left") {
		t.Errorf("the first row reads %q, or the level is not indented", rows[1].words())
	}
	// Expected value: a digit of Arial is 0.556 em, which at 9 pt is 100 twentieths of a point.
	if digit := indents[3].number("right") - indents[5].number("right"); digit < 99 || digit > 101 {
		t.Errorf("a bracket that is one digit shorter is set in by %d", digit)
	}
}

func TestAWideTableTurnsThePageAndIsContinued(t *testing.T) {
	const longSide = 16838 - 2*1417
	d := docx.New("", "")
	d.AddPart("Tables")
	d.AddTable(tableOf(1, 70), "")
	body := bodyOf(t, d)
	figures := 0
	for _, table := range body.all("tbl") {
		figures += len(table.all("gridCol")) - 1
		if width := table.all("tblW")[0].number("w"); width > longSide || table.all("tc")[0].words() != "Name" {
			t.Errorf("a part is %d wide, or lacks the first column", width)
		}
	}
	pages := body.all("pgSz")
	continued := strings.Contains(body.words(), "Table 1 (continued)")
	if figures != 70 || pages[1].get("orient") != "landscape" || !continued {
		t.Errorf("%d columns are on the pages %v", figures, pages)
	}
	if body.all("pageBreakBefore") != nil {
		t.Error("the heading has a page to itself")
	}
}

func TestATallFigureShrinksToThePage(t *testing.T) {
	extent := bodyOf(t, everything()).all("extent")[0]
	if extent.number("cx") != 50*36000 || extent.number("cy") != 212*36000 {
		t.Errorf("its extent is %v", extent.Attributes)
	}
}
