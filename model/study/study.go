// Package study gathers everything that is reported about one model. The window and the command line both show a Study.
package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/checkup"
	"logitlab/model/infer"
	"logitlab/model/table"
)

// Study is a model and the results worked out so far. Each stage makes a new one, and never changes an old one.
type Study struct {
	Model *model.Model
	// Spec is what the model was trained with, and the zero value for given weights.
	Spec model.Spec
	Results
	// The rest needs the training table, so it is nil for a model that was given or opened alone.
	Fit               *model.Fit
	Training, HeldOut *assess.Assessment
	Diagnostics       *infer.Diagnostics
}

// Results is the part of a study that holds no data rows, and is saved with the model.
type Results struct {
	Coefficients []infer.Coefficient `json:"coefficients"`
	// Profiled tells that the intervals are profile-likelihood ones rather than Wald's.
	Profiled bool `json:"profile_intervals,omitempty"`
	// Sandwich tells that the standard errors allow for sampling weights, and that every test is Wald's.
	Sandwich bool `json:"sandwich_errors,omitempty"`
	*infer.Goodness
	Terms    []infer.Term      `json:"terms,omitempty"`
	Effects  []infer.Effect    `json:"effects,omitempty"`
	Findings []checkup.Finding `json:"findings"`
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

// HeadlineSummary returns the held-out figures, or else the training ones, or nil.
func (r Results) HeadlineSummary() *assess.Summary { return cmp.Or(r.OnHeldOut, r.OnTraining) }

// Headline returns the held-out assessment, or else the training one, or nil.
func (s *Study) Headline() *assess.Assessment {
	if s.HeldOut != nil {
		return s.HeldOut
	}
	return s.Training
}

// Stage is one slower part of a study. Run fills in the copy that it is given.
type Stage struct {
	Name string
	Run  func(ctx context.Context, s *Study, progress func(float64)) error
}

// Stages returns what is left to do after Begin, the most wanted first.
// A test file is read with the function given, so that it is prepared like the training table.
func Stages(validation assess.Validation, read ReadTest) []Stage {
	return []Stage{
		{"Scoring the training rows", scoreTraining},
		Validate(validation, read),
		{"Profiling intervals", profile},
		{"Looking at each row", diagnose},
		{"Averaging effects", func(ctx context.Context, s *Study, progress func(float64)) (err error) {
			s.Effects, err = infer.Effects(ctx, s.Fit, progress)
			return err
		}},
		{"Testing each feature", testTerms},
	}
}

// After returns the study with one more stage done.
func (s *Study) After(ctx context.Context, stage Stage, progress func(float64)) (*Study, error) {
	next := *s
	if err := stage.Run(ctx, &next, progress); err != nil {
		return nil, err
	}
	return &next, nil
}

// Validating names the stage that gives the held-out figures.
const Validating = "Validating"

// ReadTest reads a test file.
type ReadTest func(ctx context.Context, path string) (*table.Table, error)

// Validate returns the stage that gives the held-out figures. A table too small for them is noted, not an error.
func Validate(validation assess.Validation, read ReadTest) Stage {
	return Stage{Validating, func(ctx context.Context, s *Study, progress func(float64)) (err error) {
		s.HeldOut, s.NotValidated = nil, ""
		if validation.TestFile == "" {
			s.HeldOut, err = assess.CrossValidate(ctx, s.Fit, validation, progress)
		} else if test, readErr := read(ctx, validation.TestFile); readErr != nil {
			err = readErr
		} else {
			s.HeldOut, err = assess.OnTable(ctx, s.Fit, test)
		}
		if err != nil && !errors.Is(err, context.Canceled) {
			s.HeldOut, s.NotValidated, err = nil, err.Error(), nil
		}
		return err
	}}
}

func scoreTraining(ctx context.Context, s *Study, _ func(float64)) (err error) {
	if s.Training, err = assess.OnTraining(ctx, s.Fit); err != nil || !s.Model.HasOneProbability() {
		return err
	}
	goodness, positive := *s.Goodness, s.Training.ByClass[0]
	chi2, df, p := positive.Calibration.HosmerLemeshow()
	goodness.R2.Tjur = model.Figure(positive.Tjur)
	if s.Fit.HasLikelihood() {
		goodness.HosmerLemeshow = infer.Test{Chi2: model.Figure(chi2), DF: df, P: model.Figure(p)}
	}
	s.Goodness = &goodness
	return nil
}

func profile(ctx context.Context, s *Study, progress func(float64)) (err error) {
	if !infer.CanProfile(s.Fit) {
		return nil
	}
	s.Profiled = true
	s.Coefficients, err = infer.Profile(ctx, s.Fit, progress)
	return err
}

func testTerms(ctx context.Context, s *Study, progress func(float64)) (err error) {
	if !s.ModelTest.Chi2.Exists() { // only a plain fit's follows from its cost
		goodness := *s.Goodness
		if goodness.ModelTest, err = infer.TestModel(ctx, s.Fit); err != nil {
			return err
		}
		s.Goodness = &goodness
	}
	s.Terms, err = infer.TestTerms(ctx, s.Fit, s.Terms, progress)
	return err
}

func diagnose(ctx context.Context, s *Study, _ func(float64)) (err error) {
	if s.Diagnostics, err = infer.Diagnose(ctx, s.Fit); err == nil {
		s.Findings = append(slices.Clone(s.Findings), checkup.Influence(s.Fit, s.Diagnostics)...)
	}
	return err
}
