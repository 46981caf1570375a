package parquet

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/snappy"
	"github.com/klauspost/compress/zstd"
	spec "github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"

	"logitlab/model/format/record"
)

// codec unpacks bytes into a buffer, and reports whether they were sound and just so many.
type codec func(packed, buffer []byte, size int) (data []byte, whole bool)

var codecs = map[spec.CompressionCodec]codec{
	spec.Snappy: blockCodec(22, unpackSnappy),
	spec.Lz4Raw: blockCodec(255, lz4.UncompressBlock),
	spec.Lz4:    blockCodec(255, unpackHadoopLZ4),
	spec.Zstd:   blockCodec(1<<15, unpackZstd),
	spec.Gzip:   unpackGzip,
	spec.Brotli: unpackBrotli,
}

func checkCodec(kind spec.CompressionCodec) error {
	switch {
	case kind == spec.LZO:
		return fmt.Errorf("the Parquet file is compressed with %s, which cannot be read; use Snappy or Zstandard", kind)
	case kind != spec.Uncompressed && codecs[kind] == nil:
		return errMetadata
	}
	return nil
}

// blockCodec is for a method that needs all its room at once. The best ratio that it can reach bounds that room.
func blockCodec(bestRatio int, unpack func(packed, data []byte) (int, error)) codec {
	return func(packed, buffer []byte, size int) ([]byte, bool) {
		if size > bestRatio*len(packed) {
			return buffer, false
		}
		data := record.Resized(buffer, size)
		n, err := unpack(packed, data[:size:size])
		return data, err == nil && n == size
	}
}

func unpackSnappy(packed, data []byte) (int, error) {
	size, err := snappy.DecodedLen(packed)
	if err != nil || size != len(data) {
		return size, err
	}
	_, err = snappy.Decode(data, packed)
	return size, err
}

// unpackHadoopLZ4 reads blocks that each follow their two sizes. Early versions of Arrow left those out.
func unpackHadoopLZ4(packed, data []byte) (int, error) {
	const sizes = 8
	done := 0
	for rest := packed; len(rest) > sizes; {
		end := sizes + int(binary.BigEndian.Uint32(rest[4:]))
		if end > len(rest) {
			break
		}
		n, err := lz4.UncompressBlock(rest[sizes:end], data[done:])
		if err != nil {
			break
		}
		done += n
		rest = rest[end:]
	}
	if done == len(data) {
		return done, nil
	}
	return lz4.UncompressBlock(packed, data)
}

var zstdDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true))
})

func unpackZstd(packed, data []byte) (int, error) {
	decoder, err := zstdDecoder()
	if err != nil {
		return 0, err
	}
	unpacked, err := decoder.DecodeAll(packed, data[:0])
	return copy(data, unpacked), err
}

func unpackGzip(packed, buffer []byte, size int) ([]byte, bool) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return buffer, false
	}
	return record.Unpack(r, buffer, size)
}

func unpackBrotli(packed, buffer []byte, size int) ([]byte, bool) {
	return record.Unpack(brotli.NewReader(bytes.NewReader(packed)), buffer, size)
}
