package parquet

import "encoding/binary"

// The library decodes as many values as the bytes claim, which a few bytes can make billions.
// These checks hold the claims to the count in the page's header.

// surplus is how many values a writer may add to fill its last run.
const surplus = 1 << 16

// varints reads numbers in turn. A fault leaves it past the end.
type varints struct {
	data   []byte
	offset int
}

func (v *varints) next() uint64 {
	value, length := binary.Uvarint(v.data[min(v.offset, len(v.data)):])
	if length <= 0 {
		v.offset = len(v.data) + 1
		return 0
	}
	v.offset += length
	return value
}

func (v *varints) isSound() bool { return v.offset <= len(v.data) }

// checkRuns returns the runs, repeated or packed in groups of eight, that hold so many values.
func checkRuns(data []byte, bitWidth, count int) ([]byte, error) {
	v := varints{data: data}
	for count > 0 {
		header := v.next()
		if !v.isSound() || header>>1 > uint64(count+surplus) {
			return nil, errPage
		}
		length := int(header >> 1)
		switch {
		case length == 0:
		case header&1 == 1:
			count -= 8 * length
			v.offset += length * bitWidth
		default:
			count -= length
			v.offset += (bitWidth + 7) / 8
		}
	}
	if count < -surplus {
		return nil, errPage
	}
	if !v.isSound() {
		// Some writers leave out the padding of the last group.
		if v.offset-len(data) >= bitWidth {
			return nil, errPage
		}
		return append(data[:len(data):len(data)], make([]byte, v.offset-len(data))...), nil
	}
	return data[:v.offset], nil
}

// checkDeltas returns the length of so many delta-encoded numbers. After a header and the first number,
// each block holds its least difference, the width in bits of each of its parts, and those parts.
func checkDeltas(data []byte, count int) (int, error) {
	v := varints{data: data}
	blockSize := v.next()
	parts := v.next()
	stated := v.next()
	v.next()
	if stated != uint64(count) || blockSize > surplus || parts == 0 || parts > blockSize {
		return 0, errPage
	}
	partSize := int(blockSize / parts)
	for left := count - 1; left > 0; {
		v.next()
		start := v.offset
		v.offset += int(parts)
		if !v.isSound() {
			return 0, errPage
		}
		for _, bitWidth := range data[start:v.offset] {
			if left <= 0 {
				break
			}
			if bitWidth > 64 {
				return 0, errPage
			}
			v.offset += partSize * int(bitWidth) / 8
			left -= partSize
		}
	}
	if !v.isSound() {
		return 0, errPage
	}
	return v.offset, nil
}
