package table

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// Source is where a table's bytes are kept. It can be read any number of times.
type Source struct {
	Name string
	// Path is empty for a table that is not a file.
	Path string
	data []byte
}

// FromFile returns the source at a path.
func FromFile(path string) *Source {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return &Source{Name: filepath.Base(path), Path: path}
}

// FromBytes returns a source held in memory, such as a pasted table.
func FromBytes(name string, data []byte) *Source { return &Source{Name: name, data: data} }

// Bytes returns the contents of a source held in memory, and nil for a file.
func (s *Source) Bytes() []byte { return s.data }

// openBytes opens the source as it is stored, and returns its size.
func (s *Source) openBytes() (io.ReadCloser, int64, error) {
	if s.Path == "" {
		return io.NopCloser(bytes.NewReader(s.data)), int64(len(s.data)), nil
	}
	info, err := os.Stat(s.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, fmt.Errorf("there is no file at %s", s.Path)
	case err != nil:
		return nil, 0, err
	case info.IsDir():
		return nil, 0, fmt.Errorf("%s is a folder, not a table", s.Name)
	case !info.Mode().IsRegular():
		return nil, 0, fmt.Errorf("%s can be read only once; save it as a file first", s.Name)
	case info.Size() > MaxBytes:
		return nil, 0, errTooLarge
	}
	file, err := os.Open(s.Path)
	return file, info.Size(), err
}

// stream is an open source, unpacked if it was compressed.
type stream struct {
	*bufio.Reader
	io.Closer
	format *mimetype.MIME
	stored *countingReader
	size   int64
}

// formatSample is how much of a file tells its format.
const formatSample = 4096

func (s *Source) open() (*stream, error) {
	file, size, err := s.openBytes()
	if err != nil {
		return nil, err
	}
	opened := &stream{Closer: file, stored: &countingReader{Reader: file}, size: size}
	opened.readFrom(opened.stored)
	if opened.format.Is("application/gzip") {
		unpacked, err := gzip.NewReader(opened.Reader)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("the compressed file is damaged: %w", err), file.Close())
		}
		opened.readFrom(unpacked)
	}
	return opened, nil
}

func (s *stream) readFrom(in io.Reader) {
	s.Reader = bufio.NewReaderSize(in, formatSample)
	start, _ := s.Peek(formatSample) // a read error comes again at the next read
	s.format = mimetype.Detect(start)
}

// share is the part of the source that has been read.
func (s *stream) share() float64 { return float64(s.stored.count) / float64(max(1, s.size)) }

func (s *stream) isWorkbook() bool {
	return s.format.Is("application/zip") || strings.Contains(s.format.String(), "spreadsheetml")
}

// otherFormats names the files that people mistake for tables, by extension.
var otherFormats = map[string]string{
	".xls": "an old Excel workbook", ".xlsb": "a binary Excel workbook", ".ods": "an OpenDocument spreadsheet",
	".numbers": "a Numbers spreadsheet", ".sav": "an SPSS file", ".zsav": "an SPSS file", ".dta": "a Stata file",
	".sas7bdat": "a SAS file", ".rds": "an R data file", ".rda": "an R data file", ".rdata": "an R data file",
	".parquet": "a Parquet file", ".sqlite": "an SQLite database", ".mat": "a MATLAB file", ".omv": "a jamovi file",
	".jasp": "a JASP file", ".pdf": "a PDF document", ".doc": "a Word document", ".docx": "a Word document",
	".json": "a JSON file", ".ndjson": "a JSON file", ".html": "a web page", ".xml": "an XML file", ".rtf": "a rich-text document",
	".zip": "a zip archive", ".arff": "a Weka file",
}

// checkFormat names a file that is no table for what it is.
func (s *stream) checkFormat(name string) error {
	start, _ := s.Peek(formatSample)
	start = bytes.TrimSpace(start)
	what, known := otherFormats[s.format.Extension()]
	byName := otherFormats[strings.ToLower(filepath.Ext(name))]
	markup := len(start) > 0 && bytes.IndexByte([]byte("<{[%@"), start[0]) >= 0
	// Some formats are known by two letters, which may as well begin a column's name.
	binary := bytes.ContainsFunc(start, func(r rune) bool { return r < '\t' }) && !strings.HasPrefix(s.format.String(), "text/")
	switch {
	case !binary && !markup:
		return nil
	case known:
	case byName != "":
		what = byName
	case !binary || s.format.Extension() == "":
		return nil
	default:
		what = "a " + strings.ToUpper(s.format.Extension()[1:]) + " file"
	}
	return notATable(name, what)
}

func notATable(name, what string) error {
	return fmt.Errorf("%s is %s; Logitlab opens CSV and other text tables, and .xlsx workbooks", name, what)
}

type countingReader struct {
	io.Reader
	count int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.count += int64(n)
	return n, err
}
