package spss

import (
	"bufio"
	"io"
	"runtime"

	"github.com/klauspost/compress/zlib"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

const (
	// SPSS unpacks just under 4 MB from a block.
	largestZlibBlock = 64 << 20
	// Deflate packs no better than this.
	bestZlibRatio   = 1032
	mostBlocksAhead = 8
)

var errZlib = record.Damaged("its compressed cases cannot be unpacked")

// zlibBlock is a part of a .zsav file's groups, deflated by itself.
type zlibBlock struct {
	offset   int64
	packed   int64
	unpacked int64
}

// readZlibIndex reads the list of blocks that ends a .zsav file, and sums their unpacked bytes.
func readZlibIndex(r *record.Reader) (blocks []zlibBlock, total int64) {
	r.Skip(8)
	indexOffset := int64(r.Uint(8))
	r.Skip(8)
	offset := r.Offset()
	r.MoveTo(indexOffset)
	const biasZeroAndBlockSize = 8 + 8 + 4
	r.Skip(biasZeroAndBlockSize)
	for count := r.Int32(); count > 0 && r.Err() == nil; count-- {
		// The offsets follow from the sizes.
		r.Skip(16)
		block := zlibBlock{offset: offset}
		block.unpacked = int64(r.Uint(4))
		block.packed = int64(r.Uint(4))
		if block.unpacked > min(largestZlibBlock, bestZlibRatio*block.packed) {
			r.Fail(errZlib)
		}
		blocks = append(blocks, block)
		offset += block.packed
		total += block.unpacked
	}
	if offset != indexOffset {
		r.Fail(errZlib)
	}
	if total > format.MaxBytes {
		r.Fail(format.ErrTooLarge)
	}
	return blocks, total
}

func (b zlibBlock) inflate(file io.ReaderAt, buffer []byte) ([]byte, error) {
	packed := bufio.NewReaderSize(io.NewSectionReader(file, b.offset, b.packed), int(min(b.packed, 64<<10)))
	inflater, err := zlib.NewReader(packed)
	if err != nil {
		return nil, errZlib
	}
	data, whole := record.Unpack(inflater, buffer, int(b.unpacked))
	if !whole {
		return nil, errZlib
	}
	return data, nil
}

// zlibStream inflates the coming blocks side by side. Batches cannot, as a case may lie across two blocks.
type zlibStream struct {
	file    io.ReaderAt
	blocks  []zlibBlock
	started int
	coming  []chan inflated
	current []byte
	read    int
}

type inflated struct {
	data []byte
	err  error
}

func (s *zlibStream) Read(to []byte) (int, error) {
	for s.read == len(s.current) {
		s.startMore()
		if len(s.coming) == 0 {
			return 0, io.EOF
		}
		next := <-s.coming[0]
		s.coming = s.coming[1:]
		s.current = next.data
		s.read = 0
		if next.err != nil {
			return 0, next.err
		}
	}
	n := copy(to, s.current[s.read:])
	s.read += n
	return n, nil
}

// startMore hands the memory of the block that has been read to the next one.
func (s *zlibStream) startMore() {
	ahead := min(runtime.GOMAXPROCS(0)+1, mostBlocksAhead)
	for s.started < len(s.blocks) && len(s.coming) < ahead {
		block := s.blocks[s.started]
		buffer := s.current
		result := make(chan inflated, 1)
		go func() {
			data, err := block.inflate(s.file, buffer)
			result <- inflated{data: data, err: err}
		}()
		s.current = nil
		s.read = 0
		s.started++
		s.coming = append(s.coming, result)
	}
}

func (s *zlibStream) share() float64 { return record.Share(s.started-len(s.coming), len(s.blocks)) }

func (s *zlibStream) stop() {
	for _, result := range s.coming {
		<-result
	}
	s.coming = nil
}
