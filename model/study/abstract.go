package study

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/phrase"
)

// Abstract returns the main findings in the words of a paper's results.
func (s *Study) Abstract() string {
	if s.Model.Training == nil {
		return ""
	}
	var findings []string
	switch verdicts := s.verdicts(); {
	case s.Model.SelectedNothing():
		findings = []string{"Selection kept none of the candidate predictors."}
	case s.Model.Covariance == nil:
		findings = influences(verdicts)
	default:
		findings = s.associations(verdicts)
	}
	return strings.Join(slices.Concat(s.sample(), findings, s.assumption(), s.discrimination()), " ")
}

// namedInAbstract is the most features whose figures are told.
const namedInAbstract = 6

func (s *Study) associations(verdicts []verdict) []string {
	clearOnes, unclear := split(verdicts, func(v verdict) bool { return v.Clear })
	leading := min(namedInAbstract, len(clearOnes))
	var text []string
	for _, v := range clearOnes[:leading] {
		text = append(text, s.association(v))
	}
	if rest := clearOnes[leading:]; len(rest) > 0 {
		text = append(text, "Associations were also found for "+titles(rest)+".")
	}
	if len(unclear) > 0 {
		const words = "There was no clear evidence of an%s association for %s."
		text = append(text, fmt.Sprintf(words, overall(unclear), titles(unclear)))
	}
	return append(text, s.productVerdicts(inAbstract)...)
}

// influences is for a fit without intervals, which can rank its features but not test them.
func influences(verdicts []verdict) []string {
	idle, active := split(verdicts, verdict.isIdle)
	var text []string
	if len(active) > 0 {
		text = append(text, "The predictions depended most on "+titles(active[:min(leadingEffects, len(active))])+".")
	}
	if len(idle) > 0 {
		text = append(text, "The model gave no weight to "+titles(idle)+".")
	}
	return text
}

func (s *Study) assumption() []string {
	switch test := s.ProportionalOdds; {
	case test == nil || !test.P.Exists():
		return nil
	case test.P < 0.05:
		return []string{"Brant's test cast doubt on the proportional-odds assumption (" + pIs(test.P) + ")."}
	default:
		return []string{"Brant's test showed no clear departure from proportional odds (" + pIs(test.P) + ")."}
	}
}

// sample gives the numbers of cases and events, unless those are weighted.
func (s *Study) sample() []string {
	m := s.Model
	if !m.HasOneProbability() || m.IsSampled() {
		return nil
	}
	events, all := m.Training.ClassTotals[1], floats.Sum(m.Training.ClassTotals)
	const words = "The outcome, %s, occurred in %s of %s (%s)."
	return []string{fmt.Sprintf(words, s.OddsOf(), phrase.Count(events), phrase.Count(all), phrase.Percent(events/all))}
}

func (s *Study) discrimination() []string {
	held := s.At(model.DefaultCutoff).OnHeldOut
	if held == nil || !held.AUC.Exists() {
		return nil
	}
	text := "In validation, the AUC was "
	if held.Samples > 0 {
		text = "Corrected for optimism, the AUC was "
	}
	text += held.AUC.Fixed(2)
	if held.AUCLow.Exists() {
		text += " (95% CI " + held.AUCLow.Fixed(2) + "–" + held.AUCHigh.Fixed(2) + ")"
	}
	if held.CalibrationSlope.Exists() {
		text += " and the calibration slope " + held.CalibrationSlope.Fixed(2)
	}
	return []string{text + "."}
}

func (s *Study) association(v verdict) string {
	r := v.leading()
	if !r.IsClear() {
		return fmt.Sprintf("%s was associated with the outcome overall (%s).", v.Title(), pIs(v.P))
	}
	direction, odds, kind := "higher", s.OddsOf(), "adjusted OR"
	if r.Ratio.Value < 1 {
		direction = "lower"
	}
	if r.Class != "" {
		odds = r.Class + " against " + s.Model.Classes[0]
	}
	if !s.Adjusts() {
		kind = "OR"
	}
	figures := phrase.Ratios(float64(r.Ratio.Value), float64(r.Ratio.Low), float64(r.Ratio.High))
	subject := r.Title()
	if r.WithinLabel != "" {
		subject = phrase.Capital(r.WithinLabel) + ", " + v.Mention()
	}
	if !isYesAgainstNo(r.Change) {
		subject += " (" + strings.TrimSpace(changeInWords(r.Change)+" "+r.Unit) + ")"
	}
	return fmt.Sprintf("%s was associated with %s odds of %s (%s %s, 95%% CI %s–%s).",
		subject, direction, odds, kind, figures[0], figures[1], figures[2])
}
