package workbook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"logitlab/model/format"
	"logitlab/model/phrase"
)

// A block is full when it has this many cells, or this much text.
const (
	blockCells = 16 << 10
	blockBytes = 1 << 20
)

// maxBlankMerges is enough for a merge on every row of a form that is yet to be filled in.
const maxBlankMerges = 1 << 20

var (
	// errEnoughRows stops the scanner at the end of a sample.
	errEnoughRows = errors.New("enough rows")
	errRowTooLong = fmt.Errorf("a row holds more than the limit of %d MB", format.MaxRowBytes>>20)
)

// sheetReader builds a sheet from its XML.
type sheetReader struct {
	book *book
	// mostRows, unless zero, is the size of a sample.
	mostRows int
	// zeroIsUnsaved takes a formula's value of 0 for none.
	zeroIsUnsaved bool

	sheet sheet
	// zeroFormulas and otherFormulas count the formulas that have a value.
	zeroFormulas, otherFormulas int

	xml *scanner
	// at is the place of the latest cell, and lastKept the line of the latest row that was not blank.
	at       place
	lastKept int
	// rows, cells and text make the next block.
	rows  []storedRow
	cells []storedCell
	text  []byte
	// spelling is space for the text of one cell.
	spelling []byte
}

// readSheet reads a whole sheet. Some programs, such as XlsxWriter, save 0 for each formula and ask
// for the workbook to be calculated when it is opened. Those zeros are no values.
func (b *book) readSheet(ctx context.Context, t tab, progress format.Progress) (*sheet, error) {
	r := sheetReader{book: b}
	err := r.read(ctx, t, progress)
	onlyZeros := r.zeroFormulas > 0 && r.otherFormulas == 0
	if err == nil && b.wantsCalculating && onlyZeros {
		r = sheetReader{book: b, zeroIsUnsaved: true}
		err = r.read(ctx, t, nil)
	}
	whole := r.sheet
	return &whole, err
}

func (r *sheetReader) read(ctx context.Context, t tab, progress format.Progress) error {
	if t.chart {
		return fmt.Errorf("the sheet %s is a chart, not a table", phrase.Quoted(t.name))
	}
	r.sheet = sheet{name: t.name, shared: r.book.shared, hiddenUntil: map[int]int{}}
	err := r.book.parts.read(ctx, t.key, progress, r.readParts)
	if errors.Is(err, errEnoughRows) {
		return nil
	}
	return nameDamage(err, "the sheet "+phrase.Quoted(t.name))
}

func (r *sheetReader) readParts(in io.Reader) error {
	r.xml = newScanner(in)
	r.xml.root()
	for r.xml.child() {
		switch string(r.xml.name) {
		case "cols":
			r.xml.children("col", r.readColumnRange)
		case "sheetData":
			r.xml.children("row", r.readRow)
		case "mergeCells":
			r.xml.children("mergeCell", r.readMerge)
		default:
			r.xml.skip()
		}
	}
	r.closeBlock()
	return r.xml.end()
}

func (r *sheetReader) readColumnRange() {
	var first, last int
	hidden := false
	for r.xml.attribute() {
		switch string(r.xml.name) {
		case "min":
			first, _ = parseWhole(r.xml.value)
		case "max":
			last, _ = parseWhole(r.xml.value)
		case "hidden":
			hidden = isTrue(string(r.xml.value))
		}
	}
	r.xml.skip()
	if hidden && first <= format.MaxColumns {
		r.sheet.hiddenUntil[first-1] = last
	}
}

func (r *sheetReader) readMerge() {
	for r.xml.attribute() {
		if string(r.xml.name) != "ref" {
			continue
		}
		from, to, _ := bytes.Cut(r.xml.value, []byte(":"))
		top, hasTop := parsePlace(from)
		bottom, hasBottom := parsePlace(to)
		if hasTop && hasBottom && bottom.line > top.line {
			r.sheet.merges = append(r.sheet.merges, merge{top: top, bottom: bottom.line})
		}
	}
	r.xml.skip()
	if len(r.sheet.merges) > r.sheet.cells+maxBlankMerges {
		r.xml.fail(damage("it has far more merged ranges than cells"))
	}
}

func (r *sheetReader) readRow() {
	above := r.at.line
	r.at = place{column: -1, line: above + 1}
	numbered, hidden := false, false
	for r.xml.attribute() {
		switch string(r.xml.name) {
		case "r":
			r.at.line, numbered = parseWhole(r.xml.value)
			if !numbered {
				r.xml.fail(errMalformed)
			}
		case "hidden":
			hidden = isTrue(string(r.xml.value))
		}
	}
	start, textBefore := len(r.cells), r.sheet.textBytes
	r.xml.children("c", func() {
		r.readCell(numbered)
		numbered = true
		if r.sheet.textBytes-textBefore > format.MaxRowBytes {
			r.xml.fail(errRowTooLong)
		}
	})
	if r.at.line <= above {
		r.xml.fail(damagef("row %d is out of order", r.at.line))
	}
	if r.at.line > format.MaxRows {
		r.xml.fail(format.CheckShape(r.at.line, 1))
	}
	if len(r.cells) > start {
		r.keepRow(start, hidden)
	}
}

// keepRow makes a row of the cells from start on.
func (r *sheetReader) keepRow(start int, hidden bool) {
	r.rows = append(r.rows, storedRow{
		line:        int32(r.at.line),
		emptyBefore: int32(r.at.line - r.lastKept - 1),
		start:       int32(start),
		end:         int32(len(r.cells)),
	})
	r.lastKept = r.at.line
	r.sheet.rows++
	r.sheet.cells += len(r.cells) - start
	if hidden {
		r.sheet.hiddenRows++
	}
	if r.sheet.rows == r.mostRows {
		r.xml.fail(errEnoughRows)
	}
	if len(r.cells) >= blockCells || len(r.text) >= blockBytes {
		r.closeBlock()
	}
}

func (r *sheetReader) closeBlock() {
	if len(r.rows) == 0 {
		return
	}
	full := block{rows: slices.Clone(r.rows), cells: slices.Clone(r.cells), text: string(r.text)}
	r.sheet.blocks = append(r.sheet.blocks, full)
	r.rows = r.rows[:0]
	r.cells = r.cells[:0]
	r.text = r.text[:0]
}
