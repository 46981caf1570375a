package sheet

import (
	"bytes"
	"encoding/csv"
	"io"
	"strings"

	"github.com/gocarina/gocsv"

	"logitlab/model/cell"
)

// Guard puts an apostrophe before text that a spreadsheet would run as a formula. Numbers stay numbers.
func Guard(text string) string {
	if text == "" || startsPlainly(text[0]) {
		return text
	}
	start := strings.TrimLeft(text, " \t\r\n")
	startsFormula := strings.IndexAny(start, "=+-@＝＋－＠") == 0
	if !startsFormula || strings.Trim(start, "+- ") == "" || cell.IsNumber(start) {
		return text
	}
	return "'" + text
}

// startsPlainly is quick, and true of a letter or a digit.
func startsPlainly(first byte) bool {
	return first > '@' && first < 0x80 || first >= '0' && first <= '9'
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

// AppendPlain appends a row as a Writer would write it, but sooner, if no cell needs quotation marks or a guard.
// Otherwise it returns the text as it was, and false.
func AppendPlain(text []byte, cells []string, separator byte) ([]byte, bool) {
	start := len(text)
	for _, one := range cells {
		if one != "" && !startsPlainly(one[0]) && !isNegative(one) {
			return text[:start], false
		}
		text = append(append(text, one...), separator)
	}
	row := text[start:]
	holds := func(b byte) bool { return bytes.IndexByte(row, b) >= 0 }
	needsQuotes := holds('"') || holds('\r') || holds('\n') || holds('\\')
	if len(row) == 0 || needsQuotes || bytes.Count(row, []byte{separator}) > len(cells) {
		return text[:start], false
	}
	row[len(row)-1] = '\n'
	return text, true
}

func isNegative(text string) bool {
	if text[0] != '-' {
		return false
	}
	_, form := cell.Plain(text)
	return form != cell.NotNumber
}

// WriteRecords writes a slice of structs as CSV, with a column for each csv tag.
func WriteRecords(out io.Writer, records any) error {
	return gocsv.MarshalCSV(records, NewWriter(out, ','))
}
