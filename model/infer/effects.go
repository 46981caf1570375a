package infer

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Effect is what one change in one feature does.
type Effect struct {
	Feature string `json:"feature" csv:"feature"`
	// Label is set where the feature has a label or a unit.
	Label string `json:"label,omitempty" csv:"-"`
	// Change reads "+10" for a number, or "B vs A" for a category and for a number that has two values.
	Change string `json:"change" csv:"change"`
	Class  string `json:"class" csv:"class"`
	// Points is the average marginal effect on the class's probability, in percentage points.
	Points   model.Figure `json:"percentage_points" csv:"percentage_points"`
	Sentence string       `json:"sentence" csv:"sentence"`
}

// Unit returns the round step, near a number's spread, in which its effect is told.
func Unit(input *design.Input) float64 {
	if input.SD == 0 || input.Whole && input.SD < 5 {
		return 1
	}
	return math.Pow10(int(math.Floor(math.Log10(input.SD) + 0.1)))
}

// Effects returns the effect of each number and each level, averaged over the training rows.
// Where rows times effects pass 100 million, it averages over a sample of the rows.
func Effects(ctx context.Context, fit *model.Fit, progress func(float64)) ([]Effect, error) {
	data := fit.Problem.Data
	seen := data.Sample(max(5000, 100_000_000/(len(data.Slots)*len(fit.Classes))*2))
	base, err := fit.Predict(ctx, data.Frame, seen.Rows, model.WantScores)
	if err != nil {
		return nil, err
	}
	byInput := make([][]Effect, len(fit.Inputs))
	err = kernel.Each(ctx, len(byInput), func(_, input int) (err error) {
		if slices.ContainsFunc(fit.Terms, func(term design.Term) bool { return term.Uses(input) }) {
			byInput[input], err = newVariation(fit, input, seen, base).effects(ctx)
		}
		progress(float64(input) / float64(len(byInput)))
		return err
	})
	return slices.Concat(byInput...), err
}

// change is one change in an input, with what it does.
type change struct {
	// name is as in Effect.Change, and subject starts a sentence.
	name, subject string
	// shares holds the mean change in each column of probabilities.
	shares []float64
	// The input's slot, among those of its own terms, changes by so much.
	slot   int
	amount float64
}

func (v *variation) effects(ctx context.Context) ([]Effect, error) {
	changes, err := v.changes(ctx)
	var effects []Effect
	for _, c := range changes {
		effects = append(effects, v.describe(c)...)
	}
	return effects, err
}

func (v *variation) changes(ctx context.Context) ([]change, error) {
	switch in := &v.Inputs[v.input]; {
	case in.IsCategory():
		return v.betweenLevels(ctx, in)
	case in.SD == 0:
		return nil, nil
	case v.hasTwoValues(in):
		return v.betweenEnds(ctx, in)
	default:
		return v.alongSlope(ctx, in)
	}
}

func (v *variation) hasTwoValues(in *design.Input) bool {
	data := v.Problem.Data
	for i := range data.Len() {
		if x := data.Frame[v.input].Numbers[data.Rows.At(i)]; x > in.Min && x < in.Max {
			return false
		}
	}
	return true
}

func contrasted(in *design.Input, value, reference float64, after, before []float64) change {
	name, other := in.Format(value), in.Format(reference)
	return change{
		name:    name + " vs " + other,
		subject: fmt.Sprintf("%s %s, rather than %s,", in.Title(), name, other),
		shares:  floats.SubTo(make([]float64, len(after)), after, before),
	}
}

func (v *variation) betweenLevels(ctx context.Context, in *design.Input) ([]change, error) {
	settings := make([]setting, len(in.Levels))
	for level := range settings {
		settings[level] = to(float64(level))
	}
	means, err := v.means(ctx, settings...)
	if err != nil {
		return nil, err
	}
	var changes []change
	for level := range in.Levels {
		if level != in.Reference {
			c := contrasted(in, float64(level), float64(in.Reference), means[level], means[in.Reference])
			c.slot, c.amount = 1+level, 1
			changes = append(changes, c)
		}
	}
	return changes, nil
}

// betweenEnds gives a difference, since nothing lies between two values for a slope to be about.
func (v *variation) betweenEnds(ctx context.Context, in *design.Input) ([]change, error) {
	means, err := v.means(ctx, to(in.Max), to(in.Min))
	if err != nil {
		return nil, err
	}
	c := contrasted(in, in.Max, in.Min, means[0], means[1])
	c.slot, c.amount = 1, in.Max-in.Min
	return []change{c}, nil
}

func (v *variation) alongSlope(ctx context.Context, in *design.Input) ([]change, error) {
	unit, step := Unit(in), 1e-4*in.SD
	hasSteps := func(f *design.Factor) bool { return f.Input == v.input && f.IsCoded() }
	if slices.ContainsFunc(design.FactorsOf(v.part.Terms), hasSteps) {
		step = unit / 2
	}
	means, err := v.means(ctx, by(step), by(-step))
	if err != nil {
		return nil, err
	}
	floats.Sub(means[0], means[1])
	floats.Scale(unit/(2*step), means[0])
	amount := phrase.Number(unit) + " more"
	if in.Kind == table.Date {
		amount = phrase.Counted(unit, "day") + " later"
	} else if in.Unit != "" {
		amount = phrase.Number(unit) + " " + in.Unit + " more"
	}
	subject := "Each " + amount + " in " + in.Title()
	return []change{{name: "+" + phrase.Number(unit), subject: subject, shares: means[0], slot: 1, amount: unit}}, nil
}

// hasOneRatio reports whether a change in the input multiplies the odds by the same number in every case.
func (v *variation) hasOneRatio() bool {
	first := v.part.Terms[0]
	if len(first) > 1 || !first[0].IsPlain() {
		return false
	}
	others := v.slots[1+v.WidthOf(first[0]):]
	return !slices.ContainsFunc(others, func(slot int) bool { return v.Estimated[slot] })
}

const onAverage = "%s changes the probability of %s by %+.1f points on average; how much depends on the case."

// describe returns the effect of one change on each class that has a probability of its own.
func (v *variation) describe(c change) []Effect {
	hasOneRatio := v.hasOneRatio()
	if hasOneRatio && !v.Estimated[v.slots[c.slot]] {
		return nil
	}
	in := &v.Inputs[v.input]
	first := len(v.Classes) - len(c.shares)
	effects := make([]Effect, len(c.shares))
	for i, share := range c.shares {
		effects[i] = Effect{
			Feature: in.Name,
			Label:   unlessSame(in.Caption(), in.Name),
			Change:  c.name,
			Class:   v.Classes[first+i],
			Points:  model.Figure(100 * share),
		}
		if !hasOneRatio {
			effects[i].Sentence = fmt.Sprintf(onAverage, c.subject, v.ClassName(first+i), 100*share)
		}
	}
	if !hasOneRatio {
		return effects
	}
	for score, weights := range v.weights {
		odds, class := v.Response().Odds(v.Outcome, score)
		ratio := phrase.Digits(math.Exp(c.amount*weights[c.slot]), 3)
		effects[class-first].Sentence = fmt.Sprintf("%s multiplies the odds of %s by %s.", c.subject, odds, ratio)
		if weights[c.slot] == 0 && len(v.weights) == 1 && v.Training.Lambda > 0 {
			effects[class-first].Sentence = c.subject + " has no effect: the penalty took it out."
		}
	}
	return effects
}
