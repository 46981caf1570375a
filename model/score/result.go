package score

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"

	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/read"
)

// Result is a scored file held in memory, for showing and saving.
type Result struct {
	*Job
	Outcome
	pages []page
}

// page is a batch of rows as one string, which takes far less memory than a string for each cell.
type page struct {
	firstRow int
	text     string
	ends     []uint32
	// types is for the file's own cells.
	types []format.Type
}

type pageSink struct {
	result *Result
	text   []byte
	ends   []uint32
	types  []format.Type
}

func (s *pageSink) add(texts []string, types []format.Type) {
	for _, text := range texts {
		s.text = append(s.text, text...)
		s.ends = append(s.ends, uint32(len(s.text)))
	}
	s.types = append(s.types, types...)
}

func (s *pageSink) flush() error {
	r := s.result
	if len(s.ends) > 0 {
		ends := append([]uint32{0}, s.ends...)
		filled := page{firstRow: r.Rows, text: string(s.text), ends: ends, types: slices.Clone(s.types)}
		r.pages = append(r.pages, filled)
	}
	r.Rows += len(s.ends) / len(r.Header)
	s.text = s.text[:0]
	s.ends = s.ends[:0]
	s.types = s.types[:0]
	if r.Rows*len(r.Header) > format.MaxCells {
		return fmt.Errorf("the scored file has more than %s, too many to show; the predict command can stream it",
			phrase.Counted(format.MaxCells, "cell"))
	}
	return nil
}

// Collect scores every row into memory.
func (j *Job) Collect(ctx context.Context, progress read.Progress) (*Result, error) {
	r := &Result{Job: j}
	outcome, err := j.run(ctx, progress, func() sink { return &pageSink{result: r} })
	r.Outcome = outcome
	return r, err
}

// Cell returns a cell's text.
func (r *Result) Cell(row, column int) string {
	p := &r.pages[sort.Search(len(r.pages), func(i int) bool { return r.pages[i].firstRow > row })-1]
	return p.cell((row-p.firstRow)*len(r.Header) + column)
}

func (p *page) cell(at int) string { return p.text[p.ends[at]:p.ends[at+1]] }

func (r *Result) eachRow(ctx context.Context, progress read.Progress, use func([]string, []format.Type) error) error {
	texts := make([]string, len(r.Header))
	for _, p := range r.pages {
		for row := range (len(p.ends) - 1) / len(texts) {
			for column := range texts {
				texts[column] = p.cell(row*len(texts) + column)
			}
			if err := use(texts, p.types[row*r.Added():][:r.Added()]); err != nil {
				return err
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		progress.Part(0, 1)(float64(p.firstRow) / float64(r.Rows))
	}
	return nil
}

// Save writes the result in the format that a file's name asks for.
func (r *Result) Save(ctx context.Context, out io.Writer, name string, progress read.Progress) error {
	if IsWorkbook(name) {
		return r.SaveWorkbook(ctx, out, progress)
	}
	return r.SaveCSV(ctx, out, progress)
}

// IsWorkbook reports a file name that asks for an Excel workbook.
func IsWorkbook(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".xlsx") }
