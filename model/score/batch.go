package score

import (
	"context"
	"math"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// tally is added to by one batch at a time.
type tally struct {
	rows, unscored int
	scored         assess.Scored
}

// maxCompared bounds the memory that assessing a file takes. Rows past it are scored but not assessed.
const maxCompared = 5_000_000

// batch gathers rows on one goroutine, and scores them a few blocks at a time.
type batch struct {
	*Job
	ctx   context.Context
	sink  Sink
	total *tally
	own   tally
	err   error

	readers []*table.CellReader
	levels  []func(string) int
	frame   design.Frame
	// rows holds the waiting rows' cells end to end, and notes why each cannot be scored.
	rows  []string
	notes []string
}

const rowsAtOnce = 512

func (j *Job) newBatch(ctx context.Context, sink Sink, total *tally) *batch {
	b := &batch{Job: j, ctx: ctx, sink: sink, total: total, frame: j.Model.FrameOf(rowsAtOnce, func(_, _ int) float64 { return 0 })}
	b.own.scored.Predictions = j.Model.NewPredictions(0)
	for i, at := range j.inputs {
		b.readers, b.levels = append(b.readers, j.reader.CellReader(at)), append(b.levels, j.Model.Inputs[i].LevelFinder())
	}
	return b
}

func (b *batch) Add(cells []string) {
	width := len(b.reader.Layout.Names)
	var faults []string
	if len(cells) > width {
		faults = []string{"the row has more cells than the table has columns"}
		last := b.kept[len(b.kept)-1]
		cells[last] = strings.Join(cells[last:], string(b.reader.Layout.Separator.Byte()))
	} else {
		for i, at := range b.inputs {
			if fault := b.read(i, len(b.notes), cells[at]); fault != "" {
				faults = append(faults, fault)
			}
		}
	}
	b.rows, b.notes = append(b.rows, cells[:width]...), append(b.notes, strings.Join(faults, "; "))
	if len(b.notes) == rowsAtOnce {
		b.score()
	}
}

// read stores a cell in the frame, or returns why it cannot be scored.
func (b *batch) read(at, row int, cell string) (fault string) {
	input := &b.Model.Inputs[at]
	if !input.IsCategory() {
		value, readable := b.readers[at].Value(cell, input.Kind)
		switch b.frame[at].Numbers[row] = value; {
		case !readable:
			return input.Name + " is " + phrase.Quoted(table.Clean(cell)) + ", which is not a " + string(input.Kind)
		case math.IsNaN(value) && input.Fill == nil:
			return input.Name + " is missing"
		}
		return ""
	}
	level := b.levels[at](cell)
	switch {
	case level >= 0:
	case !b.readers[at].IsMissing(cell):
		fault = input.Name + " is " + phrase.Quoted(table.Clean(cell)) + ", a level that the model has not seen"
	case input.MissingLevel:
		level = len(input.Levels) - 1
	default:
		fault = input.Name + " is missing"
	}
	b.frame[at].Codes[row] = int32(max(0, level))
	return fault
}

func (b *batch) score() {
	p, err := b.Model.Predict(b.ctx, b.frame, design.Rows{To: len(b.notes)}, model.WantVariances)
	width, out := len(b.reader.Layout.Names), make([]string, 0, len(b.Header))
	for row, note := range b.notes {
		if b.err = err; err != nil {
			break
		}
		cells := b.rows[row*width:][:width]
		out = out[:0]
		for _, at := range b.kept {
			out = append(out, cells[at])
		}
		if note == "" && math.IsNaN(p.Probability(row, 1)) {
			note = "a value is too large to compute with"
		}
		if b.own.rows++; note == "" {
			out = append(b.appendProbabilities(out, p, row), b.Model.Classes[p.Class(row, b.Cutoff)])
			b.compare(cells, p, row)
		} else {
			b.own.unscored++
		}
		for len(out) < len(b.Header)-1 {
			out = append(out, "")
		}
		b.sink.Add(append(out, note))
	}
	b.rows, b.notes = b.rows[:0], b.notes[:0]
}

func (b *batch) appendProbabilities(out []string, p *model.Predictions, row int) []string {
	for _, column := range p.Probabilities {
		out = append(out, b.format(column[row]))
	}
	if low, high, ok := p.Interval(row); ok {
		return append(out, b.format(low), b.format(high))
	}
	if b.Model.Kind == model.Binary {
		return append(out, "", "")
	}
	return out
}

func (b *batch) format(probability float64) string {
	text := strconv.FormatFloat(probability, 'g', -1, 64)
	if b.reader.Decimal() == table.DecimalComma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

func (b *batch) compare(cells []string, p *model.Predictions, row int) {
	if b.target < 0 {
		return
	}
	if class := b.truth(cells[b.target]); class >= 0 {
		b.own.scored.Classes = append(b.own.scored.Classes, int32(class))
		for k, column := range p.Probabilities {
			b.own.scored.Probabilities[k] = append(b.own.scored.Probabilities[k], column[row])
		}
	}
}

func (b *batch) Flush() error {
	if b.score(); b.err != nil {
		return b.err
	}
	total, own := &b.total.scored, &b.own.scored
	b.total.rows, b.total.unscored = b.total.rows+b.own.rows, b.total.unscored+b.own.unscored
	room := min(len(own.Classes), maxCompared-len(total.Classes))
	total.Classes, own.Classes = append(total.Classes, own.Classes[:room]...), own.Classes[:0]
	for k, column := range own.Probabilities {
		total.Probabilities[k], own.Probabilities[k] = append(total.Probabilities[k], column[:room]...), column[:0]
	}
	b.own.rows, b.own.unscored = 0, 0
	return b.sink.Flush()
}
