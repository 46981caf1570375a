// Package delimited reads text in which a separator stands between the cells, compressed with gzip or not.
package delimited

import (
	"bytes"
	"context"
	"errors"
	"io"

	"logitlab/model/format"
)

// Format takes any file, and so must be tried last.
var Format = format.Format{
	Name:       "a text table",
	Endings:    []string{".csv", ".tsv", ".tab", ".txt", ".dat", ".data", ".gz"},
	Recognises: func([]byte) bool { return true },
	Open:       open,
}

type file struct {
	source *format.Source
	facts  format.Facts
	// encoding is empty for ASCII, which needs no decoding.
	encoding string
	// declared tells that the first line, such as "sep=;", names the separator.
	declared bool
}

func open(
	ctx context.Context, source *format.Source, choices format.Choices, progress format.Progress,
) (format.File, error) {
	found, err := takeSurvey(ctx, source, progress)
	if err != nil {
		return nil, err
	}
	f := &file{source: source}
	f.encoding, err = encodingOf(found, choices.Encoding)
	if err != nil {
		return nil, err
	}
	start, err := f.readHead(choices.Separator)
	if err != nil {
		return nil, err
	}
	f.declared = start.declared
	f.facts = format.Facts{
		MostRows:      found.lines,
		Head:          start.rows,
		Checksum:      found.checksum.String(),
		Encoding:      f.encoding,
		Separator:     start.separator,
		ByteOrderMark: hasByteOrderMark(found.start),
	}
	if f.encoding == "" {
		f.facts.Encoding = ASCII
	}
	return f, start.checkIsText()
}

func (f *file) Facts() format.Facts { return f.facts }

func (f *file) readHead(separator format.Separator) (start head, err error) {
	in, err := unpack(f.source)
	if err != nil {
		return start, err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	text := decoded(in, f.encoding)
	var sample []byte
	// Very wide rows, or a long run of blank ones, need a larger sample.
	for size := int64(headBytes); ; size *= 4 {
		more, err := io.ReadAll(io.LimitReader(text, size))
		if err != nil {
			return start, err
		}
		sample = append(sample, more...)
		if int64(len(more)) < size {
			start = headOf(sample, separator)
			return start, start.err
		}
		wholeLines := sample[:bytes.LastIndexAny(sample, "\r\n")+1]
		start = headOf(wholeLines, separator)
		if len(start.rows) >= 30 {
			return start, nil
		}
		if len(sample) > 2*format.MaxRowBytes {
			return start, start.err
		}
	}
}

// chunkBytes is small enough for a batch to stay in the processor's cache.
const chunkBytes = 256 << 10

type rows struct {
	*unpacked
	file   *file
	chunks chunker
}

func (f *file) Rows() (format.Rows, error) {
	in, err := unpack(f.source)
	if err != nil {
		return nil, err
	}
	width, _ := format.UsualWidth(f.facts.Head)
	chunks := chunker{
		in:        decoded(in, f.encoding),
		separator: f.facts.Separator.Byte(),
		size:      max(chunkBytes, 512*width),
	}
	return &rows{unpacked: in, file: f, chunks: chunks}, nil
}

func (r *rows) Next(buffer *[]byte) (format.Batch, error) {
	part, err := r.chunks.next(buffer)
	if err != nil {
		return nil, err
	}
	if r.file.declared && part.line == 1 {
		_, part.text, _ = bytes.Cut(part.text, []byte("\n"))
		part.line++
	}
	return func(use func(format.Row)) error { return eachRow(part, r.file.facts.Separator, use) }, nil
}
