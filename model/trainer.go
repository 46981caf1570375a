package model

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/solve"
)

// trainer holds one training run's state.
type trainer struct {
	*Fit
	plan     design.Plan
	data     design.Data
	leftOut  []bool
	live     *Live
	method   Method
	training Training
}

// train fits some observations without some terms. The fit has no covariance yet.
func (d *Dataset) train(ctx context.Context, seen design.Observations, leftOut []bool, live *Live) (*Fit, error) {
	plan := d.Plan
	for {
		t := &trainer{Fit: &Fit{Dataset: d}, plan: plan, leftOut: leftOut, live: live}
		t.training.Usage = d.Usage
		if err := t.run(ctx, seen); err != nil {
			return nil, err
		}
		// A weight that centring puts on a dropped term could not be reported, so those numbers go uncentred.
		entangled := t.data.Entangled(t.Estimated)
		if len(entangled) == 0 {
			return t.Fit, nil
		}
		plan.Uncentred = slices.Concat(plan.Uncentred, entangled)
	}
}

func (t *trainer) run(ctx context.Context, seen design.Observations) (err error) {
	if t.data, err = design.Learn(ctx, t.plan, seen, t.Dataset.Observations); err != nil {
		return err
	}
	switch spec := t.Dataset.Spec; {
	case spec.Flexible:
		err = t.flexible(ctx)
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
		return err
	}
	return t.finish()
}

// scalingFor returns the scaling that a spec's method is defined on.
func scalingFor(spec Spec) design.Scaling {
	switch {
	case spec.Flexible, spec.NoScale && spec.Descends():
		return design.Raw
	case spec.Penalty.Shrinks():
		return design.Standardised
	case spec.Descends():
		return design.Centred
	}
	return design.Robust
}

// rescaled returns the trainer's observations under another scaling.
func (t *trainer) rescaled(ctx context.Context, scaling design.Scaling) (design.Data, error) {
	plan := t.plan
	plan.Scaling = scaling
	return design.Learn(ctx, plan, t.data.Observations, t.Dataset.Observations)
}

func (d *Dataset) problem(data design.Data, leftOut []bool, penalised bool) *solve.Problem {
	p := solve.NewProblem(data, d.Response().Family(len(d.Classes), penalised))
	p.LeftOut = data.SlotsOf(leftOut)
	return p
}

// begin sets up the problem for a method, and returns the observer of its iterations.
func (t *trainer) begin(method Method, penalised bool) solve.Observer {
	t.method = method
	t.Problem = t.Dataset.problem(t.data, t.leftOut, penalised)
	return t.live.begin(Fit{Dataset: t.Dataset, Problem: t.Problem.Clone()})
}

func (t *trainer) exact(ctx context.Context) (err error) {
	observe := t.begin(MaximumLikelihood, false)
	mayPenalise := t.Dataset.Spec.Penalty != NoPenalty
	if mayPenalise && termsOutnumberRows(t.Problem) {
		t.training.TermsOutnumberRows = true
		return t.weakRidge(ctx)
	}
	t.Solution, err = t.Problem.Exact(ctx, observe)
	if err != nil || t.Solution.Status != solve.Separated {
		return err
	}
	t.noteSeparation(t.Solution)
	switch {
	case !mayPenalise:
		return nil
	case t.Dataset.HasOneProbability():
		return t.firth(ctx)
	}
	return t.weakRidge(ctx)
}

// termsOutnumberRows counts the intercept as a term, and a row as the individuals that it stands for.
func termsOutnumberRows(p *solve.Problem) bool {
	terms := 1
	for _, free := range p.Estimable()[1:len(p.Data.Slots)] {
		if free {
			terms++
		}
	}
	return float64(terms) > math.Round(p.Total)
}

// weakRidge is for fits with no finite optimum. It equals a normal prior with a
// deviation of about 3 on each standardised weight.
func (t *trainer) weakRidge(ctx context.Context) (err error) {
	const strength = 0.1
	t.training.Lambda = strength / t.Problem.Total
	if t.data, err = t.rescaled(ctx, design.Standardised); err != nil {
		return err
	}
	return t.penalised(ctx)
}

func (t *trainer) firth(ctx context.Context) (err error) {
	observe := t.begin(Firth, false)
	t.Solution, err = t.Problem.Firth(ctx, observe)
	return err
}

func (t *trainer) shrink(ctx context.Context) (err error) {
	spec := t.Dataset.Spec
	t.training.Lambda = spec.Lambda
	t.training.Mix = spec.LassoShare()
	if spec.Lambda == 0 {
		if t.Path, err = t.chooseLambda(ctx); err != nil {
			return err
		}
		t.training.Lambda = t.Path.Lambdas[t.Path.Best]
		t.training.ValidatedCost = t.Path.Costs[t.Path.Best]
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

func (t *trainer) descent() solve.Descent {
	spec := t.Dataset.Spec
	settings := solve.Descent{
		Rate:       spec.LearningRate,
		Iterations: cmp.Or(spec.Iterations, DefaultIterations),
		Tolerance:  cmp.Or(spec.Tolerance, DefaultTolerance),
		Seed:       spec.Seed,
		Ridge:      t.training.Lambda,
	}
	switch spec.Solver {
	case MiniBatch:
		settings.BatchSize = cmp.Or(spec.BatchSize, DefaultBatchSize)
	case Stochastic:
		settings.BatchSize = 1
	}
	return settings
}

func (t *trainer) descend(ctx context.Context) (err error) {
	penalised := t.training.Lambda > 0
	observe := t.begin(GradientDescent, penalised)
	exact := solve.Result{Free: t.Problem.Estimable()}
	if !penalised {
		// Descent cannot tell a redundant term or separation from slow progress. The exact fit can, at little cost.
		if exact, err = t.exactBeside(ctx); err != nil {
			return err
		}
		t.noteSeparation(exact)
	}
	t.Solution, err = t.Problem.Descend(ctx, t.descent(), exact.Free, observe)
	if err != nil || t.Solution.Status != solve.Converged {
		return err
	}
	switch {
	case exact.Status == solve.Separated:
		t.Solution.Status = solve.Separated
	case exact.Status == solve.Converged && (t.Solution.Loss-exact.Loss)*t.Problem.Total < 0.01:
		// Only at the optimum do standard errors hold.
		if t.Solution.Point, err = t.Problem.Evaluate(ctx, t.Solution.Weights, true); err != nil {
			return err
		}
		t.Solution.Factor, err = solve.Factorise(ctx, t.Solution.Hessian, exact.Free)
	}
	return err
}

func (t *trainer) exactBeside(ctx context.Context) (solve.Result, error) {
	data, err := t.rescaled(ctx, design.Robust)
	if err != nil {
		return solve.Result{}, err
	}
	return t.Dataset.problem(data, t.leftOut, false).Exact(ctx, nil)
}

func (t *trainer) noteSeparation(result solve.Result) {
	if result.Separation == nil {
		return
	}
	direction := result.Separation.Direction
	largest := floats.Norm(direction, math.Inf(1))
	involved := make([]bool, len(t.data.Inputs))
	for i, move := range direction {
		if slot := t.Problem.SlotOf(i); slot > 0 && math.Abs(move) > 1e-4*largest {
			for _, factor := range t.data.Terms[t.data.Slots[slot].Term] {
				involved[factor.Input] = true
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
