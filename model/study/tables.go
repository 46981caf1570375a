package study

import (
	"cmp"
	"strings"

	"logitlab/model"
	"logitlab/model/infer"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

func pValue(p model.Figure) sheet.Cell { return sheet.Number(p, phrase.PValue(float64(p))) }

func digits(f model.Figure) sheet.Cell { return sheet.Number(f, f.String()) }

func fixed(f model.Figure, decimals int) sheet.Cell { return sheet.Number(f, f.Fixed(decimals)) }

func percent(f model.Figure) sheet.Cell { return sheet.Number(f, f.Percent()) }

func count(n float64) sheet.Cell { return sheet.Number(model.Figure(n), phrase.Count(n)) }

// labelled shows a label where there is one, and keeps the name as the key in a saved table.
func labelled(label, name string) sheet.Cell {
	return sheet.Cell{Shown: cmp.Or(label, name), Exact: name}
}

func (r Results) testName() string {
	if r.Sandwich {
		return "Wald"
	}
	return "likelihood ratio"
}

// TermTable returns each feature's test and variance inflation.
func (r Results) TermTable() *sheet.Table {
	title := "Does each feature matter? (" + strings.ReplaceAll(r.testName(), " ", "-") + " tests)"
	t := sheet.NewTable(title, "Feature", "df", "Chi-squared", "p", "VIF")
	for _, term := range r.Terms {
		chi2 := fixed(*cmp.Or(term.Wald, &term.Chi2), 2)
		t.Add(labelled(term.Label, term.Term), count(float64(term.DF)), chi2, pValue(term.P), fixed(term.VIF, 2))
		if term.NonlinearChi2 != nil {
			df := count(float64(term.NonlinearDF))
			chi2 := fixed(*term.NonlinearChi2, 2)
			t.Add(sheet.Under("beyond a straight line"), df, chi2, pValue(*term.NonlinearP), sheet.Cell{})
		}
	}
	return t.WithoutEmptyColumns()
}

// GoodnessTable returns the figures of fit on the training rows.
func (r Results) GoodnessTable() *sheet.Table {
	t := sheet.NewTable("Fit to the training rows", "Figure", "Value", "df", "p")
	if r.Goodness == nil {
		return t
	}
	add := func(name string, value model.Figure, decimals int) {
		if value.Exists() {
			t.Add(sheet.Text(name), fixed(value, decimals), sheet.Cell{}, sheet.Cell{})
		}
	}
	add("Log-likelihood", r.LogLikelihood, 2)
	add("Deviance", r.Deviance, 2)
	add("Deviance with no features", r.NullDeviance, 2)
	add("AIC", r.AIC, 2)
	add("BIC", r.BIC, 2)
	add("McFadden's R²", r.R2.McFadden, 3)
	add("Cox and Snell's R²", r.R2.CoxSnell, 3)
	add("Nagelkerke's R²", r.R2.Nagelkerke, 3)
	add("Tjur's R²", r.R2.Tjur, 3)
	if r.OnTraining != nil {
		add("Brier score", r.OnTraining.Brier, 4)
	}
	addTest := func(name string, test infer.Test) {
		if test.Chi2.Exists() {
			t.Add(sheet.Text(name), fixed(test.Chi2, 2), count(float64(test.DF)), pValue(test.P))
		}
	}
	addTest("Better than no features? ("+r.testName()+")", r.ModelTest)
	addTest("Any lack of fit? (Hosmer-Lemeshow)", r.HosmerLemeshow)
	return t.WithoutEmptyColumns()
}
