package plotting

import (
	"image/color"
	"math"

	"logitlab/model"
	"logitlab/model/kernel"
	"logitlab/model/phrase"
)

const strongestShade = 0.24

func (b Boundary) regionKeys(p Palette, band bool) []key {
	if !b.Model.HasOneProbability() {
		return []key{lineKey("boundary", stroke(p.Ink, 1.5))}
	}
	keys := []key{lineKey("boundary at "+phrase.Number(100*b.Cutoff)+"%", stroke(p.Ink, 1.5))}
	if band {
		keys = append(keys, lineKey("95% band", stroke(Faded(p.Ink, 0.4), 1)))
	}
	return append(keys, patchKey("0 to 100%", p.Tint(p.Class(0), 0.4), p.Tint(p.Class(0), 0.15), p.Tint(p.Class(1), 0.15), p.Tint(p.Class(1), 0.4)))
}

// drawRegions shades each cell by its class, more strongly the surer the model is, and draws the borders.
func (b Boundary) drawRegions(grid field, cells *model.Predictions) {
	line := stroke(grid.Ink, 1.5)
	if b.Model.HasOneProbability() {
		grid.shade(func(cell int) color.NRGBA {
			gap, class := cells.Probability(cell, 1)-b.Cutoff, cells.Class(cell, b.Cutoff)
			return grid.Tint(grid.Class(class), strongestShade*min(1, math.Abs(gap)/max(1e-9, [2]float64{b.Cutoff, 1 - b.Cutoff}[class])))
		})
		above := func(cell int) float64 { return cells.Scores[0][cell] - kernel.Logit(b.Cutoff) }
		if grid.contour(line, above); cells.Variances != nil {
			for _, z := range []float64{-model.Z95, model.Z95} {
				grid.contour(stroke(Faded(grid.Ink, 0.4), 1), func(cell int) float64 { return above(cell) + z*math.Sqrt(max(0, cells.Variances[cell])) })
			}
		}
		return
	}
	winners, runnersUp, seen := make([]int, grid.cells()), make([]float64, grid.cells()), map[int]bool{}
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
	grid.shade(func(cell int) color.NRGBA {
		return grid.Tint(grid.Class(winners[cell]), 0.06+(strongestShade-0.06)*lead(cell))
	})
	for class := range b.Model.Classes {
		if seen[class] {
			grid.contour(stroke(grid.Ink, 1.2), func(cell int) float64 {
				if winners[cell] == class {
					return lead(cell)
				}
				return cells.Probability(cell, class) - cells.Probability(cell, winners[cell]) - 1e-12
			})
		}
	}
}
