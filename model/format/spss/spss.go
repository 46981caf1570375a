// Package spss reads SPSS's system files: .sav, plain or compressed, and .zsav.
// The layout is that of the "System File Format" in PSPP's guide for developers.
package spss

import (
	"bytes"
	"context"
	"errors"
	"io"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// Format is SPSS's system file.
var Format = format.Format{
	Name:       "an SPSS file",
	Endings:    []string{".sav", ".zsav"},
	Recognises: recognises,
	Open:       open,
}

// startBytes is enough of a file to tell its kind.
const startBytes = 512

func recognises(start []byte) bool { return isSystemFile(start) || refusal(start) != nil }

func isSystemFile(start []byte) bool {
	return bytes.HasPrefix(start, []byte("$FL2")) || bytes.HasPrefix(start, []byte("$FL3"))
}

// refusal names the kinds of SPSS file that are not read.
func refusal(start []byte) error {
	holdsAt := func(offset int, text string) bool {
		return bytes.HasPrefix(start[min(offset, len(start)):], []byte(text))
	}
	switch {
	case holdsAt(8, "ENCRYPTEDSAV"):
		return errors.New("the SPSS file is encrypted; save it again without a password")
	case holdsAt(40, "ASCII SPSS PORT FILE"), holdsAt(0, "ASCII SPSS PORT FILE"):
		return errors.New("the file is an SPSS portable file (.por); save it as .sav")
	case holdsAt(0, "\x5b\xc6\xd3\xf2"):
		return errors.New("the SPSS file is in a mainframe's encoding (EBCDIC); save it again on a desktop computer")
	}
	return nil
}

type file struct {
	source *format.Source
	facts  format.Facts
	header header
	cells  decoder
	// block places the cases. If they are compressed, its width is that of an unpacked one.
	block      record.Block
	zlibBlocks []zlibBlock
}

func open(
	ctx context.Context, source *format.Source, choices format.Choices, progress format.Progress,
) (format.File, error) {
	stored, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = stored.Close() }()
	if err := checkKind(stored); err != nil {
		return nil, err
	}
	r := record.NewReader(stored.SectionReader)
	d := readDictionary(r)
	if r.Err() != nil {
		return nil, r.Err()
	}
	f := &file{source: source, header: d.header}
	if err := f.describe(d, choices.Encoding); err != nil {
		return nil, err
	}
	f.block = record.Block{Offset: r.Offset(), Width: d.elements * elementBytes, Columns: len(f.facts.Variables)}
	if err := f.countCases(ctx, r, progress); err != nil {
		return nil, err
	}
	return f, nil
}

func checkKind(stored *format.Stored) error {
	start := make([]byte, min(startBytes, stored.Size()))
	if err := record.ReadAt(stored, start, 0); err != nil {
		return err
	}
	if isSystemFile(start) {
		return nil
	}
	if err := refusal(start); err != nil {
		return err
	}
	return record.Damaged("it does not start as an SPSS file does")
}

var errExtraCases = record.Damaged("it has more cases than it says")

// countCases checks the stated number of cases against the file's size, or finds the number if none is stated.
func (f *file) countCases(ctx context.Context, r *record.Reader, progress format.Progress) error {
	room := r.Left()
	if f.header.compression == zlibCompressed {
		f.zlibBlocks, room = readZlibIndex(r)
	}
	cases := f.header.cases
	width := int64(f.block.Width)
	var err error
	switch {
	case r.Err() != nil:
		err = r.Err()
	case f.header.compression == uncompressed:
		cases, err = plainCases(cases, room, width)
	case cases == unknownCases:
		cases, err = f.scanCases(ctx, progress)
	case cases > room/(width/elementBytes):
		// Each element takes at least a byte.
		err = record.ErrCutShort
	}
	if err != nil {
		return err
	}
	f.block.Rows = int(cases)
	f.facts.MostRows = int(cases)
	return record.CheckShape(uint64(cases), f.block.Columns)
}

func plainCases(stated, room, width int64) (int64, error) {
	held := room / width
	switch {
	case stated > held, stated == unknownCases && room%width != 0:
		return 0, record.ErrCutShort
	case stated != unknownCases && stated < held:
		return 0, errExtraCases
	}
	return held, nil
}

func (f *file) scanCases(ctx context.Context, progress format.Progress) (int64, error) {
	rows, err := f.compressedRows(unknownCases)
	if err != nil {
		return 0, err
	}
	defer func() { _ = rows.Close() }()
	report := progress.Part(0, 1)
	var buffer []byte
	for ctx.Err() == nil {
		_, err := rows.Next(&buffer)
		if errors.Is(err, io.EOF) {
			return int64(rows.done), nil
		}
		if err != nil {
			return 0, err
		}
		if err := format.CheckShape(rows.done, f.block.Columns); err != nil {
			return 0, err
		}
		report(rows.Share())
	}
	return 0, ctx.Err()
}

func (f *file) Facts() format.Facts { return f.facts }

func (f *file) Rows() (format.Rows, error) {
	if f.header.compression != uncompressed {
		rows, err := f.compressedRows(f.block.Rows)
		if err != nil {
			return nil, err
		}
		return rows, nil
	}
	stored, err := f.source.Open()
	if err != nil {
		return nil, err
	}
	return f.block.Pass(stored, func(data []byte, row *format.Row) error {
		f.cells.decode(data, row)
		return nil
	}), nil
}
