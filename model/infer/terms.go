package infer

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/solve"
)

// Term is a feature or product as a whole.
type Term struct {
	Term string       `json:"term" csv:"term"`
	DF   int          `json:"df" csv:"df"`
	Chi2 model.Figure `json:"lr_chi2" csv:"lr_chi2"`
	P    model.Figure `json:"p_value" csv:"p_value"`
	// VIF is the generalised variance inflation factor.
	VIF model.Figure `json:"vif" csv:"vif"`
}

// Inflation returns each term with its VIF, as R's car package defines it, and without its test.
// It is nil for a model without standard errors.
func Inflation(ctx context.Context, fit *model.Fit) ([]Term, error) {
	if fit.Covariance == nil {
		return nil, nil
	}
	slots := fit.Transform().Slots
	side, information, factor := len(slots), fit.Solution.Hessian, fit.Solution.Factor
	used := slices.Clone(fit.Estimated[:side])
	var err error
	if used[0] = true; fit.Kind != model.Binary {
		// With several classes there is no one weight per row, so the terms' plain correlations serve.
		if information, err = fit.Problem.Clone().Products(ctx); err != nil {
			return nil, err
		}
		if factor, err = solve.Factorise(ctx, information, used); err != nil {
			return nil, err
		}
	}
	inverse, err := factor.Inverse(ctx, 1)
	if err != nil {
		return nil, err
	}
	members := make([][]int, len(fit.Terms))
	for i, slot := range slots {
		if i > 0 && used[i] {
			members[slot.Term] = append(members[slot.Term], i)
		}
	}
	terms := make([]Term, len(fit.Terms))
	for t, own := range members {
		terms[t] = Term{Term: fit.TermName(fit.Terms[t]), DF: len(own) * fit.Scores(), Chi2: model.NoFigure(), P: model.NoFigure(), VIF: model.NoFigure()}
		if len(own) == 0 {
			continue
		}
		alone := logDeterminant(ctx, own, func(i, j int) float64 { return information[i*side+j] - information[i]*information[j]/information[0] })
		terms[t].VIF = model.Figure(math.Exp(alone + logDeterminant(ctx, own, func(i, j int) float64 { return inverse[i*side+j] })))
	}
	return terms, ctx.Err()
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

// TestTerms returns the terms with their likelihood-ratio tests. As in R's
// car::Anova, a term is tested without the products that contain it.
func TestTerms(ctx context.Context, fit *model.Fit, terms []Term, progress func(float64)) ([]Term, error) {
	if terms == nil || fit.Method == model.Firth && !CanProfile(fit) {
		return terms, nil
	}
	terms = slices.Clone(terms)
	var done atomic.Int64
	problems := make([]*solve.Problem, kernel.Workers(len(terms)))
	return terms, kernel.Each(ctx, len(terms), func(worker, t int) error {
		if problems[worker] == nil {
			problems[worker] = fit.Problem.Clone()
		}
		own := fit.Terms[t]
		with, withWeights, err := costWithout(ctx, fit, problems[worker], func(other design.Term) bool { return len(other) > len(own) && other.Contains(own) })
		if err != nil {
			return err
		}
		without, withoutWeights, err := costWithout(ctx, fit, problems[worker], func(other design.Term) bool { return other.Contains(own) })
		test := LikelihoodRatio(fit.Problem.Total*(without-with), withWeights-withoutWeights)
		terms[t].DF, terms[t].Chi2, terms[t].P = test.DF, test.Chi2, test.P
		progress(float64(done.Add(1)) / float64(len(terms)))
		return err
	})
}

// TestFirthModel is the penalised likelihood-ratio test of all terms together.
func TestFirthModel(ctx context.Context, fit *model.Fit) (Test, error) {
	cost, weights, err := costWithout(ctx, fit, fit.Problem.Clone(), func(design.Term) bool { return true })
	return LikelihoodRatio(fit.Problem.Total*(cost-fit.Solution.Cost), EstimatedWeights(fit.Model)-weights), err
}

// costWithout fits again without some terms, and returns the cost and the number of weights.
func costWithout(ctx context.Context, fit *model.Fit, p *solve.Problem, leftOut func(design.Term) bool) (float64, int, error) {
	out := make([]bool, len(fit.Terms))
	for t, term := range fit.Terms {
		out[t] = leftOut(term)
	}
	if !slices.Contains(out, true) {
		return fit.Solution.Cost, EstimatedWeights(fit.Model), nil
	}
	// A term that was redundant beside the ones left out comes back in. Firth's penalty has no place for it.
	free := p.Estimable()
	if fit.Method == model.Firth {
		copy(free, fit.Solution.Free)
	}
	for i := range free {
		if slot := p.SlotOf(i); slot > 0 && out[p.Data.Slots[slot].Term] {
			free[i] = false
		}
	}
	factor, err := solve.Independent(ctx, fit.Solution.Hessian, free)
	if err != nil {
		return 0, 0, err
	}
	var result solve.Result
	if fit.Method == model.Firth {
		result, err = p.RefitFirth(ctx, fit.Solution, p.Null(), factor.Mask())
	} else {
		result, err = p.Refit(ctx, fit.Solution, factor)
	}
	if result.Status != solve.Converged {
		return math.NaN(), len(factor.Kept), err
	}
	return result.Cost, len(factor.Kept), err
}
