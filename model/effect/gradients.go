package effect

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
)

// nudge is the change in a score or a threshold over which the slope of a probability is taken.
const nudge = 1e-5

// gradients returns, for each setting and each column of probabilities, how its mean changes with each of the
// model's weights: what the delta method needs. Whole is a block of the whole model, to work in.
func (v *variation) gradients(
	ctx context.Context, p *population, settings []setting, whole *design.Block,
) ([][][]float64, error) {
	d := &differentiator{variation: v, whole: whole, thresholds: slices.Clone(v.Thresholds())}
	d.above = v.NewPredictions(blockRows).Probabilities
	d.below = v.NewPredictions(blockRows).Probabilities
	gradients := make([][][]float64, len(settings))
	for at := range gradients {
		gradients[at] = model.Columns(len(d.above), len(v.Weights))
	}
	return gradients, v.each(ctx, p, settings, func(at visit) {
		if at.setting == 0 {
			whole.Load(p.Frame, at.rows)
		}
		d.add(gradients[at.setting], at.weights, 1/(2*nudge*p.total))
	})
}

// differentiator takes slopes through the response's own link, so that it serves every kind of model.
type differentiator struct {
	*variation
	whole        *design.Block
	thresholds   []float64
	above, below [][]float64
}

func (d *differentiator) add(gradients [][]float64, weights []float64, scale float64) {
	slots := len(d.Centres)
	for k, scores := range d.scores {
		for column, slopes := range d.slopes(scores, weights, scale) {
			d.addTransposed(gradients[column][k*slots:], slopes)
		}
	}
	for k := range d.thresholds {
		for column, slopes := range d.slopes(d.thresholds[k:k+1], weights, scale) {
			gradients[column][len(d.scores)*slots+k] += floats.Sum(slopes)
		}
	}
}

// slopes returns each row's weighted change in each column of probabilities, as some scores or a threshold rise.
func (d *differentiator) slopes(nudged, weights []float64, scale float64) [][]float64 {
	link := func(into [][]float64, shift float64) {
		for column := range into {
			into[column] = into[column][:len(weights)]
		}
		floats.AddConst(shift, nudged)
		d.Response().Link(into, d.scores, d.thresholds)
		floats.AddConst(-shift, nudged)
	}
	link(d.above, nudge)
	link(d.below, -nudge)
	for column, slopes := range d.above {
		floats.Sub(slopes, d.below[column])
		kernel.Multiply(slopes, slopes, weights)
		floats.Scale(scale, slopes)
	}
	return d.above
}

// addTransposed adds the rows' terms times their slopes: the part's as they are set, and the others as they are.
func (d *differentiator) addTransposed(gradient, slopes []float64) {
	own := make([]float64, len(d.slots))
	for i, slot := range d.slots {
		own[i] = gradient[slot]
	}
	d.whole.AddTransposed(gradient, slopes)
	d.block.AddTransposed(own, slopes)
	for i, slot := range d.slots {
		gradient[slot] = own[i]
	}
}

// rowsForGradients is how many rows the gradients of so many settings can take within a number of steps.
// It is 0 if the model has no covariance, or is so large that even few rows would take long.
func (p *Probe) rowsForGradients(settings int, steps float64) int {
	const fewest, most = 500, 100_000
	const mostForVariances = 5e9
	weights := float64(len(p.Weights))
	columns := float64(settings * len(p.NewPredictions(0).Probabilities))
	perRow := columns * float64(p.Scores()) * float64(p.Transform().RowCost())
	if p.Covariance == nil || columns*weights*weights > mostForVariances {
		return 0
	}
	return int(min(max(steps/perRow, fewest), most))
}
