package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"logitlab/model/design"
	"logitlab/model/solve"
	"logitlab/model/table"
)

// Direction is the way in which stepwise selection goes.
type Direction string

// Backward starts with every term and drops them. Forward starts with those that must stay, and adds the others.
const (
	Backward Direction = "backward"
	Forward  Direction = "forward"
)

// Criterion is what selection lowers: the deviance, plus a price for each weight.
type Criterion string

// The criteria.
const (
	AIC Criterion = "aic"
	BIC Criterion = "bic"
)

// Price is what a weight costs among so many individuals.
func (c Criterion) Price(individuals float64) float64 {
	if c == BIC {
		return math.Log(individuals)
	}
	return 2
}

// Selection tells how a model's terms were chosen.
type Selection struct {
	Direction Direction `json:"direction"`
	Criterion Criterion `json:"criterion"`
	// Steps starts with the first model, which has no term of its own.
	Steps []SelectionStep `json:"steps"`
	// Kept and Dropped name all the terms that were on offer.
	Kept    []string `json:"kept"`
	Dropped []string `json:"dropped"`
}

// SelectionStep is a term that was dropped or added, and the model that this led to.
type SelectionStep struct {
	Term string `json:"term,omitempty"`
	// Label is the term as it is read.
	Label    string  `json:"label,omitempty"`
	Weights  int     `json:"weights"`
	Deviance float64 `json:"deviance"`
	// Value is the criterion's.
	Value float64 `json:"value"`
}

// Selects reports whether terms are to be chosen step by step.
func (s Spec) Selects() bool { return s.inForce().Select != "" }

// Keeps reports a term that selection never drops.
func (s Spec) Keeps(schema *design.Schema, term design.Term) bool {
	return term.IsOffset() || len(term) == 1 && slices.Contains(s.Keep, schema.Inputs[term[0].Input].Name)
}

// WasSelected reports a model whose terms were chosen step by step.
func (m *Model) WasSelected() bool { return m.Training != nil && m.Training.Selection != nil }

// SelectedNothing reports that no term earned its place. The model then holds one without any weight, since
// a model needs an input to be drawn against.
func (m *Model) SelectedNothing() bool { return m.WasSelected() && len(m.Training.Selection.Kept) == 0 }

func (o *outline) checkSelection(spec Spec) error {
	if !spec.Selects() {
		return nil
	}
	if spec.Penalty.Shrinks() {
		return errors.New("selection compares likelihoods, which a ridge or lasso fit does not maximise; " +
			"choose either the selection or the penalty")
	}
	if o.roles[SurveyWeights] != nil {
		return fmt.Errorf("selection compares likelihoods, and with the sampling weights in %s there is none; "+
			"the lasso can choose features instead", o.roles[SurveyWeights].Name)
	}
	for _, name := range spec.Keep {
		if !slices.ContainsFunc(o.features, func(c *table.Column) bool { return c.Name == name }) {
			return fmt.Errorf("%s is to be kept, but is not among the features", name)
		}
	}
	return nil
}

// Candidates returns the inputs and terms that a spec offers to selection, as they are learned from a table.
func Candidates(ctx context.Context, t *table.Table, spec Spec) (design.Schema, error) {
	d, err := trainable(ctx, t, spec)
	if err != nil {
		return design.Schema{}, err
	}
	data, err := design.Learn(ctx, d.Plan, d.Observations, d.Observations)
	if err != nil {
		return design.Schema{}, err
	}
	return data.Schema, nil
}

// selectAndTrain fits some observations, after choosing the terms on them if the spec asks for that.
func (d *Dataset) selectAndTrain(ctx context.Context, seen design.Observations, live *Live) (*Fit, error) {
	if !d.Spec.Selects() {
		return d.train(ctx, seen, nil, live)
	}
	s, err := d.newSelector(ctx, seen)
	if err != nil {
		return nil, err
	}
	if err := s.run(ctx, live); err != nil {
		return nil, err
	}
	in := slices.Clone(s.walk.In)
	var leftOut []bool
	if len(s.Kept) == 0 {
		in[0] = true
		leftOut = []bool{true, false} // the second is for any offset
	}
	smaller := *d
	smaller.Plan = d.Plan.Only(in)
	f, err := smaller.train(ctx, seen, leftOut, live)
	if err != nil {
		return nil, err
	}
	f.Training.Selection = new(s.Selection)
	f.candidates = d
	return f, nil
}

// selector holds one run of selection.
type selector struct {
	Selection
	data  design.Data
	walk  *solve.Walk
	price float64
	// stays marks the terms that are never dropped, and parts lists for each term the others that it contains.
	stays []bool
	parts [][]int
}

func (d *Dataset) newSelector(ctx context.Context, seen design.Observations) (*selector, error) {
	plan := d.Plan
	plan.Scaling = design.Robust
	data, err := design.Learn(ctx, plan, seen, d.Observations)
	if err != nil {
		return nil, err
	}
	if data, err = data.Compact(ctx); err != nil {
		return nil, err
	}
	problem := d.problem(data, nil, false)
	s := &selector{data: data, price: d.Spec.Criterion.Price(problem.Total), parts: partsOf(data.Terms)}
	s.Direction = d.Spec.Select
	s.Criterion = cmp.Or(d.Spec.Criterion, AIC)
	for _, term := range data.Terms {
		s.stays = append(s.stays, d.Spec.Keeps(&data.Schema, term))
	}
	start := s.stays
	if s.Direction == Backward {
		if termsOutnumberRows(problem) {
			return nil, errors.New("backward selection starts from all the terms, and there are more of those " +
				"than rows; choose forward selection or the lasso")
		}
		start = slices.Repeat([]bool{true}, len(data.Terms))
	}
	s.walk, err = problem.NewWalk(ctx, start)
	return s, err
}

func partsOf(terms []design.Term) [][]int {
	parts := make([][]int, len(terms))
	for t, term := range terms {
		for other := range terms {
			if len(terms[other]) < len(term) && term.Contains(terms[other]) {
				parts[t] = append(parts[t], other)
			}
		}
	}
	return parts
}

func (s *selector) run(ctx context.Context, live *Live) error {
	s.record(SelectionStep{})
	for {
		live.advance("Selecting features", 0.9/float64(len(s.stays)+1))
		t, err := s.walk.Step(ctx, s.movable(), s.price)
		if err != nil {
			return err
		}
		if t < 0 {
			break
		}
		term := s.data.Terms[t]
		s.record(SelectionStep{Term: s.data.TermName(term), Label: s.data.Readable(term, nil)})
	}
	s.Kept, s.Dropped = []string{}, []string{}
	for t, term := range s.data.Terms {
		switch {
		case term.IsOffset():
		case s.walk.In[t]:
			s.Kept = append(s.Kept, s.data.TermName(term))
		default:
			s.Dropped = append(s.Dropped, s.data.TermName(term))
		}
	}
	return nil
}

func (s *selector) record(step SelectionStep) {
	step.Weights = s.walk.Weights
	step.Deviance = s.walk.Deviance()
	step.Value = step.Deviance + s.price*float64(step.Weights)
	s.Steps = append(s.Steps, step)
}

// movable lists the terms that may go or come next. A product is never in the model without its parts.
func (s *selector) movable() []int {
	in := s.walk.In
	needed := slices.Clone(s.stays)
	for t, parts := range s.parts {
		for _, part := range parts {
			needed[part] = needed[part] || in[t]
		}
	}
	isOut := func(t int) bool { return !in[t] }
	var terms []int
	for t := range in {
		canGo := s.Direction == Backward && in[t] && !needed[t]
		canCome := s.Direction == Forward && !in[t] && !slices.ContainsFunc(s.parts[t], isOut)
		if canGo || canCome {
			terms = append(terms, t)
		}
	}
	return terms
}
