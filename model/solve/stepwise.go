package solve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Walk goes from one maximum-likelihood model to the next, adding or dropping a term at a time.
// Where a model separates the classes, its deviance is the limit that growing weights approach.
type Walk struct {
	// In marks the terms of the model that has been reached, and Weights counts those that it estimates.
	In      []bool
	Weights int

	whole *Problem
	// structure is a Hessian in which only redundant terms are singular.
	structure []float64
	// at has the derivatives by every weight, also of the terms that are out.
	at Point
}

// NewWalk starts at the model of the marked terms.
func (p *Problem) NewWalk(ctx context.Context, in []bool) (*Walk, error) {
	null, err := p.Evaluate(ctx, p.Null(), true)
	if err != nil {
		return nil, err
	}
	w := &Walk{In: in, whole: p, structure: null.Hessian}
	free, err := w.free(ctx, in)
	if err != nil {
		return nil, err
	}
	w.Weights = len(free.Kept)
	part := p.only(in)
	result, err := part.lowest(ctx)
	if err != nil {
		return nil, err
	}
	w.at, err = p.Evaluate(ctx, part.widened(result.Weights), true)
	return w, err
}

// Deviance is that of the model that has been reached.
func (w *Walk) Deviance() float64 { return 2 * w.whole.Total * w.at.Cost }

// move is the adding or dropping of one term.
type move struct {
	term int
	// added is the change in the number of weights, and hope the lowest that the change in deviance may be.
	added int
	hope  float64
}

// Step adds or drops whichever of some terms lowers deviance + price * weights the most, and returns it.
// It returns -1 if none does. As in R's step, a term that adds no weights is dropped first, and never added.
func (w *Walk) Step(ctx context.Context, terms []int, price float64) (int, error) {
	moves := make([]move, len(terms))
	err := kernel.Each(ctx, len(terms), func(_, i int) (err error) {
		moves[i], err = w.foresee(ctx, terms[i])
		return err
	})
	if err != nil {
		return -1, err
	}
	var idle []move
	for _, m := range moves {
		if m.added == 0 && w.In[m.term] {
			idle = []move{m}
		}
	}
	// A change that is within rounding of the best so far does not beat it, so that the earlier of two twins stays.
	const rounding = 1e-6
	toBeat := -rounding
	moves = slices.DeleteFunc(moves, func(m move) bool { return m.added == 0 })
	if idle != nil {
		moves, toBeat = idle, math.Inf(1)
	}
	priced := func(m move, deviance float64) float64 { return deviance + price*float64(m.added) }
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(priced(a, a.hope), priced(b, b.hope)) })
	var best move
	var reached []float64
	for _, m := range moves {
		if priced(m, m.hope) >= toBeat {
			break
		}
		at, err := w.try(ctx, m.term)
		if err != nil {
			return -1, err
		}
		if change := priced(m, 2*w.whole.Total*at.Cost-w.Deviance()); change < toBeat {
			best, reached, toBeat = m, at.Weights, change-rounding
		}
	}
	if reached == nil {
		return -1, nil
	}
	w.In = toggled(w.In, best.term)
	w.Weights += best.added
	w.at, err = w.whole.Evaluate(ctx, reached, true)
	return best.term, err
}

func toggled(marks []bool, at int) []bool {
	marks = slices.Clone(marks)
	marks[at] = !marks[at]
	return marks
}

// free returns a factor whose rows are the weights that a model of the marked terms can estimate.
func (w *Walk) free(ctx context.Context, in []bool) (*Factor, error) {
	p := w.whole.Clone()
	p.LeftOut = p.slotsOutside(in)
	return Independent(ctx, w.structure, p.Estimable())
}

// foresee judges a move by the curvature alone, which gives Wald's statistic for a drop and Rao's for an addition.
func (w *Walk) foresee(ctx context.Context, term int) (move, error) {
	// Without long tails, the likelihood ratio stays well within this factor of either statistic.
	const leeway = 3
	free, err := w.free(ctx, toggled(w.In, term))
	if err != nil {
		return move{}, err
	}
	m := move{term: term, added: len(free.Kept) - w.Weights, hope: -w.Deviance()}
	if w.In[term] {
		m.hope = 0
	}
	if w.whole.Data.HasFarValues() || hasLongTail(w.whole.Data, term) {
		return m, nil
	}
	curvature, err := Factorise(ctx, w.at.Hessian, free.Mask())
	if err != nil || len(curvature.Dropped) > 0 {
		return m, err
	}
	_, change := nearest(w.at, curvature)
	change *= 2 * w.whole.Total
	m.hope = min(change*leeway, change/leeway)
	return m, nil
}

// hasLongTail reports a term in whose direction a few rows may hold most of the curvature, which then misleads.
func hasLongTail(data design.Data, term int) bool {
	const mostDeviations = 8
	return slices.ContainsFunc(data.Terms[term], func(factor *design.Factor) bool {
		in := &data.Inputs[factor.Input]
		return !factor.IsCoded() && max(in.Max-in.Mean, in.Mean-in.Min) > mostDeviations*in.SD
	})
}

// try fits the model that a move leads to. The point has only its weights and its cost.
func (w *Walk) try(ctx context.Context, term int) (Point, error) {
	in := toggled(w.In, term)
	free, err := w.free(ctx, in)
	if err != nil {
		return Point{}, err
	}
	either := slices.Clone(in)
	either[term] = true
	part := w.whole.only(either)
	part.LeftOut = picked(w.whole.slotsOutside(in), part.slots)
	from := Result{Point: part.narrowed(w.at)}
	curvature, err := Factorise(ctx, from.Hessian, picked(free.Mask(), part.weights))
	if err != nil {
		return Point{}, err
	}
	var result Result
	if len(curvature.Dropped) == 0 {
		result, err = part.Refit(ctx, from, curvature)
	}
	if err == nil && result.Status != Converged {
		result, err = part.lowest(ctx)
	}
	return Point{Weights: part.widened(result.Weights), Cost: result.Cost}, err
}

// lowest is Exact, but under separation goes on until the deviance is at its limit.
func (p *Problem) lowest(ctx context.Context) (Result, error) {
	result, err := p.Exact(ctx, nil)
	if err != nil || result.Status == Converged {
		return result, err
	}
	result.Point, err = p.newtonUntil(ctx, result.Weights, result.Free, 1e-7/p.Total)
	return result, err
}

// newtonUntil takes Newton steps until the decrement is under a tolerance, whether or not there is an optimum.
func (p *Problem) newtonUntil(ctx context.Context, start []float64, free []bool, tolerance float64) (Point, error) {
	s := &search{evaluate: p.Evaluate, at: Point{Weights: start}}
	for range maxNewtonSteps {
		if err := s.refactor(ctx, free, singularShare); err != nil {
			return Point{}, err
		}
		s.pairs = nil
		step, decrement := s.direction()
		if decrement < tolerance {
			break
		}
		if fell, err := s.advance(ctx, step, decrement, true); !fell {
			return s.at, err
		}
	}
	return s.at, nil
}
