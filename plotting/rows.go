package plotting

import (
	"logitlab/model"
	"logitlab/model/infer"
)

// Measure is what a plot of the rows shows.
type Measure string

// The measures. All but Residuals need Diagnostics.Leverages.
const (
	Residuals Measure = "Residuals"
	Leverage  Measure = "Leverage"
	Cooks     Measure = "Cook's distance"
)

// Rows shows how each training row sits with the model. Its points are the fit's observations.
type Rows struct {
	Fit *model.Fit
	*infer.Diagnostics
	Measure Measure
}

func (r Rows) chart(p Palette) chart {
	data := r.Fit.Problem.Data
	c := chart{x: percentAxis("Probability of " + r.Fit.ClassName(1)), y: axis{label: "Deviance residual"}}
	if !r.Fit.HasOneProbability() {
		c.x.label = "Probability given to the true class"
	}
	x, y := func(i int) float64 { return r.Probabilities[i] }, func(i int) float64 { return r.Residuals[i] }
	switch r.Measure {
	case Leverage:
		x = func(i int) float64 { return r.Leverages[i] }
		c.x = axis{Range: rangeOf(data.Len(), false, x).padded(), label: "Leverage (how unusual the row's features are)"}
	case Cooks:
		x, y = func(i int) float64 { return float64(r.Fit.Dataset.Table.RowNumber(data.Rows.At(i))) }, func(i int) float64 { return r.Cooks[i] }
		c.x, c.y.label = axis{Range: rangeOf(data.Len(), false, x).padded(), label: "Row", whole: true}, "Pull on the fit (Cook's distance)"
	}
	c.y.Range, c.legend = rangeOf(data.Len(), false, y).padded(), Boundary{Model: r.Fit.Model, Unmarked: true}.legend(p)
	c.draw = func(p *pen) {
		p.scatter(scatter{count: data.Len(), point: func(i int) (float64, float64) { return x(i), y(i) }, class: func(i int) int { return int(data.Classes[i]) }})
	}
	return c
}
