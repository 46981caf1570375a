package study

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/effect"
	"logitlab/model/phrase"
)

// Abstract returns the main effects in the words of a paper's results, or nothing for a fit without intervals.
func (s *Study) Abstract() string {
	const most = 6
	verdicts := s.verdicts()
	if s.Model.Covariance == nil || len(verdicts) == 0 {
		return ""
	}
	clearOnes, unclear := split(verdicts, func(v verdict) bool { return v.Clear })
	leading := min(most, len(clearOnes))
	text := s.sample()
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
	text = append(text, s.productVerdicts(inAbstract)...)
	if test := s.ProportionalOdds; test != nil && test.P.Exists() {
		text = append(text, "Brant's test of proportional odds gave "+pIs(test.P)+".")
	}
	return strings.Join(append(text, s.discrimination()...), " ")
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
	if held == nil || !held.AUCLow.Exists() {
		return nil
	}
	const words = "By %s, the AUC was %s (95%% CI %s–%s)"
	text := fmt.Sprintf(words, held.Basis, held.AUC.Fixed(2), held.AUCLow.Fixed(2), held.AUCHigh.Fixed(2))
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
	if r.WithinLabel != "" {
		odds += " " + r.WithinLabel
	}
	if !s.Adjusts() {
		kind = "OR"
	}
	figures := phrase.Ratios(float64(r.Ratio.Value), float64(r.Ratio.Low), float64(r.Ratio.High))
	subject := r.Title()
	if !isYesAgainstNo(r.Change) {
		subject += " (" + changeInWords(r.Change) + ")"
	}
	return fmt.Sprintf("%s was associated with %s odds of %s (%s %s, 95%% CI %s–%s).",
		subject, direction, odds, kind, figures[0], figures[1], figures[2])
}

// EffectMethods returns the sentences of a methods paragraph that say how the odds ratios were found.
func (s *Study) EffectMethods() []string {
	has := func(test func(effect.OddsRatio) bool) bool { return slices.ContainsFunc(s.OddsRatios, test) }
	var text []string
	if s.Adjusts() && has(func(r effect.OddsRatio) bool { return r.CrudeRatio != nil }) {
		text = append(text, "Crude odds ratios came from a separate model for each predictor, on the same records.")
	}
	if has(func(r effect.OddsRatio) bool { return r.Within != "" }) {
		text = append(text, "Where an odds ratio depends on another value, we give it within each level, or at the "+
			"quartiles, of that variable.")
	}
	if s.Model.Covariance != nil && len(s.Importance) > effect.ManyFeatures {
		text = append(text, "An association was called clear at a false discovery rate of 5% (Benjamini–Hochberg).")
	}
	if test := s.ProportionalOdds; test != nil && test.P.Exists() {
		text = append(text, "The proportional-odds assumption was checked by Brant's test.")
	}
	return text
}
