package sections

import (
	"strings"

	"logitlab/model/sheet"
	"logitlab/plotting"
)

// all lists every section. What the window leaves out here, it shows on its other tabs.
var all = []Section{
	{Name: "data", Fill: data, only: []Medium{Report}},
	{Name: "methods", Fill: methods, only: []Medium{Report, Paper}},
	{Name: "by-outcome", Fill: byOutcome, only: []Medium{Report, Paper}},
	{Name: "check-up", Fill: checkUp, Essential: true, stamp: byFindings},
	{Name: "words", Fill: plainWords, stamp: byStudy},
	{Name: "coefficients", Fill: coefficients, Essential: true, stamp: byCoefficients},
	{Name: "odds-ratios", Fill: oddsRatios, stamp: byCoefficients},
	{Name: "penalty", Fill: penalty, stamp: byFit},
	{Name: "tests", Fill: func(s Source) Content { return tabled(s.TermTable()) }, stamp: byStudy},
	{Name: "effects", Fill: func(s Source) Content { return tabled(s.EffectTable()) }, stamp: byStudy},
	{Name: "fit", Fill: goodness, stamp: byStudy},
	{Name: "performance", Fill: performance, only: []Medium{Text, Report, Paper}},
	{Name: "rows", Fill: rows, only: []Medium{Window}, stamp: func(s Source) any { return s.Diagnostics }},
	{Name: "equation", Fill: equation, stamp: byFit},
	{Name: "model", Fill: boundaryAndCost, only: []Medium{Report}},
}

func byStudy(s Source) any { return s.Study }

func byFit(s Source) any { return [...]any{s.Model, s.Fit} }

func byCoefficients(s Source) any { return [...]any{byFit(s), s.Profiled} }

func byFindings(s Source) any {
	content := checkUp(s)
	return [...]any{byFit(s), content.AllClear, strings.Join(content.Bullets(), "\n")}
}

// tabled returns a content of one table, which is empty if the table is.
func tabled(table *sheet.Table) Content {
	if len(table.Rows) == 0 {
		return Content{}
	}
	return Content{Title: table.Title, Tables: []*sheet.Table{table}}
}

func checkUp(s Source) Content {
	content := Content{Title: "Check-up", Findings: s.Findings}
	if len(s.Findings) == 0 && s.Model.Training != nil {
		content.AllClear = s.AllClear()
	}
	return content
}

func plainWords(s Source) Content {
	return Content{Title: "In plain words, other things being equal", Items: s.Sentences()}
}

func coefficients(s Source) Content {
	content := tabled(s.CoefficientTable())
	if !content.IsEmpty() {
		content.Note = s.Caveat() + " Weights are on the log-odds scale; OR is the odds ratio."
	}
	return content
}

func oddsRatios(s Source) Content {
	const title = "Odds ratios"
	forest := plotting.NewForest(s.Coefficients)
	plot := Plot{Title: title, Name: "odds ratios", Figure: forest, Height: forest.Height()}
	return Content{Title: title, Plots: []Plot{plot}}
}

func goodness(s Source) Content { return tabled(s.At(s.Settings.Cutoff).GoodnessTable()) }

func rows(s Source) Content {
	if s.Diagnostics == nil {
		return Content{}
	}
	measures := []plotting.Measure{plotting.Residuals}
	if s.Diagnostics.Leverages != nil {
		measures = append(measures, plotting.Leverage, plotting.Cooks)
	}
	content := Content{Title: "Each row", Alternatives: true}
	for _, measure := range measures {
		figure := plotting.Rows{Fit: s.Fit, Diagnostics: s.Diagnostics, Measure: measure}
		content.Plots = append(content.Plots, Plot{Title: string(measure), Name: string(measure), Figure: figure})
	}
	return content
}
