package study

import (
	"context"

	"logitlab/model/effect"
	"logitlab/model/infer"
)

// The stages that depend on the steps.
const (
	findingRatios = "Finding the odds ratios"
	findingCrude  = "Fitting each feature alone"
	averaging     = "Averaging effects"
)

func (p Plan) findRatios(ctx context.Context, s *Study, _ func(float64)) (err error) {
	if s.probe, err = effect.NewProbe(ctx, s.Fit, p.Per); err != nil {
		return err
	}
	ratios, err := s.probe.OddsRatios(ctx, s.profiled())
	if err != nil {
		return err
	}
	s.Importance, err = s.probe.Importances(ctx, ratios)
	s.OddsRatios = effect.Ranked(ratios, s.Importance)
	return err
}

func (r Results) profiled() []infer.Coefficient {
	if r.Profiled {
		return r.Coefficients
	}
	return nil
}

func findCrude(ctx context.Context, s *Study, progress func(float64)) (err error) {
	s.OddsRatios, err = s.probe.WithCrude(ctx, s.OddsRatios, progress)
	return err
}

func averageEffects(ctx context.Context, s *Study, progress func(float64)) error {
	averages, err := s.probe.Averages(ctx, progress)
	s.Effects = effect.Ranked(averages, s.Importance)
	return err
}

// Untold returns the study with its effects still to be told, as for other steps.
func (s *Study) Untold() *Study { return s.without(findingRatios, findingCrude, averaging) }

// Probe returns what draws the model's effects. It is nil while the rows are still being looked over.
func (s *Study) Probe() *effect.Probe {
	if s.Fit == nil {
		return effect.ProbeAlone(s.Model, nil)
	}
	return s.probe
}

// Ratios returns the odds ratios. A model that has neither those nor its rows gets them from its weights.
func (s *Study) Ratios() []effect.OddsRatio {
	if s.OddsRatios != nil || s.Fit != nil {
		return s.OddsRatios
	}
	ratios, _ := s.Probe().OddsRatios(context.Background(), s.profiled()) // only cancelling fails
	return ratios
}

// Sentences returns each odds ratio in plain words.
func (s *Study) Sentences() []string {
	var sentences []string
	for _, ratio := range s.Ratios() {
		sentences = append(sentences, ratio.Sentence)
	}
	return sentences
}

// InOwnOrder returns the study with its odds ratios in the order of the features, which a paper's tables share.
func (s *Study) InOwnOrder() *Study {
	order := make([]effect.Importance, len(s.Model.Inputs))
	for i := range order {
		order[i].Feature = s.Model.Inputs[i].Name
	}
	ordered := *s
	ordered.OddsRatios = effect.Ranked(s.OddsRatios, order)
	return &ordered
}
