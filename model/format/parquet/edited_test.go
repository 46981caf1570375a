package parquet_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format/formattest"
	"logitlab/model/format/parquet"
)

// parts is a file taken apart, to be changed into one that pyarrow would not write.
type parts struct {
	t    testing.TB
	body []byte
	spec.FileMetaData
}

func takeApart(t testing.TB, name string) *parts {
	t.Helper()
	data := fixture(t, name)
	end := len(data) - 8
	start := end - int(binary.LittleEndian.Uint32(data[end:]))
	p := &parts{t: t, body: slices.Clone(data[:start])}
	if err := thrift.Unmarshal(new(thrift.CompactProtocol), data[start:end], &p.FileMetaData); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *parts) marshal(value any) []byte {
	data, err := thrift.Marshal(new(thrift.CompactProtocol), value)
	if err != nil {
		p.t.Fatal(err)
	}
	return data
}

func withFooter(body, footer []byte) []byte {
	return slices.Concat(body, footer, binary.LittleEndian.AppendUint32(nil, uint32(len(footer))), []byte("PAR1"))
}

func (p *parts) bytes() []byte { return withFooter(p.body, p.marshal(&p.FileMetaData)) }

// onePage makes a file of the optional timestamps of int96.parquet, whose only page is given.
func onePage(t testing.TB, codec spec.CompressionCodec, rows, unpacked int, packed string) *parts {
	t.Helper()
	p := takeApart(t, "int96")
	header := spec.PageHeader{UncompressedPageSize: int32(unpacked), CompressedPageSize: int32(len(packed))}
	header.DataPageHeader.Valid = true
	header.DataPageHeader.V = spec.DataPageHeader{NumValues: int32(rows), DefinitionLevelEncoding: spec.RLE}
	p.body = slices.Concat([]byte("PAR1"), p.marshal(&header), []byte(packed))
	p.NumRows = int64(rows)
	p.RowGroups[0].NumRows = p.NumRows
	chunk := &p.RowGroups[0].Columns[0].MetaData
	chunk.NumValues = p.NumRows
	chunk.Codec = codec
	chunk.DictionaryPageOffset = 0
	chunk.DataPageOffset = 4
	return p
}

// firstOf1970 is a page of one cell: the length of its definitions, a run of one 1, no time, and a Julian day.
const firstOf1970 = "\x02\x00\x00\x00\x02\x01" + "\x00\x00\x00\x00\x00\x00\x00\x00" + "\x8c\x3d\x25\x00"

func TestReadsTheOlderLZ4WithAndWithoutHadoopsSizes(t *testing.T) {
	// A block of 15 + 3 literal bytes.
	block := "\xf0\x03" + firstOf1970
	for _, packed := range []string{block, "\x00\x00\x00\x12\x00\x00\x00\x14" + block} {
		table := formattest.Read(t, parquet.Format, onePage(t, spec.Lz4, 1, len(firstOf1970), packed).bytes())
		if !slices.Equal(table.Cells(0), []string{"date 0"}) {
			t.Errorf("got %q", table.Rows)
		}
	}
}

func TestReadsTheAnnotationsOfOlderFiles(t *testing.T) {
	p := takeApart(t, "types")
	for i := range p.Schema {
		if p.Schema[i].ConvertedType.Valid {
			p.Schema[i].LogicalType.Value = nil
		}
	}
	formattest.Read(t, parquet.Format, p.bytes()).Is(t, types...)
}

func TestLeavesOutShapes(t *testing.T) {
	p := takeApart(t, "pandas")
	p.Schema[1].LogicalType.Value = &spec.GeometryType{}
	table := formattest.Read(t, parquet.Format, p.bytes())
	want := []string{"Left out, because the cells are not numbers, dates or text: “grade”."}
	if len(table.Variables) != 1 || !slices.Equal(table.Notes, want) {
		t.Errorf("got %v with the notes %q", table.Variables, table.Notes)
	}
}

// BenchmarkMillionRows copies the three chunks of benchmark.parquet into 200 groups of 20 columns.
func BenchmarkMillionRows(b *testing.B) {
	p := takeApart(b, "benchmark")
	original := *p
	kinds := slices.Concat(slices.Repeat([]int{0}, 10), slices.Repeat([]int{1}, 8), []int{2, 2})
	p.Schema = slices.Clone(p.Schema[:1])
	p.Schema[0].NumChildren.V = int32(len(kinds))
	for i, kind := range kinds {
		element := original.Schema[1+kind]
		element.Name = fmt.Sprint(element.Name, i)
		p.Schema = append(p.Schema, element)
	}
	p.RowGroups = nil
	for p.NumRows = 0; p.NumRows < 1_000_000; p.NumRows += original.NumRows {
		group := spec.RowGroup{NumRows: original.NumRows}
		for _, kind := range kinds {
			chunk := original.RowGroups[0].Columns[kind]
			start := chunk.MetaData.DictionaryPageOffset
			chunk.MetaData.DataPageOffset += int64(len(p.body)) - start
			chunk.MetaData.DictionaryPageOffset = int64(len(p.body))
			p.body = append(p.body, original.body[start:start+chunk.MetaData.TotalCompressedSize]...)
			group.Columns = append(group.Columns, chunk)
		}
		p.RowGroups = append(p.RowGroups, group)
	}
	formattest.Benchmark(b, parquet.Format, p.bytes())
}
