// Package report writes a study as a Word file for a paper, or as one self-contained HTML page.
package report

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"logitlab/app/sections"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/plotting"
)

// Report is what is written, in either form.
type Report struct {
	Title, Program string
	Contents       []sections.Content
}

// Writer writes the report of a study. One that was opened without its table has fewer plots.
type Writer func(ctx context.Context, out io.Writer, program string, s *study.Study, settings store.Settings) error

// WriterFor returns the writer that a file's name asks for: Word's for .docx, and otherwise HTML's.
func WriterFor(path string) Writer {
	if strings.EqualFold(filepath.Ext(path), ".docx") {
		return writePaper
	}
	return Write
}

// Write is the Writer of the HTML page.
func Write(ctx context.Context, out io.Writer, program string, s *study.Study, settings store.Settings) error {
	source, err := sections.Gather(ctx, sections.Report, program, s, settings)
	if err != nil {
		return err
	}
	return reportOf(source).WriteHTML(ctx, out)
}

func writePaper(ctx context.Context, out io.Writer, program string, s *study.Study, settings store.Settings) error {
	source, err := sections.Gather(ctx, sections.Paper, program, s, settings)
	if err != nil {
		return err
	}
	return reportOf(source).WriteWord(ctx, out)
}

func reportOf(source sections.Source) Report {
	report := Report{Title: source.Heading(), Program: source.Program}
	for _, section := range sections.For(source.Medium) {
		if content := section.Fill(source); !content.IsEmpty() {
			report.Contents = append(report.Contents, content)
		}
	}
	return report
}

// hasRows reports a plot of named rows, whose names need the page's whole width.
func hasRows(plot sections.Plot) bool { return plotting.HeightOf(plot.Figure) > 0 }

// describe says what a plot shows, for someone who cannot see it.
func describe(plot sections.Plot) string {
	text := fullStop(plot.Title)
	titles := plotting.TitlesOf(plot.Figure)
	if titles.X != "" {
		text += " Horizontal axis: " + fullStop(titles.X)
	}
	if titles.Y != "" {
		text += " Vertical axis: " + fullStop(titles.Y)
	}
	return text
}

func fullStop(text string) string {
	if text == "" || strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}
