// Package infer works out a fitted model's tests, intervals and diagnostics.
package infer

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
	"logitlab/model/design"
)

// Coefficient is a row of the table of coefficients. Its interval is on the log-odds scale.
type Coefficient struct {
	Class string `json:"class,omitempty" csv:"class"`
	Term  string `json:"term" csv:"term"`
	// Label is for reading, such as "race: 2 vs 1". Where it has a column's label or unit, Plain has only names.
	Label     string       `json:"label" csv:"label"`
	Plain     string       `json:"plain_label,omitempty" csv:"-"`
	Estimate  model.Figure `json:"estimate" csv:"estimate"`
	Error     model.Figure `json:"std_error" csv:"std_error"`
	Z         model.Figure `json:"z" csv:"z"`
	P         model.Figure `json:"p_value" csv:"p_value"`
	Low       model.Figure `json:"ci_low" csv:"ci_low"`
	High      model.Figure `json:"ci_high" csv:"ci_high"`
	OddsRatio model.Figure `json:"odds_ratio" csv:"odds_ratio"`
	OddsLow   model.Figure `json:"odds_ratio_low" csv:"odds_ratio_low"`
	OddsHigh  model.Figure `json:"odds_ratio_high" csv:"odds_ratio_high"`
}

// Wald returns the coefficients with the tests and 95% intervals that follow from their standard errors.
func Wald(m *model.Model) []Coefficient {
	var rows []Coefficient
	unlabelled := m.Unlabelled()
	for _, c := range m.Coefficients() {
		row := Coefficient{
			Class:    c.Class,
			Term:     c.Name,
			Label:    labelOf(m, &m.Schema, c),
			Estimate: model.Figure(c.Estimate),
			Error:    model.Figure(c.Error),
			Z:        model.Figure(c.Estimate / c.Error),
		}
		row.Plain = unlessSame(labelOf(m, unlabelled, c), row.Label)
		row.set(wald(c), c.Term >= 0)
		rows = append(rows, row)
	}
	return rows
}

func labelOf(m *model.Model, schema *design.Schema, c model.Coefficient) string {
	switch {
	case c.IsThreshold():
		return "Threshold " + m.Classes[c.Threshold] + " | " + m.Classes[c.Threshold+1]
	case c.Term < 0:
		return "Intercept"
	}
	return schema.Caption(m.Terms[c.Term], m.Transform().Slots[c.Slot].Parts)
}

// unlessSame returns a text, or nothing where it would only repeat another.
func unlessSame(text, other string) string {
	if text == other {
		return ""
	}
	return text
}

func (c *Coefficient) set(e Estimate, hasOdds bool) {
	odds := func(logOdds float64) model.Figure {
		if !hasOdds {
			return model.NoFigure()
		}
		return model.Figure(math.Exp(logOdds))
	}
	c.P = model.Figure(e.P)
	c.Low, c.High = model.Figure(e.Low), model.Figure(e.High)
	c.OddsRatio, c.OddsLow, c.OddsHigh = odds(e.Value), odds(e.Low), odds(e.High)
}

// Test is a chi-squared test.
type Test struct {
	Chi2 model.Figure `json:"chi2"`
	DF   int          `json:"df"`
	P    model.Figure `json:"p_value"`
}

// LikelihoodRatio tests a gain in log-likelihood that took so many more weights.
func LikelihoodRatio(gain float64, df int) Test { return chiSquared(2*gain, df) }

// NoTest is a test that does not exist.
func NoTest() Test { return chiSquared(0, 0) }

func chiSquared(chi2 float64, df int) Test {
	if df < 1 || math.IsNaN(chi2) || math.IsInf(chi2, 0) {
		return Test{Chi2: model.NoFigure(), DF: max(0, df), P: model.NoFigure()}
	}
	chi2 = max(0, chi2)
	return Test{model.Figure(chi2), df, model.Figure(distuv.ChiSquared{K: float64(df)}.Survival(chi2))}
}
