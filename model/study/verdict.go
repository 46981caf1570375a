package study

import (
	"cmp"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/effect"
	"logitlab/model/phrase"
)

// verdict is what can be said of one feature.
type verdict struct {
	effect.Importance
	ratios []effect.OddsRatio
}

// verdicts returns one for each feature that has odds ratios, the strongest first.
func (s *Study) verdicts() []verdict {
	importances := map[string]effect.Importance{}
	for _, importance := range s.Importance {
		importances[importance.Feature] = importance
	}
	var verdicts []verdict
	for _, ratios := range effect.ByFeature(s.Ratios()) {
		if !slices.ContainsFunc(ratios, func(r effect.OddsRatio) bool { return r.Ratio.Value.Exists() }) {
			continue // a redundant feature, of which the check-up tells
		}
		importance, known := importances[ratios[0].Feature]
		if !known {
			importance = effect.Importance{Feature: ratios[0].Feature, Label: ratios[0].Label, P: model.NoFigure()}
			importance.Clear = slices.ContainsFunc(ratios, effect.OddsRatio.IsClear)
		}
		verdicts = append(verdicts, verdict{importance, ratios})
	}
	if s.Importance == nil {
		slices.SortStableFunc(verdicts, func(a, b verdict) int { return compareStrength(b.leading(), a.leading()) })
	}
	return verdicts
}

// leading returns the ratio that tells most of a feature. Along a number's quartiles, the middle one comes first.
func (v verdict) leading() effect.OddsRatio {
	subgroups := effect.Runs(v.ratios, func(r effect.OddsRatio) string { return r.Within })
	if v.ratios[0].CountsAll {
		if middle := slices.MaxFunc(subgroups[len(subgroups)/2], compareStrength); middle.IsClear() {
			return middle
		}
	}
	return slices.MaxFunc(v.ratios, compareStrength)
}

// compareStrength goes by how far an interval stays from 1, so that a wild guess does not lead.
func compareStrength(a, b effect.OddsRatio) int {
	strength := func(r effect.Ratio) float64 {
		if r.HasInterval() {
			return max(math.Log(float64(r.Low)), -math.Log(float64(r.High)))
		}
		return math.Abs(math.Log(float64(r.Value)))
	}
	return cmp.Compare(strength(a.Ratio), strength(b.Ratio))
}

func (v verdict) isIdle() bool { return v.Points == 0 && v.leading().Ratio.Value == 1 }

func titles(verdicts []verdict) string {
	names := make([]string, len(verdicts))
	for i, v := range verdicts {
		names[i] = v.Mention()
	}
	return phrase.List(names)
}

// split parts verdicts by a test.
func split(verdicts []verdict, test func(verdict) bool) (met, others []verdict) {
	for _, v := range verdicts {
		if test(v) {
			met = append(met, v)
		} else {
			others = append(others, v)
		}
	}
	return met, others
}

// overall qualifies a word on features that are not clear, where one of their many ratios is.
func overall(unclear []verdict) string {
	if slices.ContainsFunc(unclear, func(v verdict) bool { return v.leading().IsClear() }) {
		return " overall"
	}
	return ""
}
