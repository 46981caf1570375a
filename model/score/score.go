// Package score runs a model over a file, a batch of rows at a time, and never drops a row.
package score

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/table"
)

// Job is a model matched to a file's columns.
type Job struct {
	Model  *model.Model
	Cutoff float64
	// Header names the file's columns as they were, and then the added ones.
	Header []string
	reader *table.Reader
	// kept and inputs are positions in the file's rows. So is target, or it is -1.
	kept, inputs []int
	target       int
	truth        func(cell string) int
}

// Outcome is the account of a finished job.
type Outcome struct {
	Rows, Unscored int
	// Assessment is how the model did, if the file has the target.
	Assessment *assess.Assessment
	// Skipped lists the lines that were not rows, such as titles and totals.
	Skipped string
}

// The share of the progress that the first reading takes.
const settling = 0.3

// Open reads a file once, to settle its layout and number format, and matches its columns to the model's inputs.
func Open(ctx context.Context, m *model.Model, cutoff float64, source *table.Source, options table.Options, progress table.Progress) (*Job, error) {
	reader, err := table.Open(ctx, source, options, progress.Part(0, settling))
	if err != nil {
		return nil, err
	}
	j := &Job{Model: m, Cutoff: cutoff, reader: reader, target: -1}
	var numeric []int
	for _, input := range m.Inputs {
		at, err := input.FindIn(reader.Layout.Names)
		if err != nil {
			return nil, err
		}
		if reader.DeclareMissing(at, input.MissingCodes); input.Kind == table.Number {
			numeric = append(numeric, at)
		}
		j.inputs = append(j.inputs, at)
	}
	if err := reader.Settle(ctx, numeric, progress.Part(0, settling)); err != nil {
		return nil, err
	}
	j.kept = reader.Kept()
	j.nameColumns()
	return j, nil
}

func (j *Job) nameColumns() {
	taken := map[string]bool{}
	for _, at := range j.kept {
		j.Header, taken[strings.ToLower(j.reader.Layout.Names[at])] = append(j.Header, j.reader.Layout.Header[at]), true
	}
	added := []string{"probability", "probability_low", "probability_high"}
	if j.Model.Kind != model.Binary {
		added = nil
		for _, class := range j.Model.Classes {
			added = append(added, "probability_"+class)
		}
	}
	for _, name := range append(added, "prediction", "note") {
		free := name
		for copies := 2; taken[strings.ToLower(free)] || slices.Contains(j.Header, free); copies++ {
			free = name + "_" + strconv.Itoa(copies)
		}
		j.Header = append(j.Header, free)
	}
}

// Sink takes scored rows on one goroutine, a batch at a time. Batches are flushed in the file's order.
type Sink = table.Worker

// Run scores every row, and hands it to a sink.
func (j *Job) Run(ctx context.Context, progress table.Progress, newSink func() Sink) (Outcome, error) {
	total := &tally{scored: assess.Scored{Predictions: j.Model.NewPredictions(0)}}
	err := j.reader.Each(ctx, progress.Part(settling, 1), func() table.Worker { return j.newBatch(ctx, newSink(), total) })
	outcome := Outcome{Rows: total.rows, Unscored: total.unscored, Skipped: j.reader.SkippedSummary()}
	if err == nil && len(total.scored.Classes) > 0 {
		outcome.Assessment, err = assess.Assess(ctx, j.Model.Outcome, j.reader.Source.Name, total.scored)
	}
	return outcome, err
}
