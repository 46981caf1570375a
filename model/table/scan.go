package table

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

// Worker takes the rows of a file, a batch at a time, on one goroutine.
type Worker interface {
	// Add takes a row with at least one cell for each name. A row with more is
	// overlong. The slice is used again; the strings in it may be kept.
	Add(cells []string)
	// Flush ends a batch. Batches are flushed one at a time, in the file's order.
	Flush() error
}

// chunkBytes is small enough for a batch to stay in the processor's cache.
const chunkBytes = 256 << 10

// scanner is one pass over a file's rows on all cores.
type scanner struct {
	layout *Layout
	// overlong passes the rows with too many cells on, instead of skipping them.
	overlong bool

	reading  sync.Mutex
	chunks   chunker
	lastTurn chan struct{}
	progress func()

	// The rest is written in turn, by the batch being flushed.
	rows    int
	skipped []Skip
	// footerLine is where the footer starts if no ordinary row follows, and lastLine is the last row's line.
	footerLine, lastLine int
}

// batchNotes is what a batch adds to the scanner's account.
type batchNotes struct {
	rows, lastLine int
	skipped        []Skip
	hasOrdinary    bool
	footerLine     int
	afterBlank     bool
}

func (r *Reader) scan(ctx context.Context, overlong bool, progress Progress, newWorker func() Worker) (s *scanner, err error) {
	in, err := r.text.open()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	s = &scanner{layout: &r.Layout, overlong: overlong, lastTurn: make(chan struct{}), progress: func() { progress(in.share()) }}
	s.chunks = chunker{in: decoded(in, r.decoding), separator: r.Layout.Separator.Byte(), size: max(chunkBytes, 512*len(r.Layout.Names))}
	close(s.lastTurn)
	group, ctx := errgroup.WithContext(ctx)
	// One more worker than cores keeps them all busy while a batch waits for its turn.
	for range min(kernel.Workers(math.MaxInt)+1, 1+int(in.size>>15)) {
		worker := newWorker()
		group.Go(func() error { return s.work(ctx, worker) })
	}
	return s, group.Wait()
}

func (s *scanner) work(ctx context.Context, worker Worker) (err error) {
	defer kernel.Recover(&err)
	var buffer []byte
	for ctx.Err() == nil {
		part, turn, done, err := s.take(&buffer)
		if errors.Is(err, io.EOF) {
			return nil
		}
		var notes batchNotes
		if err == nil {
			err = eachRecord(part, s.layout.Separator, func(r record) { s.sort(r, &notes, worker) })
		}
		// Errors wait their turn too, so that the first one in the file is the one reported.
		select {
		case <-turn:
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
		close(done)
	}
	return ctx.Err()
}

func (s *scanner) take(buffer *[]byte) (part chunk, turn, done chan struct{}, err error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	if part, err = s.chunks.next(buffer); errors.Is(err, io.EOF) {
		return part, nil, nil, err
	}
	s.progress()
	turn, s.lastTurn = s.lastTurn, make(chan struct{})
	return part, turn, s.lastTurn, err
}

// sort hands a record to the worker, or notes why it is skipped.
func (s *scanner) sort(r record, notes *batchNotes, worker Worker) {
	if r.emptyBefore > 0 {
		notes.skipped = appendSkip(notes.skipped, Skip{Line: r.line - r.emptyBefore, Lines: r.emptyBefore, Reason: SkippedBlank, Row: notes.rows})
	}
	standing, reason := s.layout.classify(r, notes.afterBlank || r.emptyBefore > 0)
	notes.afterBlank = reason == SkippedBlank
	switch {
	case standing == ignored:
		return
	case standing == ordinary, reason == SkippedOverlong && s.overlong:
		notes.hasOrdinary, notes.footerLine = true, 0
	case notes.footerLine == 0 && (standing == footing || reason == SkippedTotal || reason == SkippedNote):
		notes.footerLine = r.line
	}
	if standing == skipped && (reason != SkippedOverlong || !s.overlong) {
		skip := Skip{Line: r.line, Lines: 1, Reason: reason, Row: notes.rows}
		if reason != SkippedBlank {
			separator := string(s.layout.Separator.Byte())
			skip.Text = phrase.Line(strings.Trim(strings.Join(r.cells, separator), separator), 200)
		}
		notes.skipped = appendSkip(notes.skipped, skip)
		return
	}
	width := len(s.layout.Names)
	for len(r.cells) < width {
		r.cells = append(r.cells, "")
	}
	if standing != skipped {
		r.cells = r.cells[:width]
	}
	notes.rows, notes.lastLine = notes.rows+1, r.line
	worker.Add(r.cells)
}

func (s *scanner) account(notes batchNotes) {
	for _, skip := range notes.skipped {
		skip.Row += s.rows
		s.skipped = appendSkip(s.skipped, skip)
	}
	s.rows, s.lastLine = s.rows+notes.rows, max(s.lastLine, notes.lastLine)
	if notes.hasOrdinary || s.footerLine == 0 {
		s.footerLine = notes.footerLine
	}
}

// appendSkip joins a run of blank lines into one entry.
func appendSkip(skipped []Skip, skip Skip) []Skip {
	if n := len(skipped); n > 0 && skip.Reason == SkippedBlank {
		if last := &skipped[n-1]; last.Reason == SkippedBlank && last.Line+last.Lines == skip.Line {
			last.Lines += skip.Lines
			return skipped
		}
	}
	return append(skipped, skip)
}
