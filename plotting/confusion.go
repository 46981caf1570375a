package plotting

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"logitlab/model/phrase"
)

// ConfusionMatrix shows every pair of a true and a predicted class, shaded by its share of the true class.
type ConfusionMatrix struct {
	Classes []string
	// Counts is by true and then predicted class.
	Counts [][]float64
}

// Height gives each class a line.
func (m ConfusionMatrix) Height() float64 { return max(370, 110+15*float64(len(m.Classes))) }

// topDown is an axis of levels with the first on top.
func topDown(label string, levels []string) axis {
	reversed := slices.Clone(levels)
	slices.Reverse(reversed)
	return levelAxis(label, reversed)
}

// Tip describes the cell at a spot.
func (m ConfusionMatrix) Tip(spot Spot) []string {
	last := len(m.Classes) - 1
	truth, predicted := last-int(math.Round(spot.Y)), int(math.Round(spot.X))
	if min(truth, predicted) < 0 || max(truth, predicted) > last {
		return nil
	}
	cases, all := m.Counts[truth][predicted], floats.Sum(m.Counts[truth])
	return []string{
		"Truly " + phrase.Line(m.Classes[truth], 40) + ", taken for " + phrase.Line(m.Classes[predicted], 40),
		phrase.Count(cases) + " of " + phrase.Count(all) + " (" + phrase.Percent(cases/all) + ")",
	}
}

func (m ConfusionMatrix) chart(p Palette) chart {
	return chart{
		x:      levelAxis("Predicted class", m.Classes),
		y:      topDown("True class", m.Classes),
		legend: []key{patchKey("right", p.Tint(p.Class(0), 0.6)), patchKey("wrong", p.Tint(p.Class(1), 0.6))},
		note:   "Stronger colour: more of the true class",
		draw:   m.draw,
	}
}

func (m ConfusionMatrix) draw(p *pen) {
	style, fits := m.countStyle(p)
	p.box(p.Surface, p.Window.X.Min, p.Window.Y.Min, p.Window.X.Max, p.Window.Y.Max) // over the grid's lines
	for truth, row := range m.Counts {
		y, all := float64(len(m.Counts)-1-truth), floats.Sum(row)
		for predicted, cases := range row {
			x, colour := float64(predicted), p.Class(1)
			if predicted == truth {
				colour = p.Class(0)
			}
			// The root lets a few mistakes show beside many right answers.
			fill := p.Tint(colour, 0.1+0.55*math.Sqrt(cases/all))
			if cases == 0 {
				fill = p.Tint(p.Muted, 0.05)
			}
			p.box(fill, x-0.48, y-0.48, x+0.48, y+0.48)
			if cases > 0 && fits {
				p.FillText(style, p.at(x, y), phrase.Count(cases))
			}
		}
	}
}

// countStyle returns the largest text in which every count fits its cell, unless that is too small to read.
func (m ConfusionMatrix) countStyle(p *pen) (style text.Style, fits bool) {
	const largest, smallest = 15, 6.5
	most := 0.0
	for _, row := range m.Counts {
		most = max(most, slices.Max(row))
	}
	cell := p.Size().Scale(1 / vg.Length(len(m.Classes)))
	width := textStyle(p.Ink, largest).Width(phrase.Count(most))
	size := min(largest, 0.85*largest*cell.X/width, 0.7*cell.Y)
	style = textStyle(p.Ink, size)
	style.XAlign = text.XCenter
	return style, size >= smallest
}
