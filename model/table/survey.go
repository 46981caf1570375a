package table

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// survey is what one quick look at all of a source's bytes tells.
type survey struct {
	// lines is at least the number of lines, so that columns are allocated once.
	lines    int
	size     int64
	checksum uint32
	// start is the file's first lines, and foreign its first lines with bytes outside ASCII.
	start, foreign []byte
}

const (
	surveyBuffer  = 256 << 10
	startSample   = 512
	foreignSample = 6 << 10
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func takeSurvey(ctx context.Context, in *stream, progress func(float64)) (survey, error) {
	found := survey{lines: 1}
	buffer := make([]byte, surveyBuffer)
	for {
		n, err := fill(in, buffer)
		found.add(buffer[:n])
		switch {
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil:
			return found, err
		case found.size > MaxBytes:
			return found, errTooLarge
		case found.lines == 1 && found.size > MaxRowBytes:
			return found, rowTooLong(1)
		case ctx.Err() != nil:
			return found, ctx.Err()
		}
		progress(in.share())
	}
}

// fill reads until the buffer is full or the input ends, which it reports as io.EOF.
// Unlike io.ReadFull, it keeps that apart from a compressed file that was cut short.
func fill(in io.Reader, buffer []byte) (n int, err error) {
	for n < len(buffer) && err == nil {
		var more int
		more, err = in.Read(buffer[n:])
		n += more
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("the file cannot be read to its end: %w", err)
	}
	return n, err
}

func (s *survey) add(block []byte) {
	if s.size == 0 {
		s.start = bytes.Clone(block[:min(len(block), startSample)])
		if end := bytes.LastIndexAny(s.start, "\r\n"); end >= 0 {
			s.start = s.start[:end+1]
		}
	}
	s.size += int64(len(block))
	s.checksum = crc32.Update(s.checksum, castagnoli, block)
	s.lines += bytes.Count(block, []byte{'\n'})
	if returns := bytes.Count(block, []byte{'\r'}); returns > 0 {
		s.lines += returns - bytes.Count(block, []byte("\r\n")) - bytes.Count(block, []byte("\r\x00\n"))
	}
	for len(s.foreign) < foreignSample {
		at := firstForeign(block)
		if at < 0 {
			return
		}
		from, to := at, at
		// Cutting at ASCII below the letters never splits a character, in any encoding.
		for from > 0 && at-from < 40 && block[from-1] != '\n' || from > 0 && block[from-1] >= '@' {
			from--
		}
		for to < len(block) && (to-at < 200 && block[to] != '\n' || block[to] >= '@') {
			to++
		}
		whole := (from > 0 || s.size <= surveyBuffer) && (to < len(block) || len(block) < surveyBuffer)
		if whole || len(s.foreign) == 0 && s.size > surveyBuffer {
			s.foreign = append(append(s.foreign, block[from:to]...), '\n')
		}
		block = block[to:]
	}
}

// firstForeign returns the position of the first byte outside ASCII, or -1.
func firstForeign(text []byte) int {
	at, order := 0, binary.LittleEndian
	for ; at+32 <= len(text); at += 32 {
		part := (*[32]byte)(text[at:])
		if (order.Uint64(part[:])|order.Uint64(part[8:])|order.Uint64(part[16:])|order.Uint64(part[24:]))&0x8080808080808080 != 0 {
			break
		}
	}
	for ; at < len(text); at++ {
		if text[at] >= 0x80 {
			return at
		}
	}
	return -1
}

func (s *survey) fingerprint() string { return fmt.Sprintf("crc32c:%08x:%d", s.checksum, s.size) }
