package infer

import (
	"context"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/solve"
)

// Inflation returns each term with its VIF, as R's car package defines it, and without its test.
// It is nil for a fit that is not at the maximum of a likelihood.
func Inflation(ctx context.Context, fit *model.Fit) ([]Term, error) {
	if fit.InverseInformation == nil {
		return nil, nil
	}
	o, err := overlapOf(ctx, fit)
	if err != nil {
		return nil, err
	}
	members := make([][]int, len(fit.Terms))
	for i, slot := range fit.Transform().Slots {
		if i > 0 && fit.Estimated[i] {
			members[slot.Term] = append(members[slot.Term], i)
		}
	}
	terms := make([]Term, len(fit.FittedTerms()))
	unlabelled := fit.Unlabelled()
	for t, term := range fit.FittedTerms() {
		terms[t] = Term{
			Term:  fit.TermName(term),
			Label: unlessSame(fit.Caption(term, nil), unlabelled.Caption(term, nil)),
			DF:    len(members[t]) * fit.Scores(),
			Chi2:  model.NoFigure(),
			P:     model.NoFigure(),
			VIF:   o.inflation(ctx, members[t]),
		}
	}
	return terms, ctx.Err()
}

// overlap is how the slots go together. The matrices are of the solver's slots, and the combinations
// lead from those to the slots as they are reported.
type overlap struct {
	information, inverse []float64
	values, weights      []design.Combination
}

func overlapOf(ctx context.Context, fit *model.Fit) (o *overlap, err error) {
	data := fit.Problem.Data
	o = &overlap{information: fit.Solution.Hessian, values: data.ReportedValues(), weights: data.ReportedWeights()}
	factor := fit.Solution.Factor
	if !fit.HasOneProbability() {
		// With several classes there is no one weight per row, so the terms' plain correlations serve.
		if o.information, err = fit.Problem.Clone().Products(ctx); err != nil {
			return nil, err
		}
		used := slices.Concat([]bool{true}, fit.Estimated[1:len(data.Slots)])
		if factor, err = solve.Factorise(ctx, o.information, used); err != nil {
			return nil, err
		}
	}
	for slot := range data.Slots {
		for i, share := range o.values[slot] {
			o.values[slot][i].Times *= data.Scales[share.At]
		}
		for i, share := range o.weights[slot] {
			o.weights[slot][i].Times /= data.Scales[share.At]
		}
	}
	o.inverse, err = factor.Inverse(ctx, 1)
	return o, err
}

// inflation returns the generalised VIF of some slots.
func (o *overlap) inflation(ctx context.Context, slots []int) model.Figure {
	if len(slots) == 0 {
		return model.NoFigure()
	}
	side := len(o.values)
	alone := logDeterminant(ctx, slots, func(i, j int) float64 {
		byIntercept := o.values[i].Of(o.information) * o.values[j].Of(o.information) / o.information[0]
		return o.values[i].Between(o.information, side, o.values[j]) - byIntercept
	})
	amongAll := logDeterminant(ctx, slots, func(i, j int) float64 {
		return o.weights[i].Between(o.inverse, side, o.weights[j])
	})
	return model.Figure(math.Exp(alone + amongAll))
}

func logDeterminant(ctx context.Context, rows []int, cell func(i, j int) float64) float64 {
	var matrix []float64
	for _, i := range rows {
		for _, j := range rows {
			matrix = append(matrix, cell(i, j))
		}
	}
	factor, err := solve.Factorise(ctx, matrix, slices.Repeat([]bool{true}, len(rows)))
	if err != nil || len(factor.Dropped) > 0 {
		return math.NaN()
	}
	return factor.LogDeterminant()
}
