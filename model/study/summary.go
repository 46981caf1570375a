package study

import (
	"fmt"

	"logitlab/model/assess"
	"logitlab/model/phrase"
)

const keptNothing = "The selection kept none of the features, so none shows a clear effect."

// leadingEffects is how many features get a sentence of their own.
const leadingEffects = 3

// Summary says what was found, in about five lines: how well the model predicts, its strongest effects, and what
// shows no clear effect.
func (s *Study) Summary(cutoff float64) []string {
	var lines []string
	if s.Model.Training != nil {
		lines = append(lines, s.howWell(cutoff))
	}
	if s.Model.SelectedNothing() {
		return append(lines, keptNothing)
	}
	verdicts := s.verdicts()
	if len(verdicts) == 0 {
		return lines
	}
	if s.Model.Covariance == nil {
		return append(lines, s.withoutIntervals(verdicts)...)
	}
	lines = append(lines, s.withIntervals(verdicts)...)
	lines = append(lines, s.productVerdicts(inSummary)...)
	if s.Model.LearnedFromTarget() {
		lines = append(lines, optimistic)
	}
	if test := s.ProportionalOdds; test != nil && test.P < 0.05 {
		lines = append(lines, s.BrantVerdict())
	}
	return lines
}

func (s *Study) howWell(cutoff float64) string {
	results := s.At(cutoff)
	figures, where := results.OnHeldOut, "On rows that it was not trained on"
	switch {
	case figures == nil && s.NotValidated == "" && s.Fit != nil:
		return "How well it predicts is still being worked out."
	case figures == nil && results.OnTraining == nil:
		return "How well it predicts was not worked out."
	case figures == nil:
		figures, where = results.OnTraining, "On its own training rows, which flatter it"
	}
	const words = "%s, the model is right %s of the time, against %s for always guessing the commonest class. %s"
	return fmt.Sprintf(words, where, figures.Accuracy.Percent(), figures.Baseline.Percent(), ranking(figures))
}

func ranking(figures *assess.Summary) string {
	if !figures.AUC.Exists() {
		return ""
	}
	text := "Its AUC is " + figures.AUC.Fixed(2)
	if figures.Samples > 0 {
		text = "Corrected for optimism, its AUC is " + figures.AUC.Fixed(2)
	}
	if figures.AUCLow.Exists() {
		text += " (95% interval " + figures.AUCLow.Fixed(2) + " to " + figures.AUCHigh.Fixed(2) + ")"
	}
	if figures.AUCLow <= 0.5 || figures.AUC <= 0.5 {
		return text + ", not clearly above the 0.50 of guessing."
	}
	return text + ", where guessing gives 0.50 and perfect ranking 1."
}

func (s *Study) withIntervals(verdicts []verdict) []string {
	clearOnes, others := split(verdicts, func(v verdict) bool { return v.Clear })
	leading := leadingEffects
	if len(clearOnes) <= leadingEffects+1 { // a list of one would take as much room
		leading = len(clearOnes)
	}
	var lines []string
	for _, v := range clearOnes[:leading] {
		lines = append(lines, v.sentence())
	}
	if rest := clearOnes[leading:]; len(rest) > 0 {
		lines = append(lines, "Also clear: "+titles(rest)+".")
	}
	lucky, unclear := split(others, func(v verdict) bool { return v.P < 0.05 })
	if len(lucky) > 0 {
		const words = "Possibly chance among %s, though p is under 0.05: %s."
		lines = append(lines, fmt.Sprintf(words, phrase.Counted(len(verdicts), "feature"), titles(lucky)))
	}
	if len(unclear) > 0 {
		lines = append(lines, "No clear effect"+overall(unclear)+": "+titles(unclear)+".")
	}
	return lines
}

func (v verdict) sentence() string {
	leading := v.leading()
	if !leading.IsClear() {
		return v.Title() + " matters as a whole (" + pIs(v.P) + "), though no one of its odds ratios is clear."
	}
	return leading.Sentence
}

func (s *Study) withoutIntervals(verdicts []verdict) []string {
	idle, active := split(verdicts, verdict.isIdle)
	var lines []string
	for _, v := range active[:min(leadingEffects, len(active))] {
		lines = append(lines, v.leading().Sentence)
	}
	if len(idle) > 0 {
		lines = append(lines, "Without weight in the model: "+titles(idle)+".")
	}
	if s.Model.Training == nil {
		return lines
	}
	return append(lines, "This fit has no intervals, so it does not tell which effects could be chance.")
}
