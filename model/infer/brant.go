package infer

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"logitlab/model"
	"logitlab/model/design"
)

// ProportionalOdds is Brant's test of whether an ordered model's weights are the same at every threshold.
type ProportionalOdds struct {
	Test
	Terms []TermTest `json:"terms,omitempty"`
	// NotTested says why there is no test.
	NotTested string `json:"not_tested,omitempty"`
}

// TermTest is a test of one term.
type TermTest struct {
	Term  string `json:"term"`
	Label string `json:"label"`
	Test
}

func untested(reason string) *ProportionalOdds {
	return &ProportionalOdds{Test: NoTest(), NotTested: reason}
}

// Brant fits a binary model at each threshold and compares their weights. It returns nil unless classes are ordered.
func Brant(ctx context.Context, fit *model.Fit, progress func(float64)) (*ProportionalOdds, error) {
	const mostWeights = 600
	cuts := len(fit.Thresholds())
	switch {
	case !fit.Traits().Ordered:
		return nil, nil
	case !fit.HasLikelihood():
		return untested("it needs a plain fit, with no penalty and no sampling weights"), nil
	case cuts*len(fit.Centres) > mostWeights:
		return untested("the model has too many terms and classes"), nil
	}
	b := &brant{slots: len(fit.Centres)}
	for cut := range cuts {
		above, err := fit.Above(ctx, cut)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil || above.InverseInformation == nil {
			return untested("the features separate the classes above " + fit.Classes[cut] + " from the rest"), nil
		}
		b.fits = append(b.fits, above)
		progress(float64(cut) / float64(cuts))
	}
	if err := b.findCovariance(ctx); err != nil {
		return nil, err
	}
	return b.tests(ctx, fit)
}

// brant holds the binary fits, and the covariance of all their weights together.
type brant struct {
	fits       []*model.Fit
	slots      int
	covariance *mat.Dense
}

func (b *brant) findCovariance(ctx context.Context) error {
	data := b.fits[0].Problem.Data
	var above [][]float64
	for _, fit := range b.fits {
		predicted, err := fit.Predict(ctx, data.Frame, data.Rows, 0)
		if err != nil {
			return err
		}
		above = append(above, predicted.Probabilities[0])
	}
	size := len(b.fits) * b.slots
	b.covariance = mat.NewDense(size, size, nil)
	weights := make([]float64, data.Len())
	for low := range b.fits {
		for high := low; high < len(b.fits); high++ {
			for i := range weights {
				weights[i] = data.Weight(i) * above[high][i] * (1 - above[low][i])
			}
			between, err := gramOf(ctx, b.fits[0].Transform(), data, weights)
			if err != nil {
				return err
			}
			b.block(low, high).Product(b.own(low), between, b.own(high))
			if low != high {
				b.block(high, low).Copy(b.block(low, high).T())
			}
		}
	}
	return nil
}

func (b *brant) own(cut int) *mat.Dense {
	return mat.NewDense(b.slots, b.slots, b.fits[cut].InverseInformation)
}

func (b *brant) block(row, column int) *mat.Dense {
	return b.covariance.Slice(row*b.slots, (row+1)*b.slots, column*b.slots, (column+1)*b.slots).(*mat.Dense)
}

// gramOf returns X'WX.
func gramOf(ctx context.Context, t *design.Transform, data design.Data, weights []float64) (*mat.Dense, error) {
	gram := t.NewGram(make([]float64, t.GramSize()))
	block := t.NewBlock(t.BlockRows())
	scratch := block.NewGramScratch()
	for from := 0; from < data.Len() && ctx.Err() == nil; from += t.BlockRows() {
		block.Load(data.Frame, data.Rows.Part(from, t.BlockRows()))
		gram.Add(block, weights[from:], scratch)
	}
	side := len(t.Slots)
	sums := make([]float64, side*side)
	gram.Store(sums, side, 1)
	return mat.NewDense(side, side, sums), ctx.Err()
}

func (b *brant) tests(ctx context.Context, fit *model.Fit) (*ProportionalOdds, error) {
	byTerm := make([][]int, len(fit.Terms))
	var all []int
	for at, slot := range b.fits[0].Transform().Slots {
		if at > 0 && b.fits[0].Estimated[at] {
			byTerm[slot.Term] = append(byTerm[slot.Term], at)
			all = append(all, at)
		}
	}
	whole, err := b.test(ctx, all)
	if err != nil {
		return nil, err
	}
	if !whole.P.Exists() {
		return untested("some classes have too few rows"), nil
	}
	result := &ProportionalOdds{Test: whole}
	for t, term := range fit.FittedTerms() {
		own, err := b.test(ctx, byTerm[t])
		if err != nil {
			return nil, err
		}
		tested := TermTest{Term: fit.TermName(term), Label: fit.Caption(term, nil), Test: own}
		result.Terms = append(result.Terms, tested)
	}
	return result, nil
}

// test sets the first fit's weights in some slots against each of the others'.
func (b *brant) test(ctx context.Context, slots []int) (Test, error) {
	var gaps []design.Combination
	var weights []float64
	for cut, fit := range b.fits {
		weights = append(weights, fit.Weights...)
		for _, slot := range slots {
			if cut > 0 {
				gaps = append(gaps, design.Combination{{At: slot, Times: 1}, {At: cut*b.slots + slot, Times: -1}})
			}
		}
	}
	chi2, err := waldStatistic(ctx, gaps, weights, b.covariance.RawMatrix().Data)
	return chiSquared(chi2, len(gaps)), err
}
