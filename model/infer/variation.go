package infer

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

// variation changes one input in every row. Only the terms that contain it are scored again.
type variation struct {
	*model.Fit
	input int
	seen  design.Observations
	base  *model.Predictions
	// part holds those terms, and weights their weights for each score.
	part    *design.Transform
	weights [][]float64
	// slots holds the model's slot for each of part's.
	slots []int

	// A block of rows is copied to frame, so that the input can be changed there.
	involved []int
	frame    design.Frame
	block    *design.Block
}

const variedRows = kernel.MaxBlock

func newVariation(fit *model.Fit, input int, seen design.Observations, base *model.Predictions) *variation {
	v := &variation{Fit: fit, input: input, seen: seen, base: base, slots: []int{0}}
	terms := slices.DeleteFunc(slices.Clone(fit.Terms), func(term design.Term) bool { return !term.Uses(input) })
	v.part = design.NewTransform(design.Schema{Inputs: fit.Inputs, Terms: terms})
	for i, slot := range fit.Transform().Slots {
		if i > 0 && fit.Terms[slot.Term].Uses(input) {
			v.slots = append(v.slots, i)
		}
	}
	v.weights = model.Columns(fit.Scores(), len(v.slots))
	for own := 1; own < len(v.slots); own++ {
		v.part.Centres[own] = fit.Centres[v.slots[own]]
		for k := range v.weights {
			v.weights[k][own] = fit.Weights[k*len(fit.Centres)+v.slots[own]]
		}
	}
	v.frame = make(design.Frame, len(fit.Inputs))
	for _, factor := range design.FactorsOf(terms) {
		v.involved = append(v.involved, factor.Input)
		v.frame[factor.Input] = design.Values{Numbers: make([]float64, variedRows), Codes: make([]int32, variedRows)}
	}
	v.block = v.part.NewBlock(variedRows)
	return v
}

// fill sets an input in the first rows of the frame.
func (v *variation) fill(input, rows int, value func(row int) float64) {
	numbers, codes := v.frame[input].Numbers, v.frame[input].Codes
	for row := range rows {
		numbers[row] = value(row)
		codes[row] = int32(numbers[row])
	}
}

// score sets each column to the part's score in the first rows of the frame.
func (v *variation) score(columns [][]float64, rows int) {
	v.block.Load(v.frame, design.Rows{To: rows})
	for k := range columns {
		columns[k] = columns[k][:rows]
		v.block.Scores(columns[k], v.weights[k])
	}
}

// setting gives the input's new value from its own.
type setting func(own float64) float64

func to(value float64) setting { return func(float64) float64 { return value } }

func by(step float64) setting { return func(own float64) float64 { return own + step } }

// means returns the mean of each column of probabilities under each setting.
func (v *variation) means(ctx context.Context, settings ...setting) ([][]float64, error) {
	probabilities := v.NewPredictions(variedRows)
	means := model.Columns(len(settings), len(probabilities.Probabilities))
	excess, scores := model.Columns(v.Scores(), variedRows), model.Columns(v.Scores(), variedRows)
	own, ones := make([]float64, variedRows), slices.Repeat([]float64{1}, variedRows)
	total := 0.0
	for from := 0; from < v.seen.Len() && ctx.Err() == nil; from += variedRows {
		part := v.seen.Part(from, variedRows)
		rows, weights := part.Len(), part.Weights
		if weights == nil {
			weights = ones[:rows]
		}
		v.load(part.Rows, from, excess)
		copy(own, v.frame[v.input].Numbers)
		for at, set := range settings {
			v.fill(v.input, rows, func(row int) float64 { return set(own[row]) })
			v.score(scores, rows)
			for k := range scores {
				floats.Sub(scores[k], excess[k])
			}
			v.Link(scores, probabilities, 0)
			for class, column := range probabilities.Probabilities {
				means[at][class] += kernel.Dot(weights, column)
			}
		}
		total += floats.Sum(weights)
	}
	for _, mean := range means {
		floats.Scale(1/total, mean)
	}
	return means, ctx.Err()
}

// load copies rows to the frame, and sets excess to how far the part's scores exceed the whole ones there.
func (v *variation) load(rows design.Rows, from int, excess [][]float64) {
	source := v.Problem.Data.Frame
	for _, input := range v.involved {
		v.fill(input, rows.Len(), func(row int) float64 { return v.part.Value(source, input, rows.At(row)) })
	}
	v.score(excess, rows.Len())
	for k := range excess {
		kernel.AddScaled(excess[k], -1, v.base.Scores[k][from:])
	}
}
