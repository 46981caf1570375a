package table

import (
	"context"
	"errors"
	"io"

	"logitlab/model/kernel"
)

// Progress is told the share of a job that is done, from any goroutine.
type Progress func(share float64)

// Part maps a step's progress onto its part of the whole. It is safe on a nil Progress.
func (p Progress) Part(from, to float64) Progress {
	return func(share float64) {
		if p != nil {
			p(from + (to-from)*share)
		}
	}
}

// Reader reads one source's rows, as often as needed.
type Reader struct {
	Origin
	// text is the source itself, or the text that a sheet or a single column held. decoding is its encoding.
	text     *Source
	decoding string
	lines    int
	columns  []ColumnOptions
	readings []reading
	// decimal and kept are set by Settle.
	kept    []int
	decimal Decimal
	// done is the share of the progress that opening took.
	done float64
}

// Open looks at a source and works out its layout.
func Open(ctx context.Context, source *Source, options Options, progress Progress) (reader *Reader, err error) {
	defer kernel.Recover(&err)
	if err := options.Validate(); err != nil {
		return nil, err
	}
	r := &Reader{Origin: Origin{Source: source, Options: options}, text: source, done: 0.05}
	found, sheet, err := r.survey(ctx, progress)
	if err != nil {
		return nil, err
	}
	encoding := "utf-8"
	if sheet.sheet != "" {
		options.Separator = Comma
	} else if encoding, err = encodingOf(found, options.Encoding); err != nil {
		return nil, err
	}
	r.lines, r.Checksum = found.lines, found.fingerprint()
	start, err := r.readHead(encoding, options.Separator)
	wrapped := err == nil && r.Options.Separator == "" && start.isWrapped()
	if r.decoding = encoding; wrapped {
		if r.decoding, err = "utf-8", r.unwrap(ctx, encoding, start.separator); err == nil {
			start, err = r.readHead(r.decoding, "")
		}
	}
	if err != nil {
		return nil, err
	}
	if r.Layout, err = layoutOf(start, options); err != nil {
		return nil, err
	}
	r.Layout.Encoding, r.Layout.Sheet, r.Layout.Sheets, r.Layout.Wrapped = encoding, sheet.sheet, sheet.sheets, wrapped
	r.columns = options.forColumns(r.Layout.Names)
	r.guessReadings(start.records)
	return r, nil
}

func (r *Reader) survey(ctx context.Context, progress Progress) (found survey, sheet sheetText, err error) {
	in, err := r.text.open()
	if err != nil {
		return found, sheet, err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	if !in.isWorkbook() {
		if err := in.checkFormat(r.Source.Name); err != nil {
			return found, sheet, err
		}
		found, err = takeSurvey(ctx, in, progress.Part(0, r.done))
		return found, sheet, err
	}
	r.done = 0.9
	if sheet, err = readWorkbook(ctx, in, r.Source.Name, r.Options.Sheet, progress.Part(0, r.done)); err != nil {
		return found, sheet, err
	}
	r.text = FromBytes(r.Source.Name, sheet.text)
	found.lines = 1
	found.add(sheet.text)
	return found, sheet, nil
}

func (r *Reader) readHead(encoding string, separator Separator) (start head, err error) {
	in, err := r.text.open()
	if err != nil {
		return start, err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	text := decoded(in, encoding)
	var sample []byte
	// Very wide rows, or a long run of blank ones, need a larger sample.
	for size := int64(headBytes / 8); ; size *= 4 {
		more, err := io.ReadAll(io.LimitReader(text, size))
		if err != nil {
			return start, err
		}
		sample = append(sample, more...)
		whole := int64(len(more)) < size
		if start = readHead(sample, whole, separator); whole || len(start.records) >= 30 || len(sample) > 2*MaxRowBytes {
			return start, nil
		}
	}
}

// Read reads a whole table.
func Read(ctx context.Context, source *Source, options Options, progress Progress) (*Table, error) {
	reader, err := Open(ctx, source, options, progress)
	if err != nil {
		return nil, err
	}
	return reader.Table(ctx, progress)
}
