// Package checkup looks for the things that make a fit meaningless, and says what to do about each.
package checkup

import (
	"context"
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/infer"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
)

// Finding is one thing to check, in plain words.
type Finding struct {
	Kind     string   `json:"kind"`
	Columns  []string `json:"columns"`
	Title    string   `json:"title"`
	Message  string   `json:"message"`
	Remedies []Remedy `json:"-"`
}

// Remedy is a change to the settings or the table that answers a finding.
type Remedy struct {
	Label string
	// Edit and Reading may be nil.
	Edit    func(*model.Spec)
	Reading func(read.Options) read.Options
	Steps   []prepare.Step
}

// Run checks a fit, and ranks what it finds. Terms, which may be nil, hold its variance inflation.
// HeldOut, Influence and Dominant check what takes longer to work out.
func Run(ctx context.Context, fit *model.Fit, terms []infer.Term) ([]Finding, error) {
	unanswered, counts := missingCodes(fit), countColumns(fit)
	var giveaways []string
	var repeated, codes, curved []Finding
	// The checks that pass over rows run side by side.
	slow := []func() error{
		func() (err error) {
			// A column that is misread is named once, for the first cause.
			codes, err = codesAsAmounts(ctx, fit, columnsOf(unanswered, counts))
			if err != nil {
				return err
			}
			curved, err = curvedEffects(ctx, fit, columnsOf(unanswered, codes))
			return err
		},
		func() (err error) {
			repeated, err = repeats(ctx, fit)
			return err
		},
		func() (err error) {
			giveaways, err = findGiveaways(ctx, fit)
			return err
		},
	}
	if fit.Method == model.Flexible {
		slow = slow[1:] // it bends by itself
	}
	if err := kernel.Each(ctx, len(slow), func(_, check int) error { return slow[check]() }); err != nil {
		return nil, err
	}
	if fit.Method == model.Flexible {
		// It holds its own weights back, so only the faults of the table itself are left.
		found := slices.Concat(repeated, unanswered, counts, leaks(fit, giveaways), identifiers(fit), lookAlikes(fit))
		return Ranked(found, lostRows(fit)), ctx.Err()
	}
	far := farValues(fit, columnsOf(unanswered))
	return Ranked(
		repeated, unanswered, counts, codes, curved, far,
		overshoot(fit),
		convergence(fit, far),
		tooManyTerms(fit),
		nothingSelected(fit),
		leaks(fit, giveaways),
		separation(ctx, fit, giveaways),
		identifiers(fit),
		lookAlikes(fit),
		lostRows(fit),
		redundancy(fit),
		inflation(fit, terms),
		fewEvents(fit),
		rareLevels(fit),
	), ctx.Err()
}

func columnsOf(lists ...[]Finding) []string {
	var columns []string
	for _, finding := range slices.Concat(lists...) {
		columns = append(columns, finding.Columns...)
	}
	return columns
}

// titles lists some columns for a sentence.
func titles(fit *model.Fit, columns ...string) string {
	written := make([]string, len(columns))
	for i, name := range columns {
		written[i] = fit.Dataset.TitleOf(name)
	}
	return phrase.List(written)
}

// casesOf counts the cases that were really seen in each of some groups, which sampling weights do not tell.
func casesOf(seen design.Observations, groups int, groupOf func(observation int) int) []float64 {
	cases := make([]float64, groups)
	for i := range seen.Len() {
		cases[groupOf(i)] += seen.Cases(i)
	}
	return cases
}

func tooManyTerms(fit *model.Fit) []Finding {
	if !fit.Training.TermsOutnumberRows {
		return nil
	}
	const message = "With more terms than rows, a plain fit can match any outcome and has no finite weights. " +
		"A weak ridge penalty (lambda %s) is used instead; it gives no p-values. Trust only the held-out figures."
	return []Finding{{
		Kind:     "too-many-terms",
		Columns:  []string{},
		Title:    "There are more terms than rows",
		Message:  fmt.Sprintf(message, phrase.Digits(fit.Training.Lambda, 3)),
		Remedies: []Remedy{{Label: chooseLambda, Edit: useRidge.Edit}},
	}}
}

func nothingSelected(fit *model.Fit) []Finding {
	if !fit.SelectedNothing() {
		return nil
	}
	return []Finding{{
		Kind:     "nothing-selected",
		Columns:  []string{},
		Title:    "Selection kept no feature",
		Message:  "None improves the fit by enough to pay for its weights, so no prediction depends on any of them.",
		Remedies: []Remedy{{Label: "Use every feature", Edit: func(s *model.Spec) { s.Select = "" }}},
	}}
}

func leaveOut(fit *model.Fit, columns ...string) []Remedy {
	columns = slices.DeleteFunc(slices.Clone(columns), func(name string) bool { return !isFeature(fit, name) })
	if len(columns) == 0 || len(columns) >= len(fit.Dataset.Spec.Features) {
		return nil
	}
	label := "Leave out " + phrase.Line(titles(fit, columns...), 30)
	if len(columns) > 2 {
		label = "Leave out these " + phrase.Counted(len(columns), "column")
	}
	return []Remedy{{Label: label, Edit: func(s *model.Spec) { s.DropFeatures(columns...) }}}
}

const chooseLambda = "Choose lambda by cross-validation"

var useRidge = Remedy{Label: "Use a ridge penalty", Edit: func(s *model.Spec) {
	s.Penalty = model.Ridge
	s.Select = ""
	s.Lambda = 0
	s.Solver = ""
}}

func fewEvents(fit *model.Fit) []Finding {
	const eventsPerTerm = 10
	totals := fit.Training.ClassTotals
	if seen := fit.Problem.Data.Observations; fit.IsSampled() && fit.Dataset.Spec.Trials == "" {
		totals = casesOf(seen, len(totals), func(i int) int { return int(seen.Classes[i]) })
	}
	events := slices.Min(totals)
	terms := (fit.EstimatedWeights() - len(totals) + 1) / fit.Scores()
	if fit.Traits().Ordered || fit.Training.Lambda > 0 || events >= eventsPerTerm*float64(terms) {
		return nil
	}
	const message = "The rarest class, %s, has %s for %s. With under %d for each, weights come out too large; " +
		"trust the held-out figures, and use fewer features or a penalty."
	rarest := fit.ClassName(slices.Index(totals, events))
	return []Finding{{Kind: "few-events", Columns: []string{fit.Target}, Title: "Few cases for so many terms",
		Message: fmt.Sprintf(message,
			rarest, phrase.Counted(events, "case"), phrase.Counted(terms, "term"), eventsPerTerm),
		Remedies: []Remedy{useRidge}}}
}

// Influence finds the few rows that drive a fit: those with a Cook's distance over a half.
func Influence(fit *model.Fit, diagnostics *infer.Diagnostics) []Finding {
	var rows []int
	var names []string
	for i, distance := range diagnostics.Cooks {
		if distance > 0.5 {
			number := fit.Dataset.Table.RowNumber(fit.Problem.Data.Rows.At(i))
			rows, names = append(rows, number), append(names, phrase.Count(number))
		}
	}
	// Under separation the rows at the border always weigh most, which that finding already covers.
	if len(rows) == 0 || len(rows) > 10 || fit.Training.Separation != nil {
		return nil
	}
	subject := "Row " + names[0] + " pulls"
	if len(rows) > 1 {
		subject = "Rows " + phrase.List(names) + " each pull"
	}
	step := prepare.Step{Action: prepare.Exclude, Rows: rows}
	return []Finding{{Kind: "influence", Columns: []string{}, Title: "A few rows drive the fit",
		Message:  subject + " hard on the weights (Cook's distance over 0.5). Look for a typing error there.",
		Remedies: []Remedy{{Label: step.Describe(), Steps: []prepare.Step{step}}}}}
}
