// Package format is the contract between the kinds of file and the column builder.
// Each kind of file is a package below this one, which yields rows of typed cells.
package format

import (
	"context"
	"io"
)

// Format is a kind of file that holds a table.
type Format struct {
	// Name completes "the file is ...", such as "an SPSS file".
	Name string
	// Endings lists the usual ends of a file's name, such as ".sav".
	Endings []string
	// Recognises reports whether a file that starts with these bytes is of this kind.
	Recognises func(start []byte) bool
	// ReadsOnOpening tells that Open takes longer than a pass over the rows.
	ReadsOnOpening bool
	// Open reads as little as tells the file's Facts. It keeps nothing open.
	Open func(ctx context.Context, source *Source, choices Choices, progress Progress) (File, error)
}

// Choices overrules a format's guesses. Each format heeds only those that concern it.
type Choices struct {
	// Encoding is a name that web browsers know, such as "windows-1251".
	Encoding  string
	Separator Separator
	Sheet     string
}

// File is an opened source, whose rows can be read any number of times.
type File interface {
	Facts() Facts
	Rows() (Rows, error)
}

// Facts is what is known of a file before its rows are read.
type Facts struct {
	// MostRows is at least the number of rows, so that columns are allocated once.
	MostRows int
	// Variables describes the columns, if the file declares them. Every row is then data, with a cell for each.
	// Without them the rows are a grid, in which a header, titles and notes have yet to be told from the data.
	Variables []Variable
	// Head holds a grid's first rows that are not blank, at most HeadRows of them.
	Head []Row
	// Notes holds plain sentences on anything that the user should know about the file.
	Notes []string
	// Checksum identifies the contents. A format leaves it empty unless it has read them all anyway.
	Checksum string

	// Sheet is the one that is read among a workbook's Sheets.
	Sheet  string
	Sheets []string

	// The rest is for text.
	Encoding      string
	Separator     Separator
	ByteOrderMark bool
	// Wrapped tells that each line stood whole in one cell.
	Wrapped bool
}

// HeadRows is the number of rows from which a grid's layout is judged.
const HeadRows = 400

// Rows is one pass over a file, in batches that stay in the processor's cache.
type Rows interface {
	// Next returns the next batch, or io.EOF. Calls never overlap. The batch may keep its bytes in the buffer,
	// which is not used for another until this one has been split.
	Next(buffer *[]byte) (Batch, error)
	// Share is the part of the file that has been handed out.
	Share() float64
	io.Closer
}

// Batch passes some rows to use, in order. Batches are split side by side, so the costly work belongs here.
// The slices of a row may be used again for the next, and use may change them. Its strings may be kept.
type Batch func(use func(Row)) error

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
