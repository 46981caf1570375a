package study

import (
	"slices"

	"logitlab/model/effect"
)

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
