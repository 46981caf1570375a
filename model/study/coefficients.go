package study

import (
	"cmp"
	"math"
	"slices"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// CoefficientTable returns the weights with their tests. It leaves out a spline's, which mean nothing one by one,
// and the odds ratio of a term that a product contains, which would hold only where its partners are 0.
func (s *Study) CoefficientTable() *sheet.Table {
	t := sheet.NewTable("Weights (coefficients)",
		"Class", "Term", "Weight", "Std. error", "z", "p", "95% from", "95% to", "Odds ratio", "OR from", "OR to")
	m := s.Model
	products := slices.DeleteFunc(slices.Clone(m.Terms), func(term design.Term) bool { return len(term) == 1 })
	for i, place := range m.Coefficients() {
		var term design.Term
		if place.Term >= 0 {
			term = m.Terms[place.Term]
		}
		if slices.ContainsFunc(term, s.isBasisOfCurve) {
			continue
		}
		c := s.Coefficients[i]
		odds := []sheet.Cell{ratio(c.OddsRatio), ratio(c.OddsLow), ratio(c.OddsHigh)}
		contains := func(product design.Term) bool { return len(product) > len(term) && product.Contains(term) }
		if slices.ContainsFunc(products, contains) {
			clear(odds)
		}
		names := []sheet.Cell{sheet.Text(c.Class), labelled(c.Label, cmp.Or(c.Plain, c.Label))}
		weight := []sheet.Cell{digits(c.Estimate), digits(c.Error), fixed(c.Z, 2), pValue(c.P)}
		t.Add(slices.Concat(names, weight, []sheet.Cell{digits(c.Low), digits(c.High)}, odds)...)
	}
	return t.WithoutEmptyColumns()
}

func (s *Study) isBasisOfCurve(factor *design.Factor) bool {
	return !factor.IsCoded() && s.Model.WidthOf(factor) > 1
}

// CoefficientNote is the small print under CoefficientTable.
func (s *Study) CoefficientNote() string {
	text := s.Caveat() + " Weights are on the log-odds scale, for one unit; OR is the odds ratio."
	if slices.ContainsFunc(s.Model.Terms, func(term design.Term) bool { return len(term) > 1 }) {
		text += " A term that is also in a product has this weight only where its partners are 0 or at their reference."
	}
	if slices.ContainsFunc(design.FactorsOf(s.Model.Terms), s.isBasisOfCurve) {
		text += " A spline is drawn as a curve instead."
	}
	return text
}

// ratio keeps enough digits to tell a ratio near 1 from 1.
func ratio(f model.Figure) sheet.Cell {
	if f >= 1e6 {
		return sheet.Number(f, phrase.Ratios(float64(f))[0])
	}
	if gap := math.Abs(float64(f) - 1); gap < 0.01 && gap > 1e-9 {
		return fixed(f, 1-int(math.Floor(math.Log10(gap))))
	}
	return digits(f)
}
