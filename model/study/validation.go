package study

import (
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
