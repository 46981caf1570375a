package read

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"logitlab/model/format"
	"logitlab/model/kernel"
	"logitlab/model/layout"
	"logitlab/model/phrase"
)

// Worker takes the rows of a file, a batch at a time, on one goroutine.
type Worker interface {
	// Add takes a row with at least one cell for each column. A row with more is
	// overlong. Its slices are used again; the strings in them may be kept.
	Add(row format.Row)
	// Flush ends a batch. Batches are flushed one at a time, in the file's order.
	Flush() error
}

// scanner is one pass over a file's rows on all cores.
type scanner struct {
	origin *Origin
	// passesOverlong hands on the rows with too many cells, instead of skipping them.
	passesOverlong bool

	reading  sync.Mutex
	source   format.Rows
	lastTurn chan struct{}
	progress Progress

	// The rest is written in turn, by the batch being flushed.
	rows    int
	skipped []Skip
	// footerLine is where the footer starts if no ordinary row follows, and lastLine is the last row's line.
	footerLine, lastLine int
	// namesakeLine is the line of the last row that may be a summary or a person.
	namesakeLine int
}

// batchNotes is what a batch adds to the scanner's account.
type batchNotes struct {
	rows, lastLine int
	skipped        []Skip
	hasOrdinary    bool
	footerLine     int
	namesakeLine   int
	afterBlank     bool
}

// cellsPerWorker spares a small file the setting up of several.
const cellsPerWorker = 5000

func (r *reader) scan(
	ctx context.Context, passesOverlong bool, progress Progress, newWorker func() Worker,
) (*scanner, error) {
	source, err := r.file.Rows()
	if err != nil {
		return nil, err
	}
	s := &scanner{origin: &r.Origin, passesOverlong: passesOverlong, source: source, progress: progress}
	s.lastTurn = make(chan struct{})
	close(s.lastTurn)
	group, ctx := errgroup.WithContext(ctx)
	// One more worker than cores keeps them all busy while a batch waits for its turn.
	for range min(kernel.Workers(math.MaxInt)+1, 1+r.Facts.MostRows*len(r.columns)/cellsPerWorker) {
		worker := newWorker()
		group.Go(func() error { return s.work(ctx, worker) })
	}
	err = errors.Join(group.Wait(), source.Close())
	// A change explains any other fault.
	return s, cmp.Or(r.checkUnchanged(), err)
}

func (s *scanner) work(ctx context.Context, worker Worker) (err error) {
	defer kernel.Recover(&err)
	var buffer []byte
	for ctx.Err() == nil {
		batch, turn, err := s.take(&buffer)
		if errors.Is(err, io.EOF) {
			return nil
		}
		var notes batchNotes
		if err == nil {
			err = batch(func(row format.Row) { s.sort(row, &notes, worker) })
		}
		// Errors wait their turn too, so that the first one in the file is the one reported.
		select {
		case <-turn.begins:
		case <-ctx.Done():
			return ctx.Err()
		}
		if err == nil {
			err = worker.Flush()
		}
		if err != nil {
			return err
		}
		s.account(notes)
		close(turn.ends)
	}
	return ctx.Err()
}

// turn keeps batches in the file's order: each begins when the one before ends.
type turn struct{ begins, ends chan struct{} }

func (s *scanner) take(buffer *[]byte) (format.Batch, turn, error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	batch, err := s.source.Next(buffer)
	if errors.Is(err, io.EOF) {
		return nil, turn{}, err
	}
	s.progress(s.source.Share())
	own := turn{begins: s.lastTurn, ends: make(chan struct{})}
	s.lastTurn = own.ends
	return batch, own, err
}

// sort hands a row to the worker, or notes why it is skipped.
func (s *scanner) sort(row format.Row, notes *batchNotes, worker Worker) {
	if row.EmptyBefore > 0 {
		notes.skip(Skip{Line: row.Line - row.EmptyBefore, Lines: row.EmptyBefore, Reason: layout.Blank})
		notes.afterBlank = true
	}
	verdict := s.origin.Layout.Judge(row, notes.afterBlank)
	notes.afterBlank = verdict.Reason == layout.Blank
	width := len(s.origin.Layout.Columns)
	if verdict.Reason == layout.Overlong && s.passesOverlong {
		verdict = layout.Verdict{Standing: layout.Ordinary}
		width = len(row.Texts)
	}
	notes.watchForFooter(verdict, row.Line)
	switch verdict.Standing {
	case layout.Header:
	case layout.Skipped:
		notes.skip(Skip{Line: row.Line, Lines: 1, Reason: verdict.Reason, Text: s.excerpt(row)})
	default:
		notes.rows++
		notes.lastLine = row.Line
		worker.Add(resized(row, width))
	}
}

func (s *scanner) excerpt(row format.Row) string {
	if row.FirstFilled() < 0 {
		return ""
	}
	separator := string(s.origin.Facts.Separator.Byte())
	return phrase.Line(strings.Trim(strings.Join(row.Texts, separator), separator), 200)
}

func resized(row format.Row, width int) format.Row {
	if lacking := width - len(row.Texts); lacking > 0 {
		row.Texts = append(slices.Clip(row.Texts), make([]string, lacking)...)
		if row.Values != nil {
			row.Values = append(slices.Clip(row.Values), make([]format.Value, lacking)...)
		}
	}
	row.Texts = row.Texts[:width]
	if row.Values != nil {
		row.Values = row.Values[:width]
	}
	return row
}

func (n *batchNotes) watchForFooter(verdict layout.Verdict, line int) {
	isRemark := verdict.Reason == layout.Total || verdict.Reason == layout.Note
	mayStartFooter := isRemark || verdict.Standing == layout.Footing || verdict.Standing == layout.Namesake
	if verdict.Standing == layout.Namesake {
		n.namesakeLine = line
	}
	if verdict.Standing == layout.Ordinary {
		n.hasOrdinary = true
		n.footerLine = 0
	} else if mayStartFooter && n.footerLine == 0 {
		n.footerLine = line
	}
}

func (n *batchNotes) skip(skip Skip) {
	skip.Row = n.rows
	n.skipped = appendSkip(n.skipped, skip)
}

func (s *scanner) account(notes batchNotes) {
	for _, skip := range notes.skipped {
		skip.Row += s.rows
		s.skipped = appendSkip(s.skipped, skip)
	}
	s.rows += notes.rows
	s.namesakeLine = max(s.namesakeLine, notes.namesakeLine)
	s.lastLine = max(s.lastLine, notes.lastLine)
	if notes.hasOrdinary || s.footerLine == 0 {
		s.footerLine = notes.footerLine
	}
}

// appendSkip joins a run of blank lines into one entry.
func appendSkip(skipped []Skip, skip Skip) []Skip {
	if n := len(skipped); n > 0 && skip.Reason == layout.Blank {
		if last := &skipped[n-1]; last.Reason == layout.Blank && last.Line+last.Lines == skip.Line {
			last.Lines += skip.Lines
			return skipped
		}
	}
	return append(skipped, skip)
}
