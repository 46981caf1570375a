package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg/draw"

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
	after, _ := slices.BinarySearchFunc(c.Steps, spot.X, func(step solve.Step, x float64) int {
		return cmp.Compare(float64(step.Iteration), x)
	})
	distance := func(step int) float64 { return math.Abs(spot.X - float64(c.Steps[step].Iteration)) }
	if after == len(c.Steps) || after > 0 && distance(after-1) < distance(after) {
		return after - 1
	}
	return after
}

func (r Run) costs(log bool) Range {
	return rangeOf(len(r.Steps), log, func(i int) float64 { return r.Steps[i].Loss })
}

// together is the steps of all the runs.
func (c Cost) together() Run {
	steps := slices.Clone(c.Steps)
	for _, run := range c.Earlier {
		steps = append(steps, run.Steps...)
	}
	return Run{Steps: steps}
}

// NeedsLogScale reports that on a plain scale the highest cost would flatten a run: either all of it, because
// another is far worse, or all but its first steps.
func (c Cost) NeedsLogScale() bool {
	const flattening = 5
	highest := c.together().costs(false).Max
	isFlattened := func(run Run) bool {
		if len(run.Steps) == 0 {
			return false
		}
		return highest > flattening*run.Steps[0].Loss
	}
	isCompared := len(c.Earlier) > 0 && highest > flattening*flattening*c.together().costs(false).Min
	return isCompared || isFlattened(c.Run) || slices.ContainsFunc(c.Earlier, isFlattened)
}

func (c Cost) axes() (x, y axis) {
	all := c.together()
	across := rangeOf(len(all.Steps), c.LogX, func(i int) float64 { return float64(all.Steps[i].Iteration) })
	up, label := all.costs(c.LogY), "Cost (log scale)"
	if !c.LogY {
		label = "Cost (log-loss)"
		up.Max = min(up.Max, 3*c.costs(false).Max) // an earlier run that blew up must not flatten this one
	}
	if last := len(c.Steps) - 1; last > 0 && !c.LogX {
		across.Max = min(across.Max, max(50, 3*float64(c.Steps[last].Iteration))) // nor a far longer one squeeze it
	}
	across.Max = max(across.Max, across.Min+1)
	x = axis{Range: across.Part(-0.01, 1.02), label: "Iteration", whole: true}
	return x, axis{Range: up.usable().Part(-0.08, 1.08), label: label}
}

func earlierStyle(p Palette, run int) draw.LineStyle { return stroke(Faded(p.Class(run+1), 0.75), 1.3) }

func (c Cost) chart(p Palette) chart {
	var legend []key
	for i, run := range c.Earlier {
		legend = append(legend, lineKey(run.Name, earlierStyle(p, i)))
	}
	if len(c.Earlier) > 0 {
		legend = append(legend, lineKey(c.Name, stroke(p.Accent, 2)))
	}
	x, y := c.axes()
	return chart{x: x, y: y, legend: legend, draw: c.draw}
}

func (c Cost) points(run Run) func(int) (x, y float64) {
	return func(i int) (x, y float64) {
		if run.Steps[i].Iteration == 0 && c.LogX {
			return math.NaN(), 0
		}
		return float64(run.Steps[i].Iteration), run.Steps[i].Loss
	}
}

func (c Cost) draw(p *pen) {
	for i, run := range c.Earlier {
		p.line(earlierStyle(p.Palette, i), len(run.Steps), c.points(run))
	}
	point := c.points(c.Run)
	p.line(stroke(p.Accent, 2), len(c.Steps), point)
	for i := range c.Steps {
		x, y := point(i)
		if i == c.Marked {
			p.mark(dot(p.Accent, 4.5), x, y)
		} else if len(c.Steps) <= 40 {
			p.mark(dot(p.Accent, 2.4), x, y)
		}
	}
}
