// Package read is the column builder. It takes the typed cells of any format, settles how each column
// is to be read, and gives either a table or a stream of rows, with a note of each guess on the way.
package read

import (
	"context"
	"fmt"
	"os"

	"logitlab/model/format"
	"logitlab/model/kernel"
	"logitlab/model/layout"
	"logitlab/model/phrase"
)

// Progress is told the share of a job that is done, from any goroutine.
type Progress = format.Progress

// Origin tells where a table came from and how it was read.
type Origin struct {
	Source *format.Source
	// Format names the kind of file.
	Format string
	// Options holds what the user chose, and Facts and Layout what was then found.
	Options Options
	Facts   format.Facts
	Layout  *layout.Layout
	Skipped []Skip
}

// Skip is a run of lines that did not become rows.
type Skip struct {
	Line, Lines int
	Reason      layout.Reason
	Text        string
	// Row is the index of the next row that was kept.
	Row int
}

// reader reads one source's rows, as often as needed.
type reader struct {
	Origin
	file    format.File
	columns []*column
	// stamp is the file's size and time before any of it was read.
	stamp os.FileInfo
	// opening is the share of the progress that opening took.
	opening float64
}

// request is what a file is read for.
type request struct {
	options Options
	trained []Trained
	scoring bool
}

// open looks at a source, and works out its layout and a first guess at each column.
func open(ctx context.Context, source *format.Source, asked request, progress Progress) (r *reader, err error) {
	defer kernel.Recover(&err)
	if err := asked.options.Validate(); err != nil {
		return nil, err
	}
	r = &reader{Origin: Origin{Source: source, Options: asked.options}}
	r.stamp, _ = os.Stat(source.Path) // there is none for a table in memory, and opening reports any other cause
	kind, err := formatOf(source)
	if err != nil {
		return nil, err
	}
	r.Format = kind.Name
	r.opening = 0.05
	if kind.ReadsOnOpening {
		r.opening = 0.7
	}
	r.file, err = openFile(ctx, kind, source, asked.options, progress.Part(0, r.opening))
	if err != nil {
		return nil, err
	}
	r.Facts = r.file.Facts()
	r.Layout, err = layout.Of(r.Facts, layout.Choices{
		HeaderLine: asked.options.HeaderLine,
		KeepRows:   asked.options.KeepRows,
		Scoring:    asked.scoring,
		Known:      knownNames(asked.trained),
	})
	if err != nil {
		return nil, err
	}
	r.planColumns(asked.trained)
	r.guessFromHead()
	r.Facts.Head = nil
	return r, nil
}

// checkUnchanged refuses a file that has been written to since it was opened.
func (r *reader) checkUnchanged() error {
	if r.stamp == nil {
		return nil
	}
	now, err := os.Stat(r.Source.Path)
	if err != nil || !os.SameFile(now, r.stamp) {
		return r.changedError()
	}
	if now.Size() != r.stamp.Size() || !now.ModTime().Equal(r.stamp.ModTime()) {
		return r.changedError()
	}
	return nil
}

func (r *reader) changedError() error {
	return fmt.Errorf("%s changed while it was being read; try again once it has been saved", r.Source.Name)
}

// A pass is repeated if it finds a footer or overturns a guess. Each can happen only so often.
const maxPasses = 6

// gather passes over the rows until each column's plan has held for a whole pass.
func (r *reader) gather(ctx context.Context, keepCells bool, progress Progress) (*gathering, error) {
	from := r.opening
	for pass := 1; ; pass++ {
		to := from + 0.9*(1-from)
		g := r.newGathering(r.Facts.MostRows, keepCells)
		s, err := r.scan(ctx, !keepCells, progress.Part(from, to), g.newWorker)
		if err != nil {
			return nil, err
		}
		from = to
		r.Skipped = s.skipped
		if err := r.checkRows(s); err != nil {
			return nil, err
		}
		if pass < maxPasses/2 && r.findFooter(s, g) {
			continue
		}
		if again := r.settle(g); !again || pass == maxPasses {
			return g, nil
		}
	}
}

// findFooter reports whether rows at the end have turned out not to be data.
func (r *reader) findFooter(s *scanner, g *gathering) bool {
	isLoneNamesake := s.footerLine == s.lastLine && s.footerLine == s.namesakeLine
	if s.footerLine > r.Layout.FirstLine && s.footerLine <= s.lastLine && !isLoneNamesake {
		return r.Layout.EndAt(s.footerLine)
	}
	return !r.Layout.IsDeclared() && g.endsInSums() && r.Layout.EndAt(s.lastLine)
}

// checkRows refuses a file without rows, or in which rows with too many cells are more than a slip.
func (r *reader) checkRows(s *scanner) error {
	if s.rows == 0 && len(s.skipped) == 0 {
		return fmt.Errorf("%s has no rows of data", r.Source.Name)
	}
	if s.rows == 0 {
		return fmt.Errorf("the file has no rows of data: %s", r.SkippedSummary())
	}
	var long []Skip
	for _, skip := range s.skipped {
		if skip.Reason == layout.Overlong {
			long = append(long, skip)
		}
	}
	if len(long) <= max(1, s.rows/20) {
		return nil
	}
	return fmt.Errorf("%s, the first on line %d, have more cells than the table's %s; %s",
		phrase.Counted(len(long), "row"), long[0].Line, phrase.Counted(len(r.columns), "column"),
		layout.QuotingAdvice(r.Facts.Separator))
}
