package record

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/bits"
)

// Order is the order of a number's bytes. Unlike binary.ByteOrder, its methods are inlined in loops over cells.
type Order struct {
	BigEndian bool
}

// Uint16 reads the first two bytes.
func (o Order) Uint16(data []byte) uint16 {
	n := binary.LittleEndian.Uint16(data)
	if o.BigEndian {
		return bits.ReverseBytes16(n)
	}
	return n
}

// Uint32 reads the first four bytes.
func (o Order) Uint32(data []byte) uint32 {
	n := binary.LittleEndian.Uint32(data)
	if o.BigEndian {
		return bits.ReverseBytes32(n)
	}
	return n
}

// Uint64 reads the first eight bytes.
func (o Order) Uint64(data []byte) uint64 {
	n := binary.LittleEndian.Uint64(data)
	if o.BigEndian {
		return bits.ReverseBytes64(n)
	}
	return n
}

// Float64 reads the first eight bytes.
func (o Order) Float64(data []byte) float64 { return math.Float64frombits(o.Uint64(data)) }

// Uint reads all the bytes, of which there are at most eight.
func (o Order) Uint(data []byte) uint64 {
	var padded [8]byte
	if o.BigEndian {
		copy(padded[8-len(data):], data)
	} else {
		copy(padded[:], data)
	}
	return o.Uint64(padded[:])
}

// Reader reads a file's fields in turn, and never allocates more than the file has left.
// After the first error it yields zeros, so that a run of reads needs one check of Err.
type Reader struct {
	Order    Order
	section  *io.SectionReader
	buffered *bufio.Reader
	offset   int64
	err      error
}

// NewReader starts at the beginning of a section.
func NewReader(section *io.SectionReader) *Reader {
	r := &Reader{section: section, buffered: bufio.NewReaderSize(nil, int(min(section.Size(), 64<<10)))}
	r.MoveTo(0)
	return r
}

// Within returns a reader of some bytes, in the same order.
func (r *Reader) Within(data []byte) *Reader {
	inner := NewReader(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	inner.Order = r.Order
	return inner
}

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

// Fail keeps an error, if it is the first.
func (r *Reader) Fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// Offset is the place of the next byte.
func (r *Reader) Offset() int64 { return r.offset }

// More reports whether there are bytes left and no error.
func (r *Reader) More() bool { return r.Left() > 0 && r.err == nil }

// Left counts the bytes that have not been read.
func (r *Reader) Left() int64 { return r.section.Size() - r.offset }

// Holds reports whether so many bytes are left, and fails if not.
func (r *Reader) Holds(count int64) bool {
	if count < 0 || count > r.Left() {
		r.Fail(ErrCutShort)
	}
	return r.err == nil
}

// MoveTo goes to an offset.
func (r *Reader) MoveTo(offset int64) {
	if offset < 0 || offset > r.section.Size() {
		r.Fail(ErrCutShort)
		return
	}
	r.offset = offset
	r.buffered.Reset(io.NewSectionReader(r.section, offset, r.Left()))
}

// Skip passes over some bytes.
func (r *Reader) Skip(count int64) {
	if !r.Holds(count) {
		return
	}
	if count > int64(r.buffered.Buffered()) {
		r.MoveTo(r.offset + count)
		return
	}
	skipped, err := r.buffered.Discard(int(count))
	r.offset += int64(skipped)
	r.Fail(err)
}

// Bytes reads some bytes, which the caller may keep. It returns nil on an error.
func (r *Reader) Bytes(count int64) []byte {
	if !r.Holds(count) {
		return nil
	}
	data := make([]byte, count)
	_, err := io.ReadFull(r.buffered, data)
	r.offset += count
	r.Fail(Shortened(err))
	return data
}

// Uint reads an unsigned number of at most eight bytes.
func (r *Reader) Uint(size int64) uint64 {
	if !r.Holds(size) {
		return 0
	}
	data, err := r.buffered.Peek(int(size))
	r.Fail(Shortened(err))
	n := r.Order.Uint(data)
	r.Skip(size)
	return n
}

// Int32 reads a signed number of four bytes. It is widened so that products of two cannot overflow.
func (r *Reader) Int32() int64 { return int64(int32(r.Uint(4))) }

// Float64 reads a number of eight bytes.
func (r *Reader) Float64() float64 { return math.Float64frombits(r.Uint(8)) }

// Accept passes over a text if it comes next, and reports whether it did.
func (r *Reader) Accept(text string) bool {
	next, err := r.buffered.Peek(len(text))
	if err != nil || string(next) != text {
		return false
	}
	r.Skip(int64(len(text)))
	return r.err == nil
}

// Shortened turns the end of a file, where more was due, into ErrCutShort.
func Shortened(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrCutShort
	}
	return err
}

// ReadAt fills data from an offset.
func ReadAt(file io.ReaderAt, data []byte, offset int64) error {
	n, err := file.ReadAt(data, offset)
	if n == len(data) {
		return nil
	}
	return Shortened(err)
}

// Resized returns a slice of the given length and any contents, in the old one's memory if that is enough.
func Resized[T any](old []T, length int) []T {
	if cap(old) < length {
		return make([]T, length)
	}
	return old[:length]
}

// Unpack reads a decompressor to its end, where it checks its sum, and reports whether it held just so many bytes.
// Past a few megabytes, memory is taken only as the bytes arrive.
func Unpack(decompressor io.Reader, buffer []byte, size int) (data []byte, whole bool) {
	const trusted = 4 << 20
	unpacked := bytes.NewBuffer(buffer[:0])
	unpacked.Grow(min(size, trusted) + bytes.MinRead)
	_, err := unpacked.ReadFrom(io.LimitReader(decompressor, int64(size)+1))
	return unpacked.Bytes(), err == nil && unpacked.Len() == size
}
