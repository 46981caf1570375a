package record_test

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

func readerOf(data string) *record.Reader {
	return record.NewReader(io.NewSectionReader(strings.NewReader(data), 0, int64(len(data))))
}

func TestReadsNumbersInBothOrders(t *testing.T) {
	data := []byte{1, 2, 3, 4, 5, 6, 7, 8}
	for order, want := range map[record.Order][]uint64{
		{BigEndian: true}:  {0x0102, 0x010203, 0x01020304, 0x0102030405060708},
		{BigEndian: false}: {0x0201, 0x030201, 0x04030201, 0x0807060504030201},
	} {
		got := []uint64{
			uint64(order.Uint16(data)), order.Uint(data[:3]), uint64(order.Uint32(data)), order.Uint64(data),
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %x, want %x", got, want)
		}
	}
}

func TestReadsFieldsInTurn(t *testing.T) {
	r := readerOf("<a>\xff\xff\xff\xfe" + strings.Repeat(" ", 100_000) + "\x3f\xf8\x00\x00\x00\x00\x00\x00")
	r.Order.BigEndian = true
	if r.Accept("<b>") || !r.Accept("<a>") || r.Int32() != -2 {
		t.Error("the first fields are misread")
	}
	r.Skip(100_000)
	if r.Offset() != 100_007 || r.Within(r.Bytes(8)).Float64() != 1.5 {
		t.Error("the last field is misread")
	}
	if r.More() || r.Err() != nil {
		t.Errorf("the end is not clean: %v", r.Err())
	}
}

func TestALengthPastTheEndStopsTheReader(t *testing.T) {
	for _, length := range []int64{-1, 4, math.MaxInt64} {
		r := readerOf("abc")
		if r.Bytes(length) != nil || r.Uint(1) != 0 || !errors.Is(r.Err(), record.ErrCutShort) {
			t.Errorf("a length of %d gives %v", length, r.Err())
		}
	}
}

func TestUnpacksOnlyTheStatedSize(t *testing.T) {
	for size, want := range map[int]bool{2: false, 3: true, 4: false, 1 << 40: false} {
		if _, whole := record.Unpack(strings.NewReader("abc"), nil, size); whole != want {
			t.Errorf("a size of %d gives %v", size, whole)
		}
	}
}

func TestTextLosesOnlyItsPadding(t *testing.T) {
	for _, c := range [][3]string{
		{"", " a\xf1o \x00 ", " año"},
		{"", "año" + strings.Repeat(" ", 20), "año"},
		{"utf-8", "a\xf1o", "a\ufffdo"},
		{"windows-1251", "\xd0\xb8", "Рё"},
		{"IBM437", "plain", "plain"},
	} {
		charset, err := record.CharsetNamed(c[0])
		if err != nil {
			t.Fatal(err)
		}
		if got := charset.Text([]byte(c[1])); got != c[2] {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
	if got := record.BlobText([]byte("é")) + record.BlobText([]byte{0xe9}); got != "é0xe9" {
		t.Errorf("got %q", got)
	}
}

func TestLevelsAreInTheOrderOfTheirCodes(t *testing.T) {
	got := slices.Concat(
		record.NumberLevels(map[float64]string{10: "ten", 2: "two", 3: ""}),
		record.TextLevels(map[string]string{"b": "first", "a": "second"}))
	want := []format.Level{
		{Value: "2", Name: "two"}, {Value: "10", Name: "ten"},
		{Value: "a", Name: "second"}, {Value: "b", Name: "first"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestHoldsTheLimits(t *testing.T) {
	var budget record.Budget
	if budget.Spend(format.MaxBytes) != nil || !errors.Is(budget.Spend(1), format.ErrTooLarge) {
		t.Error("the budget does not end at the limit")
	}
	if record.CheckShape(1, 1) != nil || record.CheckShape(math.MaxUint64, 1) == nil || record.CheckShape(1, 0) == nil {
		t.Error("a shape is misjudged")
	}
}

// The file holds less than the block says, as when it has changed since it was opened.
func TestAPassStopsWhereItsFileDoes(t *testing.T) {
	stored, err := format.FromBytes("table", make([]byte, 3*record.BatchBytes)).Open()
	if err != nil {
		t.Fatal(err)
	}
	block := record.Block{Width: record.BatchBytes, Rows: 4, Columns: 1}
	rows := block.Pass(stored, func(data []byte, row *format.Row) error {
		row.Values[0] = record.Value(format.Number, float64(len(data)))
		return nil
	})
	batch, err := rows.Next(new([]byte))
	if err != nil {
		t.Fatal(err)
	}
	var got []float64
	err = batch(func(row format.Row) { got = append(got, float64(row.Line), row.Values[0].Number) })
	if err != nil || !slices.Equal(got, []float64{1, record.BatchBytes, 2, record.BatchBytes}) || rows.Share() != 0.5 {
		t.Errorf("got %v, %v at %v", got, err, rows.Share())
	}
	if _, err := rows.Next(new([]byte)); !errors.Is(err, record.ErrCutShort) {
		t.Errorf("got %v", err)
	}
}
