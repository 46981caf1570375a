package report

import (
	"bytes"
	"context"
	_ "embed" // for the page
	"encoding/base64"
	"html/template"
	"io"

	"logitlab/app/sections"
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
	Pictures []picture
}

// picture holds SVGs as images, where nothing in them can run.
type picture struct {
	Caption, Description string
	// Narrow fits a phone, and half a printed page. Wide, if there is one, is for anything larger than a phone.
	Narrow, Wide template.URL
}

// WriteHTML writes one page that needs no other file.
func (r Report) WriteHTML(ctx context.Context, out io.Writer) error {
	parsed, err := template.New("").Parse(layout)
	if err != nil {
		return err
	}
	shown := page{Title: r.Title, Program: r.Program}
	for _, content := range r.Contents {
		section := drawnSection{Content: content}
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
	narrow := paperOf(plot, halfPageWidth)
	if hasRows(plot) {
		narrow.Height *= 1.5 // so that a row's name can take two lines
		drawn.Wide, err = svgSource(paperOf(plot, wholePageWidth), plot.Figure)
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
