package plotting

import (
	"logitlab/model"
	"logitlab/model/assess"
)

// Subgroups shows each subgroup's AUC with its interval, or with three or more classes its accuracy.
type Subgroups struct {
	*assess.Grouping
	// All is the assessment of all the rows together.
	All *assess.Assessment
}

// Height gives each subgroup a line.
func (s Subgroups) Height() float64 { return 110 + 24*float64(len(s.Groups)) }

func (s Subgroups) figure(a *assess.Assessment) (value, low, high float64) {
	if a.HasOneProbability() {
		return float64(a.AUC), float64(a.AUCLow), float64(a.AUCHigh)
	}
	own := a.Summary(model.DefaultCutoff)
	return float64(own.Accuracy), float64(own.AccuracyLow), float64(own.AccuracyHigh)
}

func (s Subgroups) chart(p Palette) chart {
	overall, _, _ := s.figure(s.All)
	places := []float64{overall}
	x := percentAxis("Right (accuracy)")
	if s.All.HasOneProbability() {
		x = axis{label: "Ranking (AUC)"}
		places = append(places, 0.5)
	}
	for _, group := range s.Groups {
		value, low, high := s.figure(group)
		places = append(places, value, low, high)
	}
	x.Range = rangeOf(len(places), false, func(i int) float64 { return places[i] }).padded()
	whisker, point := stroke(p.Accent, 1.5), dot(p.Accent, 3.6)
	legend := []key{markKey("subgroup", point), lineKey("95% interval", whisker), lineKey("all rows", guideStroke(p))}
	return chart{x: x, y: topDown(s.Title, s.Levels), legend: legend, draw: func(p *pen) {
		p.vertical(overall, guideStroke(p.Palette))
		for i, group := range s.Groups {
			y := float64(len(s.Groups) - 1 - i)
			value, low, high := s.figure(group)
			p.segment(whisker, low, y, high, y)
			p.mark(point, value, y)
		}
	}}
}
