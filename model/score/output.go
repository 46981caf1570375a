package score

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sort"
	"strings"

	"github.com/xuri/excelize/v2"

	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/table"
)

func (j *Job) newWriter(out io.Writer) *sheet.Writer {
	return sheet.NewWriter(out, rune(j.reader.Layout.Separator.Byte()))
}

// csvSink encodes its batch side by side with the others, and only copies it out in turn.
type csvSink struct {
	out     io.Writer
	text    bytes.Buffer
	encoder *sheet.Writer
}

func (s *csvSink) Add(cells []string) { _ = s.encoder.Write(cells) } // a buffer cannot fail

func (s *csvSink) Flush() error {
	s.encoder.Flush()
	_, err := s.text.WriteTo(s.out)
	return err
}

func (j *Job) newCSVSink(out io.Writer) Sink {
	s := &csvSink{out: out}
	s.encoder = j.newWriter(&s.text)
	return s
}

// WriteCSV streams the scored rows as UTF-8, with the input's separator and decimal mark.
func (j *Job) WriteCSV(ctx context.Context, out io.Writer, progress table.Progress) (Outcome, error) {
	header := j.newCSVSink(out)
	header.Add(j.Header)
	if err := header.Flush(); err != nil {
		return Outcome{}, err
	}
	return j.Run(ctx, progress, func() Sink { return j.newCSVSink(out) })
}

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
}

type pageSink struct {
	result *Result
	text   []byte
	ends   []uint32
}

func (s *pageSink) Add(cells []string) {
	for _, cell := range cells {
		s.text = append(s.text, cell...)
		s.ends = append(s.ends, uint32(len(s.text)))
	}
}

func (s *pageSink) Flush() error {
	r := s.result
	if len(s.ends) > 0 {
		r.pages = append(r.pages, page{firstRow: r.Rows, text: string(s.text), ends: append([]uint32{0}, s.ends...)})
	}
	r.Rows += len(s.ends) / len(r.Header)
	s.text, s.ends = s.text[:0], s.ends[:0]
	if r.Rows*len(r.Header) > table.MaxCells {
		return fmt.Errorf("the scored file has more than %s, too many to show; the predict command can stream it", phrase.Counted(table.MaxCells, "cell"))
	}
	return nil
}

// Collect scores every row into memory.
func (j *Job) Collect(ctx context.Context, progress table.Progress) (*Result, error) {
	r := &Result{Job: j}
	outcome, err := j.Run(ctx, progress, func() Sink { return &pageSink{result: r} })
	r.Outcome = outcome
	return r, err
}

// Source is the file that was scored.
func (j *Job) Source() *table.Source { return j.reader.Source }

// Options is how the file was read.
func (j *Job) Options() table.Options { return j.reader.Options }

// Cell returns a cell's text.
func (r *Result) Cell(row, column int) string {
	p := &r.pages[sort.Search(len(r.pages), func(i int) bool { return r.pages[i].firstRow > row })-1]
	at := (row-p.firstRow)*len(r.Header) + column
	return p.text[p.ends[at]:p.ends[at+1]]
}

// Added is the position of the first added column.
func (j *Job) Added() int { return len(j.kept) }

func (r *Result) eachRow(ctx context.Context, progress table.Progress, use func(cells []string) error) error {
	cells := make([]string, len(r.Header))
	for _, p := range r.pages {
		for at := range len(p.ends) - 1 {
			if cells[at%len(cells)] = p.text[p.ends[at]:p.ends[at+1]]; (at+1)%len(cells) == 0 {
				if err := errors.Join(use(cells), ctx.Err()); err != nil {
					return err
				}
			}
		}
		progress.Part(0, 1)(float64(p.firstRow) / float64(r.Rows))
	}
	return nil
}

// SaveCSV writes the result as Job.WriteCSV does.
func (r *Result) SaveCSV(ctx context.Context, out io.Writer, progress table.Progress) error {
	w := r.newWriter(out)
	err := errors.Join(w.Write(r.Header), r.eachRow(ctx, progress, w.Write))
	w.Flush()
	return errors.Join(err, w.Error())
}

// SaveWorkbook writes the result as an Excel workbook. Plain numbers become numbers; all else stays text, never a formula.
func (r *Result) SaveWorkbook(ctx context.Context, out io.Writer, progress table.Progress) (err error) {
	if r.Rows >= excelize.TotalRows || len(r.Header) > excelize.MaxColumns {
		return fmt.Errorf("a workbook holds at most %s and %s; save as CSV instead", phrase.Counted(excelize.TotalRows-1, "row"), phrase.Counted(excelize.MaxColumns, "column"))
	}
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	stream, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return err
	}
	line, values := 0, make([]any, len(r.Header))
	write := func(cells []string) error {
		for i, cell := range cells {
			if value, plain := table.PlainNumber(cell, r.reader.Decimal()); plain && line > 0 {
				values[i] = value
			} else if values[i] = cell; cell == "" {
				values[i] = nil
			} else if len([]rune(cell)) > excelize.TotalCellChars {
				return fmt.Errorf("a cell in row %d is too long for a workbook; save as CSV instead", line)
			}
		}
		line++
		return stream.SetRow(fmt.Sprint("A", line), values)
	}
	if err := errors.Join(write(r.Header), r.eachRow(ctx, progress, write), stream.Flush()); err != nil {
		return err
	}
	return book.Write(out)
}

// Save writes the result in the format that a file's name asks for.
func (r *Result) Save(ctx context.Context, out io.Writer, name string, progress table.Progress) error {
	if IsWorkbook(name) {
		return r.SaveWorkbook(ctx, out, progress)
	}
	return r.SaveCSV(ctx, out, progress)
}

// IsWorkbook reports a file name that asks for an Excel workbook.
func IsWorkbook(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".xlsx") }

// Describe says how many rows were scored.
func (o Outcome) Describe() string {
	text := phrase.Counted(o.Rows-o.Unscored, "row") + " scored"
	if o.Unscored > 0 {
		text += "; " + phrase.Count(o.Unscored) + " could not be, each with its reason in the note column"
	}
	if o.Skipped != "" {
		text += "; " + o.Skipped
	}
	return text
}

// Verdict says how the model did on a file that has the target, and is empty otherwise.
func (o Outcome) Verdict(cutoff float64) string {
	s := o.Assessment.Summary(cutoff)
	if s == nil {
		return ""
	}
	return fmt.Sprintf("Against the true %s in %s: %s right (guessing gets %s), AUC %s, log-loss %s.", o.Assessment.Target,
		phrase.Counted(o.Assessment.ByClass[0].Total(), "row"), s.Accuracy.Percent(), s.Baseline.Percent(), s.AUC.Fixed(3), s.LogLoss.Fixed(4))
}
