package model

import (
	"context"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/solve"
)

// Subset says what to fit again. The zero value is the fit's own rows and terms.
type Subset struct {
	// Rows, if set, are observations of the fit's table. They may repeat.
	Rows *design.Observations
	// Fold, if set instead, is held out from the fit's own rows.
	Fold *Fold
	// LeftOut, if set, marks the terms whose weights are held at zero. A product must go when any part of it does.
	LeftOut []bool
}

// Refit is a model fitted again.
type Refit struct {
	*Model
	// Frame is the fit's table as the model reads it.
	Frame design.Frame
	// Cost is the mean loss, with Firth's penalty if that was used, and NaN if no optimum was reached.
	Cost float64
}

// Refit fits the model again on a subset. On other rows, everything is learned afresh and the method follows
// the usual rules. On the same rows, a likelihood fit keeps its method, so that the two costs can be compared.
func (f *Fit) Refit(ctx context.Context, subset Subset) (*Refit, error) {
	seen := f.Problem.Data.Observations
	switch {
	case subset.Rows != nil:
		seen = *subset.Rows
	case subset.Fold != nil:
		if adjusted, err := f.adjusted(ctx, subset); adjusted != nil || err != nil {
			return adjusted, err
		}
		seen = subset.Fold.Rest()
	case f.InverseInformation != nil:
		return f.WithoutSlots(ctx, f.transform.SlotsOf(subset.LeftOut))
	}
	fresh, err := f.trainAgain(ctx, seen, subset.LeftOut)
	if err != nil {
		return nil, err
	}
	return &Refit{Model: fresh.Model, Frame: fresh.Problem.Data.Frame, Cost: costOf(fresh.Solution, fresh.Method)}, nil
}

// trainAgain repeats any selection too, unless it is told which of the selected terms to leave out.
func (f *Fit) trainAgain(ctx context.Context, seen design.Observations, leftOut []bool) (*Fit, error) {
	if f.candidates != nil && leftOut == nil {
		return f.candidates.selectAndTrain(ctx, seen, nil)
	}
	return f.Dataset.train(ctx, seen, leftOut, nil)
}

func costOf(result solve.Result, method Method) float64 {
	switch {
	case result.Status != solve.Converged:
		return math.NaN()
	case method == Firth:
		return result.Cost
	}
	return result.Loss
}

// adjusted takes a fold out of a large, plain fit without starting again, or returns nil if it cannot. That
// gives the same weights as training afresh: scaling does not change them, and nothing else is learned.
func (f *Fit) adjusted(ctx context.Context, subset Subset) (*Refit, error) {
	const large = 5000
	isPlain := f.Method == MaximumLikelihood && f.InverseInformation != nil && subset.LeftOut == nil
	if !isPlain || f.learnsMoreThanWeights() || f.Dataset.Observations.Len() < large {
		return nil, nil
	}
	result, err := f.Problem.Clone().Without(ctx, f.Solution, subset.Fold.HeldOut())
	if result == nil {
		return nil, err
	}
	return f.refitAt(*result, costOf(*result, f.Method)), nil
}

func (f *Fit) learnsMoreThanWeights() bool {
	isShaped := func(factor *design.Factor) bool { return !factor.IsPlain() && !factor.IsOffset() }
	hasShapes := slices.ContainsFunc(design.FactorsOf(f.Dataset.Plan.Terms), isShaped)
	return hasShapes || f.WasSelected() || len(f.Training.Filled) > 0
}

// WithoutSlots fits the same rows again with the marked slots held at zero. It needs an InverseInformation.
// It starts from the full fit's curvature, which saves most of the passes over the rows.
func (f *Fit) WithoutSlots(ctx context.Context, leftOut []bool) (*Refit, error) {
	if !slices.Contains(leftOut, true) {
		return f.refitAt(f.Solution, f.Solution.Cost), nil
	}
	p := f.Problem.Clone()
	p.LeftOut = leftOut
	// A term that was redundant beside the ones left out comes back in. Firth's penalty has no place for it.
	free := p.Estimable()
	if f.Method == Firth {
		for i := range free {
			free[i] = free[i] && f.Solution.Free[i]
		}
	}
	factor, err := solve.Independent(ctx, f.Solution.Hessian, free)
	if err != nil {
		return nil, err
	}
	var result solve.Result
	if f.Method == Firth {
		result, err = p.RefitFirth(ctx, f.Solution, factor.Mask())
	} else {
		result, err = p.Refit(ctx, f.Solution, factor)
	}
	if err != nil {
		return nil, err
	}
	return f.refitAt(result, costOf(result, f.Method)), nil
}

func (f *Fit) refitAt(result solve.Result, cost float64) *Refit {
	m := f.ModelAt(result.Weights)
	m.Estimated = result.Free
	return &Refit{Model: m, Frame: f.Problem.Data.Frame, Cost: cost}
}
