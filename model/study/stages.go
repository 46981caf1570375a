package study

import (
	"context"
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
	// Per holds the steps that the user chose for numbers, by the column's name.
	Per map[string]float64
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
		{"Profiling intervals", profile},
		{findingRatios, p.findRatios},
		{validating, p.validate},
		{findingCrude, findCrude},
		{"Looking at each row", diagnose},
		{averaging, averageEffects},
		{"Testing proportional odds", testProportionalOdds},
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

// without returns a copy of the study in which some stages are still to run.
func (s *Study) without(stages ...string) *Study {
	next := *s
	next.Complete = false
	isUndone := func(name string) bool { return slices.Contains(stages, name) }
	next.stagesDone = slices.DeleteFunc(slices.Clone(s.stagesDone), isUndone)
	return &next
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

func testProportionalOdds(ctx context.Context, s *Study, progress func(float64)) (err error) {
	s.ProportionalOdds, err = infer.Brant(ctx, s.Fit, progress)
	return err
}

func diagnose(ctx context.Context, s *Study, _ func(float64)) (err error) {
	if s.Diagnostics, err = infer.Diagnose(ctx, s.Fit); err == nil {
		s.Findings = checkup.Ranked(s.Findings, checkup.Influence(s.Fit, s.Diagnostics))
	}
	return err
}
