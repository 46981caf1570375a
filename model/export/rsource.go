package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"logitlab/model/format"
	"logitlab/model/format/parquet"
	"logitlab/model/format/spss"
	"logitlab/model/format/stata"
	"logitlab/model/read"
)

// rReaders holds how R reads each kind of file that declares its columns.
var rReaders = map[string]string{
	spss.Format.Name:    "haven::read_sav(%s, user_na = TRUE)",
	stata.Format.Name:   "haven::read_dta(%s)",
	parquet.Format.Name: "nanoparquet::read_parquet(%s)",
}

// iconvNames holds the encodings that R knows by another name than web browsers do.
var iconvNames = map[string]string{
	"": "utf-8", "shift_jis": "cp932", "iso-8859-8-i": "iso-8859-8", "euc-kr": "cp949", "gbk": "gb18030",
	"big5": "cp950", "windows-874": "cp874", "x-mac-cyrillic": "maccyrillic",
}

// readTable writes the reading of the file into cells, a column of text for each position in its rows.
func (r *rWriter) readTable(ctx context.Context, options Options) error {
	if err := r.openTable(ctx, options.Source); err != nil {
		return err
	}
	source, facts := r.read.Source, r.read.Facts
	path := rPath(source.Path, options.Destination)
	isText := facts.Sheet == "" && !r.read.Layout.IsDeclared()
	canBeQuoted := isText && utf8.Valid(source.Bytes())
	switch {
	case facts.Wrapped:
		return fmt.Errorf("%s holds each line in one cell, which an R script cannot read; "+
			"split it into columns in a spreadsheet first", source.Name)
	case source.Path == "" && !canBeQuoted:
		return fmt.Errorf("an R script reads its table from a file; save %s as one first", source.Name)
	case isText:
		r.readText(path)
	case facts.Sheet == "":
		r.line("cells <- as_cells("+rReaders[r.read.Format]+")", path)
	default:
		if err := r.readSheet(path); err != nil {
			return err
		}
	}
	r.line(`stopifnot("R and Logitlab read different rows" = nrow(cells) == %d)`, r.read.Rows)
	r.line("d <- data.frame(.row = seq_len(nrow(cells)))")
	return nil
}

func (r *rWriter) openTable(ctx context.Context, source *format.Source) (err error) {
	if source == nil {
		if r.Table == nil || r.Table.Path == "" {
			return errors.New("an R script repeats a fit from its table, and this model has no table file; " +
				"open it in the window, or choose another format")
		}
		source = format.FromFile(r.Table.Path)
	}
	r.read, err = read.Table(ctx, source, r.Import, nil)
	if err != nil {
		return fmt.Errorf("an R script needs the model's table: %w", err)
	}
	r.table = r.read.Table
	if r.Table != nil && !r.Table.Matches(r.table) {
		return fmt.Errorf("%s has changed since this model was trained, so an R script would not repeat the fit; "+
			"train again", source.Name)
	}
	r.origins = map[string]origin{}
	for _, column := range r.table.Columns {
		r.origins[column.Name] = origin{column: column, table: r.table}
	}
	r.seen, err = lookAtCells(ctx, r.read)
	return err
}

// skippedLines lists the lines among the data that are not rows.
func (r *rWriter) skippedLines() []span {
	var skipped []span
	first := r.read.Layout.FirstLine
	for _, skip := range r.read.Skipped {
		if last := skip.Line + skip.Lines - 1; last >= first {
			skipped = append(skipped, span{from: max(first, skip.Line), to: last})
		}
	}
	return skipped
}

func (r *rWriter) readText(path string) {
	facts, layout := r.read.Facts, r.read.Layout
	if r.read.Source.Path == "" {
		// R refuses a long string that has escapes in it.
		const longest = 300
		pieces := slices.Collect(slices.Chunk([]rune(string(r.read.Source.Bytes())), longest))
		quoted := mapped(pieces, func(piece []rune) string { return rString(string(piece)) })
		r.line("# The table is a sample or was pasted, so here it is.")
		r.line("text <- paste(collapse = \"\", c(\n%s\n))", strings.Join(quoted, ",\n"))
	} else {
		encoding := strings.ToUpper(cmp.Or(iconvNames[facts.Encoding], facts.Encoding))
		r.line("text <- read_text(%s, encoding = %s)", path, rString(encoding))
	}
	above := fmt.Sprintf("seq_len(%d)", layout.FirstLine-1)
	skipped := append([]string{above}, mapped(r.skippedLines(), span.String)...)
	separator := rString(strings.Trim(string(facts.Separator.Byte()), " "))
	r.line("cells <- split_cells(text, separator = %s, skip = %s, columns = %d)",
		separator, rVector(skipped), len(layout.Columns))
}

// readSheet tells R what readxl does not: which cells are merged, and from when dates count.
func (r *rWriter) readSheet(path string) (err error) {
	sheet := r.read.Facts.Sheet
	book, err := excelize.OpenFile(r.read.Source.Path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	merges, mergesErr := book.GetMergeCells(sheet, true)
	properties, propertiesErr := book.GetWorkbookProps()
	if err := errors.Join(mergesErr, propertiesErr); err != nil {
		return err
	}
	var downwards []string
	for _, merge := range merges {
		column, top, topErr := excelize.CellNameToCoordinates(merge.GetStartAxis())
		_, bottom, bottomErr := excelize.CellNameToCoordinates(merge.GetEndAxis())
		if topErr == nil && bottomErr == nil && bottom > top && column <= len(r.seen) {
			downwards = append(downwards, fmt.Sprintf("c(%d, %d, %d)", column, top, bottom))
		}
	}
	r.line("from_1904 <- %s", strings.ToUpper(fmt.Sprint(properties.Date1904 != nil && *properties.Date1904)))
	r.line("cells <- read_sheet(\n  %s, sheet = %s, columns = %d,\n  rows = %s,\n  merged = %s\n)",
		path, rString(sheet), len(r.seen), rVector(mapped(r.sheetRows(), span.String)), call("list", downwards...))
	return nil
}

// sheetRows lists the rows of the sheet that hold data.
func (r *rWriter) sheetRows() []span {
	var rows []span
	line, left := r.read.Layout.FirstLine, r.read.Rows
	for _, skipped := range r.skippedLines() {
		if count := min(left, skipped.from-line); count > 0 {
			rows = append(rows, span{from: line, to: line + count - 1})
			left -= count
		}
		line = skipped.to + 1
	}
	if left > 0 {
		rows = append(rows, span{from: line, to: line + left - 1})
	}
	return rows
}

// rPath lets the script find the table from its own folder, so that the two can move together.
func rPath(path, destination string) string {
	if folder, err := filepath.Abs(filepath.Dir(destination)); err == nil && destination != "" {
		if relative, err := filepath.Rel(folder, path); err == nil {
			return "beside_script(" + rString(filepath.ToSlash(relative)) + ")"
		}
	}
	return rString(filepath.ToSlash(path))
}
