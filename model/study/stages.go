package study

import (
	"context"
	"errors"
	"slices"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/checkup"
	"logitlab/model/infer"
	"logitlab/model/jobs"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// Plan says how a study is to be finished.
type Plan struct {
	Validation assess.Validation
	// ReadTest reads a test file, so that it is prepared like the training table.
	ReadTest func(ctx context.Context, path string) (*table.Table, error)
	// Unhurried leaves a core free once the held-out figures are in.
	Unhurried bool
}

// stage is one slower part of a study. It fills in the copy that it is given.
type stage struct {
	name string
	run  func(ctx context.Context, s *Study, progress func(float64)) error
}

const validating = "Validating"

// stages lists what is left to do after Begin, the most wanted first.
func (p Plan) stages() []stage {
	return []stage{
		{"Scoring the training rows", scoreTraining},
		{validating, p.validate},
		{"Profiling intervals", profile},
		{"Looking at each row", diagnose},
		{"Averaging effects", averageEffects},
		{"Testing each feature", testTerms},
	}
}

// Finish runs the stages that have not run, and returns the whole study. After each it calls done, which may be nil.
// A study without its rows stays as it is.
func (s *Study) Finish(ctx context.Context, plan Plan, meter *jobs.Meter, done func(*Study)) (*Study, error) {
	stages := plan.stages()
	for _, stage := range stages {
		if s.Fit == nil || slices.Contains(s.stagesDone, stage.name) {
			continue
		}
		if plan.Unhurried && s.IsValidated() {
			ctx = kernel.Sparing(ctx)
		}
		meter.Begin(stage.name)
		next := *s
		if err := stage.run(ctx, &next, meter.Advance); err != nil {
			return nil, err
		}
		next.stagesDone = append(slices.Clip(s.stagesDone), stage.name)
		next.Complete = len(next.stagesDone) == len(stages)
		s = &next
		if done != nil {
			done(s)
		}
	}
	return s, nil
}

// IsValidated reports that validation has run on the study's rows, whether or not it gave figures.
func (s *Study) IsValidated() bool { return slices.Contains(s.stagesDone, validating) }

// Unvalidated returns the study as it was before validation, to be finished in another way.
func (s *Study) Unvalidated() *Study {
	next := *s
	next.HeldOut = nil
	next.NotValidated = ""
	next.Findings = checkup.WithoutHeldOut(s.Findings)
	next.Complete = false
	isValidating := func(name string) bool { return name == validating }
	next.stagesDone = slices.DeleteFunc(slices.Clone(s.stagesDone), isValidating)
	return &next
}

// validate notes a table that is too small for held-out figures, which is no error.
func (p Plan) validate(ctx context.Context, s *Study, progress func(float64)) (err error) {
	s.HeldOut, err = p.heldOut(ctx, s.Fit, progress)
	if err != nil && !errors.Is(err, context.Canceled) {
		s.HeldOut = nil
		s.NotValidated = err.Error()
		return nil
	}
	if err == nil {
		s.Findings = checkup.Ranked(s.Findings, checkup.HeldOut(s.Fit, s.HeldOut))
	}
	return err
}

func (p Plan) heldOut(ctx context.Context, fit *model.Fit, progress func(float64)) (*assess.Assessment, error) {
	if p.Validation.TestFile == "" {
		return assess.CrossValidate(ctx, fit, p.Validation, progress)
	}
	test, err := p.ReadTest(ctx, p.Validation.TestFile)
	if err != nil {
		return nil, err
	}
	return assess.OnTable(ctx, fit, test)
}

func averageEffects(ctx context.Context, s *Study, progress func(float64)) (err error) {
	s.Effects, err = infer.Effects(ctx, s.Fit, progress)
	return err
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
	if s.Terms, err = infer.TestTerms(ctx, s.Fit, s.Terms, progress); err == nil {
		s.Findings = checkup.Ranked(s.Findings, checkup.Dominant(s.Fit, s.Terms, s.ModelTest))
	}
	return err
}

func diagnose(ctx context.Context, s *Study, _ func(float64)) (err error) {
	if s.Diagnostics, err = infer.Diagnose(ctx, s.Fit); err == nil {
		s.Findings = checkup.Ranked(s.Findings, checkup.Influence(s.Fit, s.Diagnostics))
	}
	return err
}
