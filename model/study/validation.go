package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/checkup"
)

// IsValidated reports that validation has run on the study's rows, whether or not it gave figures.
func (s *Study) IsValidated() bool { return slices.Contains(s.stagesDone, validating) }

// Unvalidated returns the study as it was before validation, to be finished in another way.
func (s *Study) Unvalidated() *Study {
	next := s.Ungrouped()
	next.HeldOut = nil
	return next
}

// Ungrouped returns the study to be finished with other subgroups. It keeps the held-out rows that it has.
func (s *Study) Ungrouped() *Study {
	next := s.without(validating)
	next.NotValidated = ""
	next.Findings = checkup.WithoutHeldOut(s.Findings)
	return next
}

// validate notes a table that is too small for held-out figures, which is no error.
func (p Plan) validate(ctx context.Context, s *Study, progress func(float64)) (err error) {
	if s.HeldOut == nil {
		s.HeldOut, err = p.assess(ctx, s, progress)
	}
	if err == nil {
		s.HeldOut, err = s.HeldOut.By(ctx, p.Validation.By)
	}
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

// assess returns the held-out rows' assessment, with the bootstrap's correction if the plan asks for one.
func (p Plan) assess(ctx context.Context, s *Study, progress func(float64)) (*assess.Assessment, error) {
	samples := p.Validation.Bootstrap
	folds := cmp.Or(p.Validation.Folds, assess.DefaultFolds)
	foldsShare := float64(folds) / float64(folds+samples)
	held, err := p.heldOut(ctx, s.Fit, func(done float64) { progress(foldsShare * done) })
	if err != nil || samples == 0 {
		return held, err
	}
	sampled := func(done float64) { progress(foldsShare + (1-foldsShare)*done) }
	held.Correction, err = assess.Bootstrap(ctx, s.Fit, s.Training.Overall, samples, sampled)
	return held, err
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
