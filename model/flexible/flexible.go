// Package flexible finds a model's terms as well as its weights.
//
// Each input has an effect, and so have a few pairs. An effect is a sum of columns: a straight line, smooth waves,
// and sharp steps. The weights of each kind of column are drawn towards 0 by a normal prior, whose variance is
// learned from the same rows (empirical Bayes). So an effect bends as far as the rows can vouch for, and no further.
// Steps, bends and pairs are kept only where they raise the marginal likelihood, by enough for the number tried.
// Effects are fitted in turn, each from a histogram of the rows, so time grows in step with rows and inputs.
// Nothing is random.
package flexible

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// Observer is told the cost after each sweep over the effects. Only the last step has weights.
type Observer func(stage string, step solve.Step)

// search holds the state of one fit.
type search struct {
	*rows
	intercepts []float64
	// effects has one for each input, and then the pairs. Paired holds the axis that each input has in a pair.
	effects []*effect
	paired  []*axis
	sweeps  int
	// stage names the work in hand, and share is how much of all the work is done.
	stage   string
	share   float64
	observe Observer
}

// Fit finds a model for a problem's observations, whose inputs must fill missing values. Its terms play no part.
// It returns the problem of the terms that it found, with their weights.
func Fit(ctx context.Context, start *solve.Problem, observe Observer) (*solve.Problem, solve.Result, error) {
	data := start.Data
	data.Transform = design.NewTransform(design.Schema{Inputs: slices.Clone(data.Inputs)})
	s, err := newSearch(ctx, solve.NewProblem(data, start.Family))
	if err != nil {
		return nil, solve.Result{}, err
	}
	s.observe = observe
	if err := s.run(ctx); err != nil {
		return nil, solve.Result{}, err
	}
	l := s.layOut(data.Inputs)
	data.Transform = l.Transform
	problem := solve.NewProblem(data, start.Family)
	result := solve.Result{Status: solve.Converged, Iterations: s.sweeps, Free: problem.Estimable()}
	result.Point, err = problem.Evaluate(ctx, l.weights(s), false)
	for i, w := range result.Weights {
		result.Free[i] = result.Free[i] || w != 0
	}
	observe(s.stage, solve.Step{Iteration: s.sweeps, Loss: result.Loss, Weights: result.Weights, Share: 1})
	return problem, result, err
}

func newSearch(ctx context.Context, p *solve.Problem) (*search, error) {
	null := p.Null()
	scores := 0
	for scores < len(null) && p.SlotOf(scores) == 0 {
		scores++
	}
	inputs := len(p.Data.Inputs)
	s := &search{intercepts: null[:scores], effects: make([]*effect, inputs), paired: make([]*axis, inputs)}
	s.rows = newRows(asInformative(p.Data.Observations), p.Family, s.intercepts, null[scores:])
	err := kernel.Each(ctx, inputs, func(_, input int) error {
		own, paired, err := axesOf(ctx, p.Data, input)
		if err == nil {
			s.effects[input] = newEffect(scores, own)
			s.paired[input] = paired
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return s, s.change(ctx, func(int, [][]float64) {})
}

// asInformative scales sampling weights down to the number of individuals that would tell as much, by Kish's rule.
func asInformative(seen design.Observations) design.Observations {
	if seen.Weights != nil {
		seen.Weights = floats.ScaleTo(make([]float64, seen.Len()), 1/seen.DesignEffect(), seen.Weights)
	}
	return seen
}

// prune takes out the bends and the bin of missing values, unless the rows support them.
func (e *effect) prune(h histogram) {
	for _, k := range []kind{bend, blank} {
		if !e.has(k) {
			continue
		}
		all := e.quadratics(h)
		without := e.variances
		without[k] = 0
		if e.support(all, e.variances)-e.support(all, without) < 0.0 {
			e.remove(k)
		}
	}
}

func (s *search) run(ctx context.Context) error {
	rounds := 15
	for range 2 {
		if err := s.settle(ctx, rounds); err != nil {
			return err
		}
		if err := s.sweep(ctx, (*effect).addSteps); err != nil {
			return err
		}
	}
	all, err := s.candidates(ctx)
	if err != nil {
		return err
	}
	for range 2 {
		before := len(all)
		if all, err = s.addPairs(ctx, all, mostPairs/2); err != nil {
			return err
		}
		if len(all) == before {
			break
		}
		if err := s.settle(ctx, rounds); err != nil {
			return err
		}
	}
	if err := s.sweep(ctx, func(e *effect, h histogram) { e.addSteps(h); e.prune(h) }); err != nil {
		return err
	}
	return s.settle(ctx, 2*rounds)
}
