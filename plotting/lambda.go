package plotting

import (
	"cmp"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/phrase"
)

// Validation shows the cross-validated cost at each lambda.
type Validation struct{ *model.LambdaPath }

func lambdaChart(p Palette, path *model.LambdaPath, y axis, curves func(*pen)) chart {
	lambdas := rangeOf(len(path.Lambdas), true, func(i int) float64 { return path.Lambdas[i] })
	c := chart{x: axis{Range: lambdas.padded(), label: "Strength of the penalty (lambda)"}, y: y}
	mark := func(label string, at int) func(*pen) {
		style := stroke(p.Muted, 1, 1.5, 2.5)
		label += ": " + phrase.Digits(path.Lambdas[at], 3)
		if at == path.Best {
			style = stroke(p.Ink, 1, 4, 3)
			label += " (chosen)"
		}
		c.legend = append(c.legend, lineKey(label, style))
		return func(p *pen) { p.vertical(path.Lambdas[at], style) }
	}
	lowest := mark("lowest cost", path.Lowest)
	simplest := mark("within one standard error", path.Simplest)
	c.draw = func(p *pen) {
		curves(p)
		lowest(p)
		simplest(p)
	}
	return c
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
	c.legend = append(c.legend, patchKey("standard error", Faded(p.Accent, 0.15)))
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
	best := v.Weights[v.Best]
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(math.Abs(best[b]), math.Abs(best[a])) })
	order = order[:min(len(order), drawn)]
	y := rangeOf(len(order)*len(v.Lambdas), false, func(i int) float64 {
		return v.Weights[i/len(order)][order[i%len(order)]]
	})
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
