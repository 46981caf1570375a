package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// curve shows the probability along one input.
func (b Boundary) curve(p Palette) chart {
	m := b.Model
	midpoint, account := b.midpoint()
	c := chart{x: b.axisOf(b.X), y: percentAxis("Probability"), legend: b.legend(p, b.curveKeys(p)...)}
	c.note = cmp.Or(b.sliceNote(), account)
	c.y.Range = Range{Min: -0.09, Max: 1.09}
	if b.hasStraightLine() {
		c.y.Range = Range{Min: -0.35, Max: 1.35}
	}
	if m.HasOneProbability() {
		c.y.label = "Probability of " + m.ClassName(1)
	}
	c.draw = func(p *pen) {
		const steps = 240
		x := func(i int) float64 { return p.Window.X.At(float64(i) / (steps - 1)) }
		value := func(_, i int) float64 { return b.snap(b.X, x(i)) }
		along := explain.Varying(m, b.Case, []int{b.X}, steps, value, b.want())
		b.drawPoints(p, func(i int) (x, y float64) {
			return b.place(b.X, i, 0), float64(b.classOf(i))/float64(len(m.Classes)-1) + jitter(i, 1)/7
		})
		if m.HasOneProbability() {
			b.drawBinaryCurve(p, along, x)
			p.mark(dot(p.Ink, 4), midpoint, 0.5)
		} else {
			for class := range m.Classes {
				point := func(i int) (float64, float64) { return x(i), along.Probability(i, class) }
				p.line(stroke(p.Class(class), 2), steps, point)
			}
		}
		b.drawCase(p, b.Case[b.X], explain.Of(m, b.Case, b.Cutoff).Probability)
	}
	return c
}

func (b Boundary) curveKeys(p Palette) []key {
	if !b.Model.HasOneProbability() {
		return nil
	}
	name := "model"
	if b.hasOtherInputs() {
		name = "model, on this slice"
	}
	keys := []key{lineKey(name, stroke(p.Ink, 2)), lineKey("cut-off", stroke(p.Muted, 1, 4, 3))}
	if b.hasBand() {
		keys = append(keys, patchKey("95% band", Faded(p.Ink, 0.13)))
	}
	if b.isObserved() {
		keys = append(keys, markKey("observed rate", rateMark(p)))
	}
	if b.isObserved() && b.hasOtherInputs() {
		keys = append(keys, lineKey("model, for those same rows", stroke(p.Class(2), 1.5)))
	}
	if b.hasStraightLine() {
		keys = append(keys, lineKey("least squares", stroke(p.Class(3), 2)))
	}
	return keys
}

func rateMark(p Palette) mark { return mark{colour: p.Class(2), corners: 4, radius: 5} }

// isObserved reports whether the points have true classes.
func (b Boundary) isObserved() bool {
	return b.Cloud != nil && b.Cloud.Len() > 0 && b.Cloud.Classes[0] >= 0
}

func (b Boundary) hasOtherInputs() bool { return len(b.Model.Inputs) > 1 }

func (b Boundary) hasStraightLine() bool {
	applies := b.Model.HasOneProbability() && b.isObserved() && !b.Model.Inputs[b.X].IsCategory()
	return b.LeastSquares && applies
}

func (b Boundary) drawBinaryCurve(p *pen, along *model.Predictions, x func(int) float64) {
	if along.Variances != nil {
		p.band(Faded(p.Ink, 0.13), along.Len(), func(i int) (float64, float64, float64) {
			low, high, _ := along.Interval(i)
			return x(i), low, high
		})
	}
	p.horizontal(b.Cutoff, stroke(p.Muted, 1, 4, 3))
	p.line(stroke(p.Ink, 2), along.Len(), func(i int) (float64, float64) { return x(i), along.Probability(i, 1) })
	if b.hasStraightLine() {
		intercept, slope := b.leastSquares()
		point := func(i int) (float64, float64) { return x(i), intercept + slope*x(i) }
		p.line(stroke(p.Class(3), 2), along.Len(), point)
	}
	if b.isObserved() {
		b.drawRates(p)
	}
}

func (b Boundary) leastSquares() (intercept, slope float64) {
	sample := b.Cloud.Sample(100_000)
	xs, ys := make([]float64, sample.Len()), make([]float64, sample.Len())
	for i, class := range sample.Classes {
		xs[i] = b.Model.Transform().Value(b.Cloud.Frame, b.X, sample.Rows.At(i))
		ys[i] = float64(class)
	}
	return stat.LinearRegression(xs, ys, sample.Weights, false)
}

// drawRates marks the observed rates. Their rows differ from the slice in the other inputs, so the slice's curve
// is no measure of them: they get the model's mean for the very same rows.
func (b Boundary) drawRates(p *pen) {
	pools := b.pools()
	style := stroke(p.Class(2), 1.5)
	switch {
	case !b.hasOtherInputs():
	case b.Model.Inputs[b.X].IsCategory() || len(pools) == 1:
		half := min(0.3, (p.Window.X.Max-p.Window.X.Min)/20)
		for _, pool := range pools {
			p.segment(style, pool.x-half, pool.predicted, pool.x+half, pool.predicted)
		}
	default:
		p.line(style, len(pools), func(i int) (x, y float64) { return pools[i].x, pools[i].predicted })
	}
	for _, pool := range pools {
		p.mark(rateMark(p.Palette), pool.x, pool.observed)
	}
}

// pool holds the means of some rows.
type pool struct{ x, observed, predicted, count float64 }

// pools groups the rows by level, or in ten equal stretches of a number. Groups of few rows are left out.
func (b Boundary) pools() []pool {
	const stretches = 10
	in, cloud := &b.Model.Inputs[b.X], b.Cloud.Scored(b.Model)
	values := Range{Min: in.Min, Max: in.Max}.usable()
	pools := make([]pool, max(stretches, len(in.Levels)))
	for i, class := range cloud.Classes {
		x, weight := cloud.Value(b.X, i), cloud.Weight(i)
		at := x
		if !in.IsCategory() {
			at = stretches * values.Share(x)
		}
		sums := &pools[min(max(int(at), 0), len(pools)-1)]
		sums.x += weight * x
		sums.observed += weight * float64(class)
		sums.predicted += weight * cloud.Predictions.Probability(i, 1)
		sums.count += weight
	}
	pools = slices.DeleteFunc(pools, func(sums pool) bool { return sums.count < 3 })
	for i, sums := range pools {
		pools[i] = pool{sums.x / sums.count, sums.observed / sums.count, sums.predicted / sums.count, sums.count}
	}
	return pools
}

// midpoint returns where a plain S-curve passes 50%, and says so with its steepness there. Other curves have NaN.
func (b Boundary) midpoint() (float64, string) {
	m, in := b.Model, &b.Model.Inputs[b.X]
	isOneLine := len(m.Terms) == 1 && len(m.Terms[0]) == 1 && m.Terms[0][0].IsStraight()
	if !m.HasOneProbability() || !isOneLine || in.Kind != table.Number || m.Weights[1] == 0 {
		return math.NaN(), ""
	}
	at := m.Centres[1] - m.Weights[0]/m.Weights[1]
	steepness := phrase.Signed(phrase.Digits(25*m.Weights[1], 3)) + " points per " + cmp.Or(in.Unit, "unit")
	return at, "Midpoint " + phrase.Number(at) + "; steepness there " + steepness
}
