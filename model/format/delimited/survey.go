package delimited

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"

	"logitlab/model/format"
)

// survey is what one quick look at all of a source's bytes tells.
type survey struct {
	// lines is at least the number of lines.
	lines    int
	checksum format.Checksum
	// start is the file's first lines, and foreign its first words with bytes outside ASCII.
	start, foreign []byte
}

const (
	surveyBuffer  = 256 << 10
	startSample   = 512
	foreignSample = 6 << 10
)

func takeSurvey(ctx context.Context, source *format.Source, progress format.Progress) (found survey, err error) {
	in, err := unpack(source)
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	found.lines = 1
	buffer := make([]byte, surveyBuffer)
	for carried := 0; ctx.Err() == nil; {
		n, err := fill(in, buffer[carried:])
		if errors.Is(err, io.EOF) {
			found.add(buffer[:carried+n])
			return found, nil
		}
		end := lastBreak(buffer)
		found.add(buffer[:end])
		carried = copy(buffer, buffer[end:])
		switch {
		case err != nil:
			return found, err
		case found.checksum.Size > format.MaxBytes:
			return found, format.ErrTooLarge
		case found.lines == 1 && found.checksum.Size > format.MaxRowBytes:
			return found, rowTooLong(1)
		}
		progress.Part(0, 1)(in.Share())
	}
	return found, ctx.Err()
}

// isBreak reports ASCII below the letters. Cutting there never splits a character, in any encoding.
func isBreak(b byte) bool { return b < '@' }

// lastBreak returns the length of the longest start of a block that ends between words.
func lastBreak(block []byte) int {
	for end := len(block); end > 0; end-- {
		if isBreak(block[end-1]) {
			return end
		}
	}
	return len(block)
}

func (s *survey) add(block []byte) {
	if s.checksum.Size == 0 {
		s.start = bytes.Clone(block[:min(len(block), startSample)])
		if end := bytes.LastIndexAny(s.start, "\r\n"); end >= 0 {
			s.start = s.start[:end+1]
		}
	}
	_, _ = s.checksum.Write(block) // it cannot fail
	s.lines += bytes.Count(block, []byte{'\n'})
	if returns := bytes.Count(block, []byte{'\r'}); returns > 0 {
		s.lines += returns - bytes.Count(block, []byte("\r\n")) - bytes.Count(block, []byte("\r\x00\n"))
	}
	for len(s.foreign) < foreignSample {
		at := firstForeign(block)
		if at < 0 {
			return
		}
		from, to := wordsAround(block, at)
		s.foreign = append(append(s.foreign, block[from:to]...), '\n')
		block = block[to:]
	}
}

// wordsAround returns the ends of some whole words around a position, within its line.
func wordsAround(block []byte, at int) (from, to int) {
	from = max(at-40, bytes.LastIndexByte(block[:at], '\n')+1)
	for from > 0 && !isBreak(block[from-1]) {
		from--
	}
	to = min(at+200, len(block))
	if end := bytes.IndexByte(block[at:to], '\n'); end >= 0 {
		return from, at + end
	}
	for to < len(block) && !isBreak(block[to]) {
		to++
	}
	return from, to
}

// firstForeign returns the position of the first byte outside ASCII, or -1.
func firstForeign(text []byte) int {
	at, order := 0, binary.LittleEndian
	for ; at+32 <= len(text); at += 32 {
		part := (*[32]byte)(text[at:])
		bits := order.Uint64(part[:]) | order.Uint64(part[8:]) | order.Uint64(part[16:]) | order.Uint64(part[24:])
		if bits&0x8080808080808080 != 0 {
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
