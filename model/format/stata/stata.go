// Package stata reads Stata's .dta files, from release 113 (Stata 8) to 121 (Stata 18).
// The layout is that of Stata's "help dta".
package stata

import (
	"bytes"
	"context"

	"logitlab/model/format"
	"logitlab/model/format/record"
)

// Format is Stata's data file.
var Format = format.Format{
	Name:       "a Stata file",
	Endings:    []string{".dta"},
	Recognises: recognises,
	Open:       open,
}

const taggedStart = "<stata_dta>"

// recognises also takes the releases that are too old, so that they are refused by name.
func recognises(start []byte) bool {
	if bytes.HasPrefix(start, []byte(taggedStart)) {
		return true
	}
	if len(start) < 3 {
		return false
	}
	isRelease := start[0] >= 103 && start[0] <= 115
	isOrder := start[1] == mostSignificantFirst || start[1] == leastSignificantFirst
	return isRelease && isOrder && start[2] == 1
}

type file struct {
	source  *format.Source
	facts   format.Facts
	release release
	order   record.Order
	charset record.Charset
	fields  []field
	block   record.Block
	strLs   map[strLKey]strL
}

func open(ctx context.Context, source *format.Source, choices format.Choices, _ format.Progress) (format.File, error) {
	stored, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = stored.Close() }()
	p := parser{Reader: record.NewReader(stored.SectionReader), file: &file{source: source}}
	if err := p.parse(ctx, choices.Encoding); err != nil {
		return nil, err
	}
	return p.file, nil
}

func (f *file) Facts() format.Facts { return f.facts }

func (f *file) Rows() (format.Rows, error) {
	stored, err := f.source.Open()
	if err != nil {
		return nil, err
	}
	cells := &decoder{file: f, stored: stored}
	return f.block.Pass(stored, cells.decode), nil
}
