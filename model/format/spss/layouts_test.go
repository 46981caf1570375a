package spss_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/format/formattest"
	"logitlab/model/format/spss"
)

// madeUp gives a file seeded cases, and returns the cells that they stand for.
// Of each ten columns, five hold measurements, four hold codes and one holds text.
func madeUp(s *sav, cases, columns int) (cells [][]string) {
	random := rand.New(rand.NewPCG(uint64(cases), uint64(columns)))
	for j := range columns {
		if j%10 == 2 {
			s.text(fmt.Sprint("V", j), 8)
		} else {
			s.number(fmt.Sprint("V", j))
		}
	}
	for range cases {
		row := make([]string, columns)
		for j := range row {
			var element any
			element, row[j] = madeUpCell(random, j)
			s.elements = append(s.elements, element)
		}
		cells = append(cells, row)
	}
	return cells
}

func madeUpCell(random *rand.Rand, column int) (element any, cell string) {
	number := float64(random.IntN(5))
	switch {
	case column%10 == 2:
		text := []string{"north", "south", ""}[random.IntN(3)]
		return text, text
	case random.IntN(20) == 0:
		return systemMissing, ""
	case column%2 == 1:
		number = random.NormFloat64()
	}
	return number, formattest.Spell("", format.Value{Type: format.Number, Number: number})
}

func TestReadsCasesAcrossGroupsBlocksAndBatches(t *testing.T) {
	for _, shape := range [][2]int{{0, 2}, {500, 1}, {20_000, 3}, {300, 13}, {3, 20_000}} {
		table := &sav{blockBytes: 100_003}
		want := madeUp(table, shape[0], shape[1])
		for variant := range 12 {
			table.compression = variant % 3
			table.bigEndian = variant/3%2 == 1
			table.cases = []int{shape[0], -1}[variant/6]
			got := formattest.Read(t, spss.Format, table.bytes())
			if !slices.EqualFunc(got.Rows, want, slices.Equal) {
				t.Errorf("variant %d of the shape %v gives other cells", variant, shape)
			}
		}
	}
}

func TestReadsHavensBlocksOfZlib(t *testing.T) {
	table := formattest.Read(t, spss.Format, formattest.Fixture(t, "long.zsav"))
	if len(table.Rows) != 300_000 {
		t.Errorf("got %d rows", len(table.Rows))
	}
	for i, row := range table.Rows {
		// The formulas are those of testdata/make.R.
		want := []string{"number " + strconv.Itoa((i+1)%7) + ".5", "number " + strconv.Itoa((i+1)%5)}
		if !slices.Equal(row, want) {
			t.Fatalf("row %d is %q, want %q", i+1, row, want)
		}
	}
}

// bigEndian has a field of each kind whose bytes have an order.
func bigEndian() *sav {
	s := &sav{bigEndian: true, compression: bytecode, cases: -1, weight: 1}
	lowest := math.Nextafter(systemMissing, 0)
	s.add(2, 0, 1, -3, printNumber<<16, printNumber<<16, "W       ", 6, "Weight  ", lowest, 0.0, 9.0)
	s.add(2, 0, 0, 1, 20<<16, 20<<16, "DAY     ", 12219379200.0)
	s.text("T", 9)
	s.add(3, 1, 2.0, "\x03Two    ", 4, 1, 1)
	s.add(6, 1, padded("A document", 80))
	s.extension(4, 8, systemMissing, math.MaxFloat64, lowest)
	s.extension(13, 1, "W=weight\tt=Town")
	s.extension(16, 8, int64(1), int64(2))
	s.extension(21, 1, 4, "Town", 9, 1, 9, "Amsterdam", 2, "NL")
	s.extension(22, 1, 4, "Town", "\x02", 8, "none    ", 8, "n/a     ")
	return s.holding(2.0, 12219379200.0+86400, "Amsterda", "m", math.NaN(), systemMissing, "", "")
}

func TestReadsABigEndianDictionary(t *testing.T) {
	table := formattest.Read(t, spss.Format, bigEndian().bytes())
	table.Is(t,
		column{
			Variable: variable{
				Name: "weight", Label: "Weight", Type: format.Number, Levels: []format.Level{{Value: "2", Name: "Two"}},
				Missing: []string{"9"}, MissingRange: &[2]float64{-math.MaxFloat64, 0},
			},
			Cells: []string{"number 2", ""},
		},
		column{
			Variable: variable{Name: "DAY", Type: format.Date, Missing: []string{"0"}},
			Cells:    []string{"date 1", ""},
		},
		column{
			Variable: variable{
				Name: "Town", Levels: []format.Level{{Value: "Amsterdam", Name: "NL"}},
				Missing: []string{"none", "n/a"},
			},
			Cells: []string{"Amsterdam", ""},
		})
	if len(table.Notes) != 1 || !strings.Contains(table.Notes[0], "weights the cases of this file by “weight”") {
		t.Errorf("got the notes %q", table.Notes)
	}
}

// The bytes are from the code pages' charts.
func TestReadsTheFilesEncoding(t *testing.T) {
	for _, c := range []struct {
		name         string
		page         int
		chosen       string
		stored, want string
	}{
		{name: "windows-1251", page: 1252, chosen: "koi8-r", stored: "\xc4\xe0", want: "Да"},
		{name: "CP932", page: 932, stored: "\x93\x8c\x8b\x9e", want: "東京"},
		{name: "UTF-8", stored: "a\xc3", want: "a\ufffd"},
		{page: 1253, stored: "\xe1", want: "α"},
		{page: 28592, stored: "\xb3", want: "ł"},
		{page: 850, stored: "\x82", want: "é"},
		{page: 2, stored: "a\xf1o", want: "año"},
		{page: 2, stored: "año", want: "año"},
		{page: 2, chosen: "windows-1251", stored: "\xc4\xe0", want: "Да"},
	} {
		s := new(sav).text(c.stored, 8).codePage(c.page).extension(20, 1, c.name).holding(c.stored)
		table, err := formattest.Try(t, spss.Format, s.bytes(), format.Choices{Encoding: c.chosen})
		if err != nil {
			t.Fatal(err)
		}
		table.Is(t, column{Variable: variable{Name: c.want}, Cells: []string{c.want}})
	}
}

func TestCountingCasesCanBeCancelled(t *testing.T) {
	s := &sav{compression: zipped, blockBytes: 50_000, cases: -1}
	madeUp(s, 20_000, 10)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := spss.Format.Open(ctx, format.FromBytes("table", s.bytes()), format.Choices{}, func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkMillionRows(b *testing.B) {
	s := &sav{cases: 1_000_000, blockBytes: 0x3ff000}
	madeUp(s, s.cases/100, 20)
	s.elements = slices.Repeat(s.elements, 100)
	for compression, name := range []string{"plain", "bytecode", "zlib"} {
		s.compression = compression
		b.Run(name, func(b *testing.B) { formattest.Benchmark(b, spss.Format, s.bytes()) })
	}
}
