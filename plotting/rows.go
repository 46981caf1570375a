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
	c := chart{legend: Boundary{Model: r.Fit.Model, Unmarked: true}.legend(p)}
	x, y := r.place(&c)
	c.y.Range = rangeOf(data.Len(), false, y).padded()
	c.draw = func(p *pen) {
		p.scatter(scatter{
			count: data.Len(),
			point: func(i int) (float64, float64) { return x(i), y(i) },
			class: func(i int) int { return int(data.Classes[i]) },
		})
	}
	return c
}

// place sets up a chart's axes for the measure, and returns each observation's coordinates.
func (r Rows) place(c *chart) (x, y func(int) float64) {
	data := r.Fit.Problem.Data
	y = func(i int) float64 { return r.Residuals[i] }
	c.y.label = "Deviance residual"
	switch r.Measure {
	case Leverage:
		x = func(i int) float64 { return r.Leverages[i] }
		c.x.label = "Leverage (how unusual the row's features are)"
	case Cooks:
		x = func(i int) float64 { return float64(r.Fit.Dataset.Table.RowNumber(data.Rows.At(i))) }
		y = func(i int) float64 { return r.Cooks[i] }
		c.x = axis{label: "Row", whole: true}
		c.y.label = "Pull on the fit (Cook's distance)"
	default:
		c.x = percentAxis("Probability given to the true class")
		if r.Fit.HasOneProbability() {
			c.x.label = "Probability of " + r.Fit.ClassName(1)
		}
		return func(i int) float64 { return r.Probabilities[i] }, y
	}
	c.x.Range = rangeOf(data.Len(), false, x).padded()
	return x, y
}
