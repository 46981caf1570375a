package delimited_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"logitlab/model/format"
	"logitlab/model/format/delimited"
	"logitlab/model/testkit"
)

// sloppyCells pairs cells as people and careless programs write them with what they mean.
var sloppyCells = [][2]string{
	{`x`, `x`}, {``, ``}, {`""`, ``}, {`"a,b"`, `a,b`}, {` "a,b"`, `a,b`}, {`"a,b"  `, `a,b`}, {`"a""b"`, `a"b`},
	{`""""`, `"`}, {`5"`, `5"`}, {`a "b" c`, `a "b" c`}, {`"Big" Joe`, `"Big" Joe`}, {`"a "b" c"`, `a "b" c`},
	{`"a "b, c" d"`, `a "b, c" d`}, {"\"a\nb\"", "a\nb"}, {" \"\n,\" ", "\n,"}, {`"a"b"`, `a"b`}, {`"a"b" `, `a"b`},
}

// Expected values: the cells and the lines that the text was made from.
func TestSloppyTextOfAnyLengthReadsAsItWasMeant(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		length := 1 + random.IntN(3)
		if seed < 4 {
			length = 50_000
		}
		text, want := sloppyText(random, length)
		file, err := open(t, text, format.Choices{Separator: format.Comma})
		testkit.Check(t, err)
		got, err := rowsOf(t, file)
		testkit.Check(t, err)
		isSame := func(a, b format.Row) bool {
			return a.Line == b.Line && a.EmptyBefore == b.EmptyBefore && slices.Equal(a.Texts, b.Texts)
		}
		lines := want[len(want)-1].Line
		if most := file.Facts().MostRows; !slices.EqualFunc(got, want, isSame) || most < lines || most > lines+3 {
			t.Fatalf("%.80q gives %d of at most %d rows, such as %+v", text, len(got), most, got[0])
		}
	}
}

func sloppyText(random *rand.Rand, length int) (string, []format.Row) {
	var text strings.Builder
	var rows []format.Row
	line := 1
	for range length {
		end := []string{"\n", "\r\n", "\r"}[random.IntN(3)]
		row := format.Row{}
		if length < 10 && random.IntN(4) == 0 {
			row.EmptyBefore = 1 + random.IntN(2)
		}
		text.WriteString(strings.Repeat("\r\n", row.EmptyBefore))
		row.Line = line + row.EmptyBefore
		first, last := sloppyCells[random.IntN(len(sloppyCells))], sloppyCells[random.IntN(len(sloppyCells))]
		row.Texts = []string{first[1], "7", last[1]}
		written := first[0] + ",7," + last[0]
		text.WriteString(written)
		rows = append(rows, row)
		line = row.Line + 1 + strings.Count(written, "\n")
		if len(rows) < length || random.IntN(2) == 0 {
			text.WriteString(end)
		}
	}
	return text.String(), rows
}

func TestTheSeparatorIsTheOneThatLeavesCellsWhole(t *testing.T) {
	for text, want := range map[string]string{
		",a\n":                       "comma 2",
		"a,b":                        "comma 2",
		"sep=;":                      "semicolon 0",
		"\"SEP=|\"\na|b,c":           "pipe 2",
		"sep=\na,b":                  "comma 1",
		"1,5;2,5\n3,5;4,5":           "semicolon 2",
		"a b,c d\ne f,g h":           "comma 2",
		"a,b\tc\nd,e\tf":             "tab 2",
		"a;b,c,d\n1,2,3\n4,5,6":      "comma 3",
		"a,b;c\n1;2\n3;4":            "semicolon 2",
		"a;b,c\n1,2\n3,4;5;6\n7,8;9": "comma 2",
		"# a;b;c\n# d;e;f\nx,y\n1,2": "comma 1",
		"a\nb\nc\nd,e":               "comma 1",
		"a,e\nb\nc\nd\nf":            "tab 1",
		"a b\nc d\ne f\ng":           "space 2",
		"a b\nc d\ne":                "comma 1",
		"a \"b c\"\td\n1 \"2 3\"\t4": "tab 2",
		"price\n1,5":                 "tab 1",
		"a,b\n1,5\n2,25":             "comma 2",
		"title\na,b\n1,5":            "comma 1",
		"title\n1;5\n2;25":           "semicolon 1",
	} {
		file, err := open(t, text, format.Choices{})
		testkit.Check(t, err)
		facts, width := file.Facts(), 0
		if len(facts.Head) > 0 {
			width = len(facts.Head[0].Texts)
		}
		if got := fmt.Sprint(facts.Separator, " ", width); got != want || facts.Encoding != delimited.ASCII {
			t.Errorf("%q gives %s in %s, want %s", text, got, facts.Encoding, want)
		}
	}
	if !delimited.Format.Recognises([]byte("any")) {
		t.Error("text is the last resort")
	}
}

func TestASpaceBeforeACodeIsNoSeparator(t *testing.T) {
	codes, decimals := strings.Repeat("grade 10,1\ngrade 9,2\n", 30), strings.Repeat("a 10,1\nb 9,2\n", 30)
	for text, want := range map[string]format.Separator{
		"class,x\n" + codes:         format.Comma,
		"Marks\nclass,x\n" + codes:  format.Comma,
		"school class,x\n" + codes:  format.Comma,
		"class height\n" + decimals: format.Spaces,
	} {
		file, err := open(t, text, format.Choices{})
		testkit.Check(t, err)
		if got := file.Facts().Separator; got != want {
			t.Errorf("%.30q is split at %s, want %s", text, got, want)
		}
	}
}

func TestTheHeadHasOnlyWholeRowsHoweverWideTheyAre(t *testing.T) {
	for _, width := range []int{300, 9000} {
		file, err := open(t, strings.Repeat(strings.Repeat("12,", width-1)+"12\n", 200), format.Choices{})
		testkit.Check(t, err)
		head := file.Facts().Head
		isCut := func(row format.Row) bool { return len(row.Texts) != width || row.Texts[width-1] != "12" }
		if len(head) < 30 || len(head) == 200 || slices.ContainsFunc(head, isCut) {
			t.Errorf("a head of %d columns has %d rows, or a part of one", width, len(head))
		}
	}
}

func TestFaultsFarDownNameTheirLine(t *testing.T) {
	start := "a,b\n" + strings.Repeat("1,2\n", 100_000)
	for cause, end := range map[string]string{
		"mark on line 100002 is never closed":  "\"x,1\n2,3\n",
		"mark on line 100003 is never closed":  "\"x\ny\",\"z\n2,3\"4,5\n",
		"the row on line 100002 is longer":     strings.Repeat("y,", format.MaxRowBytes+1<<20),
		"a cell on line 100002 is longer than": "1," + strings.Repeat("y", format.MaxCellBytes+1),
	} {
		file, err := open(t, start+end, format.Choices{})
		testkit.Check(t, err)
		_, err = rowsOf(t, file)
		testkit.Refuses(t, err, cause)
	}
	_, err := open(t, "a,b\n1,"+strings.Repeat("y", format.MaxCellBytes), format.Choices{})
	testkit.Check(t, err)
	_, err = open(t, "a\x00,bcd\x00e\n", format.Choices{})
	testkit.Check(t, err)
}

func TestAFewForeignWordsInLongLinesTellTheEncoding(t *testing.T) {
	for name, words := range map[string]string{
		"utf-8": "こんにちは世界", "shift_jis": "はい、そうですね", "windows-1251": "высшее образование ",
	} {
		encoding, err := htmlindex.Get(name)
		testkit.Check(t, err)
		for shift := range 40 {
			line := strings.Repeat("1", shift) + strings.Repeat(words, 30) + ",1\n"
			text, err := encoding.NewEncoder().String(strings.Repeat("1,2\n", 200) + line + line)
			testkit.Check(t, err)
			file, err := open(t, text, format.Choices{})
			testkit.Check(t, err)
			if got := file.Facts().Encoding; got != name {
				t.Fatalf("%s after %d bytes is read as %s", name, shift, got)
			}
		}
	}
	for shift := range 70 {
		file, err := open(t, strings.Repeat("x", shift)+"é"+strings.Repeat("y", 70), format.Choices{})
		testkit.Check(t, err)
		if got := file.Facts().Encoding; got != "utf-8" {
			t.Errorf("an accent after %d bytes gives %s", shift, got)
		}
	}
}

func TestOnlyEvenLinesCountAsWrapped(t *testing.T) {
	even := strings.Repeat("1;2|", 8)
	for cells, want := range map[string]bool{
		"a;b|1;2": true, "a;b": false, "a;b|" + even + "3;4;5": true, "a;b|" + even[4:] + "3;4;5": false,
		"a b|1 2": false, "1,5|a,b": false, "a,b|1,5": true, "Jan 2, 2024|a, b": false, "a|b;c|d;e": false,
	} {
		var rows []format.Row
		for text := range strings.SplitSeq(cells, "|") {
			rows = append(rows, format.Row{Texts: []string{text, ""}})
		}
		if delimited.IsWrapped(rows) != want {
			t.Errorf("%s: want %v", cells, want)
		}
		rows[0].Texts[1] = "beside"
		if delimited.IsWrapped(rows) {
			t.Errorf("%s is wrapped though a cell stands beside it", cells)
		}
	}
	file, err := open(t, "a,b;\n1,x;y\n2,z;\n", format.Choices{Separator: format.Semicolon})
	testkit.Check(t, err)
	inner, err := delimited.Unwrap(t.Context(), file)
	testkit.Check(t, err)
	if got := spelled(t, inner); got != "1:a¦b 2:1¦x;y 3:2¦z" || !inner.Facts().Wrapped {
		t.Errorf("got %s", got)
	}
}

func TestEvenRowsOutweighCleanCells(t *testing.T) {
	for text, want := range map[string]format.Separator{
		"# a;b;c;d\nx,y|z\nx,y|z": format.Pipe,
		"a|b,c\nd,e\nf,g\nh,i":    format.Comma,
		"name,town\n" + strings.Repeat("Ann Lee,Bern\n", 3) + "a;b,c": format.Comma,
		"a b,c\nd e,f":     format.Comma,
		"a b;c,d\ne f;g,h": format.Semicolon,
		"1,5 2,5\n3,5 4,5": format.Spaces,
	} {
		file, err := open(t, text, format.Choices{})
		testkit.Check(t, err)
		if got := file.Facts().Separator; got != want {
			t.Errorf("%q is split at a %s", text, got)
		}
	}
}

func TestAnAccentIsNoticedAtAnyPlaceInALine(t *testing.T) {
	for shift := range 70 {
		text := strings.Repeat("x", shift) + "\xe9" + strings.Repeat("y", 70)
		if file, err := open(t, text, format.Choices{}); err == nil && file.Facts().Encoding == delimited.ASCII {
			t.Errorf("an accent after %d bytes is passed over", shift)
		}
	}
	_, err := open(t, strings.Repeat("y", format.MaxRowBytes+1<<20), format.Choices{})
	testkit.Refuses(t, err, "the row on line 1 is longer")
	_, err = open(t, "a\x00\x00,b\n", format.Choices{})
	testkit.Refuses(t, err, "not text")
}
