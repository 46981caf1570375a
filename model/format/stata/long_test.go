package stata_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"logitlab/model/format/formattest"
	"logitlab/model/format/stata"
)

var regions = []string{"north", "south", "east\x00", "west\x00"}

// longFile is of release 115, with a characteristic. Its 20 columns are 10 doubles, 8 bytes and 2 strings.
func longFile(rows int) []byte {
	types := slices.Concat(slices.Repeat([]byte{255}, 10), slices.Repeat([]byte{251}, 8), []byte{5, 5})
	data := binary.LittleEndian.AppendUint32([]byte{115, 2, 1, 0, 20, 0}, uint32(rows))
	data = slices.Concat(data, make([]byte, 81+18), types, make([]byte, 20*(33+2+49+33+81)+2),
		[]byte("\x01\x03\x00\x00\x00abc"), make([]byte, 5))
	for i := range rows {
		for j := range 10 {
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(float64(i+j)))
		}
		for j := range 8 {
			data = append(data, byte((i+j)%5))
		}
		data = append(data, regions[i%4]+regions[i%2]...)
	}
	return data
}

func TestReadsManyBatches(t *testing.T) {
	table := formattest.Read(t, stata.Format, longFile(10_000))
	if len(table.Rows) != 10_000 {
		t.Errorf("got %d rows", len(table.Rows))
	}
	for i, row := range table.Rows {
		got := []string{row[0], row[10], row[19]}
		want := []string{fmt.Sprint("number ", i), fmt.Sprint("number ", i%5), regions[i%2]}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkMillionRows(b *testing.B) { formattest.Benchmark(b, stata.Format, longFile(1_000_000)) }
