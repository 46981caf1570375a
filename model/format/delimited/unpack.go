package delimited

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"logitlab/model/format"
)

// unpacked is an open source, unpacked if it was compressed.
type unpacked struct {
	io.Reader
	stored *format.Stored
}

var gzipMark = []byte{0x1f, 0x8b}

func unpack(source *format.Source) (*unpacked, error) {
	stored, err := source.Open()
	if err != nil {
		return nil, err
	}
	start := make([]byte, len(gzipMark))
	_, _ = stored.ReadAt(start, 0) // an error comes again at the next read
	if !bytes.Equal(start, gzipMark) {
		return &unpacked{Reader: stored, stored: stored}, nil
	}
	inflated, err := gzip.NewReader(stored)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the compressed file is damaged: %w", err), stored.Close())
	}
	return &unpacked{Reader: inflated, stored: stored}, nil
}

func (u *unpacked) Close() error { return u.stored.Close() }

// Share is the part of the source that has been read.
func (u *unpacked) Share() float64 {
	at, _ := u.stored.Seek(0, io.SeekCurrent) // only arithmetic
	return float64(at) / float64(max(1, u.stored.Size()))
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
