package plotting

import (
	"fmt"

	"logitlab/model"
)

// projection puts the score across, so each point lies on the side on which it is classified.
func (b Boundary) projection(p Palette) chart {
	m, cloud, scores := b.Model, b.Cloud, b.Cloud.Predictions.Scores[0]
	shift := m.ScoreShift()
	label := fmt.Sprintf(m.Traits().Score, m.ClassName(len(m.Classes)-1))
	across := rangeOf(len(scores), false, func(i int) float64 { return scores[i] + shift })
	if m.HasOneProbability() {
		across.Min, across.Max = min(across.Min, -1), max(across.Max, 1)
	}
	up := rangeOf(len(scores), false, func(i int) float64 { return cloud.Across[i] })
	x := axis{Range: across.padded(), label: label}
	y := axis{Range: up.padded(), label: "Other differences between rows"}
	const note = "Each row is placed by all its features"
	return chart{x: x, y: y,
		legend: b.legend(p, b.regionKeys(p, false)...), note: note, draw: func(p *pen) {
			grid := p.field(3)
			grid.rows = 2
			cells := m.NewPredictions(grid.cells())
			cells.Scores = model.Columns(1, grid.cells())
			for cell := range grid.cells() {
				x, _ := grid.value(cell)
				cells.Scores[0][cell] = x - shift
				m.Link([][]float64{cells.Scores[0][cell : cell+1]}, cells, cell)
			}
			b.drawRegions(grid, cells)
			b.drawPoints(p, func(i int) (x, y float64) { return scores[i] + shift, cloud.Across[i] })
			b.drawCase(p, m.PredictCases(b.Case).Scores[0][0]+shift, cloud.AcrossOf(b.Case))
		}}
}
