package score

import (
	"bytes"
	"context"
	"errors"
	"io"

	"logitlab/model/format"
	"logitlab/model/read"
	"logitlab/model/sheet"
)

// newWriter keeps the input's separator, unless that is a space, which cannot keep an empty cell's place.
func (j *Job) newWriter(out io.Writer) *sheet.Writer {
	separator := j.stream.Facts.Separator
	if separator == format.Spaces {
		separator = format.Comma
	}
	return sheet.NewWriter(out, rune(separator.Byte()))
}

func (j *Job) writeHeader(out io.Writer) error {
	var text bytes.Buffer
	if j.stream.Facts.ByteOrderMark {
		text.WriteString("\ufeff")
	}
	w := j.newWriter(&text)
	_ = w.Write(j.Header) // a buffer cannot fail
	w.Flush()
	_, err := text.WriteTo(out)
	return err
}

// csvSink encodes its batch side by side with the others, and only copies it out in turn.
type csvSink struct {
	out     io.Writer
	text    bytes.Buffer
	encoder *sheet.Writer
}

func (s *csvSink) add(texts []string, _ []format.Type) {
	// A buffer cannot fail.
	if line, isPlain := sheet.AppendPlain(s.text.AvailableBuffer(), texts, byte(s.encoder.Comma)); isPlain {
		_, _ = s.text.Write(line)
		return
	}
	_ = s.encoder.Write(texts)
	s.encoder.Flush()
}

func (s *csvSink) flush() error {
	_, err := s.text.WriteTo(s.out)
	return err
}

// WriteCSV streams the scored rows as UTF-8, with the input's separator, decimal mark and byte-order mark.
func (j *Job) WriteCSV(ctx context.Context, out io.Writer, progress read.Progress) (Outcome, error) {
	if err := j.writeHeader(out); err != nil {
		return Outcome{}, err
	}
	return j.run(ctx, progress, func() sink {
		s := &csvSink{out: out}
		s.encoder = j.newWriter(&s.text)
		return s
	})
}

// SaveCSV writes the result as Job.WriteCSV does.
func (r *Result) SaveCSV(ctx context.Context, out io.Writer, progress read.Progress) error {
	if err := r.writeHeader(out); err != nil {
		return err
	}
	w := r.newWriter(out)
	err := r.eachRow(ctx, progress, func(texts []string, _ []format.Type) error { return w.Write(texts) })
	w.Flush()
	return errors.Join(err, w.Error())
}
