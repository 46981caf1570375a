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
	// Trace is the course of the training, thinned to a bounded length.
	Trace []solve.Step
	// Path is set where lambda was chosen by cross-validation.
	Path *LambdaPath
}

// Train fits a model to a table. Live, which may be nil, lets another goroutine watch.
func Train(ctx context.Context, t *table.Table, spec Spec, live *Live) (*Fit, error) {
	d, err := newDataset(ctx, t, spec)
	if err != nil {
		return nil, err
	}
	if live == nil {
		live = &Live{}
	}
	f, err := d.train(ctx, d.Observations, live)
	if err == nil {
		f.Trace = live.Snapshot().Trace
	}
	return f, err
}

// Without returns the model of a fit's rows less a fold's, and the frame that it reads. A large, plain fit is only
// adjusted, which gives the same weights as training afresh: scaling does not change them, and nothing else is learned.
func (f *Fit) Without(ctx context.Context, fold Fold) (*Model, design.Frame, error) {
	const large = 5000
	if d := f.Dataset; f.Method == MaximumLikelihood && f.Covariance != nil && len(f.Training.Filled) == 0 && d.Observations.Len() >= large {
		weights, err := f.Problem.Clone().Without(ctx, f.Solution, fold.HeldOut())
		if err != nil {
			return nil, nil, err
		} else if weights != nil {
			return f.ModelAt(weights), f.Problem.Data.Frame, nil
		}
	}
	rest, err := f.Dataset.train(ctx, fold.Rest(), nil)
	if err != nil {
		return nil, nil, err
	}
	return rest.Model, rest.Problem.Data.Frame, nil
}

func (d *Dataset) family(penalised bool) solve.Family {
	switch d.Kind {
	case Multinomial:
		return solve.Multinomial{Count: len(d.Classes), Symmetric: penalised}
	case Ordinal:
		return solve.Ordinal{Count: len(d.Classes)}
	}
	return solve.Binary{}
}

// trainer holds one training run's state.
type trainer struct {
	*Fit
	data     design.Data
	live     *Live
	method   Method
	training Training
}

func (d *Dataset) train(ctx context.Context, seen design.Observations, live *Live) (*Fit, error) {
	data, err := design.Learn(ctx, d.Plan, seen, d.Observations)
	if err != nil {
		return nil, err
	}
	t := &trainer{Fit: &Fit{Dataset: d}, data: data, live: live, training: Training{Usage: d.Usage}}
	switch spec := d.Spec; {
	case spec.Penalty.Shrinks():
		err = t.shrink(ctx)
	case spec.Penalty == FirthPenalty:
		err = t.firth(ctx)
	case spec.Descends():
		err = t.descend(ctx)
	default:
		err = t.exact(ctx)
	}
	if err != nil {
		return nil, err
	}
	return t.Fit, t.finish(ctx)
}

// begin sets up the problem for a method, and returns the observer of its iterations.
func (t *trainer) begin(method Method, penalised bool) solve.Observer {
	t.method, t.Problem = method, solve.NewProblem(t.data, t.Dataset.family(penalised))
	return t.live.begin(Fit{Dataset: t.Dataset, Problem: t.Problem.Clone()})
}

func (t *trainer) exact(ctx context.Context) (err error) {
	observe := t.begin(MaximumLikelihood, false)
	if t.Solution, err = t.Problem.Exact(ctx, observe); err != nil || t.Solution.Status != solve.Separated {
		return err
	}
	t.noteSeparation(t.Solution)
	switch {
	case t.Dataset.Spec.Penalty == NoPenalty:
		return nil
	case t.Dataset.Kind == Binary:
		return t.firth(ctx)
	}
	t.training.Lambda = weakRidge / t.Problem.Total
	return t.penalised(ctx)
}

// weakRidge, divided by the number of individuals, is the lambda for separated
// classes. It equals a normal prior with a deviation of about 3 on each standardised weight.
const weakRidge = 0.1

func (t *trainer) firth(ctx context.Context) (err error) {
	observe := t.begin(Firth, false)
	t.Solution, err = t.Problem.Firth(ctx, observe)
	return err
}

func (t *trainer) shrink(ctx context.Context) (err error) {
	spec := t.Dataset.Spec
	t.training.Lambda, t.training.Mix = spec.Lambda, spec.LassoShare()
	if spec.Lambda == 0 {
		if t.Path, err = t.Dataset.chooseLambda(ctx, t.data, t.live); err != nil {
			return err
		}
		t.training.Lambda, t.training.ValidatedCost = t.Path.Lambdas[t.Path.Best], t.Path.Costs[t.Path.Best]
	}
	if spec.Descends() {
		return t.descend(ctx)
	}
	return t.penalised(ctx)
}

func (t *trainer) penalised(ctx context.Context) error {
	observe := t.begin(Penalised, true)
	path, err := t.Problem.NewPath(ctx, t.training.Mix)
	if err != nil {
		return err
	}
	if observe != nil {
		observe(solve.Step{Loss: t.Problem.NullCost(), Weights: t.Problem.Null()})
	}
	t.Solution, err = path.Solve(ctx, t.training.Lambda, solve.Fine, observe)
	return err
}

func (t *trainer) descend(ctx context.Context) (err error) {
	spec, penalised := t.Dataset.Spec, t.training.Lambda > 0
	observe := t.begin(GradientDescent, penalised)
	free, exact := t.Problem.Estimable(), solve.Result{}
	if !penalised {
		// Descent cannot tell a redundant term or separation from slow progress. The exact fit can, and costs little beside it.
		if exact, err = t.scaledExact(ctx); err != nil {
			return err
		}
		t.noteSeparation(exact)
		free = exact.Free
	}
	settings := solve.Descent{Rate: spec.LearningRate, Iterations: cmp.Or(spec.Iterations, DefaultIterations),
		Tolerance: cmp.Or(spec.Tolerance, DefaultTolerance), Seed: spec.Seed, Ridge: t.training.Lambda}
	settings.BatchSize = map[Solver]int{MiniBatch: cmp.Or(spec.BatchSize, DefaultBatchSize), Stochastic: 1}[spec.Solver]
	if t.Solution, err = t.Problem.Descend(ctx, settings, free, observe); err != nil || t.Solution.Status != solve.Converged {
		return err
	}
	switch {
	case exact.Status == solve.Separated:
		t.Solution.Status = solve.Separated
	case exact.Status == solve.Converged && (t.Solution.Loss-exact.Loss)*t.Problem.Total < 0.01:
		// Only at the optimum do standard errors hold.
		if t.Solution.Point, err = t.Problem.Evaluate(ctx, t.Solution.Weights, true); err == nil {
			t.Solution.Factor, err = solve.Factorise(ctx, t.Solution.Hessian, free)
		}
	}
	return err
}

func (t *trainer) scaledExact(ctx context.Context) (solve.Result, error) {
	plan := t.Dataset.Plan
	plan.Raw = false
	data, err := design.Learn(ctx, plan, t.data.Observations, t.Dataset.Observations)
	if err != nil {
		return solve.Result{}, err
	}
	return solve.NewProblem(data, t.Problem.Family).Exact(ctx, nil)
}

func (t *trainer) noteSeparation(result solve.Result) {
	if result.Separation == nil {
		return
	}
	direction, involved := result.Separation.Direction, make([]bool, len(t.data.Inputs))
	largest := floats.Norm(direction, math.Inf(1))
	for i, move := range direction {
		if slot := t.Problem.SlotOf(i); slot > 0 && math.Abs(move) > 1e-4*largest {
			for _, input := range t.data.Terms[t.data.Slots[slot].Term] {
				involved[input] = true
			}
		}
	}
	t.training.Separation = &Separation{Columns: []string{}, Complete: result.Separation.Complete}
	for input, is := range involved {
		if is {
			t.training.Separation.Columns = append(t.training.Separation.Columns, t.data.Inputs[input].Name)
		}
	}
}

func (t *trainer) finish(ctx context.Context) (err error) {
	p, solution := t.Problem, t.Solution
	t.training.ClassTotals, t.training.NullCost = p.Totals, p.NullCost()
	t.training.Cost, t.training.Iterations, t.training.Status = solution.Loss, solution.Iterations, solution.Status
	m := t.ModelAt(solution.Weights)
	m.Method, m.Training, m.Estimated = t.method, new(t.training), solution.Free[len(solution.Free)-len(m.Weights):]
	if slices.ContainsFunc(m.Weights, func(w float64) bool { return !(math.Abs(w) < 1e300) }) || math.IsNaN(solution.Loss) {
		return errors.New("the fit did not reach usable numbers; look for extreme values in the features")
	}
	if t.Model = m; solution.Status != solve.Converged || solution.Factor == nil || len(solution.Factor.Dropped) > 0 {
		return nil
	}
	if m.Covariance, err = solution.Factor.Inverse(ctx, 1/p.Total); err != nil {
		return err
	}
	scales := t.weightScales()
	for i, scale := range scales {
		row := m.Covariance[i*len(scales):][:len(scales)]
		floats.Div(row, scales)
		floats.Scale(1/scale, row)
	}
	return nil
}

// weightScales returns what each of the solver's weights is divided by to be in its term's own units.
func (f *Fit) weightScales() []float64 {
	scales := make([]float64, f.Problem.Size())
	for i := range scales {
		scales[i] = f.Problem.Data.Scales[max(0, f.Problem.SlotOf(i))]
	}
	return scales
}

// ModelAt returns the model that has the solver's weights from some iteration.
func (f *Fit) ModelAt(scaled []float64) *Model {
	data := f.Problem.Data
	m := &Model{Outcome: f.Dataset.Outcome, Method: Given, Schema: data.Schema, Centres: data.Centres, transform: data.Unscaled()}
	m.Weights, m.Estimated = floats.DivTo(make([]float64, len(scaled)), scaled, f.weightScales()), f.Problem.Estimable()
	if family, is := f.Problem.Family.(solve.Multinomial); is && family.Symmetric {
		first := m.Weights[:len(data.Slots)]
		m.Weights, m.Estimated = m.Weights[len(first):], m.Estimated[len(first):]
		for i := range m.Weights {
			m.Weights[i] -= first[i%len(first)]
		}
	}
	return m
}
