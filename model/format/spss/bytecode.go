package spss

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/bits"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// Compressed cases are a run of groups: eight codes, and then the elements that those do not stand for.
// The codes from 1 to 251 are whole numbers. A case may end in the middle of a group.
const (
	groupCodes = 8

	codePadding = 0
	codeEnd     = 252
	codeLiteral = 253
	codeSpaces  = 254
	codeMissing = 255
)

// compressedRows only counts codes to find where a batch ends. The batch unpacks them.
type compressedRows struct {
	file   *file
	stored io.Closer
	stream stream
	// elementOf holds the bytes that each code stands for.
	elementOf [256][elementBytes]byte
	// cases is how many there must be, or unknownCases.
	cases int
	done  int
	// carried holds the bytes from the group in which the last batch ended, which used some of its elements.
	carried []byte
	used    int
}

// stream is the groups of a file.
type stream interface {
	io.Reader
	share() float64
	// stop returns once the file is no longer being read.
	stop()
}

type plainStream struct {
	*io.SectionReader
}

func (s plainStream) stop() {}

func (s plainStream) share() float64 {
	// Asking a section for its place cannot fail.
	done, _ := s.Seek(0, io.SeekCurrent)
	return record.Share(int(done), int(s.Size()))
}

func (f *file) compressedRows(cases int) (*compressedRows, error) {
	stored, err := f.source.Open()
	if err != nil {
		return nil, err
	}
	r := &compressedRows{file: f, stored: stored, cases: cases}
	if f.header.compression == zlibCompressed {
		r.stream = &zlibStream{file: stored, blocks: f.zlibBlocks}
	} else {
		r.stream = plainStream{io.NewSectionReader(stored, f.block.Offset, max(stored.Size()-f.block.Offset, 0))}
	}
	var order binary.ByteOrder = binary.LittleEndian
	if f.cells.order.BigEndian {
		order = binary.BigEndian
	}
	for code := range codeEnd {
		order.PutUint64(r.elementOf[code][:], math.Float64bits(float64(code)-f.header.bias))
	}
	copy(r.elementOf[codeSpaces][:], "        ")
	order.PutUint64(r.elementOf[codeMissing][:], math.Float64bits(f.cells.systemMissing))
	return r, nil
}

func (r *compressedRows) Share() float64 { return r.stream.share() }

func (r *compressedRows) Close() error {
	r.stream.stop()
	return r.stored.Close()
}

func (r *compressedRows) Next(buffer *[]byte) (format.Batch, error) {
	data, atEnd, err := r.fill(buffer)
	if err != nil {
		return nil, err
	}
	found := measure(data, r.used, r.file.block.Width/elementBytes)
	if found.cases == 0 {
		return nil, r.ending(found, atEnd)
	}
	first := r.done
	used := r.used
	r.done += found.cases
	if r.cases != unknownCases && r.done > r.cases {
		return nil, errExtraCases
	}
	r.carried = append(r.carried[:0], data[found.lastGroup:]...)
	r.used = found.used
	return func(use func(format.Row)) error {
		r.unpack(data, used, first, found.cases, use)
		return nil
	}, nil
}

// fill reads enough for a batch, and for one case even if each of its elements has a group to itself.
func (r *compressedRows) fill(buffer *[]byte) (data []byte, atEnd bool, err error) {
	const largestGroup = groupCodes + groupCodes*elementBytes
	size := max(record.BatchBytes, 2*r.file.block.Width+2*largestGroup)
	data = record.Resized(*buffer, size)
	*buffer = data
	length := copy(data, r.carried)
	read, err := io.ReadFull(r.stream, data[length:])
	atEnd = errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	if atEnd {
		err = nil
	}
	return data[:length+read], atEnd, err
}

// ending tells why there is no further case.
func (r *compressedRows) ending(found extent, atEnd bool) error {
	switch {
	case !atEnd && !found.metEnd:
		return record.Damaged("its cases cannot be unpacked")
	case r.done < r.cases, r.cases == unknownCases && found.ragged:
		return record.ErrCutShort
	}
	return io.EOF
}

// extent is what some groups hold.
type extent struct {
	cases int
	// lastGroup is the offset of the group in which the last case ends, and used counts its elements up to there.
	lastGroup int
	used      int
	// ragged tells that part of a case follows the last whole one.
	ragged bool
	metEnd bool
}

// measure counts the cases of a width in elements, after the first group's used elements.
func measure(data []byte, used, width int) extent {
	var found extent
	offset := 0
	elements := -used
	for !found.metEnd && offset+groupCodes <= len(data) {
		codes := binary.LittleEndian.Uint64(data[offset:])
		if ends := matches(codes, codeEnd); ends != 0 {
			found.metEnd = true
			codesBefore := bits.TrailingZeros64(ends) / 8
			codes &= 1<<(8*codesBefore) - 1
		}
		next := offset + groupCodes + elementBytes*bits.OnesCount64(matches(codes, codeLiteral))
		if next > len(data) {
			found.ragged = true
			return found
		}
		inGroup := groupCodes - bits.OnesCount64(matches(codes, codePadding))
		elements += inGroup
		for elements >= width {
			elements -= width
			found.cases++
			found.lastGroup = offset
			found.used = inGroup - elements
		}
		offset = next
	}
	found.ragged = elements > 0 || !found.metEnd && offset < len(data)
	return found
}

// matches sets the top bit of each of eight bytes that equals a code, and no other bit.
func matches(codes, code uint64) uint64 {
	const eachByte = 0x0101010101010101
	const lowBits = 0x7f * eachByte
	differences := codes ^ code*eachByte
	return ^((differences&lowBits + lowBits) | differences | lowBits)
}

// unpack passes on some cases, which measure has found to be whole.
func (r *compressedRows) unpack(data []byte, used, first, cases int, use func(format.Row)) {
	width := r.file.block.Width
	row := record.NewRow(r.file.block.Columns)
	unpacked := make([]byte, width+2*groupCodes*elementBytes)
	start := used * elementBytes
	end := 0
	for i := range cases {
		for end-start < width {
			var written int
			written, data = r.unpackGroup(unpacked[end:], data)
			end += written
		}
		row.Line = first + i + 1
		clear(row.Texts)
		r.file.cells.decode(unpacked[start:], &row)
		use(row)
		end = copy(unpacked, unpacked[start+width:end])
		start = 0
	}
}

func (r *compressedRows) unpackGroup(to, data []byte) (written int, rest []byte) {
	rest = data[groupCodes:]
	for _, code := range data[:groupCodes] {
		switch code {
		case codePadding:
			continue
		case codeEnd:
			return written, nil
		case codeLiteral:
			*(*[elementBytes]byte)(to[written:]) = [elementBytes]byte(rest)
			rest = rest[elementBytes:]
		default:
			*(*[elementBytes]byte)(to[written:]) = r.elementOf[code]
		}
		written += elementBytes
	}
	return written, rest
}
