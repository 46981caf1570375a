// Package score runs a model over a file, a batch of rows at a time, and never drops a row.
package score

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/format"
	"logitlab/model/read"
)

// Job is a model matched to a file's columns.
type Job struct {
	Model  *model.Model
	Cutoff float64
	// Header names the file's columns as they were, and then the added ones.
	Header    []string
	stream    *read.Stream
	variables model.Variables
	// columns holds each variable's position in the file's rows, and -1 for one that is not read.
	columns []int
	// truth is nil unless the file has the target.
	truth *truth
}

// The share of the progress that the first reading takes.
const settling = 0.3

// Open reads a file once, to settle its layout and number format, and matches its columns to the model's inputs.
func Open(
	ctx context.Context, m *model.Model, cutoff float64,
	source *format.Source, options read.Options, progress read.Progress,
) (*Job, error) {
	var trained []read.Trained
	variables := m.Variables()
	for _, in := range slices.Concat(variables, m.TargetVariables()) {
		if in.IsRead() {
			trained = append(trained,
				read.Trained{Name: in.Name, Kind: in.Kind, Lineage: in.Lineage, Levels: in.Levels, Whole: in.Whole})
		}
	}
	stream, err := read.OpenStream(ctx, source, options, trained, progress.Part(0, settling))
	if err != nil {
		return nil, err
	}
	j := &Job{Model: m, Cutoff: cutoff, stream: stream, variables: variables}
	if j.columns, err = j.findColumns(variables); err != nil {
		return nil, err
	}
	if err := stream.Settle(ctx, progress.Part(0, settling)); err != nil {
		return nil, err
	}
	j.nameColumns()
	return j, nil
}

func (j *Job) findColumns(variables model.Variables) (columns []int, err error) {
	names := j.stream.Layout.Names()
	for _, v := range variables {
		at, err := v.FindIn(names)
		if !v.IsRead() {
			at = -1
		} else if err != nil {
			return nil, err
		}
		columns = append(columns, at)
	}
	return columns, nil
}

func (j *Job) nameColumns() {
	taken := map[string]bool{}
	for _, at := range j.stream.Kept {
		column := j.stream.Layout.Columns[at]
		j.Header = append(j.Header, column.Typed)
		taken[strings.ToLower(column.Name)] = true
	}
	for _, name := range append(j.probabilityNames(), "prediction", "note") {
		free := name
		for copies := 2; taken[strings.ToLower(free)]; copies++ {
			free = name + "_" + strconv.Itoa(copies)
		}
		j.Header = append(j.Header, free)
		taken[free] = true
	}
}

func (j *Job) probabilityNames() []string {
	if len(j.Model.Classes) == 2 {
		return []string{"probability", "probability_low", "probability_high"}
	}
	var names []string
	for _, class := range j.Model.Classes {
		names = append(names, "probability_"+class)
	}
	return names
}

// Source is the file that is scored.
func (j *Job) Source() *format.Source { return j.stream.Source }

// Options is how the file is read.
func (j *Job) Options() read.Options { return j.stream.Options }

// Added is the position of the first added column.
func (j *Job) Added() int { return len(j.stream.Kept) }

// sink takes scored rows on one goroutine, a batch at a time. Batches are flushed in the file's order.
type sink interface {
	// add takes a row's texts, and the types of those from the file if it has any.
	add(texts []string, types []format.Type)
	flush() error
}

// run scores every row, and hands it to a sink. It fails if not one can be scored.
func (j *Job) run(ctx context.Context, progress read.Progress, newSink func() sink) (Outcome, error) {
	total := j.newTally()
	newBatch := func() read.Worker { return j.newBatch(ctx, newSink(), total) }
	if err := j.stream.Each(ctx, progress.Part(settling, 1), newBatch); err != nil {
		return Outcome{}, err
	}
	outcome := total.outcome(j.variables)
	outcome.Skipped = j.stream.SkippedSummary()
	outcome.Warnings = j.stream.Facts.Notes
	if outcome.Unscored == outcome.Rows {
		return outcome, &NothingScored{outcome}
	}
	var err error
	if len(total.scored.Classes) > 0 {
		outcome.Assessment, err = assess.Assess(ctx, j.Model.Outcome, j.Source().Name, total.scored)
	}
	return outcome, err
}
