package effect

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

const blockRows = kernel.MaxBlock

// population is some of the training rows, with their scores.
type population struct {
	design.Data
	scores [][]float64
	total  float64
}

func (p *Probe) populationOf(ctx context.Context, seen design.Observations) (*population, error) {
	const mostCopied = 4_000_000
	data := p.fit.Problem.Data.With(seen)
	if seen.Len()*len(p.Inputs) <= mostCopied { // each feature goes over these rows again
		var err error
		if data, err = data.Compact(ctx); err != nil {
			return nil, err
		}
	}
	predicted, err := p.Predict(ctx, data.Frame, data.Rows, model.WantScores)
	if err != nil {
		return nil, err
	}
	return &population{data, predicted.Scores, floats.Sum(seen.ClassTotals(len(p.Classes)))}, nil
}

// setting gives an input's new value from its own, for the row at a position in the population.
type setting func(input, position int, own float64) float64

func to(value float64) setting { return func(int, int, float64) float64 { return value } }

func by(step float64) setting { return func(_, _ int, own float64) float64 { return own + step } }

// variation changes some inputs in every row of a population.
type variation struct {
	*Probe
	*part
	inputs []int
	// own holds the values that those inputs have in the rows at hand.
	own [][]float64
	// scores holds the rows' whole scores under the setting at hand, and excess what the part's exceed them by.
	scores, excess [][]float64
}

func (p *Probe) vary(inputs ...int) *variation {
	return &variation{
		Probe:  p,
		part:   newPart(p.Model, blockRows, inputs...),
		inputs: inputs,
		own:    model.Columns(len(inputs), blockRows),
		scores: model.Columns(p.Scores(), blockRows),
		excess: model.Columns(p.Scores(), blockRows),
	}
}

// visit is a block of rows under one setting.
type visit struct {
	rows design.Rows
	// weights holds how many individuals each row stands for.
	weights []float64
	setting int
}

var ones = slices.Repeat([]float64{1}, blockRows)

// each sets scores for every block under every setting in turn, and calls a function.
func (v *variation) each(ctx context.Context, p *population, settings []setting, call func(visit)) error {
	for from := 0; from < p.Len() && ctx.Err() == nil; from += blockRows {
		block := p.Part(from, blockRows)
		weights := block.Weights
		if weights == nil {
			weights = ones[:block.Len()]
		}
		v.load(p, from, block.Rows)
		for at, set := range settings {
			v.apply(set, from, block.Len())
			call(visit{rows: block.Rows, weights: weights, setting: at})
		}
	}
	return ctx.Err()
}

func (v *variation) load(p *population, from int, rows design.Rows) {
	for _, input := range v.involved {
		for row := range rows.Len() {
			v.set(input, row, v.transform.Value(p.Frame, input, rows.At(row)))
		}
	}
	for i, input := range v.inputs {
		copy(v.own[i], v.frame[input].Numbers)
	}
	v.score(v.excess, rows.Len())
	for k := range v.excess {
		kernel.AddScaled(v.excess[k], -1, p.scores[k][from:])
	}
}

func (v *variation) apply(set setting, from, rows int) {
	for i, input := range v.inputs {
		for row, own := range v.own[i][:rows] {
			v.set(input, row, set(input, from+row, own))
		}
	}
	v.score(v.scores, rows)
	for k := range v.scores {
		floats.Sub(v.scores[k], v.excess[k])
	}
}

// means returns the mean of each column of probabilities under each setting.
func (v *variation) means(ctx context.Context, p *population, settings []setting) ([][]float64, error) {
	predicted := v.NewPredictions(blockRows)
	means := model.Columns(len(settings), len(predicted.Probabilities))
	return means, v.each(ctx, p, settings, func(at visit) {
		v.Link(v.scores, predicted, 0)
		for column, probabilities := range predicted.Probabilities {
			means[at.setting][column] += kernel.Dot(at.weights, probabilities) / p.total
		}
	})
}
