package parquet_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/formattest"
	"logitlab/model/format/parquet"
)

func TestDoesNotTakeATextForParquet(t *testing.T) {
	for _, text := range []string{"PARENT,CHILD\n1,2\n", "PAR1\tPAR2\r\n1\t2\r\n", "PA"} {
		if parquet.Format.Recognises([]byte(text)) {
			t.Errorf("%q is taken for Parquet", text)
		}
	}
}

func TestRefusesWhatItCannotReadByName(t *testing.T) {
	data := fixture(t, "pandas")
	formattest.Refuses(t, parquet.Format, formattest.Patched(data, len(data)-4, "PARE"), "encrypted")
	formattest.Refuses(t, parquet.Format, onePage(t, spec.LZO, 1, 1, "x").bytes(), "LZO")
	formattest.Refuses(t, parquet.Format, fixture(t, "nested"), "no columns of plain")
	summary := takeApart(t, "pandas")
	summary.RowGroups[0].Columns[0].FilePath = "part-0.parquet"
	formattest.Refuses(t, parquet.Format, summary.bytes(), "only describes others")
}

func TestRefusesAFileCutAnywhere(t *testing.T) {
	data := fixture(t, "pandas")
	for length := range len(data) {
		formattest.Refuses(t, parquet.Format, data[:length], "damaged")
	}
}

func TestRefusesAWrongNumberOfRows(t *testing.T) {
	for _, rows := range []int64{2, 4, 50_000_000} {
		p := takeApart(t, "pandas")
		p.NumRows = rows
		formattest.Refuses(t, parquet.Format, p.bytes(), "damaged")
		p.RowGroups[0].NumRows = rows
		formattest.Refuses(t, parquet.Format, p.bytes(), "damaged")
		for i := range p.RowGroups[0].Columns {
			p.RowGroups[0].Columns[i].MetaData.NumValues = rows
		}
		formattest.Refuses(t, parquet.Format, p.bytes(), "damaged")
	}
}

func TestRefusesAPageThatFailsItsChecksum(t *testing.T) {
	p := takeApart(t, "rows-gzip")
	p.body[len(p.body)-1] ^= 1
	formattest.Refuses(t, parquet.Format, p.bytes(), "checksum")
}

func TestRefusesForgedLengthsWithoutAllocatingThem(t *testing.T) {
	const longRun = "\x06\x00\x00\x00\xfe\xff\xff\xff\x0f\x00"
	schema := takeApart(t, "pandas")
	schema.KeyValueMetadata = []spec.KeyValue{{Key: "ARROW:schema", Value: "/////wAAAAD///9/"}}
	files := map[string][]byte{
		"list":           withFooter([]byte("PAR1"), []byte("\x15\x02\x19\xfc\xff\xff\xff\xff\x07")),
		"nesting":        withFooter([]byte("PAR1"), bytes.Repeat([]byte{0xfc}, 1<<20)),
		"run":            onePage(t, spec.Uncompressed, 1, len(longRun), longRun).bytes(),
		"snappy's size":  onePage(t, spec.Snappy, 1, 18, "\xff\xff\xff\xff\x07").bytes(),
		"lz4":            onePage(t, spec.Lz4Raw, 1, 18, "\xff\xff\xff").bytes(),
		"too few values": onePage(t, spec.Uncompressed, 1, 10, firstOf1970[:10]).bytes(),
		"Arrow's schema": schema.bytes(),
	}
	for _, codec := range []spec.CompressionCodec{spec.Snappy, spec.Gzip, spec.Brotli, spec.Zstd, spec.Lz4Raw, 99} {
		files["page of "+codec.String()] = onePage(t, codec, 1, 1<<30, "not packed").bytes()
	}
	for name, data := range files {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			formattest.Refuses(t, parquet.Format, data, "damaged")
			runtime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 32<<20 {
				t.Errorf("%d bytes were allocated", allocated)
			}
		})
	}
}

func TestHoldsTheLimits(t *testing.T) {
	formattest.Refuses(t, parquet.Format, fixture(t, "long-cell"), "a cell holds more than the limit")
	formattest.Refuses(t, parquet.Format, fixture(t, "long-row"), "a row holds more than the limit")
	formattest.Refuses(t, parquet.Format, fixture(t, "bomb"), "limit of 8 GB")
	formattest.Refuses(t, parquet.Format, onePage(t, spec.Zstd, 1, 1<<30+1, "x").bytes(), "limit of 1 GB")
	formattest.Refuses(t, parquet.Format, onePage(t, spec.Zstd, format.MaxRows+1, 1, "x").bytes(), "100,000,000 rows")
}

// Without a checksum a changed byte may go unseen, but it must not get past the contract or reach a panic.
func TestSurvivesAnyChangedByteOfAPage(t *testing.T) {
	for _, name := range []string{"rows-delta", "rows-none"} {
		data := fixture(t, name)
		refused := 0
		for offset := 4; offset < len(data); offset += 13 {
			_, err := formattest.Try(t, parquet.Format, formattest.Patched(data, offset, "\xff"), format.Choices{})
			if err == nil {
				continue
			}
			refused++
			if strings.Contains(err.Error(), "runtime error") {
				t.Errorf("byte %d of %s gives %v", offset, name, err)
			}
		}
		if refused == 0 {
			t.Errorf("no change to %s is refused", name)
		}
	}
}
