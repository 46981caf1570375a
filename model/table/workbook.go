package table

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"logitlab/model/phrase"
)

// sheetText is one sheet of a workbook, written out as comma-separated text so
// that it is read by the same rules as any other table.
type sheetText struct {
	text   []byte
	sheet  string
	sheets []string
}

// sheetSample is the number of rows that show which sheet holds the table, and which columns hold dates.
const sheetSample = 200

func readWorkbook(ctx context.Context, in io.Reader, name, sheet string, progress func(float64)) (found sheetText, err error) {
	book, err := excelize.OpenReader(in, excelize.Options{UnzipSizeLimit: MaxWorkbookBytes, UnzipXMLSizeLimit: MaxWorkbookBytes})
	if err != nil && strings.Contains(err.Error(), "unzip size") {
		return found, fmt.Errorf("the workbook unpacks to more than the limit of %d GB; save it as CSV", MaxWorkbookBytes>>30)
	}
	if err == nil {
		defer func() { err = errors.Join(err, book.Close()) }()
		found.sheets = book.GetSheetList()
	}
	if len(found.sheets) == 0 {
		what := otherFormats[strings.ToLower(filepath.Ext(name))]
		if what == "" {
			what = "a zip archive or a damaged workbook"
		}
		return found, notATable(name, what)
	}
	if found.sheet, err = chooseSheet(book, found.sheets, sheet); err != nil {
		return found, err
	}
	found.text, err = writeSheet(ctx, book, found.sheet, progress)
	return found, err
}

// chooseSheet returns the named sheet, or else the first that is nearly as full as any.
func chooseSheet(book *excelize.File, sheets []string, name string) (string, error) {
	if name != "" {
		at, err := Find(sheets, name)
		if err != nil {
			return "", fmt.Errorf("there is no sheet %s; the sheets are %s", phrase.Quoted(name), phrase.List(sheets))
		}
		return sheets[at], nil
	}
	cells := make([]int, len(sheets))
	for i, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); len(sheets) == 1 || !visible {
			continue
		}
		// A chart sheet gives an error, and rightly counts as empty.
		rows, _ := firstRows(book, sheet, true)
		for _, row := range rows {
			cells[i] += countFilled(row)
		}
	}
	return sheets[slices.IndexFunc(cells, func(n int) bool { return 4*n >= slices.Max(cells) })], nil
}

func eachRow(book *excelize.File, sheet string, raw bool, use func(cells []string) bool) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return err
	}
	for rows.Next() {
		cells, err := rows.Columns(excelize.Options{RawCellValue: raw})
		if err != nil || !use(cells) {
			return errors.Join(err, rows.Close())
		}
	}
	return errors.Join(rows.Error(), rows.Close())
}

func firstRows(book *excelize.File, sheet string, raw bool) (rows [][]string, err error) {
	err = eachRow(book, sheet, raw, func(cells []string) bool {
		rows = append(rows, cells)
		return len(rows) < sheetSample
	})
	return rows, err
}

func writeSheet(ctx context.Context, book *excelize.File, sheet string, progress func(float64)) ([]byte, error) {
	meanings, err := columnMeanings(book, sheet)
	if err != nil {
		return nil, fmt.Errorf("the sheet %s is damaged: %w", phrase.Quoted(sheet), err)
	}
	var text bytes.Buffer
	out, expected, written := csv.NewWriter(&text), expectedRows(book), 0
	err = eachRow(book, sheet, true, func(cells []string) bool {
		for i, cell := range cells[:min(len(cells), len(meanings))] {
			if meanings[i] != nil {
				cells[i] = meanings[i](cell)
			}
		}
		// A workbook leaves out the empty cells at a row's end.
		cells = append(cells, make([]string, max(0, len(meanings)-len(cells)))...)
		if written++; written%1024 == 0 {
			progress(min(1, float64(written)/expected))
		}
		return out.Write(cells) == nil && ctx.Err() == nil
	})
	if err != nil {
		return nil, fmt.Errorf("the sheet %s is damaged: %w", phrase.Quoted(sheet), err)
	}
	out.Flush()
	return text.Bytes(), ctx.Err()
}

// expectedRows counts the rows of the largest sheet, since a sheet's stated size is often wrong.
func expectedRows(book *excelize.File) float64 {
	rows := 1
	book.Pkg.Range(func(_, part any) bool {
		if xml, ok := part.([]byte); ok {
			rows = max(rows, bytes.Count(xml, []byte("</row>")))
		}
		return true
	})
	return float64(rows)
}

// columnMeanings returns, for each column whose numbers stand for dates, truth
// values or zero-padded codes, the function that spells them out.
func columnMeanings(book *excelize.File, sheet string) ([]func(string) string, error) {
	raw, err := firstRows(book, sheet, true)
	if err != nil {
		return nil, err
	}
	shown, err := firstRows(book, sheet, false)
	if err != nil {
		return nil, err
	}
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	var meanings []func(string) string
	for r, cells := range raw {
		meanings = append(meanings, make([]func(string) string, max(0, len(cells)-len(meanings)))...)
		for c, cell := range cells[:min(len(cells), len(shown[r]))] {
			if look := shown[r][c]; look != cell && meanings[c] == nil {
				meanings[c] = meaningOf(cell, look, properties.Date1904 != nil && *properties.Date1904)
			}
		}
	}
	return meanings, nil
}

func meaningOf(raw, shown string, from1904 bool) func(string) string {
	switch {
	case shown == "TRUE" || shown == "FALSE":
		return func(cell string) string {
			if truth, err := strconv.ParseBool(cell); err == nil {
				return strings.ToUpper(strconv.FormatBool(truth))
			}
			return cell
		}
	case isDigits(raw) && isDigits(shown) && strings.TrimLeft(shown, "0") == raw:
		return func(cell string) string {
			if isDigits(cell) {
				return strings.Repeat("0", max(0, len(shown)-len(cell))) + cell
			}
			return cell
		}
	case isDate(shown) || isShortDate(shown):
		return func(cell string) string {
			serial, err := strconv.ParseFloat(cell, 64)
			date, dateErr := excelize.ExcelDateToTime(serial, from1904)
			if err != nil || dateErr != nil {
				return cell
			}
			return FormatDate(daysOf(date))
		}
	}
	return nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
