// Package infer works out a fitted model's tests, intervals, effects and diagnostics.
package infer

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"logitlab/model"
)

// Coefficient is a row of the table of coefficients. Its interval is on the log-odds scale.
type Coefficient struct {
	Class     string       `json:"class,omitempty" csv:"class"`
	Term      string       `json:"term" csv:"term"`
	Label     string       `json:"label" csv:"label"`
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
	for _, c := range m.Coefficients() {
		z := c.Estimate / c.Error
		row := Coefficient{Class: c.Class, Term: c.Name, Label: c.Label, Estimate: model.Figure(c.Estimate), Error: model.Figure(c.Error),
			Z: model.Figure(z), P: model.Figure(math.Erfc(math.Abs(z) / math.Sqrt2))}
		row.setInterval(c.Estimate-model.Z95*c.Error, c.Estimate+model.Z95*c.Error, c.Term >= 0)
		rows = append(rows, row)
	}
	return rows
}

func (c *Coefficient) setInterval(low, high float64, hasOdds bool) {
	odds := func(logOdds float64) model.Figure {
		if !hasOdds {
			return model.NoFigure()
		}
		return model.Figure(math.Exp(logOdds))
	}
	c.Low, c.High = model.Figure(low), model.Figure(high)
	c.OddsRatio, c.OddsLow, c.OddsHigh = odds(float64(c.Estimate)), odds(low), odds(high)
}

// Test is a chi-squared test.
type Test struct {
	Chi2 model.Figure `json:"chi2"`
	DF   int          `json:"df"`
	P    model.Figure `json:"p_value"`
}

// LikelihoodRatio tests a gain in log-likelihood that took so many more weights.
func LikelihoodRatio(gain float64, df int) Test {
	if df < 1 || math.IsNaN(gain) || math.IsInf(gain, 0) {
		return Test{Chi2: model.NoFigure(), DF: max(0, df), P: model.NoFigure()}
	}
	chi2 := max(0, 2*gain)
	return Test{model.Figure(chi2), df, model.Figure(distuv.ChiSquared{K: float64(df)}.Survival(chi2))}
}
