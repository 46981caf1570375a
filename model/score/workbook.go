package score

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/read"
)

// SaveWorkbook writes the result as an Excel workbook. Numbers, dates and truth values become such.
// Codes and all else stay text, and never become a formula.
func (r *Result) SaveWorkbook(ctx context.Context, out io.Writer, progress read.Progress) (err error) {
	if r.Rows >= excelize.TotalRows || len(r.Header) > excelize.MaxColumns {
		return fmt.Errorf("a workbook holds at most %s and %s; save as CSV instead",
			phrase.Counted(excelize.TotalRows-1, "row"), phrase.Counted(excelize.MaxColumns, "column"))
	}
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	w, err := r.newSheetWriter(book)
	if err != nil {
		return err
	}
	if err := w.writeHeader(); err != nil {
		return err
	}
	if err := errors.Join(r.eachRow(ctx, progress, w.writeRow), w.sheet.Flush()); err != nil {
		return err
	}
	return book.Write(out)
}

type sheetWriter struct {
	*Result
	sheet *excelize.StreamWriter
	// styles holds the style of each number format.
	styles map[string]int
	// columns is nil where the file's own cells are typed.
	columns []*read.Cells
	line    int
}

const (
	dateFormat     = "yyyy-mm-dd"
	momentFormat   = "yyyy-mm-dd hh:mm:ss"
	percentFormat  = "0.00%"
	durationFormat = "[h]:mm:ss"
)

func (r *Result) newSheetWriter(book *excelize.File) (_ *sheetWriter, err error) {
	w := &sheetWriter{Result: r, styles: map[string]int{}}
	for _, code := range []string{dateFormat, momentFormat, percentFormat, durationFormat} {
		w.styles[code], err = book.NewStyle(&excelize.Style{CustomNumFmt: &code})
		if err != nil {
			return nil, err
		}
	}
	if r.stream.Facts.Separator != "" {
		for _, at := range r.stream.Kept {
			w.columns = append(w.columns, r.stream.Cells(at))
		}
	}
	w.sheet, err = book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return nil, err
	}
	// At the usual width, a date shows as ####.
	return w, w.sheet.SetColWidth(1, len(r.Header), 18)
}

func (w *sheetWriter) writeHeader() error {
	return w.write(w.Header, func(int) format.Value { return format.Value{} })
}

func (w *sheetWriter) writeRow(texts []string, types []format.Type) error {
	return w.write(texts, func(column int) format.Value {
		switch {
		case column >= len(types):
			return w.addedValue(texts[column])
		case w.columns != nil:
			return w.columns[column].Typed(texts[column])
		}
		return types[column].Parse(texts[column])
	})
}

func (w *sheetWriter) addedValue(text string) format.Value {
	if number, plain := cell.PlainNumber(text, cell.DecimalBoth); plain {
		return format.Value{Type: format.Number, Number: number}
	}
	return format.Value{}
}

func (w *sheetWriter) write(texts []string, valueOf func(column int) format.Value) error {
	cells := make([]any, len(texts))
	for column, text := range texts {
		if utf8.RuneCountInString(text) > excelize.TotalCellChars {
			return fmt.Errorf("a cell in row %d is too long for a workbook; save as CSV instead", w.line)
		}
		if text != "" {
			cells[column] = w.cellOf(text, valueOf(column))
		}
	}
	w.line++
	return w.sheet.SetRow(fmt.Sprint("A", w.line), cells)
}

func (w *sheetWriter) cellOf(text string, value format.Value) any {
	styled := func(code string, value any) any { return excelize.Cell{StyleID: w.styles[code], Value: value} }
	number := value.Number
	isWhole := number == math.Floor(number)
	switch {
	case value.Type == format.Number && isWhole && math.Abs(number) >= math.Pow10(cell.ExactDigits):
		return text // a spreadsheet would round it
	case value.Type == format.Number:
		return number
	case value.Type == format.Truth:
		return number != 0
	case value.Type == format.Percent:
		return styled(percentFormat, number/100)
	case value.Type == format.Duration && number >= 0:
		return styled(durationFormat, number/(24*60))
	case value.Type != format.Date || cell.TimeOf(number).Year() <= 1900: // spreadsheets have no earlier dates
		return text
	case isWhole:
		return styled(dateFormat, cell.TimeOf(number))
	}
	return styled(momentFormat, cell.TimeOf(number))
}
