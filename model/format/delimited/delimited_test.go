package delimited_test

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"logitlab/model/format"
	"logitlab/model/format/delimited"
	"logitlab/model/testkit"
)

func open(t *testing.T, text string, choices format.Choices) (format.File, error) {
	return delimited.Format.Open(t.Context(), format.FromBytes("table.csv", []byte(text)), choices, nil)
}

func rowsOf(t *testing.T, file format.File) (all []format.Row, err error) {
	rows, err := file.Rows()
	testkit.Check(t, err)
	defer func() { testkit.Check(t, rows.Close()) }()
	for err == nil {
		var batch format.Batch
		batch, err = rows.Next(new([]byte))
		if err == nil {
			err = batch(func(row format.Row) { all = append(all, row.Clone()) })
		}
	}
	if errors.Is(err, io.EOF) && rows.Share() == 1 {
		return all, nil
	}
	return all, err
}

// spelled writes each row as its line and its cells.
func spelled(t *testing.T, file format.File) string {
	rows, err := rowsOf(t, file)
	testkit.Check(t, err)
	var lines []string
	for _, row := range rows {
		lines = append(lines, fmt.Sprint(row.Line, ":", strings.Join(row.Texts, "¦")))
	}
	return strings.Join(lines, " ")
}

func TestTextIsSplitAsItWasMeant(t *testing.T) {
	for text, want := range map[string]string{
		"a;b\n1,5;2\n":                       "1:a¦b 2:1,5¦2",
		"a\tb\r1\t2\r\n\n3\t4":               "1:a¦b 2:1¦2 4:3¦4",
		"sep=|\na|b;c\n1|2;3\n":              "2:a¦b;c 3:1¦2;3",
		"a  b\n 1  2\n":                      "1:a¦b 2:1¦2",
		"price\n1,5\n2,25\n":                 "1:price 2:1,5 3:2,25",
		"remark\nall is well\nfine\n":        "1:remark 2:all is well 3:fine",
		"a,b\n \"x,\ny\" ,2\n3,4\n":          "1:a¦b 2:x,\ny¦2 4:3¦4",
		"a,b\n\"Big\" Joe,5\" nail\n":        `1:a¦b 2:"Big" Joe¦5" nail`,
		"a,b\n\"a \"big, red\" hat\",2\n3,4": `1:a¦b 2:a "big, red" hat¦2 3:3¦4`,
	} {
		file, err := open(t, text, format.Choices{})
		testkit.Check(t, err)
		if got := spelled(t, file); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// Expected values: the cells as they were before encoding/csv wrote them.
func TestQuotedCellsSurviveTheEdgesOfBatches(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"x", "7", `"`, "\n", ",", "é", "word "}
	var want [][]string
	for range 30_000 {
		row := []string{"id", "", "end"}
		for range random.IntN(9) {
			row[1] += pieces[random.IntN(len(pieces))]
		}
		want = append(want, row)
	}
	var text bytes.Buffer
	packer := gzip.NewWriter(&text)
	testkit.Check(t, errors.Join(csv.NewWriter(packer).WriteAll(want), packer.Close()))
	file, err := open(t, text.String(), format.Choices{})
	testkit.Check(t, err)
	got, err := rowsOf(t, file)
	testkit.Check(t, err)
	same := slices.EqualFunc(got, want, func(row format.Row, texts []string) bool {
		return slices.Equal(row.Texts, texts)
	})
	if facts := file.Facts(); !same || facts.MostRows < len(want) || len(facts.Head) != format.HeadRows {
		t.Errorf("got %d rows of at most %d, and not the same ones", len(got), facts.MostRows)
	}
}

func TestValidUTF8IsAlwaysReadAsUTF8(t *testing.T) {
	const prose = "1,she said that the pain was getting better with rest\n"
	texts := []string{"año,y\n1,2\n", "café,remark\n" + strings.Repeat(prose, 50), "x,y\n1,°\n", "x,y\n1,是\n"}
	// The one accent falls on each side of the edge of the first block that is looked at, and across it.
	for length := 256<<10 - 3; length < 256<<10+2; length++ {
		texts = append(texts, strings.Repeat(prose, length/len(prose))+strings.Repeat("x", length%len(prose))+"ñ,y\n")
	}
	for _, text := range texts {
		file, err := open(t, text, format.Choices{})
		testkit.Check(t, err)
		if got := file.Facts().Encoding; got != "utf-8" {
			t.Errorf("%.20q, of %d bytes, is read as %s", text, len(text), got)
		}
	}
}

func TestOtherEncodingsAndTheirMarks(t *testing.T) {
	for name, words := range map[string]string{
		"windows-1252": "très élevée", "windows-1251": "высшее образование",
		"shift_jis": "はい、そうです", "utf-16le": "\ufeffé",
	} {
		encoding, err := htmlindex.Get(name)
		testkit.Check(t, err)
		text, err := encoding.NewEncoder().String(strings.Repeat(words+";1\n", 20))
		testkit.Check(t, err)
		file, err := open(t, text, format.Choices{})
		testkit.Check(t, err)
		want, marked := strings.CutPrefix(words, "\ufeff")
		if facts := file.Facts(); facts.Head[0].Texts[0] != want || facts.ByteOrderMark != marked {
			t.Errorf("%s in %s is read as %s in %s", words, name, facts.Head[0].Texts[0], facts.Encoding)
		}
	}
	_, err := open(t, "a,b\n", format.Choices{Encoding: "morse"})
	testkit.Refuses(t, err, "the encoding “morse” cannot be read")
}

func TestLinesSavedInOneCellAreSplitAgain(t *testing.T) {
	file, err := open(t, "\"a;b\"\n\"1;x\"\n\n\"2;y\"\n", format.Choices{})
	testkit.Check(t, err)
	if !delimited.IsWrapped(file.Facts().Head) {
		t.Fatal("the lines are taken for cells")
	}
	inner, err := delimited.Unwrap(t.Context(), file)
	testkit.Check(t, err)
	if got := spelled(t, inner); got != "1:a¦b 2:1¦x 4:2¦y" || inner.Facts().Checksum != file.Facts().Checksum {
		t.Errorf("got %s", got)
	}
	for _, text := range []string{"a,b\n1,2\n", "place\n\"Bern, BE\"\n\"Basel, BS\"\n", "\"1,5\"\n\"2,25\"\n"} {
		file, err := open(t, text, format.Choices{})
		testkit.Check(t, err)
		if delimited.IsWrapped(file.Facts().Head) {
			t.Errorf("%q is taken for lines in cells", text)
		}
	}
}

func TestBadTextIsRefusedWithTheCause(t *testing.T) {
	for cause, text := range map[string]string{
		"on line 3 is never closed": "a,b\n1,x\n2,\"y\n3,z\n",
		"UTF-16 without its mark":   "a\x00g\x00e\x00,\x00b\x00\n\x00",
		"limit of 1 MB":             "a,b\n1,x\n2," + strings.Repeat("y", format.MaxCellBytes+1) + "\n",
		"limit of 16 MB":            strings.Repeat("y", format.MaxRowBytes+1<<20),
		"damaged":                   "\x1f\x8b\x08",
		"to its end":                "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x00\x4b",
	} {
		_, err := open(t, text, format.Choices{})
		testkit.Refuses(t, err, cause)
	}
}
