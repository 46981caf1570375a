// Package checkup looks for the things that make a fit meaningless, and says what to do about each.
package checkup

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/infer"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/solve"
	"logitlab/model/table"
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

// AllClear is what to say when there are no findings.
const AllClear = "Nothing to check: no separation, redundant terms, give-away columns, rare levels or rows that drive the fit."

// Run checks a fit. Terms, which may be nil, hold its variance inflation.
func Run(ctx context.Context, fit *model.Fit, terms []infer.Term) ([]Finding, error) {
	giveaways, err := findGiveaways(ctx, fit)
	if err != nil {
		return nil, err
	}
	curved, err := curvedEffects(ctx, fit)
	if err != nil {
		return nil, err
	}
	findings := slices.Concat(
		overshoot(fit),
		convergence(fit),
		tooManyTerms(fit),
		leaks(fit, giveaways),
		missingCodes(fit),
		farValues(fit),
		separation(ctx, fit, giveaways),
		identifiers(fit),
		lookAlikes(fit),
		lostRows(fit),
		redundancy(fit),
		inflation(fit, terms),
		fewEvents(fit),
		rareLevels(fit),
		curved,
	)
	return append([]Finding{}, findings...), ctx.Err()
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
		Remedies: []Remedy{{Label: "Choose lambda by cross-validation", Edit: useRidge.Edit}},
	}}
}

func leaveOut(fit *model.Fit, columns ...string) []Remedy {
	if len(columns) == 0 || len(columns) >= len(fit.Inputs) {
		return nil
	}
	label := "Leave out " + phrase.Line(titles(fit, columns...), 30)
	if len(columns) > 2 {
		label = "Leave out these " + phrase.Counted(len(columns), "column")
	}
	return []Remedy{{Label: label, Edit: func(s *model.Spec) { s.DropFeatures(columns...) }}}
}

var useRidge = Remedy{Label: "Use a ridge penalty", Edit: func(s *model.Spec) { s.Penalty, s.Lambda, s.Solver = model.Ridge, 0, "" }}

func convergence(fit *model.Fit) []Finding {
	spec, training := fit.Dataset.Spec, fit.Training
	if training.Status == solve.Converged || training.Status == solve.Separated || training.Status == solve.StoppedShort && training.Separation != nil && spec.Descends() {
		return nil
	}
	after := phrase.Counted(training.Iterations, "iteration")
	finding := Finding{Kind: "convergence", Columns: []string{}, Title: "Training stopped short"}
	if !spec.Descends() {
		finding.Message = "The fit did not settle in " + after + ", so its weights are not final. Features that nearly repeat each other, or extreme values, are the usual cause."
		finding.Remedies = []Remedy{useRidge}
		return []Finding{finding}
	}
	scaleRate := func(label string, factor float64) {
		if rate := phrase.Round(spec.LearningRate*factor, 6); rate > 0 {
			finding.Remedies = append(finding.Remedies, Remedy{Label: label + " " + phrase.Number(rate), Edit: func(s *model.Spec) { s.LearningRate = rate }},
				Remedy{Label: "Choose the rate for me", Edit: func(s *model.Spec) { s.LearningRate = 0 }})
		}
	}
	switch training.Status {
	case solve.Diverged:
		finding.Title, finding.Message = "Training diverged", "The cost ended higher than it began: each step overshoots. Lower the learning rate."
		scaleRate("Try a rate of", 0.1)
	case solve.Unsteady:
		finding.Title, finding.Message = "The cost did not settle", "After "+after+" the cost still jumps up and down. Lower the learning rate."
		if spec.Solver != model.Batch {
			finding.Message += " With a fixed rate, steps on a few rows at a time always keep some noise."
		}
		scaleRate("Try a rate of", 0.1)
	default:
		finding.Message = "The cost was still falling after " + after + ", so the weights are not final. Allow more iterations, or raise the learning rate."
		finding.Remedies = []Remedy{{Label: "Allow 10 times the iterations", Edit: func(s *model.Spec) { s.Iterations = min(model.MaxIterations, 10*training.Iterations) }}}
		scaleRate("Try a rate of", 10)
	}
	if spec.NoScale {
		finding.Message += " Scaling the columns also helps."
		finding.Remedies = append(finding.Remedies, Remedy{Label: "Scale the columns", Edit: func(s *model.Spec) { s.NoScale = false }})
	}
	return []Finding{finding}
}

// overshoot finds a run whose cost leapt before it came down, which the end of the run does not show.
func overshoot(fit *model.Fit) []Finding {
	rate, status := fit.Dataset.Spec.LearningRate, fit.Training.Status
	if !fit.Dataset.Spec.Descends() || rate == 0 || status == solve.Diverged || status == solve.Unsteady || len(fit.Trace) == 0 {
		return nil
	}
	peak := slices.MaxFunc(fit.Trace, func(a, b solve.Step) int { return cmp.Compare(a.Loss, b.Loss) })
	if peak.Loss < 1.5*fit.Trace[0].Loss {
		return nil
	}
	lower := phrase.Round(rate/10, 6)
	return []Finding{{Kind: "convergence", Columns: []string{}, Title: "The learning rate is too large",
		Message:  "The steps overshot: the cost leapt to " + phrase.Digits(peak.Loss, 3) + " at iteration " + phrase.Count(peak.Iteration) + " before it came down.",
		Remedies: []Remedy{{Label: "Try a rate of " + phrase.Number(lower), Edit: func(s *model.Spec) { s.LearningRate = lower }}}}}
}

func lostRows(fit *model.Fit) []Finding {
	const manyRows = 0.1
	usage := fit.Training.Usage
	all := float64(usage.RowsUsed + usage.RowsDropped)
	var findings []Finding
	for _, lost := range usage.LeftOut {
		isFeature := slices.ContainsFunc(fit.Dataset.Plan.Columns, func(c *table.Column) bool { return c.Name == lost.Column })
		if share := float64(lost.Rows) / all; isFeature && share >= manyRows && len(findings) < 3 {
			findings = append(findings, Finding{Kind: "missing", Columns: []string{lost.Column}, Title: "Many rows are left out",
				Message: fmt.Sprintf("%s is missing in %s (%s), which are left out. The rest may not be like them.",
					titles(fit, lost.Column), phrase.Counted(lost.Rows, "row"), phrase.Percent(share)),
				Remedies: append([]Remedy{{Label: "Fill in missing values", Edit: func(s *model.Spec) { s.Fill = true }}}, leaveOut(fit, lost.Column)...)})
		}
	}
	return findings
}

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
	return []Finding{{Kind: "few-events", Columns: []string{fit.Target}, Title: "Few cases for so many terms",
		Message: fmt.Sprintf("The rarest class, %s, has %s for %s. With under %d for each, weights come out too large; trust the held-out figures, and use fewer features or a penalty.",
			fit.ClassName(slices.Index(totals, events)), phrase.Counted(events, "case"), phrase.Counted(terms, "term"), eventsPerTerm),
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
