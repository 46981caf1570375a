package sections

import (
	"strings"

	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/plotting"
)

// all lists every section. What the window leaves out here, it shows on its other tabs.
var all = []Section{
	{Name: "data", Fill: data, only: []Medium{Report}},
	{Name: "methods", Fill: methods, only: []Medium{Report}},
	{Name: "check-up", Fill: checkUp, Essential: true, stamp: byFindings},
	{Name: "words", Fill: plainWords, stamp: byStudy},
	{Name: "coefficients", Fill: coefficients, Essential: true, stamp: byCoefficients},
	{Name: "odds-ratios", Fill: oddsRatios, stamp: byCoefficients},
	{Name: "penalty", Fill: penalty, stamp: byFit},
	{Name: "tests", Fill: func(s Source) Content { return tabled(s.TermTable()) }, stamp: byStudy},
	{Name: "effects", Fill: func(s Source) Content { return tabled(s.EffectTable()) }, stamp: byStudy},
	{Name: "fit", Fill: goodness, stamp: byStudy},
	{Name: "performance", Fill: performance, only: []Medium{Text, Report}},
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

func data(s Source) Content {
	content := Content{Title: "Data"}
	if s.Fit != nil {
		table := s.Fit.Dataset.Table
		content.Paragraphs = []string{table.Name + ". How it was read: " + table.Account + "."}
	}
	for _, step := range s.Settings.Steps {
		content.Items = append(content.Items, step.Describe())
	}
	training := s.Model.Training
	if training == nil {
		return content
	}
	classes := sheet.NewTable("", "Class", "Cases")
	for class, total := range training.ClassTotals {
		classes.Add(sheet.Text(s.Model.ClassName(class)), sheet.Number(model.Figure(total), phrase.Count(total)))
	}
	content.Paragraphs = append(content.Paragraphs, training.Describe()+".")
	content.Tables = tabled(classes).Tables
	return content
}

func methods(s Source) Content {
	return Content{Title: "Methods", Paragraphs: []string{s.Methods(s.Settings.Cutoff, s.Program)}}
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

func penalty(s Source) Content {
	if s.Fit == nil || s.Fit.Path == nil {
		return Content{}
	}
	return Content{Title: "The penalty", Plots: []Plot{
		{Title: "Choosing the penalty", Name: "validation", Figure: plotting.Validation{LambdaPath: s.Fit.Path}},
		{Title: "Weights as the penalty grows", Name: "path", Figure: plotting.Path{LambdaPath: s.Fit.Path}},
	}}
}

func goodness(s Source) Content { return tabled(s.At(s.Settings.Cutoff).GoodnessTable()) }

func performance(s Source) Content {
	cutoff := s.Settings.Cutoff
	results := s.At(cutoff)
	headline := results.HeadlineSummary()
	if headline == nil {
		return Content{}
	}
	content := tabled(study.MetricTable(results.OnHeldOut, results.OnTraining))
	content.Tables = append(content.Tables, study.ConfusionTable(s.Model.Classes, headline))
	content.Note = s.Basis(cutoff, s.Settings.Tuned)
	assessment := s.Headline()
	if assessment == nil {
		return content
	}
	curves := []plotting.Curve{plotting.ROC, plotting.PrecisionRecall, plotting.Scores, plotting.Calibration}
	for _, curve := range curves {
		content.Plots = append(content.Plots, Plot{
			Title:  string(curve) + " (" + assessment.Basis + ")",
			Name:   string(curve),
			Figure: plotting.Evaluation{Assessment: assessment, Curve: curve, Cutoff: cutoff},
		})
	}
	return content
}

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

func equation(s Source) Content {
	m := s.Model
	mostTerms := max(3, 48/len(m.Classes))
	if s.Medium == Report {
		mostTerms = 60
	}
	return Content{
		Title:      "Equation, with rounded weights",
		Formulas:   m.Equation(mostTerms),
		Unabridged: func() []string { return m.Equation(len(m.Weights)) },
	}
}

func boundaryAndCost(s Source) Content {
	boundary := plotting.Boundary{
		Model:    s.Model,
		Cloud:    s.Cloud,
		Case:     s.Model.Typical(),
		Unmarked: true,
		Cutoff:   s.Settings.Cutoff,
		View:     plotting.DefaultView(s.Model, s.Cloud),
		Band:     true,
	}
	plots := []Plot{{Title: "Decision boundary", Name: "boundary", Figure: boundary}}
	if s.Fit != nil {
		cost := plotting.Cost{Run: plotting.Run{Steps: s.Fit.Trace}, Marked: -1}
		plots = append(plots, Plot{Title: "Cost during training: " + s.Outcome(), Name: "cost", Figure: cost})
	}
	return Content{Title: "The model", Plots: plots}
}
