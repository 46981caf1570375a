package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/infer"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// curve shows the probability along one input.
func (b Boundary) curve(p Palette) chart {
	m, binary := b.Model, b.Model.HasOneProbability()
	c := chart{x: b.axisOf(b.X), y: percentAxis("Probability"), note: b.sliceNote()}
	c.y.Min, c.y.Max = -0.09, 1.09
	var keys []key
	straight := b.LeastSquares && binary && b.isObserved() && !m.Inputs[b.X].IsCategory()
	if binary {
		c.y.label, keys = "Probability of "+m.ClassName(1), []key{lineKey("model", stroke(p.Ink, 2)), lineKey("cut-off", stroke(p.Muted, 1, 4, 3))}
	}
	if b.hasBand() {
		keys = append(keys, patchKey("95% band", Faded(p.Ink, 0.13)))
	}
	if binary && b.isObserved() {
		keys = append(keys, markKey("observed rate", rateMark(p)))
	}
	if straight {
		c.y.Min, c.y.Max, keys = -0.35, 1.35, append(keys, lineKey("least squares", stroke(p.Class(3), 2)))
	}
	midpoint, account := b.midpoint()
	c.legend, c.note = b.legend(p, keys...), cmp.Or(c.note, account)
	c.draw = func(p *pen) {
		const steps = 240
		x := func(i int) float64 { return p.Window.X.At(float64(i) / (steps - 1)) }
		along := explain.Varying(m, b.Case, []int{b.X}, steps, func(_, i int) float64 { return b.snap(b.X, x(i)) }, b.want())
		b.drawPoints(p, func(i int) (x, y float64) {
			return b.place(b.X, i, 0), float64(b.classOf(i))/float64(len(m.Classes)-1) + jitter(i, 1)/7
		})
		if !binary {
			for class := range m.Classes {
				p.line(stroke(p.Class(class), 2), steps, func(i int) (float64, float64) { return x(i), along.Probability(i, class) })
			}
		} else {
			b.drawBinaryCurve(p, along, x, straight)
			p.mark(dot(p.Ink, 4), midpoint, 0.5)
		}
		b.drawCase(p, b.Case[b.X], explain.Of(m, b.Case, b.Cutoff).Probability)
	}
	return c
}

func rateMark(p Palette) mark { return mark{colour: p.Class(2), corners: 4, radius: 5} }

// isObserved reports whether the points have true classes.
func (b Boundary) isObserved() bool {
	return b.Cloud != nil && b.Cloud.Len() > 0 && b.Cloud.Classes[0] >= 0
}

func (b Boundary) drawBinaryCurve(p *pen, along *model.Predictions, x func(int) float64, straight bool) {
	if along.Variances != nil {
		p.band(Faded(p.Ink, 0.13), along.Len(), func(i int) (float64, float64, float64) {
			low, high, _ := along.Interval(i)
			return x(i), low, high
		})
	}
	p.horizontal(b.Cutoff, stroke(p.Muted, 1, 4, 3))
	p.line(stroke(p.Ink, 2), along.Len(), func(i int) (float64, float64) { return x(i), along.Probability(i, 1) })
	if !b.isObserved() {
		return
	}
	sample := b.Cloud.Sample(100_000)
	xs, ys := make([]float64, sample.Len()), make([]float64, sample.Len())
	for i, class := range sample.Classes {
		xs[i], ys[i] = b.Model.Transform().Value(b.Cloud.Frame, b.X, sample.Rows.At(i)), float64(class)
	}
	if straight {
		intercept, slope := stat.LinearRegression(xs, ys, sample.Weights, false)
		p.line(stroke(p.Class(3), 2), along.Len(), func(i int) (float64, float64) { return x(i), intercept + slope*x(i) })
	}
	for _, rate := range b.observedRates(xs, ys, sample.Weight) {
		p.mark(rateMark(p.Palette), rate.x/rate.count, rate.positives/rate.count)
	}
}

type observedRate struct{ x, positives, count float64 }

// observedRates pools the rows by level, or in ten equal stretches of a number. Stretches with few rows are left out.
func (b Boundary) observedRates(xs, ys []float64, weight func(int) float64) []observedRate {
	const stretches = 10
	in := &b.Model.Inputs[b.X]
	rates := make([]observedRate, max(stretches, len(in.Levels)))
	for i, x := range xs {
		at := x
		if !in.IsCategory() {
			at = stretches * Range{Min: in.Min, Max: in.Max}.usable().Share(x)
		}
		rate := &rates[min(max(int(at), 0), len(rates)-1)]
		*rate = observedRate{rate.x + weight(i)*x, rate.positives + weight(i)*ys[i], rate.count + weight(i)}
	}
	return slices.DeleteFunc(rates, func(rate observedRate) bool { return rate.count < 3 })
}

// midpoint returns where a plain S-curve passes 50%, and says so with its steepness there. Other curves have NaN.
func (b Boundary) midpoint() (float64, string) {
	m, in := b.Model, &b.Model.Inputs[b.X]
	isOneLine := len(m.Terms) == 1 && len(m.Terms[0]) == 1 && m.Terms[0][0].IsStraight()
	if !m.HasOneProbability() || !isOneLine || in.Kind != table.Number || m.Weights[1] == 0 {
		return math.NaN(), ""
	}
	at, unit := m.Centres[1]-m.Weights[0]/m.Weights[1], infer.Unit(in)
	return at, "Midpoint " + phrase.Number(at) + "; steepness there " + phrase.Signed(phrase.Digits(25*m.Weights[1]*unit, 3)) + " points per " + phrase.Number(unit)
}
