// Package parquet reads the flat columns of Apache Parquet files.
//
// The library parquet-go reads the metadata and undoes the encodings, but this package walks the pages itself.
// The library's own readers allocate whatever a file claims, and its LZ4 codec doubles a buffer for ever on bad
// input. Running out of memory, unlike a panic, cannot be turned into an error.
package parquet

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// Format is the Parquet file.
var Format = format.Format{
	Name:       "a Parquet file",
	Endings:    []string{".parquet", ".pq"},
	Recognises: recognises,
	Open:       open,
}

const (
	signature          = "PAR1"
	encryptedSignature = "PARE"
)

var (
	errEncrypted      = errors.New("the Parquet file is encrypted; save it again without encryption")
	errNoPlainColumns = errors.New("the file has no columns of plain numbers, dates or text")
)

// recognises tells Parquet from a text whose first word is PAR1 or PARENT by the control characters that follow.
func recognises(start []byte) bool {
	if !bytes.HasPrefix(start, []byte(signature)) && !bytes.HasPrefix(start, []byte(encryptedSignature)) {
		return false
	}
	const enough = 12
	return bytes.ContainsFunc(start[:min(len(start), enough)], func(r rune) bool {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r'
	})
}

type file struct {
	source  *format.Source
	facts   format.Facts
	columns []*column
}

func open(
	ctx context.Context, source *format.Source, _ format.Choices, progress format.Progress,
) (opened format.File, err error) {
	stored, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = stored.Close() }()
	defer recoverAsDamage(&err)
	footer, err := readFooter(stored)
	if err != nil {
		return nil, err
	}
	f := &file{source: source}
	leaves, err := f.chooseColumns(footer)
	if err != nil {
		return nil, err
	}
	if err := f.findPages(ctx, stored, footer, leaves, progress.Part(0, 1)); err != nil {
		return nil, err
	}
	for _, c := range f.columns {
		levels, err := c.levels(stored)
		if err != nil {
			return nil, err
		}
		variable := format.Variable{Name: c.name, Label: c.arrow.label, Type: c.cellType, Levels: levels}
		f.facts.Variables = append(f.facts.Variables, variable)
	}
	return f, nil
}

// recoverAsDamage is deferred around the library, and around offsets that a file gives for its own parts.
func recoverAsDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = record.Damaged(fmt.Sprintf("its contents cannot be read (%v)", cause))
	}
}

func (f *file) Facts() format.Facts { return f.facts }

func (f *file) Rows() (format.Rows, error) {
	stored, err := f.source.Open()
	if err != nil {
		return nil, err
	}
	return &rows{stored: stored, file: f, cursors: make([]cursor, len(f.columns))}, nil
}
