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
	"math"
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
	effects    []*effect
	paired     []*axis
	lines      lines
	iterations int
	// stage names the work in hand, and share is how much of all the work is done.
	stage   string
	share   float64
	observe Observer
	// status tells how the last run of sweeps ended.
	status solve.Status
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
	for input, e := range s.effects[:len(data.Inputs)] {
		if !e.has(blank) { // then nothing need tell a missing value from the median
			data.Inputs[input].Fill = start.Data.Inputs[input].Fill
		}
	}
	l := s.layOut(data.Inputs)
	data.Transform = l.Transform
	problem := solve.NewProblem(data, start.Family)
	result := solve.Result{Status: s.status, Iterations: s.iterations, Free: problem.Estimable()}
	result.Point, err = problem.Evaluate(ctx, l.weights(s), false)
	for i, w := range result.Weights { // in a pair, a reference level has weights too
		result.Free[i] = result.Free[i] || w != 0
	}
	observe(s.stage, solve.Step{Iteration: s.iterations, Loss: result.Loss, Weights: result.Weights, Share: 1})
	return problem, result, err
}

func newSearch(ctx context.Context, p *solve.Problem) (*search, error) {
	null := p.Null() // with no terms, these are the intercepts and then any thresholds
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
	if err := s.findLines(ctx); err != nil {
		return nil, err
	}
	return s, s.derive(ctx)
}

// asInformative scales sampling weights down to the number of individuals that would tell as much, by Kish's rule.
func asInformative(seen design.Observations) design.Observations {
	if seen.Weights != nil {
		seen.Weights = floats.ScaleTo(make([]float64, seen.Len()), 1/seen.DesignEffect(), seen.Weights)
	}
	return seen
}

// mostRounds is the most sweeps between two changes of the terms.
const mostRounds = 15

func (s *search) run(ctx context.Context) error {
	s.stage = "Finding shapes"
	for _, share := range []float64{0.15, 0.3} {
		if err := s.settle(ctx, mostRounds, share); err != nil {
			return err
		}
		if err := s.sweep(ctx, (*effect).addSteps); err != nil {
			return err
		}
	}
	s.stage = "Finding pairs"
	s.tell()
	if err := s.findPairs(ctx, 0.8); err != nil {
		return err
	}
	s.stage = "Training"
	if err := s.sweep(ctx, s.review); err != nil {
		return err
	}
	return s.settle(ctx, 4*mostRounds, 1)
}

// tell reports the cost as it stands, as one more iteration.
func (s *search) tell() {
	s.observe(s.stage, solve.Step{Iteration: s.iterations, Loss: s.loss / s.total, Share: s.share})
	s.iterations++
}

// review adds any last steps, and takes out the bends and the bin of missing values unless the rows support them.
// More inputs give chance more tries, and in more rows a bend that matters is plain to see, so both raise the bar.
func (s *search) review(e *effect, h histogram) {
	const smallTable = 2000
	margin := max(1, math.Log(s.total*float64(len(s.paired))/smallTable)) / 2
	e.addSteps(h)
	for _, k := range []kind{bend, blank} {
		if !e.has(k) {
			continue
		}
		all := e.quadratics(h)
		without := e.variances
		without[k] = 0
		if e.support(all, e.variances)-e.support(all, without) < margin {
			e.remove(k)
		}
	}
}
