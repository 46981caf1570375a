package read_test

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomRows returns a header and rows of float64, string or nil.
func randomRows(random *rand.Rand) [][]any {
	rows := make([][]any, 13+random.IntN(60))
	for column := range 3 + random.IntN(5) {
		rows[0] = append(rows[0], oneOf(random, "Größe", "âge", "dose", "net income")+string(rune('a'+column)))
		scale, labels := oneOf(random, 10, 1e3, 1e7), []string{"über", "a, b; c", "say \"hi\"", "naïve café", "O'Brien", "x|y"}[:2+random.IntN(5)]
		isNumber := column == 0 || random.IntN(2) == 0
		for i := 1; i < len(rows); i++ {
			switch {
			case column > 1 && i > 3 && random.IntN(12) == 0:
				rows[i] = append(rows[i], nil)
			case isNumber:
				rows[i] = append(rows[i], float64(int(100*scale*random.NormFloat64()))/100)
			default:
				rows[i] = append(rows[i], oneOf(random, labels...))
			}
		}
	}
	return rows
}

func asText(t *testing.T, random *rand.Rand, rows [][]any) []byte {
	var text bytes.Buffer
	out, printer := csv.NewWriter(&text), message.NewPrinter(oneOf(random, language.English, language.German, language.French, language.MustParse("de-CH")))
	out.Comma, out.UseCRLF = oneOf(random, ',', ';', '\t', '|'), random.IntN(2) == 0
	text.WriteString(oneOf(random, "", "", "Results of the survey\n\n"))
	missing := oneOf(random, "", "NA", "#N/A", "null")
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			if cells[i] = missing; value != nil {
				cells[i] = printer.Sprintf(map[bool]string{true: "%.2f", false: "%s"}[fmt.Sprintf("%T", value) == "float64"], value)
			}
		}
		testkit.Check(t, out.Write(cells))
	}
	out.Flush()
	encoded, err := oneOf[encoding.Encoding](random, unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)).NewEncoder().Bytes(text.Bytes())
	if testkit.Check(t, err); random.IntN(4) > 0 {
		return encoded
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(encoded)
	testkit.Check(t, err)
	testkit.Check(t, packer.Close())
	return packed.Bytes()
}

func asWorkbook(t testing.TB, sheets map[string][][]any) []byte {
	book := excelize.NewFile()
	for name, rows := range sheets {
		_, err := book.NewSheet(name)
		testkit.Check(t, err)
		for i, row := range rows {
			testkit.Check(t, book.SetSheetRow(name, "A"+strconv.Itoa(i+1), &row))
		}
	}
	packed, err := book.WriteToBuffer()
	testkit.Check(t, err)
	return packed.Bytes()
}

// Expected values: the cells as they were before encoding/csv, x/text or excelize wrote them.
func TestAnyTableInAnyFormReadsBackTheSame(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		rows := randomRows(random)
		file := asText(t, random, rows)
		if seed%10 == 0 {
			file = asWorkbook(t, map[string][][]any{"Sheet1": rows})
		}
		got, err := open(t, string(file), read.Options{})
		if err != nil || got.Rows != len(rows)-1 || fmt.Sprint(got.Names()) != fmt.Sprint(rows[0]) {
			t.Fatalf("seed %d: %v in\n%s", seed, err, file)
		}
		for i, row := range rows[1:] {
			for at, want := range row {
				var value any
				if column := got.Columns[at]; column.Kind == table.Number && !column.IsMissing(i) {
					value = column.Numbers[i]
				} else if !column.IsMissing(i) {
					value = column.Cell(i)
				}
				if value != want || got.Columns[at].Doubt != nil {
					t.Fatalf("seed %d, row %d, column %d: got %v, want %v", seed, i+1, at+1, value, want)
				}
			}
		}
	}
}

func TestLegacyCodePages(t *testing.T) {
	for page, words := range map[*charmap.Charmap][2]string{charmap.Windows1252: {"très élevée", "légèrement baissée"}, charmap.Windows1251: {"высшее образование", "среднее специальное"}} {
		text, err := page.NewEncoder().String("n;label\n" + strings.Repeat("1;"+words[0]+"\n2;"+words[1]+"\n", 20))
		if testkit.Check(t, err); testkit.Table(t, text).Columns[1].Cell(0) != words[0] {
			t.Errorf("%s is read as %s", words[0], testkit.Table(t, text).Columns[1].Cell(0))
		}
	}
	chosen, err := open(t, "n;label\n1;\xe4\xe0\n2;\xe4\xe0\n", read.Options{Encoding: "windows-1251"})
	if testkit.Check(t, err); chosen.Columns[1].Cell(0) != "да" {
		t.Errorf("got %s", spelled(chosen.Table))
	}
}

func TestASheetCanBeChosen(t *testing.T) {
	book := string(asWorkbook(t, map[string][][]any{"Sheet1": {{"a", "b"}, {1, 2}, {3, 4}}, "Later": {{"c", "d"}, {1.234, true}, {2.5, false}}}))
	chosen, err := open(t, book, read.Options{Sheet: "Later"})
	testkit.Check(t, err)
	if spelled(chosen.Table) != "c number 1.234|2.5; d category TRUE|FALSE" || len(chosen.Facts.Sheets) != 2 {
		t.Errorf("got %s", spelled(chosen.Table))
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{"a,b\n1,x\n2,y\n", "Title\n\na;b\n1,5;\"x\"\"\n\"\nTotal;1\n", "sep=|\r1|01/02/2024\r", "\xff\xfea\x00\t\x00b\x00\n\x001\x00", "a  b\n(1) $2%\n# c\n"} {
		f.Add(text, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, choices uint8) {
		options := read.Options{
			HeaderLine: int(choices&3+1)%4 - 1,
			KeepRows:   choices&4 != 0,
			Separator:  append([]format.Separator{""}, format.Separators...)[choices>>3%6],
		}
		got, err := open(t, text, options)
		if err != nil {
			if strings.Contains(err.Error(), "fault inside") || strings.Contains(err.Error(), "changed while") {
				t.Fatal(err)
			}
			return
		}
		for _, column := range got.Columns {
			if found, err := got.Column(column.Name); column.Len() != got.Rows || err != nil || found != column || column.Missing > got.Rows {
				t.Fatalf("%s has %d of %d rows: %v", column.Name, column.Len(), got.Rows, err)
			}
		}
		for i := range got.Remarks(got.Table).Len() {
			if remark := got.Remarks(got.Table).At(i); remark.Row >= got.Rows || remark.What == "" {
				t.Fatalf("%+v in %s; %s", remark, got.Account, spelled(got.Table))
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	plain := testkit.MadeUp(1, 200_000, 20, 1)
	for name, text := range map[string]string{"plain": plain, "decimal commas": strings.NewReplacer(",", ";", ".", ",").Replace(plain),
		"quoted": strings.NewReplacer("north", `"Zürich, Nord"`, "yes", `"yes"`).Replace(plain), "long numbers": strings.ReplaceAll(plain, ".", ".123456789012")} {
		b.Run(name, func(b *testing.B) {
			source := format.FromBytes(name, []byte(text))
			for b.SetBytes(int64(len(text))); b.Loop(); {
				_, err := read.Table(b.Context(), source, read.Options{}, nil)
				testkit.Check(b, err)
			}
		})
	}
}
