package infer

import (
	"context"
	"slices"
	"sync/atomic"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Term is a feature or product as a whole.
type Term struct {
	Term string `json:"term" csv:"term"`
	// Label is set where the term's columns have labels or units.
	Label string `json:"label,omitempty" csv:"-"`
	DF    int    `json:"df" csv:"df"`
	// Chi2 is the likelihood ratio's. Where there is no likelihood, Wald is set instead.
	Chi2 model.Figure  `json:"lr_chi2" csv:"lr_chi2"`
	Wald *model.Figure `json:"wald_chi2,omitempty" csv:"-"`
	P    model.Figure  `json:"p_value" csv:"p_value"`
	// A spline is also tested against a straight line, in all its products at once.
	NonlinearChi2 *model.Figure `json:"nonlinear_chi2,omitempty" csv:"-"`
	NonlinearDF   int           `json:"nonlinear_df,omitempty" csv:"-"`
	NonlinearP    *model.Figure `json:"nonlinear_p_value,omitempty" csv:"-"`
	// VIF is the generalised variance inflation factor.
	VIF model.Figure `json:"vif" csv:"vif"`
}

func canTest(fit *model.Fit) bool {
	return fit.Covariance != nil && (fit.Method != model.Firth || CanProfile(fit))
}

// TestTerms returns the terms with their tests: by the likelihood ratio where there is a likelihood, and
// otherwise Wald's. As in R's car::Anova, a term is tested without the products that contain it.
func TestTerms(ctx context.Context, fit *model.Fit, terms []Term, progress func(float64)) ([]Term, error) {
	if terms == nil || !canTest(fit) {
		return terms, nil
	}
	terms = slices.Clone(terms)
	var done atomic.Int64
	return terms, kernel.Each(ctx, len(terms), func(_, t int) error {
		own := fit.Terms[t]
		with, err := lossWithout(ctx, fit, func(other design.Term) bool {
			return len(other) > len(own) && other.Contains(own)
		})
		if err != nil {
			return err
		}
		without, err := lossWithout(ctx, fit, func(other design.Term) bool { return other.Contains(own) })
		if err != nil {
			return err
		}
		test := chiSquared(without.chi2-with.chi2, without.df-with.df)
		terms[t].DF = test.DF
		terms[t].P = test.P
		if fit.HasLikelihood() {
			terms[t].Chi2 = test.Chi2
		} else {
			terms[t].Wald = &test.Chi2
		}
		if len(own) == 1 && own[0].IsSpline() {
			err = terms[t].testBend(ctx, fit, own[0])
		}
		progress(float64(done.Add(1)) / float64(len(terms)))
		return err
	})
}

// testBend tests the columns of a spline other than its first, which is the straight line.
func (t *Term) testBend(ctx context.Context, fit *model.Fit, spline *design.Factor) error {
	slots := fit.Transform().Slots
	bends := make([]bool, len(slots))
	for at, slot := range slots {
		for position, column := range slot.Parts {
			if fit.Terms[slot.Term][position] == spline && column > 0 {
				bends[at] = true
			}
		}
	}
	lost, err := lossWithoutSlots(ctx, fit, bends)
	test := chiSquared(lost.chi2, lost.df)
	t.NonlinearChi2 = &test.Chi2
	t.NonlinearDF = test.DF
	t.NonlinearP = &test.P
	return err
}

// TestModel tests all terms together, in the same way as TestTerms tests each.
func TestModel(ctx context.Context, fit *model.Fit) (Test, error) {
	if !canTest(fit) {
		return NoTest(), nil
	}
	lost, err := lossWithout(ctx, fit, func(design.Term) bool { return true })
	return chiSquared(lost.chi2, lost.df), err
}

// loss is how much worse a model is without some terms, and by how many weights it is smaller.
type loss struct {
	chi2 float64
	df   int
}

func lossWithout(ctx context.Context, fit *model.Fit, goes func(design.Term) bool) (loss, error) {
	leftOut := make([]bool, len(fit.Terms))
	for t, term := range fit.Terms {
		leftOut[t] = goes(term)
	}
	return lossWithoutSlots(ctx, fit, fit.Transform().SlotsOf(leftOut))
}

func lossWithoutSlots(ctx context.Context, fit *model.Fit, leftOut []bool) (loss, error) {
	if !slices.Contains(leftOut, true) {
		return loss{}, nil
	}
	if !fit.HasLikelihood() {
		return waldLoss(ctx, fit, leftOut)
	}
	smaller, err := fit.WithoutSlots(ctx, leftOut)
	if err != nil {
		return loss{}, err
	}
	chi2 := 2 * fit.Problem.Total * (smaller.Cost - fit.Solution.Cost)
	return loss{chi2: chi2, df: fit.EstimatedWeights() - smaller.EstimatedWeights()}, nil
}

// waldLoss sets the weights of some slots against their covariance.
func waldLoss(ctx context.Context, fit *model.Fit, leftOut []bool) (loss, error) {
	var tested []design.Combination
	for i, estimated := range fit.Estimated {
		if slot := fit.Problem.SlotOf(i); estimated && slot > 0 && leftOut[slot] {
			tested = append(tested, design.Combination{{At: i, Times: 1}})
		}
	}
	chi2, err := waldStatistic(ctx, tested, fit.Weights, fit.Covariance)
	return loss{chi2: chi2, df: len(tested)}, err
}
