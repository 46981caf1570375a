package plotting

import (
	"cmp"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/phrase"
)

// Forest shows odds ratios with their intervals.
type Forest struct {
	rows  []infer.Coefficient
	total int
}

// NewForest returns the forest plot of at most 30 coefficients, the clearest ones.
func NewForest(coefficients []infer.Coefficient) Forest {
	const most = 30
	rows := slices.DeleteFunc(slices.Clone(coefficients), func(c infer.Coefficient) bool { return !c.OddsRatio.Exists() })
	f := Forest{rows: rows, total: len(rows)}
	if len(rows) > most {
		clarity := func(c infer.Coefficient) float64 {
			if c.Z.Exists() {
				return math.Abs(float64(c.Z))
			}
			return math.Abs(float64(c.Estimate))
		}
		slices.SortStableFunc(rows, func(a, b infer.Coefficient) int { return cmp.Compare(clarity(b), clarity(a)) })
		f.rows = rows[:most]
	}
	slices.Reverse(f.rows)
	return f
}

// Height is the height at which every row can be read.
func (f Forest) Height() float64 { return 80 + 19*float64(max(3, len(f.rows))) }

func (f Forest) chart(p Palette) chart {
	var labels []string
	ends := []float64{0.8, 1.25}
	shown := func(odds model.Figure) float64 { return min(max(float64(odds), 1e-9), 1e9) }
	for _, row := range f.rows {
		if labels = append(labels, row.Label); row.Class != "" {
			labels[len(labels)-1] = row.Class + ": " + row.Label
		}
		ends = append(ends, shown(row.OddsRatio), shown(row.OddsLow), shown(row.OddsHigh))
	}
	c := chart{x: axis{Range: rangeOf(len(ends), true, func(i int) float64 { return ends[i] }).padded(), label: "Odds ratio (1 is no effect)"}, y: levelAxis("", append(labels, "")[:max(1, len(labels))]),
		legend: []key{markKey("raises the odds", dot(p.Class(1), 3.6)), markKey("lowers them", dot(p.Class(0), 3.6))}}
	if len(f.rows) > 0 && f.rows[0].Error.Exists() {
		c.legend = append(c.legend, markKey("95% interval includes 1", dot(p.Muted, 3.6)))
	}
	if len(f.rows) < f.total {
		c.note = "The clearest " + phrase.Count(len(f.rows)) + " of " + phrase.Count(f.total)
	}
	c.draw = func(p *pen) {
		p.vertical(1, stroke(p.Muted, 1, 4, 3))
		for i, row := range f.rows {
			colour := p.Class(0)
			if row.Low <= 0 && row.High >= 0 || row.Estimate == 0 {
				colour = p.Muted
			} else if row.Estimate > 0 {
				colour = p.Class(1)
			}
			p.segment(stroke(colour, 2), shown(row.OddsLow), float64(i), shown(row.OddsHigh), float64(i))
			p.mark(dot(colour, 3.8), shown(row.OddsRatio), float64(i))
		}
	}
	return c
}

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
