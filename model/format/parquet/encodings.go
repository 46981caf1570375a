package parquet

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/parquet-go/parquet-go/encoding/bytestreamsplit"
	"github.com/parquet-go/parquet-go/encoding/delta"
	"github.com/parquet-go/parquet-go/encoding/rle"
	spec "github.com/parquet-go/parquet-go/format"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

func (d *pageDecoder) errEncoding() error {
	return record.Damaged(fmt.Sprintf("a page is in an encoding (%d) that is unknown for its type", d.page.encoding))
}

// cutCounted cuts off the bytes that follow their number.
func cutCounted(data []byte) (counted, rest []byte, err error) {
	if len(data) < 4 {
		return nil, nil, errPage
	}
	end := 4 + int(binary.LittleEndian.Uint32(data))
	if end > len(data) {
		return nil, nil, errPage
	}
	return data[4:end], data[end:], nil
}

// decodeBits reads runs of single bits into a byte each.
func decodeBits(buffer, runs []byte, count int) ([]byte, error) {
	runs, err := checkRuns(runs, 1, count)
	if err != nil {
		return buffer, err
	}
	bits, err := (&rle.Encoding{BitWidth: 1}).DecodeLevels(buffer, runs)
	if err != nil || len(bits) < count {
		return buffer, errPage
	}
	bits = bits[:count]
	if bytes.Count(bits, []byte{0})+bytes.Count(bits, []byte{1}) != count {
		return buffer, errPage
	}
	return bits, nil
}

func (d *pageDecoder) decodePresence(definitions []byte) (err error) {
	d.present, err = decodeBits(d.present, definitions, d.page.values)
	return err
}

func (d *pageDecoder) lookUp(data []byte, count int, dictionary *cells) error {
	if dictionary == nil || len(data) == 0 {
		return errPage
	}
	bitWidth := int(data[0])
	runs, err := checkRuns(data[1:], bitWidth, count)
	if err != nil {
		return err
	}
	d.indices, err = (&rle.Encoding{BitWidth: bitWidth}).DecodeInt32(d.indices, runs)
	if err != nil || len(d.indices) < count {
		return errPage
	}
	indices := d.indices[:count]
	numbers := d.cells.numbers[:count]
	for i, index := range indices {
		if uint(index) >= uint(len(dictionary.numbers)) {
			return errPage
		}
		numbers[i] = dictionary.numbers[index]
	}
	if len(dictionary.texts) == 0 {
		return nil
	}
	d.cells.addTexts()
	textBytes := 0
	for i, index := range indices {
		d.cells.texts[i] = dictionary.texts[index]
		textBytes += len(dictionary.texts[index])
	}
	return d.budget.Spend(textBytes)
}

// decodeFixed reads values of one width.
func (d *pageDecoder) decodeFixed(data []byte, count int) error {
	width := d.width
	if width > format.MaxCellBytes {
		return record.ErrLongCell
	}
	var err error
	switch encoding := d.page.encoding; {
	case d.physical == spec.Boolean:
		data, err = d.decodeTruths(data, count)
	case encoding == spec.Plain:
	case encoding == spec.ByteStreamSplit:
		if len(data) != count*width {
			return errPage
		}
		d.plain, err = new(bytestreamsplit.Encoding).DecodeFixedLenByteArray(d.plain, data, width)
		data = d.plain
	case encoding == spec.DeltaBinaryPacked && (d.physical == spec.Int32 || d.physical == spec.Int64):
		data, err = d.decodeDeltas(data, count)
	case encoding == spec.DeltaByteArray:
		return d.decodePrefixed(data, count)
	default:
		return d.errEncoding()
	}
	if err != nil || len(data) < count*width {
		return errPage
	}
	if d.physical == spec.Double {
		// Most cells of most files come this way, and are worth sparing a call each.
		for i := range d.cells.numbers[:count] {
			d.cells.numbers[i], _ = readDouble(data[8*i:])
		}
		return nil
	}
	for i := range count {
		d.set(i, data[i*width:(i+1)*width])
	}
	return nil
}

func (d *pageDecoder) decodeTruths(data []byte, count int) ([]byte, error) {
	if d.page.encoding == spec.RLE {
		runs, _, err := cutCounted(data)
		if err != nil {
			return nil, err
		}
		d.plain, err = decodeBits(d.plain, runs, count)
		return d.plain, err
	}
	if d.page.encoding != spec.Plain || count > 8*len(data) {
		return nil, errPage
	}
	d.plain = record.Resized(d.plain, count)
	for i := range d.plain {
		d.plain[i] = data[i/8] >> (i % 8) & 1
	}
	return d.plain, nil
}

// decodeDeltas returns whole numbers as the plain encoding has them.
func (d *pageDecoder) decodeDeltas(data []byte, count int) ([]byte, error) {
	if d.physical == spec.Int32 {
		numbers, _, err := cutDeltas(data, count)
		if err != nil {
			return nil, err
		}
		d.plain, err = binary.Append(d.plain[:0], binary.LittleEndian, numbers)
		return d.plain, err
	}
	length, err := checkDeltas(data, count)
	if err != nil {
		return nil, err
	}
	numbers, err := new(delta.BinaryPackedEncoding).DecodeInt64(nil, data[:length])
	if err != nil {
		return nil, err
	}
	d.plain, err = binary.Append(d.plain[:0], binary.LittleEndian, numbers)
	return d.plain, err
}

// cutDeltas reads the numbers of four bytes that start some data.
func cutDeltas(data []byte, count int) (numbers []int32, rest []byte, err error) {
	length, err := checkDeltas(data, count)
	if err != nil {
		return nil, nil, err
	}
	numbers, err = new(delta.BinaryPackedEncoding).DecodeInt32(nil, data[:length])
	if err != nil || len(numbers) != count {
		return nil, nil, errPage
	}
	return numbers, data[length:], nil
}

// decodeVarying reads values that each have their own length.
func (d *pageDecoder) decodeVarying(data []byte, count int) error {
	switch d.page.encoding {
	case spec.Plain:
		return d.decodeCounted(data, count)
	case spec.DeltaLengthByteArray:
		return d.decodeJoined(data, make([]int32, count))
	case spec.DeltaByteArray:
		return d.decodePrefixed(data, count)
	}
	return d.errEncoding()
}

func (d *pageDecoder) decodeCounted(data []byte, count int) error {
	for i := range count {
		value, rest, err := cutCounted(data)
		if err != nil {
			return err
		}
		if len(value) > format.MaxCellBytes {
			return record.ErrLongCell
		}
		d.set(i, value)
		data = rest
	}
	return nil
}

// decodePrefixed reads values that each start with some bytes of the one before.
func (d *pageDecoder) decodePrefixed(data []byte, count int) error {
	prefixes, rest, err := cutDeltas(data, count)
	if err != nil {
		return err
	}
	shared := 0
	for _, prefix := range prefixes {
		shared += max(int(prefix), 0)
	}
	if shared > largestPage {
		return errLargePage
	}
	if err := d.budget.Spend(shared); err != nil {
		return err
	}
	return d.decodeJoined(rest, prefixes)
}

// decodeJoined reads all the lengths and then all the bytes, which follow the given prefixes.
func (d *pageDecoder) decodeJoined(data []byte, prefixes []int32) error {
	lengths, data, err := cutDeltas(data, len(prefixes))
	if err != nil {
		return err
	}
	var value []byte
	for i, length := range lengths {
		if uint(prefixes[i]) > uint(len(value)) || uint(length) > uint(len(data)) {
			return errPage
		}
		if int(prefixes[i])+int(length) > format.MaxCellBytes {
			return record.ErrLongCell
		}
		value = append(value[:prefixes[i]], data[:length]...)
		data = data[length:]
		if d.width > 0 && len(value) != d.width {
			return errPage
		}
		d.set(i, value)
	}
	return nil
}
