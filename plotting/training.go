package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg/draw"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/solve"
)

// Run is the course of one training.
type Run struct {
	Name  string
	Steps []solve.Step
}

// Cost shows the cost against the iteration.
type Cost struct {
	Run
	// Earlier runs are drawn faintly.
	Earlier []Run
	// Marked is the position of the step to mark.
	Marked     int
	LogX, LogY bool
}

// StepAt returns the position of the step nearest to a spot.
func (c Cost) StepAt(spot Spot) int {
	after, _ := slices.BinarySearchFunc(c.Steps, spot.X, func(step solve.Step, x float64) int { return cmp.Compare(float64(step.Iteration), x) })
	if after == len(c.Steps) || after > 0 && spot.X-float64(c.Steps[after-1].Iteration) < float64(c.Steps[after].Iteration)-spot.X {
		return after - 1
	}
	return after
}

func (c Cost) chart(p Palette) chart {
	steps := slices.Clone(c.Steps)
	var legend []key
	faint := func(run int) draw.LineStyle { return stroke(Faded(p.Class(run+1), 0.75), 1.3) }
	for i, run := range c.Earlier {
		steps, legend = append(steps, run.Steps...), append(legend, lineKey(run.Name, faint(i)))
	}
	if len(c.Earlier) > 0 {
		legend = append(legend, lineKey(c.Name, stroke(p.Accent, 2)))
	}
	x := rangeOf(len(steps), c.LogX, func(i int) float64 { return float64(steps[i].Iteration) })
	y := rangeOf(len(steps), c.LogY, func(i int) float64 { return steps[i].Loss })
	if own := rangeOf(len(c.Steps), c.LogY, func(i int) float64 { return c.Steps[i].Loss }); !c.LogY {
		y.Max = min(y.Max, 3*own.Max) // an earlier run that blew up must not flatten this one
	}
	if last := len(c.Steps) - 1; last > 0 && !c.LogX {
		x.Max = min(x.Max, max(50, 3*float64(c.Steps[last].Iteration))) // nor must a far longer one squeeze it
	}
	x.Max = max(x.Max, x.Min+1)
	return chart{x: axis{Range: x.Part(-0.01, 1.02), label: "Iteration", whole: true}, y: axis{Range: y.usable().Part(-0.08, 1.08), label: "Cost (log-loss)"}, legend: legend, draw: func(p *pen) {
		point := func(steps []solve.Step) func(int) (float64, float64) {
			return func(i int) (x, y float64) {
				if steps[i].Iteration == 0 && c.LogX {
					return math.NaN(), 0
				}
				return float64(steps[i].Iteration), steps[i].Loss
			}
		}
		for i, run := range c.Earlier {
			p.line(faint(i), len(run.Steps), point(run.Steps))
		}
		p.line(stroke(p.Accent, 2), len(c.Steps), point(c.Steps))
		for i := range c.Steps {
			if x, y := point(c.Steps)(i); i == c.Marked {
				p.mark(dot(p.Accent, 4.5), x, y)
			} else if len(c.Steps) <= 40 {
				p.mark(dot(p.Accent, 2.4), x, y)
			}
		}
	}}
}

// Validation shows the cross-validated cost at each lambda.
type Validation struct{ *model.LambdaPath }

func lambdaChart(p Palette, path *model.LambdaPath, y axis, curves func(*pen)) chart {
	chosen := stroke(p.Ink, 1, 4, 3)
	return chart{x: axis{Range: rangeOf(len(path.Lambdas), true, func(i int) float64 { return path.Lambdas[i] }).padded(), label: "Strength of the penalty (lambda)"}, y: y,
		legend: []key{lineKey("chosen: "+phrase.Digits(path.Lambdas[path.Best], 3), chosen)}, draw: func(p *pen) {
			curves(p)
			p.vertical(path.Lambdas[path.Best], chosen)
		}}
}

func (v Validation) chart(p Palette) chart {
	count := len(v.Lambdas)
	y := rangeOf(2*count, false, func(i int) float64 { return v.Costs[i/2] + v.Errors[i/2]*float64(i%2*2-1) })
	c := lambdaChart(p, v.LambdaPath, axis{Range: y.padded(), label: "Cross-validated cost"}, func(p *pen) {
		p.band(Faded(p.Accent, 0.15), count, func(i int) (x, low, high float64) {
			return v.Lambdas[i], v.Costs[i] - v.Errors[i], v.Costs[i] + v.Errors[i]
		})
		p.line(stroke(p.Accent, 2), count, func(i int) (x, y float64) { return v.Lambdas[i], v.Costs[i] })
	})
	c.legend = append(c.legend, patchKey("one standard error", Faded(p.Accent, 0.15)))
	return c
}

// Path shows how the weights shrink as lambda grows.
type Path struct{ *model.LambdaPath }

func (v Path) chart(p Palette) chart {
	const named, drawn = 6, 150
	order := make([]int, len(v.Names))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(math.Abs(v.Weights[v.Best][b]), math.Abs(v.Weights[v.Best][a])) })
	order = order[:min(len(order), drawn)]
	y := rangeOf(len(order)*len(v.Lambdas), false, func(i int) float64 { return v.Weights[i/len(order)][order[i%len(order)]] })
	c := lambdaChart(p, v.LambdaPath, axis{Range: y.padded(), label: "Standardised weight"}, func(p *pen) {
		for rank, weight := range slices.Backward(order) {
			style := stroke(Faded(p.Muted, 0.35), 1)
			if rank < named {
				style = stroke(p.Class(rank), 1.8)
			}
			p.line(style, len(v.Lambdas), func(i int) (x, y float64) { return v.Lambdas[i], v.Weights[i][weight] })
		}
	})
	for rank, weight := range order[:min(len(order), named)] {
		c.legend = append(c.legend, lineKey(phrase.Line(v.Names[weight], 22), stroke(p.Class(rank), 1.8)))
	}
	return c
}
