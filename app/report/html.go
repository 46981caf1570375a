package report

import (
	"bytes"
	"context"
	_ "embed" // for the page
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"unicode/utf8"

	"logitlab/app/sections"
	"logitlab/model/sheet"
	"logitlab/plotting"
)

//go:embed report.html
var layout string

// The widths at which plots are drawn, in millimetres. The style sheet prints them at the same.
const (
	halfPageWidth  = 85
	wholePageWidth = 170
)

// page is what the layout shows.
type page struct {
	Title, Program string
	Sections       []drawnSection
}

type drawnSection struct {
	sections.Content
	Tables   []styledTable
	Pictures []picture
}

type styledTable struct {
	*sheet.Table
	Headings []sheet.Cell
	// OnPhones names the style that keeps its figures in view on a phone, if it needs one.
	OnPhones string
}

func styleTable(table *sheet.Table) styledTable {
	const mostStacked, mostLettersBesideNames = 7, 24
	styled := styledTable{Table: table}
	letters := 0
	for column, name := range table.Header {
		styled.Headings = append(styled.Headings, sheet.Cell{Shown: name, Numeric: table.IsNumeric(column)})
		if column > 0 {
			letters += longestIn(table, column) + 2
		}
	}
	if len(table.Header) > mostStacked {
		styled.OnPhones = "listed"
	} else if len(table.Header) > 2 && letters > mostLettersBesideNames {
		styled.OnPhones = "stacked"
	}
	return styled
}

// longestIn counts the letters of a column's longest cell, or of the longest word of its heading.
func longestIn(table *sheet.Table, column int) (letters int) {
	for word := range strings.FieldsSeq(table.Header[column]) {
		letters = max(letters, utf8.RuneCountInString(word))
	}
	for _, row := range table.Rows {
		letters = max(letters, utf8.RuneCountInString(row[column].Shown))
	}
	return letters
}

// cellParts is what the layout shows of a cell. A line may break before the bracket, but not within it.
type cellParts struct{ Lead, Bracket string }

func partsOf(cell sheet.Cell) (parts cellParts) {
	parts.Lead, parts.Bracket = cell.Parts()
	return parts
}

// picture holds SVGs as images, where nothing in them can run.
type picture struct {
	Caption, Description string
	// Narrow fits a phone, and half a printed page. Wide, if there is one, is for anything larger than a phone.
	Narrow, Wide template.URL
}

// WriteHTML writes one page that needs no other file.
func (r Report) WriteHTML(ctx context.Context, out io.Writer) error {
	parsed, err := template.New("").Funcs(template.FuncMap{"partsOf": partsOf}).Parse(layout)
	if err != nil {
		return err
	}
	shown := page{Title: r.Title, Program: r.Program}
	for _, content := range r.Contents {
		section := drawnSection{Content: content}
		for _, table := range content.Tables {
			section.Tables = append(section.Tables, styleTable(table))
		}
		for _, plot := range content.Plots {
			drawn, err := drawPicture(ctx, plot)
			if err != nil {
				return err
			}
			section.Pictures = append(section.Pictures, drawn)
		}
		shown.Sections = append(shown.Sections, section)
	}
	return parsed.Execute(out, shown)
}

func drawPicture(ctx context.Context, plot sections.Plot) (drawn picture, err error) {
	if ctx.Err() != nil {
		return drawn, ctx.Err()
	}
	drawn = picture{Caption: plot.Title, Description: describe(plot)}
	narrow := plotting.PaperFor(plot.Figure, halfPageWidth)
	if hasRows(plot) {
		narrow.Height *= 1.5 // so that a row's name can take two lines
		drawn.Wide, err = svgSource(plotting.PaperFor(plot.Figure, wholePageWidth), plot.Figure)
		if err != nil {
			return drawn, err
		}
	}
	drawn.Narrow, err = svgSource(narrow, plot.Figure)
	return drawn, err
}

func svgSource(paper plotting.Paper, figure plotting.Figure) (template.URL, error) {
	var svg bytes.Buffer
	err := paper.Page().WriteSVG(&svg, figure)
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())), err
}
