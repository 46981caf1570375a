package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"logitlab/model/phrase"
)

// Layout is the way that a file was read.
type Layout struct {
	Encoding  string
	Separator Separator
	// Sheet is the one read among a workbook's Sheets.
	Sheet  string
	Sheets []string
	// Wrapped tells that each line stood whole in one cell.
	Wrapped bool
	// HeaderLine is the line of the names, or NoHeader.
	HeaderLine int
	// Names has a name for every position in a row, including unnamed, empty columns.
	Names []string
	// Header is the row of names as it was typed, lined up with Names.
	Header []string
	// FirstLine is where the rows of data start.
	FirstLine int

	named []bool
	// endLine, if set, is where the rows of data end.
	endLine  int
	headings []record
	declared bool
	profile  profile
	keepRows bool
}

var errEmpty = errors.New("the file is empty")

func layoutOf(start head, options Options) (Layout, error) {
	if len(start.records) == 0 {
		return Layout{}, firstError(start.err, errEmpty)
	}
	if slices.ContainsFunc(start.records[0].cells, func(cell string) bool { return strings.Count(cell, "\x00") > len(cell)/4 && len(cell) > 2 }) {
		return Layout{}, errors.New("the file is not text, or is UTF-16 without its mark, in which case choose that encoding")
	}
	width, _ := start.width()
	if err := checkShape(1, width); err != nil {
		return Layout{}, err
	}
	found, err := findHeading(start.records, profileOf(start.records, width), options.HeaderLine)
	if err != nil {
		return Layout{}, err
	}
	layout := Layout{Separator: start.separator, HeaderLine: NoHeader, declared: start.declared, keepRows: options.KeepRows}
	data := start.records[found.data:]
	if len(data) == 0 {
		return layout, firstError(start.err, fmt.Errorf("the file has a header on line %d but no rows below it", start.records[found.names].line))
	}
	layout.FirstLine = data[0].line
	if found.names >= 0 {
		header := start.records[found.names]
		layout.HeaderLine, layout.headings = header.line, start.records[found.top:found.data]
		if err := checkWidth(header, data, width, start.separator); err != nil {
			return layout, err
		}
		width = max(width, len(header.cells))
	}
	if err := checkShape(1, width); err != nil {
		return layout, err
	}
	layout.Names, layout.named = columnNames(start.records, found, width)
	layout.Header = slices.Clone(layout.Names)
	if found.names >= 0 && found.data == found.top+1 && len(layout.headings[0].cells) == width {
		layout.Header = layout.headings[0].cells
	}
	layout.profile = profileOf(data, width)
	return layout, nil
}

// checkWidth refuses rows that outrun the header unevenly, as when decimal commas are also the separator.
func checkWidth(header record, data []record, width int, separator Separator) error {
	named := len(header.cells)
	long := slices.DeleteFunc(slices.Clone(data), func(r record) bool { return countFilled(r.cells[min(len(r.cells), named):]) == 0 })
	even := !slices.ContainsFunc(long, func(r record) bool { return len(r.cells) != width })
	if width <= named || len(long) == 0 || even && width == named+1 && (len(long) == len(data) || hasRowNames(data, width) && 10*len(long) > 9*len(data)) {
		return nil
	}
	return fmt.Errorf("line %d has %s but the header on line %d has %s; a cell that holds a %s needs quotation marks around it",
		long[0].line, phrase.Counted(len(long[0].cells), "cell"), header.line, phrase.Counted(named, "name"), separator)
}

func firstError(errs ...error) error {
	return errs[slices.IndexFunc(errs, func(err error) bool { return err != nil })]
}
