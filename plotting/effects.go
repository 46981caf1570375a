package plotting

import (
	"context"
	"math"
	"slices"
	"sync"

	"logitlab/model/effect"
)

// Effect shows how a probability or an odds ratio changes along a feature, with 95% bands.
type Effect struct {
	// curves does its work once, on the goroutine that first draws.
	curves func() effect.Curves
	// what labels the upright axis. IsRatio tells odds ratios from probabilities.
	what    string
	isRatio bool
}

// NewProbabilityEffect returns the plot of a class's mean probability along an input, split by another or by none.
func NewProbabilityEffect(probe *effect.Probe, along, split, class int) Effect {
	curves := func() effect.Curves {
		curves, _ := probe.Probabilities(context.Background(), along, split, class) // only cancelling fails
		return curves
	}
	return Effect{curves: sync.OnceValue(curves), what: "Probability of " + probe.ClassName(class)}
}

// NewRatioEffect returns the plot of a score's odds ratio along an input, split by a partner or by none.
func NewRatioEffect(probe *effect.Probe, along, split, score int) Effect {
	curves := func() effect.Curves {
		curves, _ := probe.RatioCurves(context.Background(), along, split, score) // only cancelling fails
		return curves
	}
	return Effect{curves: sync.OnceValue(curves), what: "Odds ratio", isRatio: true}
}

func (e Effect) chart(p Palette) chart {
	curves := e.curves()
	c := chart{x: alongAxis(curves), y: e.upAxis(curves)}
	for i, line := range curves.Lines {
		if line.Name != "" {
			c.legend = append(c.legend, markKey(line.Name, p.classMark(i, 3.6)))
		}
	}
	if slices.ContainsFunc(curves.Lines[0].Low, func(low float64) bool { return !math.IsNaN(low) }) {
		c.note = "With 95% intervals"
	}
	c.draw = func(p *pen) {
		if e.isRatio {
			p.horizontal(1, stroke(p.Muted, 1, 4, 3))
		}
		if curves.Names != nil {
			drawPoints(p, curves)
		} else {
			drawCurves(p, curves)
		}
	}
	return c
}

func alongAxis(curves effect.Curves) axis {
	if curves.Names != nil {
		return levelAxis(curves.Along.Caption(), curves.Names)
	}
	along := inputAxis(curves.Along)
	along.Range = Range{Min: curves.X[0], Max: curves.X[len(curves.X)-1]}
	return along
}

func (e Effect) upAxis(curves effect.Curves) axis {
	const farthestLimit = 10
	var values, limits []float64
	for _, line := range curves.Lines {
		values = append(values, line.Value...)
		limits = slices.Concat(limits, line.Value, line.Low, line.High)
	}
	whole := rangeOf(len(limits), e.isRatio, func(i int) float64 { return limits[i] })
	if !e.isRatio {
		return axis{Range: Range{Max: min(1.02, 1.08*whole.Max)}, label: e.what, percent: true}
	}
	lines := rangeOf(len(values), true, func(i int) float64 { return values[i] })
	whole.Min = min(0.8, max(whole.Min, lines.Min/farthestLimit))
	whole.Max = max(1.25, min(whole.Max, lines.Max*farthestLimit))
	return axis{Range: whole.padded(), label: e.what + " against " + curves.Reference}
}

func drawCurves(p *pen, curves effect.Curves) {
	for i, line := range curves.Lines {
		p.band(Faded(p.Class(i), 0.16), len(curves.X), func(at int) (x, low, high float64) {
			return curves.X[at], line.Low[at], line.High[at]
		})
	}
	for i, line := range curves.Lines {
		point := func(at int) (x, y float64) { return curves.X[at], line.Value[at] }
		p.line(stroke(p.Class(i), 2), len(curves.X), point)
		if len(curves.Lines) > 1 { // the marks tell the lines apart without colour
			for at := len(curves.X) / 8; at < len(curves.X); at += len(curves.X) / 4 {
				p.mark(p.classMark(i, 3.4), curves.X[at], line.Value[at])
			}
		}
	}
}

func drawPoints(p *pen, curves effect.Curves) {
	apart := min(0.14, 0.7/float64(len(curves.Lines)))
	for i, line := range curves.Lines {
		shift := apart * (float64(i) - float64(len(curves.Lines)-1)/2)
		for at, value := range line.Value {
			x := float64(at) + shift
			p.segment(stroke(p.Class(i), 2), x, line.Low[at], x, line.High[at])
			p.mark(p.classMark(i, 4.2), x, value)
		}
	}
}
