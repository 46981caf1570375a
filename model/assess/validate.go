package assess

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"logitlab/model"
	"logitlab/model/design"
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
}

// The default and the greatest number of folds.
const (
	DefaultFolds = 5
	MaxFolds     = 100
)

// Check refuses settings that hold out nothing or everything.
func (v Validation) Check() error {
	if v.Folds < 0 || v.Folds == 1 || v.Folds > MaxFolds {
		return fmt.Errorf("the number of folds must be from 2 to %d", MaxFolds)
	}
	if !(v.HoldOut >= 0 && v.HoldOut < 1) {
		return errors.New("the share to hold out must be above 0 and below 1")
	}
	return nil
}

// TrainingRows is the Basis of figures from the rows that a model was trained on.
const TrainingRows = "training rows"

// OnTraining assesses a model on the rows that it learned from.
func OnTraining(ctx context.Context, fit *model.Fit) (*Assessment, error) {
	data := fit.Problem.Data
	return on(ctx, fit.Model, TrainingRows, data.Frame, data.Observations)
}

func on(ctx context.Context, m *model.Model, basis string, frame design.Frame, seen design.Observations) (*Assessment, error) {
	predictions, err := m.Predict(ctx, frame, seen.Rows, 0)
	if err != nil {
		return nil, err
	}
	return Assess(ctx, m.Outcome, basis, Scored{seen, predictions})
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
	basis := "test file " + test.Name
	if lost := test.Rows - seen.Len(); lost > 0 && fit.Dataset.Spec.Trials == "" {
		basis += " (" + phrase.Counted(lost, "row") + " left out)"
	}
	a, err := on(ctx, fit.Model, basis, frame, seen)
	if err != nil {
		return nil, err
	}
	a.IsTestFile = true
	return a, nil
}

// CrossValidate trains again without each fold, learning everything from the rest, and pools the folds' predictions.
func CrossValidate(ctx context.Context, fit *model.Fit, v Validation, progress func(float64)) (*Assessment, error) {
	d := fit.Dataset
	var folds []model.Fold
	var basis string
	if v.HoldOut > 0 {
		folds = model.HoldOut(d.Observations, len(d.Classes), v.HoldOut, d.Spec.Seed)
		basis = phrase.Digits(100*v.HoldOut, 3) + "% hold-out"
	} else {
		folds = model.SplitEvenly(d.Observations, len(d.Classes), cmp.Or(v.Folds, DefaultFolds), d.Spec.Seed)
		basis = fmt.Sprintf("%d-fold cross-validation", len(folds))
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
		pooled.Classes, pooled.Weights = append(pooled.Classes, held.Classes...), append(pooled.Weights, held.Weights...)
		pooled.Units = append(pooled.Units, held.Units...)
		for class, column := range predictions.Probabilities {
			pooled.Probabilities[class] = append(pooled.Probabilities[class], column...)
		}
		progress(float64(k+1) / float64(len(folds)+1))
	}
	classes := 0
	for _, total := range pooled.ClassTotals(len(d.Classes)) {
		if total > 0 {
			classes++
		}
	}
	if classes < 2 {
		return nil, errors.New("a class has too few rows to hold any out")
	}
	return Assess(ctx, d.Outcome, basis, pooled)
}
