package sections

import (
	"strings"

	"logitlab/model/sheet"
)

var (
	written   = []Medium{Report, Paper}
	notPaper  = []Medium{Window, Text, Report}
	drawn     = []Medium{Window, Report}
	onlyShown = []Medium{Window}
)

// all lists every section. What the window leaves out here, it shows on its other tabs.
var all = []Section{
	{Name: "summary", Fill: summary, only: notPaper},
	{Name: "check-up", Fill: checkUp, Essential: true, only: notPaper, stamp: byFindings},
	{Name: "data", Fill: data, only: []Medium{Report}},
	{Name: "methods", Fill: methods, only: written},
	{Name: "results", Fill: abstract, only: []Medium{Paper}},
	{Name: "by-outcome", Fill: byOutcome, only: written},
	{
		Name: "odds-ratios", Label: "Odds ratios", Blurb: "The table that journals print",
		Fill: oddsRatios, applies: hasFeatures, stamp: byStudy,
	},
	{
		Name: "forest", Label: "Forest plot", Blurb: "The odds ratios as a picture",
		Fill: forest, only: []Medium{Window, Report, Paper}, applies: hasFeatures, stamp: byRatios,
	},
	{
		Name: "importance", Label: "What matters most", Blurb: "A bar for each feature",
		Fill: importance, only: drawn, applies: wasRanked, stamp: byRatios,
	},
	{
		Name: "shapes", Label: "Shapes", Blurb: "Each curve, and each pair",
		Fill: shapes, only: []Medium{Window, Report, Paper}, applies: hasShapes, stamp: byRatios,
	},
	{
		Name: "effect-plots", Label: "Effect plots", Blurb: "Probability along a feature, by group",
		Fill: effectPlots, only: []Medium{Window, Report, Paper}, applies: canAverage, stamp: byRatios,
	},
	{
		Name: "effects", Label: "Changes in risk", Blurb: "Risk differences and risk ratios",
		Fill: risks, only: notPaper, applies: hasRisks, stamp: byStudy,
	},
	{
		Name: "words", Label: "In plain words", Blurb: "A sentence for each odds ratio",
		Fill: plainWords, only: onlyShown, applies: hasFeatures, stamp: byRatios,
	},
	{
		Name: "coefficients", Label: "Weights", Blurb: "Coefficients and standard errors",
		Fill: coefficients, Essential: true, only: notPaper, stamp: byCoefficients,
	},
	{
		Name: "selection", Label: "Selection", Blurb: "Each term dropped or added",
		Fill: selection, Essential: true, only: notPaper, applies: wasSelected, stamp: byFit,
	},
	{
		Name: "penalty", Label: "The penalty", Blurb: "How its strength was chosen",
		Fill: penalty, only: notPaper, applies: tellsOfPenalty, stamp: byFit,
	},
	{
		Name: "tests", Label: "Tests", Blurb: "Each term's test and overlap (VIF)",
		Fill: tests, only: notPaper, applies: hasTests, stamp: byStudy,
	},
	{
		Name: "proportional-odds", Label: "Proportional odds", Blurb: "Brant's test of the order",
		Fill: proportionalOdds, only: notPaper, applies: isOrdered, stamp: byStudy,
	},
	{
		Name: "fit", Label: "Fit", Blurb: "Deviance, AIC and R²",
		Fill: goodness, only: notPaper, applies: wasTrained, stamp: byStudy,
	},
	{Name: "performance", Fill: performance, only: []Medium{Text, Report, Paper}},
	{Name: "subgroups", Fill: subgroups, only: []Medium{Text, Report, Paper}},
	{
		Name: "rows", Label: "Each row", Blurb: "Residuals and influence",
		Fill: rows, only: onlyShown, applies: hasRows, stamp: func(s Source) any { return s.Diagnostics },
	},
	{
		Name: "equation", Label: "Equation", Blurb: "The model, written out",
		Fill: equation, only: notPaper, stamp: byFit,
	},
	{Name: "model", Fill: boundaryAndCost, only: []Medium{Report}},
}

func byStudy(s Source) any { return s.Study }

func byFit(s Source) any { return [...]any{s.Model, s.Fit} }

func byCoefficients(s Source) any { return [...]any{byFit(s), s.Profiled} }

func byRatios(s Source) any {
	if s.Fit == nil {
		return s.Model
	}
	return s.Probe()
}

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

// noted is tabled with small print.
func noted(table *sheet.Table, note string) Content {
	content := tabled(table)
	if !content.IsEmpty() {
		content.Note = note
	}
	return content
}
