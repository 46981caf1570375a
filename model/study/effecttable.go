package study

import (
	"slices"

	"logitlab/model/effect"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// EffectTable returns the risk differences and risk ratios.
func (s *Study) EffectTable() *sheet.Table {
	m := s.Model
	title, interval := "Average change in the probability of each class", ""
	if m.HasOneProbability() {
		title = "Average change in the probability of " + s.OddsOf()
	}
	if slices.ContainsFunc(s.Effects, func(e effect.Average) bool { return e.PointsLow.Exists() }) {
		interval = " (95% CI)"
	}
	t := sheet.NewTable(title, "Feature", "Change", "Class", "Percentage points"+interval, "Risk ratio"+interval)
	for _, e := range s.Effects {
		var class, risk sheet.Cell
		if !m.HasOneProbability() {
			class = sheet.Text(e.Class)
		}
		if e.RiskRatio.Exists() {
			risk = ratioCell(effect.Ratio{Value: e.RiskRatio, Low: e.RiskLow, High: e.RiskHigh})
		}
		change := sheet.Cell{Shown: changeInWords(e.Change), Exact: e.Name}
		t.Add(labelled(e.Caption(), e.Feature), change, class, pointsCell(e), risk)
	}
	return t.WithoutEmptyColumns()
}

func pointsCell(e effect.Average) sheet.Cell {
	shown := phrase.Signed(e.Points.Fixed(1))
	if e.PointsLow.Exists() {
		shown += " (" + e.PointsInterval() + ")"
	}
	return sheet.Composite(shown, exactInterval(e.Points, e.PointsLow, e.PointsHigh))
}
