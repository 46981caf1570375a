package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gocarina/gocsv"
)

// record is one row of cells as the file has it.
type record struct {
	cells []string
	line  int
	// emptyBefore counts the empty lines just above it.
	emptyBefore int
}

// eachRecord splits a chunk. The slice of cells is used again for the next record.
func eachRecord(part chunk, separator Separator, use func(record)) error {
	reader := csv.NewReader(bytes.NewReader(part.text))
	reader.Comma = rune(separator.Byte())
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.ReuseRecord = true
	reader.TrimLeadingSpace = separator == Spaces
	decoder := gocsv.NewSimpleDecoderFromCSVReader(reader)
	for {
		offset, empty := reader.InputOffset(), 0
		for at := int(offset); at < len(part.text) && (part.text[at] == '\n' || part.text[at] == '\r'); at++ {
			if part.text[at] == '\n' {
				empty++
			}
		}
		cells, err := decoder.GetCSVRow()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("the rows from line %d cannot be split into cells: %w", part.line, err)
		}
		line, _ := reader.FieldPos(0)
		line += part.line - 1
		if reader.InputOffset()-offset > MaxCellBytes && slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > MaxCellBytes }) {
			return fmt.Errorf("a cell on line %d is longer than the limit of %d MB", line, MaxCellBytes>>20)
		}
		use(record{cells: cells, line: line, emptyBefore: empty})
	}
}

func isBlank(cell string) bool {
	if cell != "" && cell[0] > ' ' && cell[0] < 0x80 {
		return false
	}
	return strings.TrimFunc(cell, isSpace) == ""
}

func countFilled(cells []string) int {
	filled := 0
	for _, cell := range cells {
		if !isBlank(cell) {
			filled++
		}
	}
	return filled
}

// firstFilled returns the position of the first cell that is not blank, or -1.
func firstFilled(cells []string) int {
	return slices.IndexFunc(cells, func(cell string) bool { return !isBlank(cell) })
}

// cell returns a blank for a position past the end of a short row.
func (r record) cell(at int) string {
	if at < len(r.cells) {
		return r.cells[at]
	}
	return ""
}

// isComment reports a line such as "# exported today", or the fence around a table copied from a chat.
func (r record) isComment() bool {
	first := r.cells[0]
	return strings.HasPrefix(first, "# ") || strings.HasPrefix(first, "##") || strings.HasPrefix(first, "//") ||
		strings.HasPrefix(first, "```") || strings.HasPrefix(first, "#") && len(r.cells) == 1
}
