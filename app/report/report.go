// Package report writes a study as one self-contained HTML page.
package report

import (
	"bytes"
	"cmp"
	"context"
	_ "embed" // for the page
	"encoding/base64"
	"html/template"
	"io"

	"logitlab/app/sections"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/plotting"
)

//go:embed report.html
var layout string

// page is what the layout shows.
type page struct {
	Title, Program string
	Sections       []drawnSection
}

type drawnSection struct {
	sections.Content
	Pictures []picture
}

type picture struct {
	Caption string
	// Source holds an SVG as an image, where nothing in it can run.
	Source template.URL
}

// Write writes the report of a study. One that was opened without its table has fewer plots.
func Write(ctx context.Context, out io.Writer, program string, s *study.Study, settings store.Settings) error {
	parsed, err := template.New("").Parse(layout)
	if err != nil {
		return err
	}
	source, err := sections.Gather(ctx, sections.Report, program, s, settings)
	if err != nil {
		return err
	}
	report := page{Title: s.Title(), Program: program}
	for _, section := range sections.For(sections.Report) {
		content := section.Fill(source)
		if content.IsEmpty() {
			continue
		}
		pictures, err := draw(content.Plots)
		if err != nil {
			return err
		}
		report.Sections = append(report.Sections, drawnSection{content, pictures})
	}
	return parsed.Execute(out, report)
}

func draw(plots []sections.Plot) ([]picture, error) {
	var pictures []picture
	for _, plot := range plots {
		paper := plotting.ForPaper(nil)
		paper.Height = cmp.Or(plot.Height, paper.Height)
		var svg bytes.Buffer
		if err := paper.WriteSVG(&svg, plot.Figure); err != nil {
			return nil, err
		}
		source := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())
		pictures = append(pictures, picture{Caption: plot.Title, Source: template.URL(source)})
	}
	return pictures, nil
}
