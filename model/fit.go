package model

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/solve"
	"logitlab/model/table"
)

// Fit is a trained model together with what it was trained on.
type Fit struct {
	*Model
	Dataset *Dataset
	// Problem and Solution are on the scaled terms. Clone the problem before use.
	Problem  *solve.Problem
	Solution solve.Result
	// InverseInformation is laid out like Covariance, and is nil unless a likelihood's maximum was reached.
	// It is the covariance only if the individuals are independent. Leverage and VIF come from it in any case.
	InverseInformation []float64
	// Trace is the course of the training, thinned to a bounded length.
	Trace []solve.Step
	// Path is set where lambda was chosen by cross-validation.
	Path *LambdaPath

	// candidates is the dataset with all the terms that selection chose from, if it did.
	candidates *Dataset
}

// Train fits a model to a table. Live, which may be nil, lets another goroutine watch.
func Train(ctx context.Context, t *table.Table, spec Spec, live *Live) (*Fit, error) {
	f, err := TrainForFigures(ctx, t, spec, live)
	if err != nil {
		return nil, err
	}
	f.Population, err = f.learnPopulation(ctx)
	return f, err
}

// TrainForFigures is Train for a model that will be neither saved nor drawn, and so needs no Population.
func TrainForFigures(ctx context.Context, t *table.Table, spec Spec, live *Live) (*Fit, error) {
	d, err := trainable(ctx, t, spec)
	if err != nil {
		return nil, err
	}
	if live == nil {
		live = &Live{}
	}
	f, err := d.selectAndTrain(ctx, d.Observations, live)
	if err != nil {
		return nil, err
	}
	f.Trace = live.Snapshot().Trace
	return f, f.setCovariance(ctx)
}

// trainable returns a spec's dataset, once the checks that need its classes have passed.
func trainable(ctx context.Context, t *table.Table, spec Spec) (*Dataset, error) {
	d, err := newDataset(ctx, t, spec.inForce())
	if err != nil {
		return nil, err
	}
	return d, cmp.Or(d.checkShapes(), d.addOffset())
}

// HasLikelihood reports whether figures that rest on the likelihood hold: AIC, and tests by its ratio.
func (f *Fit) HasLikelihood() bool {
	return f.InverseInformation != nil && f.Problem.Data.Units == nil
}

// finish makes the model of the trainer's solution.
func (t *trainer) finish() error {
	solution := t.Solution
	t.training.ClassTotals = t.Problem.Totals
	t.training.Cost = solution.Loss
	t.training.NullCost = t.Problem.NullCost()
	t.training.Iterations = solution.Iterations
	t.training.Status = solution.Status

	t.Model = t.ModelAt(solution.Weights)
	t.Method = t.method
	t.Training = new(t.training) // a copy, so that the model does not hold on to the rows
	t.Estimated = solution.Free[len(solution.Free)-len(t.Weights):]
	if !design.AreUsable(t.Weights...) || math.IsNaN(solution.Loss) {
		return errors.New("the fit did not reach usable numbers; look for extreme values in the features")
	}
	return nil
}

func (f *Fit) setCovariance(ctx context.Context) error {
	solution := f.Solution
	if solution.Status != solve.Converged || solution.Factor == nil || len(solution.Factor.Dropped) > 0 {
		return nil
	}
	inverse, err := solution.Factor.Inverse(ctx, 1/f.Problem.Total)
	if err != nil {
		return err
	}
	switch {
	case f.Problem.Data.Units == nil:
		f.Covariance = inverse
	case f.Method != Firth: // separated rows have next to no residual, so a sandwich would claim certainty
		if f.Covariance, err = f.Problem.Sandwich(ctx, solution.Weights, inverse); err != nil {
			return err
		}
		f.unscale(f.Covariance)
	}
	f.unscale(inverse)
	f.InverseInformation = inverse
	return nil
}

// unscale turns a covariance of the solver's weights into one of the model's.
func (f *Fit) unscale(covariance []float64) {
	scales := f.WeightScales()
	for i, scale := range scales {
		row := covariance[i*len(scales):][:len(scales)]
		floats.Div(row, scales)
		floats.Scale(1/scale, row)
	}
}

// WeightScales returns what each of the solver's weights is divided by to be in its term's own units.
func (f *Fit) WeightScales() []float64 {
	scales := make([]float64, f.Problem.Size())
	for i := range scales {
		scales[i] = f.Problem.Data.Scales[max(0, f.Problem.SlotOf(i))]
	}
	return scales
}

// ModelAt returns the model that has the solver's weights from some iteration.
func (f *Fit) ModelAt(scaled []float64) *Model {
	data := f.Problem.Data
	m := &Model{
		Outcome:   f.Dataset.Outcome,
		Method:    Given,
		Roles:     f.Dataset.roles.players(),
		Schema:    data.Schema,
		Centres:   data.Centres,
		Weights:   slices.Clone(scaled),
		Estimated: f.Problem.Estimable(),
		transform: data.Unscaled(),
	}
	floats.Div(m.Weights, f.WeightScales())
	if data.HasOffset() {
		m.Weights[len(data.Slots)-1] = 1
	}
	// Under a penalty the first class has a score too, which the model takes from the others.
	if extra := len(m.Weights) - m.size(); extra > 0 {
		first := m.Weights[:extra]
		m.Weights = m.Weights[extra:]
		m.Estimated = m.Estimated[extra:]
		for i := range m.Weights {
			m.Weights[i] -= first[i%extra]
		}
	}
	return m
}
