package read

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"logitlab/model/format"
	"logitlab/model/format/delimited"
	"logitlab/model/format/parquet"
	"logitlab/model/format/spss"
	"logitlab/model/format/stata"
	"logitlab/model/format/workbook"
)

// formats lists the kinds of file that can be read, in the order in which they are tried.
var formats = []format.Format{spss.Format, stata.Format, parquet.Format, workbook.Format, delimited.Format}

// Endings lists the usual ends of the names of files that can be read.
func Endings() []string {
	var endings []string
	for _, kind := range formats {
		endings = append(endings, kind.Endings...)
	}
	return endings
}

// otherContents names the files that people mistake for tables, by the extension that their contents call for.
var otherContents = map[string]string{
	".xls": "an old or password-protected Excel workbook", ".ods": "an OpenDocument spreadsheet",
	".sqlite": "an SQLite database", ".pdf": "a PDF document", ".doc": "a Word document", ".docx": "a Word document",
	".json": "a JSON file", ".ndjson": "a JSON file", ".html": "a web page", ".xml": "an XML file",
	".rtf": "a rich-text document", ".png": "a picture", ".jpg": "a picture", ".7z": "an archive", ".rar": "an archive",
}

// otherEndings names those that only their names tell.
var otherEndings = map[string]string{
	".xlsb": "a binary Excel workbook", ".numbers": "a Numbers spreadsheet", ".sas7bdat": "a SAS file",
	".rds": "an R data file", ".rda": "an R data file", ".rdata": "an R data file", ".mat": "a MATLAB file",
	".omv": "a jamovi file", ".jasp": "a JASP file", ".arff": "a Weka file",
}

// formatSample is how much of a file tells its format.
const formatSample = 4096

func openFile(
	ctx context.Context, kind format.Format, source *format.Source, options Options, progress Progress,
) (format.File, error) {
	choices := format.Choices{Encoding: options.Encoding, Separator: options.Separator, Sheet: options.Sheet}
	file, err := kind.Open(ctx, source, choices, progress)
	if errors.Is(err, workbook.ErrNotAWorkbook) {
		return nil, notATable(source, "a zip archive or a damaged workbook")
	}
	if err != nil {
		return nil, err
	}
	if options.Separator == "" && delimited.IsWrapped(file.Facts().Head) {
		return delimited.Unwrap(ctx, file)
	}
	return file, nil
}

func formatOf(source *format.Source) (_ format.Format, err error) {
	stored, err := source.Open()
	if err != nil {
		return format.Format{}, err
	}
	defer func() { err = errors.Join(err, stored.Close()) }()
	start, err := io.ReadAll(io.LimitReader(stored, formatSample))
	if err != nil {
		return format.Format{}, err
	}
	if what := otherEndings[strings.ToLower(filepath.Ext(source.Name))]; what != "" {
		return format.Format{}, notATable(source, what)
	}
	if what := otherContents[mimetype.Detect(start).Extension()]; what != "" {
		return format.Format{}, notATable(source, what)
	}
	return formats[slices.IndexFunc(formats, func(kind format.Format) bool { return kind.Recognises(start) })], nil
}

func notATable(source *format.Source, what string) error {
	return fmt.Errorf("%s is %s; Logitlab opens CSV and other text tables, .xlsx workbooks, "+
		"and SPSS, Stata and Parquet files", source.Name, what)
}

// checksumOf identifies a file's contents.
func checksumOf(source *format.Source, facts format.Facts) (string, error) {
	if facts.Checksum != "" {
		return facts.Checksum, nil
	}
	stored, err := source.Open()
	if err != nil {
		return "", err
	}
	var checksum format.Checksum
	_, err = io.Copy(&checksum, stored)
	return checksum.String(), errors.Join(err, stored.Close())
}
