package infer

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/solve"
)

// Estimate is a combination of weights with its 95% interval and its p-value against 0, which are NaN if none hold.
type Estimate struct{ Value, Low, High, P float64 }

// Estimator estimates combinations of a model's weights. Several goroutines may use it.
type Estimator struct {
	m *model.Model
	// known is set for profile intervals, and holds those of single weights. The others need the fit.
	known map[int]Estimate
	fit   *model.Fit
}

// NewEstimator returns an estimator of Wald's intervals.
func NewEstimator(m *model.Model) *Estimator { return &Estimator{m: m} }

// NewProfileEstimator returns an estimator of profile intervals, for a model whose fit CanProfile.
// Profiled is what Profile gave, or nil. With a nil fit, only the intervals that follow from those are given.
func NewProfileEstimator(m *model.Model, fit *model.Fit, profiled []Coefficient) *Estimator {
	e := &Estimator{m: m, fit: fit, known: map[int]Estimate{}}
	coefficients := m.Coefficients()
	for i, row := range profiled {
		if weights := coefficients[i].Weights; len(weights) == 1 && weights[0].Times == 1 {
			e.known[weights[0].At] = Estimate{Low: float64(row.Low), High: float64(row.High), P: float64(row.P)}
		}
	}
	return e
}

// Of estimates a combination.
func (e *Estimator) Of(ctx context.Context, weights design.Combination) (Estimate, error) {
	c := model.Coefficient{Weights: weights, Estimate: weights.Of(e.m.Weights), Error: math.NaN()}
	if e.m.Covariance != nil {
		c.Error = math.Sqrt(weights.Between(e.m.Covariance, len(e.m.Weights), weights))
	}
	if e.known == nil || len(weights) == 0 {
		return wald(c), nil
	}
	if known, is := e.known[weights[0].At]; is && len(weights) == 1 && weights[0].Times > 0 {
		times := weights[0].Times
		return Estimate{c.Estimate, times * known.Low, times * known.High, known.P}, nil
	}
	if e.fit == nil {
		c.Error = math.NaN()
		return wald(c), nil
	}
	return newProfiler(e.fit, c).run(ctx)
}

func wald(c model.Coefficient) Estimate {
	margin := model.Z95 * c.Error
	p := math.Erfc(math.Abs(c.Estimate/c.Error) / math.Sqrt2)
	return Estimate{Value: c.Estimate, Low: c.Estimate - margin, High: c.Estimate + margin, P: p}
}

// TestInput returns the p-value of an input, in the way that the fit's intervals are found: that of all its terms
// together or, since idle products would hide an effect, that of its own term if that is smaller.
func TestInput(ctx context.Context, fit *model.Fit, input int) (model.Figure, error) {
	if fit.Covariance == nil {
		return model.NoFigure(), nil
	}
	all, err := lossAsIntervals(ctx, fit, func(term design.Term) bool { return term.Uses(input) })
	together := chiSquared(all.chi2, all.df).P
	if err != nil || !fit.InProduct(input) {
		return together, err
	}
	products, err := lossAsIntervals(ctx, fit, func(term design.Term) bool { return term.Uses(input) && len(term) > 1 })
	if alone := chiSquared(all.chi2-products.chi2, all.df-products.df).P; alone < together {
		return alone, err
	}
	return together, err
}

func lossAsIntervals(ctx context.Context, fit *model.Fit, goes func(design.Term) bool) (loss, error) {
	if CanProfile(fit) {
		return lossWithout(ctx, fit, goes)
	}
	leftOut := make([]bool, len(fit.Terms))
	for t, term := range fit.Terms {
		leftOut[t] = goes(term)
	}
	return waldLoss(ctx, fit, fit.Transform().SlotsOf(leftOut))
}

// waldStatistic sets some combinations of weights against their covariance. It is NaN if that is singular.
func waldStatistic(ctx context.Context, tested []design.Combination, weights, covariance []float64) (float64, error) {
	var values, between []float64
	for _, a := range tested {
		values = append(values, a.Of(weights))
		for _, b := range tested {
			between = append(between, a.Between(covariance, len(weights), b))
		}
	}
	factor, err := solve.Independent(ctx, between, slices.Repeat([]bool{true}, len(tested)))
	if err != nil || len(factor.Dropped) > 0 {
		return math.NaN(), err
	}
	return floats.Dot(values, factor.Solve(values)), nil
}
