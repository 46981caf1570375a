package plotting

import (
	"image/color"
	"math"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

const faintestShade, strongestShade = 0.06, 0.24

func (b Boundary) regionKeys(p Palette, band bool) []key {
	if !b.Model.HasOneProbability() {
		return []key{lineKey("boundary", stroke(p.Ink, 1.5))}
	}
	keys := []key{lineKey("boundary at "+phrase.Number(100*b.Cutoff)+"%", stroke(p.Ink, 1.5))}
	if band {
		keys = append(keys, lineKey("95% band", stroke(Faded(p.Ink, 0.4), 1)))
	}
	no, yes := p.Class(0), p.Class(1)
	return append(keys, patchKey("0 to 100%", p.Tint(no, 0.4), p.Tint(no, 0.15), p.Tint(yes, 0.15), p.Tint(yes, 0.4)))
}

// drawRegions shades each cell by its class, more strongly the surer the model is, and draws the borders.
func (b Boundary) drawRegions(grid field, cells *model.Predictions) {
	if b.Model.HasOneProbability() {
		b.drawTwoRegions(grid, cells)
	} else {
		drawManyRegions(grid, cells)
	}
}

func (b Boundary) drawTwoRegions(grid field, cells *model.Predictions) {
	room := [2]float64{max(1e-9, b.Cutoff), max(1e-9, 1-b.Cutoff)}
	grid.shade(func(cell int) color.NRGBA {
		gap, class := math.Abs(cells.Probability(cell, 1)-b.Cutoff), cells.Class(cell, b.Cutoff)
		return grid.Tint(grid.Class(class), strongestShade*min(1, gap/room[class]))
	})
	above := func(cell int) float64 { return cells.Scores[0][cell] - kernel.Logit(b.Cutoff) }
	grid.contour(stroke(grid.Ink, 1.5), above)
	if cells.Variances == nil {
		return
	}
	for _, z := range []float64{-model.Z95, model.Z95} {
		grid.contour(stroke(Faded(grid.Ink, 0.4), 1), func(cell int) float64 {
			return above(cell) + z*math.Sqrt(max(0, cells.Variances[cell]))
		})
	}
}

// shadeOf is the colour of a region where its class leads the next by some probability.
func (p Palette) shadeOf(class int, lead float64) color.NRGBA {
	return p.Tint(p.Class(class), faintestShade+(strongestShade-faintestShade)*lead)
}

func drawManyRegions(grid field, cells *model.Predictions) {
	winners, runnersUp := make([]int, grid.cells()), make([]float64, grid.cells())
	seen := make([]bool, len(cells.Probabilities))
	for cell := range winners {
		winners[cell] = cells.Class(cell, 0)
		seen[winners[cell]] = true
		for class, column := range cells.Probabilities {
			if class != winners[cell] {
				runnersUp[cell] = max(runnersUp[cell], column[cell])
			}
		}
	}
	lead := func(cell int) float64 { return cells.Probability(cell, winners[cell]) - runnersUp[cell] }
	grid.shade(func(cell int) color.NRGBA { return grid.shadeOf(winners[cell], lead(cell)) })
	for class := range seen {
		if !seen[class] {
			continue
		}
		grid.contour(stroke(grid.Ink, 1.2), func(cell int) float64 {
			if winners[cell] == class {
				return lead(cell)
			}
			return cells.Probability(cell, class) - cells.Probability(cell, winners[cell]) - 1e-12
		})
	}
}
