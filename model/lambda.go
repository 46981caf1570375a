package model

import (
	"context"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// LambdaPath is the account of choosing lambda, from the largest tried down.
type LambdaPath struct {
	Lambdas []float64
	// Costs holds the cross-validated cost at each lambda, and Errors its standard error.
	Costs, Errors []float64
	// Lowest is the position of the lowest cost, and Simplest the first within a standard error of that.
	// Best is whichever of the two was chosen.
	Best, Lowest, Simplest int
	// Weights holds the standardised weights at each lambda, one for each of Names.
	Weights [][]float64
	Names   []string
}

const lambdaFolds = 10

// chooseLambda follows the path on all the data, and then within each fold.
func (t *trainer) chooseLambda(ctx context.Context) (*LambdaPath, error) {
	d, live := t.Dataset, t.live
	const stage, shareOfPath = "Choosing lambda", 0.95 / (lambdaFolds + 1)
	live.advance(stage, 0)
	found, err := t.wholePath(ctx, func(share float64) { live.advance(stage, share*shareOfPath) })
	if err != nil {
		return nil, err
	}
	folds := SplitEvenly(t.data.Observations, len(d.Classes), lambdaFolds, d.Spec.Seed)
	if len(folds) < 2 {
		return nil, errors.New("there are too few rows to choose lambda by cross-validation; give lambda a value")
	}
	costs, sizes := make([][]float64, len(folds)), make([]float64, len(folds))
	err = kernel.Each(ctx, len(folds), func(_, k int) (err error) {
		advance := func() { live.advance(stage, shareOfPath/float64(len(found.Lambdas))) }
		costs[k], sizes[k], err = t.foldCosts(ctx, folds[k], found.Lambdas, advance)
		return err
	})
	if err != nil {
		return nil, err
	}
	for step := range found.Lambdas {
		var moments kernel.Moments
		for k := range folds {
			moments.Add(costs[k][step:step+1], sizes[k:])
		}
		found.Costs = append(found.Costs, moments.Mean)
		found.Errors = append(found.Errors, moments.SD()/math.Sqrt(float64(len(folds)-1)))
	}
	found.choose(d.Spec.OneError)
	return found, nil
}

// choose follows glmnet's lambda.min and lambda.1se.
func (p *LambdaPath) choose(oneError bool) {
	p.Lowest = floats.MinIdx(p.Costs)
	limit := p.Costs[p.Lowest] + p.Errors[p.Lowest]
	p.Simplest = p.Lowest
	if first := slices.IndexFunc(p.Costs, func(cost float64) bool { return cost <= limit }); first >= 0 {
		p.Simplest = first
	}
	p.Best = p.Lowest
	if oneError {
		p.Best = p.Simplest
	}
}

// Removed names the features to which a lasso or an elastic net left no weight at all.
func (m *Model) Removed() (names []string) {
	if m.Training == nil || m.Training.Mix == 0 {
		return nil
	}
	for input := range m.Inputs {
		if !m.Needs(input) {
			names = append(names, m.Inputs[input].Name)
		}
	}
	return names
}

func (t *trainer) newPath(ctx context.Context, data design.Data) (*solve.Problem, *solve.Path, error) {
	data, err := data.Compact(ctx)
	if err != nil {
		return nil, nil, err
	}
	problem := t.Dataset.problem(data, t.leftOut, true)
	path, err := problem.NewPath(ctx, t.training.Mix)
	return problem, path, err
}

func (t *trainer) wholePath(ctx context.Context, advance func(float64)) (*LambdaPath, error) {
	problem, path, err := t.newPath(ctx, t.data)
	if err != nil {
		return nil, err
	}
	found, lambdas, explained := &LambdaPath{}, path.Lambdas(), 0.0
	var shown []int
	for i, free := range problem.Estimable() {
		if slot := problem.SlotOf(i); free && slot > 0 {
			place := t.data.Slots[slot]
			shown = append(shown, i)
			found.Names = append(found.Names, t.data.Readable(t.data.Terms[place.Term], place.Parts))
		}
	}
	for step, lambda := range lambdas {
		result, err := path.Solve(ctx, lambda, solve.Rough, nil)
		if err != nil {
			return nil, err
		}
		weights := make([]float64, len(shown))
		for j, i := range shown {
			weights[j] = result.Weights[i] * path.Spreads()[i]
		}
		found.Lambdas, found.Weights = append(found.Lambdas, lambda), append(found.Weights, weights)
		// Like glmnet, stop once the share of the deviance explained has stopped growing, or is nearly all of it.
		before := explained
		explained = 1 - result.Loss/problem.NullCost()
		hasStalled := math.Abs(explained-before) < 1e-5 && explained > 1e-3
		if step >= 4 && (hasStalled || explained > 0.999) {
			advance(1 - float64(step)/float64(len(lambdas)))
			break
		}
		advance(1 / float64(len(lambdas)))
	}
	return found, nil
}

// foldCosts returns the held-out cost at each lambda, and the number of individuals held out.
func (t *trainer) foldCosts(
	ctx context.Context, fold Fold, lambdas []float64, advance func(),
) ([]float64, float64, error) {
	data, err := design.Learn(ctx, t.plan, fold.Rest(), t.Dataset.Observations)
	if err != nil {
		return nil, 0, err
	}
	_, path, err := t.newPath(ctx, data)
	if err != nil {
		return nil, 0, err
	}
	heldOut, err := data.With(fold.HeldOut()).Compact(ctx)
	if err != nil {
		return nil, 0, err
	}
	test, costs := t.Dataset.problem(heldOut, nil, true), make([]float64, len(lambdas))
	for step, lambda := range lambdas {
		result, err := path.Solve(ctx, lambda, solve.Rough, nil)
		if err != nil {
			return nil, 0, err
		}
		at, err := test.Evaluate(ctx, result.Weights, false)
		if err != nil {
			return nil, 0, err
		}
		costs[step] = at.Loss
		advance()
	}
	return costs, test.Total, nil
}
