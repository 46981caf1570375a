package study

import (
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/effect"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// RatioTable returns the table that journals print: events, and crude and adjusted odds ratios.
func (s *Study) RatioTable() *sheet.Table {
	ratios := s.Ratios()
	counted, adjusted := "Events/N", "Adjusted OR"
	if s.Model.Traits().Ordered {
		counted = "N"
	}
	isAdjusted := func(r effect.OddsRatio) bool { return r.CrudeRatio.Ratio().Value != r.Ratio.Value }
	hasCrude := func(r effect.OddsRatio) bool { return r.CrudeRatio.Ratio().Value.Exists() }
	adjusts := s.Adjusts() && slices.ContainsFunc(ratios, isAdjusted)
	showsCrude := adjusts && slices.ContainsFunc(ratios, hasCrude)
	if !adjusts {
		adjusted = "Odds ratio"
	}
	if s.Model.Covariance != nil {
		adjusted += " (95% CI)"
	}
	t := sheet.NewTable(s.ratioTitle(), "Feature", "Outcome", counted, "Crude OR (95% CI)", adjusted, "p")
	for _, line := range RatioLines(ratios) {
		row := []sheet.Cell{sheet.Text(line.Label), sheet.Text(line.Class), countsCell(line.Counts), {}, {}, {}}
		row[0].Indented = line.Indented
		switch {
		case line.IsReference:
			row[3] = sheet.Text("Reference")
			row[4] = sheet.Text("Reference")
		case line.Ratio != nil:
			row[3] = crudeCell(line.Ratio.CrudeRatio)
			row[4] = ratioCell(line.Ratio.Ratio)
			row[5] = pValue(line.Ratio.Ratio.P)
		}
		if !showsCrude {
			row[3] = sheet.Cell{}
		}
		t.Add(row...)
	}
	return t.WithoutEmptyColumns()
}

// OddsOf says what the odds ratios are of.
func (s *Study) OddsOf() string {
	m := s.Model
	if m.Traits().ScorePerClass {
		return "each class of " + m.TargetMention() + " against " + m.Classes[0]
	}
	odds, _ := m.Response().Odds(m.Outcome, 0)
	isPhrase := m.TargetLabel == "" && strings.Contains(m.Target, " ") // as "quality at least 6" is
	switch {
	case odds != m.Positive() || m.Target == "" || odds == m.Target:
		return odds
	case isPhrase && cell.IsYes(odds):
		return m.Target
	}
	return m.TargetTitle() + " = " + odds
}

// Adjusts reports a model of several features, whose odds ratios each allow for the others.
func (s *Study) Adjusts() bool {
	terms := s.Model.FittedTerms()
	return slices.ContainsFunc(terms, func(term design.Term) bool { return !term.Uses(terms[0][0].Input) })
}

func (s *Study) ratioTitle() string { return "Odds ratios for " + s.OddsOf() }

func countsCell(counts []*effect.Counts) sheet.Cell {
	var shown, exact []string
	for _, c := range counts {
		if c.Events.Exists() {
			shown = append(shown, phrase.Count(float64(c.Events))+"/"+phrase.Count(float64(c.Cases)))
			exact = append(exact, c.Events.Exact()+" of "+c.Cases.Exact()) // a spreadsheet takes 4/12 for a date
		} else {
			shown = append(shown, phrase.Count(float64(c.Cases)))
			exact = append(exact, c.Cases.Exact())
		}
	}
	return sheet.Composite(strings.Join(shown, " vs "), strings.Join(exact, " vs "))
}

func ratioCell(r effect.Ratio) sheet.Cell {
	if !r.Value.Exists() {
		return sheet.Text("Not estimable")
	}
	return sheet.Composite(r.String(), exactInterval(r.Value, r.Low, r.High))
}

func exactInterval(value, low, high model.Figure) string {
	if !low.Exists() && !high.Exists() {
		return value.Exact()
	}
	return value.Exact() + " (" + low.Exact() + " to " + high.Exact() + ")"
}

const penalisedMark = "†"

func crudeCell(crude *effect.CrudeRatio) sheet.Cell {
	if crude == nil {
		return sheet.Cell{}
	}
	marked := ratioCell(crude.Ratio())
	if crude.Penalised {
		marked.Shown += penalisedMark
	}
	return marked
}

// RatioNote is the small print under RatioTable.
func (s *Study) RatioNote() string {
	ratios := s.Ratios()
	text := []string{"OR, odds ratio; CI, confidence interval."}
	if s.Model.Covariance == nil && s.OddsRatios == nil {
		text = nil
	}
	if s.Adjusts() {
		text = append(text, "Each adjusted ratio allows for all the other variables in the model.")
	}
	if slices.ContainsFunc(ratios, func(r effect.OddsRatio) bool { return r.Within != "" }) {
		text = append(text, "A ratio given at stated values holds only there.")
	}
	text = append(text, s.productVerdicts(inNote)...)
	if s.Model.Traits().ScorePerClass && s.OddsRatios != nil {
		text = append(text, "Events are the cases of that outcome, and N those of all outcomes.")
	}
	if slices.ContainsFunc(ratios, func(r effect.OddsRatio) bool { return r.CrudeRatio != nil && r.Penalised }) {
		text = append(text, penalisedMark+" Penalised, since the feature alone separates the classes.")
	}
	return strings.Join(append(text, s.Caveat()), " ")
}

// pIs writes "p = 0.012" or "p < 0.001".
func pIs(p model.Figure) string {
	if p < 0.001 {
		return "p < 0.001"
	}
	return "p = " + phrase.PValue(float64(p))
}
