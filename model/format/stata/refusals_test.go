package stata_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/format/formattest"
	"logitlab/model/format/stata"
)

// patchedAfter changes the bytes that follow a tag.
func patchedAfter(data []byte, tag, patch string) []byte {
	return formattest.Patched(data, bytes.Index(data, []byte(tag))+len(tag), patch)
}

func TestRefusesOtherReleasesByName(t *testing.T) {
	old := formattest.Patched(formattest.Fixture(t, "haven-113.dta"), 0, "\x6e")
	if !stata.Format.Recognises(old) || stata.Format.Recognises([]byte("r,s\n1,2\n")) {
		t.Error("an old release is not told from a text")
	}
	formattest.Refuses(t, stata.Format, old, "Stata 7 or older (release 110)")
	newer := patchedAfter(formattest.Fixture(t, "haven-118.dta"), "<release>", "122")
	formattest.Refuses(t, stata.Format, newer, "release 122")
}

func TestRefusesAFileCutAnywhere(t *testing.T) {
	for _, name := range []string{"haven-115.dta", "haven-117.dta"} {
		data := formattest.Fixture(t, name)
		// An untagged file may rightly end before its value labels, which start with a length and this name.
		labels := bytes.LastIndex(data, []byte("smokes")) - 4
		for length := range len(data) {
			if name != "haven-115.dta" || length != labels {
				formattest.Refuses(t, stata.Format, data[:length], "damaged")
			}
		}
	}
}

func TestRefusesDamage(t *testing.T) {
	data := formattest.Fixture(t, "pandas-118-little.dta")
	labelTable := bytes.Index(data, []byte("<lbl>")) + 5 + 4 + 129 + 3
	for name, damaged := range map[string][]byte{
		"fewer rows":         patchedAfter(data, "<N>", "\x03"),
		"more rows":          patchedAfter(data, "<N>", "\x00\x00\x00\x01"),
		"byte order":         patchedAfter(data, "<byteorder>", "XYZ"),
		"type":               patchedAfter(data, "<variable_types>", "\x00\x00"),
		"key of a strL":      patchedAfter(data, "<strls>GSO", "\x63"),
		"count of labels":    formattest.Patched(data, labelTable, "\xff\xff\xff\x7f"),
		"offset of a label":  formattest.Patched(data, labelTable+8, "\xff"),
		"untagged, one less": formattest.Patched(formattest.Fixture(t, "haven-115.dta"), 6, "\x03"),
	} {
		t.Run(name, func(t *testing.T) { formattest.Refuses(t, stata.Format, damaged, "damaged") })
	}
}

// withEssay replaces the first strL of a file that pandas wrote.
func withEssay(t *testing.T, kind byte, essay string) []byte {
	t.Helper()
	stored := func(kind byte, text string) string {
		return string(binary.LittleEndian.AppendUint32([]byte{kind}, uint32(len(text)))) + text
	}
	old := stored(130, strings.Repeat("long ", 500)+"end\x00")
	return formattest.Replaced(t, formattest.Fixture(t, "pandas-118-little.dta"), old, stored(kind, essay))
}

func TestHoldsTheLimits(t *testing.T) {
	data := formattest.Fixture(t, "pandas-118-little.dta")
	formattest.Refuses(t, stata.Format, patchedAfter(data, "<K>", "\x21\x4e"), "20,001 columns")
	formattest.Refuses(t, stata.Format, patchedAfter(data, "<K>", "\x00\x00"), "no columns")
	formattest.Refuses(t, stata.Format, patchedAfter(data, "<N>", strings.Repeat("\xff", 8)), "100,000,000 rows")

	longest := strings.Repeat("x", format.MaxCellBytes)
	if formattest.Read(t, stata.Format, withEssay(t, 130, longest+"\x00")).Rows[0][9] != longest {
		t.Error("a cell at the limit is not read")
	}
	formattest.Refuses(t, stata.Format, withEssay(t, 130, longest+"x\x00"), "a cell holds more than the limit")
}

func TestSpellsABinaryStrL(t *testing.T) {
	if got := formattest.Read(t, stata.Format, withEssay(t, 129, "\xff\x00\x01")).Rows[0][9]; got != "0xff0001" {
		t.Errorf("got %q", got)
	}
}

func TestHeedsAnEncodingOnlyWhereTheFileHasNone(t *testing.T) {
	// The byte of ü in Latin-1 is ь in Windows-1251.
	for name, want := range map[string]string{"pandas-117-little.dta": "Zьrich", "pandas-118-little.dta": "Zürich"} {
		choices := format.Choices{Encoding: "windows-1251"}
		table, err := formattest.Try(t, stata.Format, formattest.Fixture(t, name), choices)
		if err != nil {
			t.Fatal(err)
		}
		if got := table.Rows[0][4]; got != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

// Release 120 is 118 with aliases, which have no cells. Here the first column, of one byte, becomes one.
func TestLeavesOutAnAlias(t *testing.T) {
	data := patchedAfter(formattest.Fixture(t, "pandas-118-little.dta"), "<release>", "120")
	data = patchedAfter(data, "<variable_types>", "\xf5\xff")
	start := bytes.Index(data, []byte("<data>")) + len("<data>")
	width := (bytes.Index(data, []byte("</data>")) - start) / 4
	for row := range 4 {
		at := start + row*(width-1)
		data = slices.Delete(data, at, at+1)
	}
	table := formattest.Read(t, stata.Format, data)
	table.Is(t, fromPandas[1:]...)
	if len(table.Notes) != 1 || !strings.Contains(table.Notes[0], "“tiny”") {
		t.Errorf("got the notes %q", table.Notes)
	}
}
