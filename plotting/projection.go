package plotting

import (
	"fmt"

	"logitlab/model"
)

// projection places each row by its own scores, so that it lies in the region of its predicted class.
func (b Boundary) projection(p Palette) chart {
	b.Cloud = b.Cloud.Scored(b.Model)
	if b.Model.Traits().ScorePerClass {
		return b.wheelChart(p)
	}
	m, cloud, scores := b.Model, b.Cloud, b.Cloud.Predictions.Scores[0]
	shift := m.ScoreShift()
	across := rangeOf(len(scores), false, func(i int) float64 { return scores[i] + shift })
	if m.HasOneProbability() {
		across.Min, across.Max = min(across.Min, -1), max(across.Max, 1)
	}
	up := rangeOf(len(scores), false, func(i int) float64 { return cloud.Across[i] })
	return chart{
		x:      axis{Range: across.padded(), label: fmt.Sprintf(m.Traits().Score, m.ClassName(len(m.Classes)-1))},
		y:      axis{Range: up.padded(), label: "Other differences between rows", bare: true},
		legend: b.legend(p, b.regionKeys(p, false)...),
		note:   "Each row is placed by all its features",
		draw: func(p *pen) {
			b.drawScoreRegions(p)
			b.drawPoints(p, func(i int) (x, y float64) { return scores[i] + shift, cloud.Across[i] })
			b.drawCase(p, m.PredictCases(b.Case).Scores[0][0]+shift, cloud.AcrossOf(b.Case))
		},
	}
}

// drawScoreRegions draws the regions along an axis of the one score.
func (b Boundary) drawScoreRegions(p *pen) {
	m, shift := b.Model, b.Model.ScoreShift()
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
}
