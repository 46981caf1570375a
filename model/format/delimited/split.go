package delimited

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/gocarina/gocsv"

	"logitlab/model/format"
)

// eachRow splits a chunk. The slice of cells is used again for the next row.
func eachRow(part chunk, separator format.Separator, use func(format.Row)) error {
	reader := csv.NewReader(bytes.NewReader(part.text))
	reader.Comma = rune(separator.Byte())
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.ReuseRecord = true
	reader.TrimLeadingSpace = separator == format.Spaces
	decoder := gocsv.NewSimpleDecoderFromCSVReader(reader)
	for {
		offset := reader.InputOffset()
		cells, err := decoder.GetCSVRow()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("the rows from line %d cannot be split into cells: %w", part.line, err)
		}
		line, _ := reader.FieldPos(0)
		line += part.line - 1
		if reader.InputOffset()-offset > format.MaxCellBytes && slices.ContainsFunc(cells, isTooLong) {
			return fmt.Errorf("a cell on line %d is longer than the limit of %d MB", line, format.MaxCellBytes>>20)
		}
		use(format.Row{Texts: cells, Line: line, EmptyBefore: emptyLines(part.text[offset:])})
	}
}

func isTooLong(text string) bool { return len(text) > format.MaxCellBytes }

// emptyLines counts those with which some text starts.
func emptyLines(text []byte) int {
	lines := 0
	for _, b := range text {
		if b == '\n' {
			lines++
		} else if b != '\r' {
			break
		}
	}
	return lines
}
