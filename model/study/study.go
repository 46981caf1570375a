// Package study gathers everything that is reported about one model. The window and the command line both show a Study.
package study

import (
	"cmp"
	"context"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/checkup"
	"logitlab/model/effect"
	"logitlab/model/infer"
	"logitlab/model/solve"
)

// Study is a model and the results worked out so far. Each stage makes a new one, and never changes an old one.
type Study struct {
	Model *model.Model
	// Spec is what the model was trained with, and the zero value for given weights.
	Spec model.Spec
	Results
	History
	// The rest needs the training table, so it is nil for a model that was given or opened alone.
	Fit               *model.Fit
	Training, HeldOut *assess.Assessment
	Diagnostics       *infer.Diagnostics

	probe      *effect.Probe
	stagesDone []string
}

// History is what is kept of a model's training, beside its results.
type History struct {
	// Costs is the course of the training, without the weights.
	Costs []solve.Step
	// Individuals is the same for two fits only if they have the same rows, classes and counts. It is 0 if unknown.
	Individuals uint64
	// Complete tells that every stage has run.
	Complete bool
}

// Results is the part of a study that holds no data rows, and is saved with the model.
type Results struct {
	Coefficients []infer.Coefficient `json:"coefficients"`
	// Profiled tells that the intervals are profile-likelihood ones rather than Wald's.
	Profiled bool `json:"profile_intervals,omitempty"`
	// Sandwich tells that the standard errors allow for sampling weights, and that every test is Wald's.
	Sandwich bool `json:"sandwich_errors,omitempty"`
	*infer.Goodness
	Terms []infer.Term `json:"terms,omitempty"`
	// Importance is in order, the strongest first. OddsRatios and Effects follow that order.
	Importance       []effect.Importance     `json:"importance,omitempty"`
	OddsRatios       []effect.OddsRatio      `json:"odds_ratios,omitempty"`
	Effects          []effect.Average        `json:"effects,omitempty"`
	ProportionalOdds *infer.ProportionalOdds `json:"proportional_odds,omitempty"`
	Findings         []checkup.Finding       `json:"findings"`
	// The summaries are at one cut-off; see At.
	OnTraining *assess.Summary `json:"training,omitempty"`
	OnHeldOut  *assess.Summary `json:"validation,omitempty"`
	// NotValidated says why there are no held-out figures.
	NotValidated string `json:"not_validated,omitempty"`
}

// Given returns the study of a model that was not trained here.
func Given(m *model.Model) *Study {
	return &Study{Model: m, Results: Results{Coefficients: infer.Wald(m), Findings: []checkup.Finding{}}}
}

// Begin returns what is quick to tell of a fit: its coefficients and findings.
func Begin(ctx context.Context, fit *model.Fit) (s *Study, err error) {
	s = Given(fit.Model)
	s.Fit, s.Spec, s.Goodness = fit, fit.Dataset.Spec, infer.GoodnessOf(fit)
	s.Individuals = fingerprint(fit)
	for _, step := range fit.Trace {
		s.Costs = append(s.Costs, solve.Step{Iteration: step.Iteration, Loss: step.Loss})
	}
	s.Sandwich = fit.Covariance != nil && !fit.HasLikelihood()
	if s.Terms, err = infer.Inflation(ctx, fit); err != nil {
		return nil, err
	}
	s.Findings, err = checkup.Run(ctx, fit, s.Terms)
	return s, err
}

// At returns the results with their summaries at a cut-off, as far as the rows are at hand.
func (s *Study) At(cutoff float64) Results {
	results := s.Results
	if s.Training != nil {
		results.OnTraining, results.OnHeldOut = s.Training.Summary(cutoff), s.HeldOut.Summary(cutoff)
	}
	return results
}

// AllClear is what to say of a study without findings. It names only the checks that have run.
func (s *Study) AllClear() string {
	evidence := checkup.Evidence{Fit: s.Fit, HeldOut: s.HeldOut, Diagnostics: s.Diagnostics, Terms: s.Terms}
	return checkup.AllClear(s.Model, evidence)
}

// HeadlineSummary returns the held-out figures, or else the training ones, or nil.
func (r Results) HeadlineSummary() *assess.Summary { return cmp.Or(r.OnHeldOut, r.OnTraining) }

// Headline returns the held-out assessment, or else the training one, or nil.
func (s *Study) Headline() *assess.Assessment {
	if s.HeldOut != nil {
		return s.HeldOut
	}
	return s.Training
}
