package assess

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Validation says which rows give the held-out figures. The zero value is 5-fold cross-validation.
type Validation struct {
	Folds int `json:"folds,omitempty"`
	// HoldOut, if set, is the share of the rows to hold out once instead.
	HoldOut float64 `json:"hold_out,omitempty"`
	// TestFile, if set, is the path of a separate table to test on instead.
	TestFile string `json:"test_file,omitempty"`
	// Bootstrap, if set, is the number of samples by which the figures that need no cut-off are corrected for
	// optimism. The others, and the curves, still come from the folds.
	Bootstrap int `json:"bootstrap,omitempty"`
	// By, if set, names the column by whose values the held-out figures are also given.
	By string `json:"subgroups,omitempty"`
}

// Ungrouped returns the way of validating alone, without the subgroups.
func (v Validation) Ungrouped() Validation {
	v.By = ""
	return v
}

// The default and the greatest number of folds, and the limits on bootstrap samples.
const (
	DefaultFolds = 5
	MaxFolds     = 100
	MinSamples   = 10
	MaxSamples   = 100_000
)

// Check refuses settings that hold out nothing or everything.
func (v Validation) Check() error {
	if v.Folds < 0 || v.Folds == 1 || v.Folds > MaxFolds {
		return fmt.Errorf("the number of folds must be from 2 to %d", MaxFolds)
	}
	if !(v.HoldOut >= 0 && v.HoldOut < 1) {
		return errors.New("the share to hold out must be above 0 and below 1")
	}
	if v.Bootstrap != 0 && (v.Bootstrap < MinSamples || v.Bootstrap > MaxSamples) {
		return fmt.Errorf("the number of bootstrap samples must be from %d to %s", MinSamples, phrase.Count(MaxSamples))
	}
	if v.Bootstrap != 0 && (v.HoldOut > 0 || v.TestFile != "") {
		return errors.New("the bootstrap uses all the rows, so it cannot go with a hold-out or a test file")
	}
	return nil
}

// TrainingRows is the Basis of figures from the rows that a model was trained on.
const TrainingRows = "training rows"

// testFile begins the Basis of figures from a separate table.
const testFile = "test file "

// OnTraining assesses a model on the rows that it learned from.
func OnTraining(ctx context.Context, fit *model.Fit) (*Assessment, error) {
	data := fit.Problem.Data
	predictions, err := fit.Predict(ctx, data.Frame, data.Rows, 0)
	if err != nil {
		return nil, err
	}
	return Assess(ctx, fit.Outcome, TrainingRows, Scored{data.Observations, predictions})
}

// OnTable assesses a model on a separate table.
func OnTable(ctx context.Context, fit *model.Fit, test *table.Table) (*Assessment, error) {
	frame, rows, err := fit.Bind(test)
	if err != nil {
		return nil, err
	}
	seen, err := fit.Observe(test, rows)
	if err != nil {
		return nil, err
	}
	basis := testFile + test.Name
	if lost := test.Rows - seen.Len(); lost > 0 && fit.Dataset.Spec.Trials == "" {
		basis += " (" + phrase.Counted(lost, "row") + " left out)"
	}
	predictions, err := fit.Predict(ctx, frame, seen.Rows, 0)
	if err != nil {
		return nil, err
	}
	a, err := assessHeldOut(ctx, fit.Outcome, basis, Scored{seen, predictions}, test)
	if err != nil {
		return nil, err
	}
	a.IsTestFile = true
	return a, nil
}

// CrossValidate trains again without each fold, learning everything from the rest, and pools the folds' predictions.
func CrossValidate(ctx context.Context, fit *model.Fit, v Validation, progress func(float64)) (*Assessment, error) {
	d := fit.Dataset
	folds := d.Folds(cmp.Or(v.Folds, DefaultFolds), v.HoldOut)
	basis := fmt.Sprintf("%d-fold cross-validation", len(folds))
	if v.HoldOut > 0 {
		basis = phrase.Digits(100*v.HoldOut, 3) + "% hold-out"
	}
	pooled := Scored{Predictions: d.NewPredictions(0)}
	for k, fold := range folds {
		rest, err := fit.Refit(ctx, model.Subset{Fold: &fold})
		if err != nil {
			return nil, err
		}
		held := fold.HeldOut()
		predictions, err := rest.Predict(ctx, rest.Frame, held.Rows, 0)
		if err != nil {
			return nil, err
		}
		pooled.add(Scored{held, predictions})
		progress(float64(k+1) / float64(len(folds)+1))
	}
	isEmpty := func(total float64) bool { return total == 0 }
	if len(slices.DeleteFunc(pooled.ClassTotals(len(d.Classes)), isEmpty)) < 2 {
		return nil, errors.New("a class has too few rows to hold any out")
	}
	return assessHeldOut(ctx, d.Outcome, basis, pooled, d.Table)
}

// add appends a fold's rows.
func (s *Scored) add(fold Scored) {
	s.Rows.List = append(s.Rows.List, fold.Rows.List...)
	s.Rows.To = len(s.Rows.List)
	s.Classes = append(s.Classes, fold.Classes...)
	s.Weights = append(s.Weights, fold.Weights...)
	s.Units = append(s.Units, fold.Units...)
	s.Trials = append(s.Trials, fold.Trials...)
	for class, column := range fold.Probabilities {
		s.Probabilities[class] = append(s.Probabilities[class], column...)
	}
}

func assessHeldOut(ctx context.Context, o model.Outcome, basis string, s Scored, t *table.Table) (*Assessment, error) {
	a, err := Assess(ctx, o, basis, s)
	if err != nil {
		return nil, err
	}
	a.scored, a.table = s, t
	return a, nil
}
