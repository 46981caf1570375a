package workbook_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"logitlab/model/format"
)

// The expected values are what Excel's documentation of number formats says that each cell shows.
// The serial number 45292 is 1 January 2024, which is day 19723 since 1970.
func TestANumberFormatGivesTheType(t *testing.T) {
	cases := []struct {
		value, want string
		formats     []any
	}{
		{"1.5", "#1.5", []any{0, 1, 2, 3, 4, 11, 12, 37, 44, 48, 49, 200, "", "General", "@", ";;;", "00000",
			`0.0"%"`, `0.0\%`, `0" days"`, `0\ \m`, `0.0 m`, `0 kg`, "0.00E+00", "0.00E-00", "[Red]0.00",
			"[Color10]0.0",
			`[$USD] #,##0.00`, `#,##0.00\ [$kr.-406]`, `[$R$-416]\ 0.00`, `R 0.00`, `0_%`, `0*%`, `General" years"`,
			`_-* #,##0.00_-;\-* #,##0.00_-;_-* "-"??_-;_-@_-`, `"Yes";"Yes";"No"`, `0;0;0;0;0`, `# ?/?`,
			`[DBNum1][$-804]General`, "G/標準", `[Magenta]General`, `Rs 0`, `Rs. 0.00`}},
		{"0.29599999999999999", "%29.6", []any{9, 10, "0.0%", "#,##0.00 %", `0.0\ %`, "[Blue]0%;[Red]-0%", "%0",
			`[<0.001]"<0.1%";0.0%`, `0"a;b"%`, `0.0%" a year"`, `[$-409]0%`, `0.0%_);\(0.0%\)`, `\+0%;\-0%`, "?%"}},
		{"0", "%0", []any{`0%;-0%;"none"`}},
		{"-7E-2", "%-7", []any{9}},
		{"1E308", "#1" + strings.Repeat("0", 308), []any{9, 14, 46}},
		{"45292.25", "@19723.25", []any{14, 15, 16, 17, 22, 27, 31, 34, 36, 50, 55, 58, 71, 81, "yyyy-mm-dd", "mmm",
			"mm", "DD/MM/YYYY", `yyyy\-mm\-dd\ hh:mm:ss.000`, `[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`, "d.m.yy;@",
			`yyyy"年"m"月"d"日"`, `[$-411]ggge"年"m"月"d"日"`, `[$-x-sysdate]dddd, mmmm dd, yyyy`, "[Red]m/d/yy h:mm AM/PM",
			`"Day "d`, `[$-107041E]d\ mmmm\ bbbb`, `[$-en-US]d-mmm;@`, "yyyy年m月d日", "aaa", `yyyy-mm-ddThh:mm:ss`}},
		{"45292.999999", "@19724", []any{14}},
		{"1", "@-25567", []any{14}},
		{"59", "@-25509", []any{14}},
		{"61", "@-25508", []any{14}},
		{"20240131", "#20240131", []any{14}},
		{"0.0625", "~90", []any{18, 19, 20, 21, 32, 34, 45, 46, 47, 55, "h:mm", "hh:mm:ss AM/PM", "mm:ss.00", "[h]:mm",
			"[mm]", "[ss].0", `[$-F400]h:mm:ss\ AM/PM`, `h"h "mm"m"`, "h:mm am/pm", `[$-x-systime]h:mm:ss\ AM/PM`,
			`上午/下午h"时"mm"分"`, "[HH]:MM:SS", `h\.mm`, "hh.mm.ss", "mm:ss,00", `[$-409]h:mm\ AM/PM;@`}},
		{"0.34722222222222227", "~500", []any{20}},
		{"1.5", "~2160", []any{46, "[h]:mm", 20}},
		{"400.5", "~576720", []any{46}},
		{"45292.5", "~720", []any{20}},
		{"123", "00123", []any{"00000", "[Blue]00000", "00000;@", "00000_)"}},
		{"123456", "123456", []any{"00000"}},
		{"123", "#123", []any{"0", "000.00", "#,000", `000" m"`}},
		{"-123", "#-123", []any{"00000"}},
	}
	for _, c := range cases {
		for _, f := range c.formats {
			t.Run(fmt.Sprint(c.value, " as ", f), func(t *testing.T) {
				book := withRows(`<row><c s="1"><v>` + c.value + `</v></c></row>`).withFormats(f)
				wantRows(t, mustOpen(t, book.zipped(t)), "1:"+c.want)
			})
		}
	}
}

func TestEachCellHasItsOwnType(t *testing.T) {
	book := withRows(`<row><c s="1"><v>45292</v></c></row><row><c><v>41</v></c></row>`).withFormats(14)
	wantRows(t, mustOpen(t, book.zipped(t)), "1:@19723", "2:#41")
}

func TestAStyleWithAlternativesKeepsItsNumber(t *testing.T) {
	book := withRows(`<row><c s="0"><v>1</v></c><c s="1"><v>45292</v></c></row>`).with(stylesPart,
		`<styleSheet><cellXfs><mc:AlternateContent><mc:Choice><xf numFmtId="9"/></mc:Choice><mc:Fallback>`+
			`<xf numFmtId="9"/></mc:Fallback></mc:AlternateContent><xf numFmtId="14"/></cellXfs></styleSheet>`)
	wantRows(t, mustOpen(t, book.zipped(t)), "1:%100|@19723")
}

func TestDatesFrom1904(t *testing.T) {
	book := withRows(`<row><c s="1"><v>43830</v></c><c s="1"><v>1</v></c><c s="2"><v>0.5</v></c>`+
		`<c s="2" t="d"><v>1904-01-01T06:00:00</v></c></row>`).withFormats(14, 20)
	book.withSetting(`<workbookPr date1904="true"/>`)
	wantRows(t, mustOpen(t, book.zipped(t)), "1:@19723|@-24106|~720|~360")
}

func TestWaysOfStoringACell(t *testing.T) {
	cases := map[string]string{
		`<c t="b"><v>1</v></c>`:                                        "?1",
		`<c t="b"><v>false</v></c>`:                                    "?0",
		`<c t="e"><f>1/0</f><v>#DIV/0!</v></c>`:                        "#DIV/0!",
		`<c t="str"><f>A1</f><v> a_x000A_b</v></c>`:                    " a\nb",
		`<c t="n"><f>1&lt;2</f><v> 1E-3 </v></c>`:                      "#0.001",
		`<c><v>NaN</v></c>`:                                            "NaN",
		`<c><v>1e999</v></c>`:                                          "1e999",
		`<c t="d"><v>2024-01-01</v></c>`:                               "@19723",
		`<c t="d"><v>2024-01-01T05:59:59.9996Z</v></c>`:                "@19723.25",
		`<c t="d"><v>2024-01-01T06:00:00+02:00</v></c>`:                "@19723.25",
		`<c t="d"><v>01:30:30</v></c>`:                                 "~90.5",
		`<c t="d" s="1"><v>1899-12-30T01:30:00</v></c>`:                "~90",
		`<c t="d"><v>PT36H0M30S</v></c>`:                               "~2160.5",
		`<c t="d"><v>soon</v></c>`:                                     "soon",
		`<c t="s"><v>0</v></c>`:                                        "plain",
		`<c t="s" s="1"><v>2</v></c>`:                                  "東京 tower",
		`<c t='s' ><v>0</v><extLst><ext/></extLst></c >`:               "plain",
		textCell(`a &amp;lt; b &#233;&#x4E2D;`):                        "a &lt; b é中",
		textCell("a_x000D_\r\nb _x005F_x000D_ _x12_"):                  "a\r\nb _x000D_ _x12_",
		textCell(`_xD83D__xDE00_`):                                     "😀",
		textCell(`<![CDATA[<b>&amp;]]> c<!-- </t> -->d`):               "<b>&amp; cd",
		`<c t="inlineStr"><is><r><t>0</t></r><r><t>7</t></r></is></c>`: "07",
	}
	const shared = `<sst><si><t>plain</t></si><si/><si><r><rPr><b/></rPr><t>東京</t></r>` +
		`<r><t xml:space="preserve"> tower</t></r><rPh sb="0" eb="2"><t>トウキョウ</t></rPh><phoneticPr/></si></sst>`
	for cell, want := range cases {
		book := withRows("<row>"+cell+"</row>").withFormats(20).with(sharedPart, shared)
		wantRows(t, mustOpen(t, book.zipped(t)), "1:"+want)
	}
}

func TestOnlyANumberKeepsItsSpelling(t *testing.T) {
	book := withRows(`<row>`+textCell("a")+`</row><row><c><v>1E-3</v></c><c s="1"><v>1</v></c>`+
		`<c s="2"><v>1</v></c><c s="3"><v>1</v></c><c t="b"><v>1</v></c></row>`).withFormats(9, 14, 46)
	head := mustOpen(t, book.zipped(t)).Facts().Head
	if head[0].Values != nil || !slices.Equal(head[1].Texts, []string{"1E-3", "", "", "", ""}) {
		t.Errorf("got %+v", head)
	}
}

// Excel writes 17 digits. The expected values come from strconv and time, by way of the text that is shown.
func TestPercentsAndDatesAreExactlyThoseShown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var rows strings.Builder
	var want [][]format.Value
	for range 5000 {
		digits := random.IntN(2_000_000) - 1_000_000
		share, _ := strconv.ParseFloat(fmt.Sprint(digits, "e-5"), 64)
		shown, _ := strconv.ParseFloat(fmt.Sprint(digits, "e-3"), 64)
		moment := time.Unix(random.Int64N(4e9)-2e9, 0)
		serial := moment.Sub(time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)).Hours() / 24
		fmt.Fprintf(&rows, `<row><c s="1"><v>%.17g</v></c><c s="2"><v>%.15g</v></c></row>`, share, serial)
		want = append(want, []format.Value{
			{Type: format.Percent, Number: shown},
			{Type: format.Date, Number: float64(moment.Unix()) / 86400},
		})
	}
	read := 0
	eachRow(t, mustOpen(t, withRows(rows.String()).withFormats(10, 22).zipped(t)), func(row format.Row) {
		if !slices.Equal(row.Values, want[read]) {
			t.Fatalf("row %d is %v, want %v", row.Line, row.Values, want[read])
		}
		read++
	})
	if read != len(want) {
		t.Errorf("read %d rows", read)
	}
}
