package sheet

import (
	"encoding/csv"
	"io"
	"strings"

	"github.com/gocarina/gocsv"

	"logitlab/model/table"
)

// Guard puts an apostrophe before text that a spreadsheet would run as a formula. Numbers stay numbers.
func Guard(cell string) string {
	if cell == "" || cell[0] > '@' && cell[0] < 0x80 || cell[0] >= '0' && cell[0] <= '9' {
		return cell
	}
	start := strings.TrimLeft(cell, " \t\r\n")
	if strings.IndexAny(start, "=+-@＝＋－＠") != 0 || strings.Trim(start, "+- ") == "" || table.IsNumber(start) {
		return cell
	}
	return "'" + cell
}

// Writer writes separated values, guarding every cell.
type Writer struct {
	*csv.Writer
	guarded []string
}

// NewWriter returns a writer with the given separator.
func NewWriter(out io.Writer, separator rune) *Writer {
	w := &Writer{Writer: csv.NewWriter(out)}
	w.Comma = separator
	return w
}

// Write writes one row.
func (w *Writer) Write(cells []string) error {
	w.guarded = w.guarded[:0]
	for _, cell := range cells {
		w.guarded = append(w.guarded, Guard(cell))
	}
	return w.Writer.Write(w.guarded)
}

// WriteRecords writes a slice of structs as CSV, with a column for each csv tag.
func WriteRecords(out io.Writer, records any) error {
	return gocsv.MarshalCSV(records, NewWriter(out, ','))
}
