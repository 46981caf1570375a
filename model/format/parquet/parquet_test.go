package parquet_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/format/formattest"
	"logitlab/model/format/parquet"
)

// The expected values are those that testdata/make.py has pyarrow write.

type (
	column   = formattest.Column
	variable = format.Variable
)

func typed(name string, cellType format.Type, cells ...string) column {
	return column{Variable: variable{Name: name, Type: cellType}, Cells: cells}
}

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	return formattest.Fixture(t, name+".parquet")
}

func moments(name string) column { return typed(name, format.Date, "date -0.5", "", "date 10957.25") }

var types = []column{
	typed("truth", format.Truth, "truth 1", "", "truth 0"),
	typed("int8", format.Number, "number -128", "", "number 127"),
	typed("int64", format.Number, "number -9007199254740992", "", "9007199254740993"),
	typed("uint32", format.Number, "number 4294967295", "", "number 0"),
	typed("uint64", format.Number, "18446744073709551615", "", "number 7"),
	typed("half", format.Number, "number -1.5", "", "number 5.960464477539063e-08"),
	typed("single", format.Number, "number 0.10000000149011612", "", "number -2.5"),
	typed("double", format.Number, "", "", "number 0.1"),
	typed("narrow", format.Number, "number -1.1", "", "number 0.07"),
	typed("middle", format.Number, "9007199254740993", "", "number -12.5"),
	typed("wide", format.Number, "number -0.1", "", "-12345678901234567891"),
	typed("day", format.Date, "date -1", "", "date 19782"),
	moments("ms"),
	moments("us"),
	moments("ns"),
	typed("time_ms", format.Duration, "minutes 1.5", "", "minutes 720"),
	typed("time_ns", format.Duration, "minutes 1.5", "", "minutes 720"),
	typed("span_s", format.Duration, "minutes -1.5", "", "minutes 2880"),
	typed("span_ms", format.Duration, "minutes -1.5", "", "minutes 2880"),
	typed("text", format.Text, "Zürich", "", "padded"),
	typed("bytes", format.Text, "plain", "", "0xff00"),
	typed("uuid", format.Text, "00112233-4455-6677-8899-aabbccddeeff", "", ""),
	typed("nothing", format.Number, "", "", ""),
}

func TestReadsEachType(t *testing.T) {
	notes := []string{
		`Left out, because each cell holds a list or several fields: “list” and “struct”.`,
		`Times are in UTC, not local time, in “us”.`,
	}
	for _, name := range []string{"types", "types-plain"} {
		t.Run(name, func(t *testing.T) {
			table := formattest.Read(t, parquet.Format, fixture(t, name))
			table.Is(t, types...)
			if !slices.Equal(table.Notes, notes) {
				t.Errorf("got the notes %q", table.Notes)
			}
		})
	}
	formattest.Read(t, parquet.Format, fixture(t, "int96")).Is(t, moments("ns"))
}

func TestKeepsOrderAndLabelsButNotTheIndexOfPandas(t *testing.T) {
	levels := []format.Level{{Value: "low", Name: "low"}, {Value: "mid", Name: "mid"}, {Value: "high", Name: "high"}}
	formattest.Read(t, parquet.Format, fixture(t, "pandas")).Is(t,
		column{Variable: variable{Name: "grade", Levels: levels}, Cells: []string{"high", "low", "mid"}},
		column{
			Variable: variable{Name: "age", Label: "Age in years", Type: format.Number},
			Cells:    []string{"number 30", "number 40", "number 50"},
		})
}

// layoutRow is a row of write_layouts.
func layoutRow(i int) []string {
	row := []string{
		fmt.Sprint("number ", i), fmt.Sprint("number ", -i*i), fmt.Sprint("number ", float64(i%9)/4), "truth 0",
		fmt.Sprint("name ", i/2), strings.Repeat("x", i%4), fmt.Sprintf("%02d", i/3),
	}
	if i%7 == 0 {
		row[1] = ""
	}
	if i%3 == 0 {
		row[3] = "truth 1"
	}
	if i >= 100 && i < 200 {
		row[3] = ""
	}
	if i%5 == 0 {
		row[4] = ""
	}
	return row
}

func checkLayout(t *testing.T, data []byte) {
	t.Helper()
	table := formattest.Read(t, parquet.Format, data)
	if len(table.Rows) != 300 {
		t.Errorf("got %d rows", len(table.Rows))
	}
	for i, row := range table.Rows {
		if !slices.Equal(row, layoutRow(i)) {
			t.Fatalf("got %q, want %q", row, layoutRow(i))
		}
	}
}

func TestReadsEachCodecAndEncoding(t *testing.T) {
	for _, name := range []string{"none", "snappy", "gzip", "brotli", "zstd", "lz4", "delta", "v1", "v2"} {
		t.Run(name, func(t *testing.T) { checkLayout(t, fixture(t, "rows-"+name)) })
	}
}

func TestReadsATableOfNoRows(t *testing.T) {
	table := formattest.Read(t, parquet.Format, fixture(t, "empty"))
	if len(table.Variables) != 7 || len(table.Rows) != 0 {
		t.Errorf("got %d rows of %d columns", len(table.Rows), len(table.Variables))
	}
}

func FuzzRead(f *testing.F) { formattest.Fuzz(f, parquet.Format, "*.parquet") }
