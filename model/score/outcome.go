package score

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/design"
	"logitlab/model/phrase"
)

// Outcome is the account of a finished job.
type Outcome struct {
	// Of the Rows, some are Unscored, and some others are Noted for a value that was replaced or is far out.
	Rows, Unscored, Noted int
	// Causes says why rows could not be scored, the commonest first.
	Causes []Cause
	// Assessment is how the model did, if the file has the target.
	Assessment *assess.Assessment
	// Skipped lists the lines that were not rows, such as titles and totals.
	Skipped string
	// Warnings holds sentences on the file, such as that it has hidden rows.
	Warnings []string
}

// Cause is one reason for which some rows could not be scored.
type Cause struct {
	Remark model.Remark
	Rows   int
	// Words completes "in so many rows".
	Words string
}

// fault is a kind of cause: a variable's position with its remark, or one of the faults of a whole row.
type fault struct {
	input  int
	remark model.Remark
}

var (
	overlong = fault{input: -1, remark: model.IsUnreadable}
	tooLarge = fault{input: -2, remark: model.IsUnreadable}
)

// note says what is the matter with a cell.
func (f fault) note(variables model.Variables, text string) string {
	switch f {
	case overlong:
		return "the row has more cells than the table has columns"
	case tooLarge:
		return "a value is too large to compute with"
	}
	in := variables[f.input].Input
	missing := in.Title() + " is missing"
	if in.Formula != nil {
		missing = in.Title() + " cannot be worked out"
	}
	switch f.remark {
	case model.WasFilled:
		return missing + ", " + variables[f.input].CountsAs(text)
	case model.IsFarOutside:
		return fmt.Sprintf("%s is %s, far outside the %s to %s of training",
			in.Title(), text, rounded(in, in.Min), rounded(in, in.Max))
	case model.IsUnreadable:
		return in.Title() + " is " + phrase.Quoted(text) + ", which is not a " + wanted(in)
	case model.HasNoLogarithm:
		return in.Title() + " is " + phrase.Quoted(text) + ", which has no logarithm"
	case model.IsUnseen, model.WasNew:
		return in.Title() + " is " + phrase.Quoted(text) + ", a level that the model has not seen"
	}
	return missing
}

func rounded(in *design.Input, value float64) string { return in.Format(in.Rounded(value)) }

func wanted(in *design.Input) string {
	if in.Suffix != "" {
		return "number of " + in.Suffix
	}
	return string(in.Kind)
}

// sighting is how often a fault was met, with the first cell that had it.
type sighting struct {
	rows    int
	example string
}

// tally is added to by one batch at a time.
type tally struct {
	rows, unscored, noted int
	faults                map[fault]sighting
	scored                assess.Scored
}

// maxCompared bounds the memory that assessing a file takes. Rows past it are scored but not assessed.
const maxCompared = 5_000_000

func (j *Job) newTally() *tally {
	return &tally{faults: map[fault]sighting{}, scored: assess.Scored{Predictions: j.Model.NewPredictions(0)}}
}

func (t *tally) count(f fault, more sighting) {
	seen := t.faults[f]
	if seen.rows == 0 {
		seen.example = strings.Clone(more.example)
	}
	seen.rows += more.rows
	t.faults[f] = seen
}

// take moves all that a batch has counted into the total.
func (t *tally) take(batch *tally) {
	t.rows += batch.rows
	t.unscored += batch.unscored
	t.noted += batch.noted
	for f, seen := range batch.faults {
		t.count(f, seen)
	}
	room := min(len(batch.scored.Classes), maxCompared-len(t.scored.Classes))
	t.scored.Classes = append(t.scored.Classes, batch.scored.Classes[:room]...)
	for k, column := range batch.scored.Probabilities {
		t.scored.Probabilities[k] = append(t.scored.Probabilities[k], column[:room]...)
		batch.scored.Probabilities[k] = column[:0]
	}
	batch.scored.Classes = batch.scored.Classes[:0]
	batch.rows = 0
	batch.unscored = 0
	batch.noted = 0
	clear(batch.faults)
}

func (t *tally) outcome(variables model.Variables) Outcome {
	o := Outcome{Rows: t.rows, Unscored: t.unscored, Noted: t.noted}
	commonestFirst := func(a, b fault) int {
		return cmp.Or(t.faults[b].rows-t.faults[a].rows, a.input-b.input, int(a.remark)-int(b.remark))
	}
	for _, f := range slices.SortedFunc(maps.Keys(t.faults), commonestFirst) {
		seen := t.faults[f]
		words := f.note(variables, seen.example)
		if seen.rows > 1 && f.input >= 0 && f.remark != model.IsMissing {
			words = strings.Replace(words, " is “", " holds cells such as “", 1)
		}
		o.Causes = append(o.Causes, Cause{Remark: f.remark, Rows: seen.rows, Words: words})
	}
	return o
}

// NothingScored is the error of a file in which no row could be scored.
type NothingScored struct{ Outcome }

func (e *NothingScored) Error() string { return "no row could be scored: " + e.listCauses() }

func (o Outcome) listCauses() string {
	const most = 3
	var parts []string
	for _, cause := range o.Causes[:min(len(o.Causes), most)] {
		parts = append(parts, fmt.Sprintf("%s (%s)", cause.Words, phrase.Counted(cause.Rows, "row")))
	}
	if len(o.Causes) > most {
		parts = append(parts, "and more")
	}
	return strings.Join(parts, "; ")
}

// LacksValues reports that missing values kept some rows from being scored, which filling them would mend.
func (o Outcome) LacksValues() bool {
	return slices.ContainsFunc(o.Causes, func(cause Cause) bool { return cause.Remark == model.IsMissing })
}

// Describe says in sentences how many rows were scored, and why others were not.
func (o Outcome) Describe() string {
	text := phrase.Counted(o.Rows-o.Unscored, "row") + " scored"
	if o.Noted > 0 {
		text += ", " + phrase.Count(o.Noted) + " of them with a note"
	}
	if o.Skipped != "" {
		text += "; " + o.Skipped
	}
	sentences := []string{text + "."}
	if o.Unscored > 0 {
		sentences = append(sentences, phrase.Count(o.Unscored)+" could not be: "+o.listCauses()+".")
	}
	return strings.Join(append(sentences, o.Warnings...), " ")
}

// Verdict says how the model did on a file that has the target, and is empty otherwise.
func (o Outcome) Verdict(cutoff float64) string {
	s := o.Assessment.Summary(cutoff)
	if s == nil {
		return ""
	}
	return fmt.Sprintf("Against the true %s in %s: %s right (guessing gets %s), AUC %s, log-loss %s.",
		o.Assessment.Target, phrase.Counted(o.Assessment.ByClass[0].Total(), "row"),
		s.Accuracy.Percent(), s.Baseline.Percent(), s.AUC.Fixed(3), s.LogLoss.Fixed(4))
}
