package sections

import (
	"logitlab/model/assess"
	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/plotting"
)

func performance(s Source) Content {
	results := s.At(s.Settings.Cutoff)
	headline := results.HeadlineSummary()
	if headline == nil {
		return Content{}
	}
	if s.Medium == Paper {
		return performanceForPaper(s, headline)
	}
	return performanceInFull(s, results)
}

func subgroups(s Source) Content {
	held := s.At(s.Settings.Cutoff).OnHeldOut
	if held == nil || held.Subgroups == nil {
		return Content{}
	}
	if problem := held.Subgroups.Problem; problem != "" {
		return Content{Title: "Subgroups", Paragraphs: []string{"There are no subgroups: " + problem + "."}}
	}
	content := tabled(study.SubgroupTable(s.Model.Outcome, held))
	content.Note = study.SubgroupNote(s.Model, held)
	if s.HeldOut != nil && s.Medium != Paper {
		figure := plotting.Subgroups{Grouping: s.HeldOut.Grouping, All: s.HeldOut}
		content.Plots = []Plot{plotOf("Subgroups", "subgroups", s.HeldOut.Basis, figure)}
	}
	return content
}

func performanceForPaper(s Source, headline *assess.Summary) Content {
	content := tabled(study.PaperTable(s.Model.Outcome, headline))
	content.Title = "Performance"
	content.Note = s.PaperNote(s.Settings.Cutoff, s.Settings.Tuned)
	a := s.Headline()
	if a == nil {
		return content
	}
	roc, calibration := "Receiver operating characteristic (ROC) curve", "Calibration of the predicted probabilities"
	if a.HasOneProbability() {
		roc += " for " + a.ClassName(1)
		calibration += " of " + a.ClassName(1)
	} else {
		roc += " of each class against the rest"
		calibration += " of each class"
	}
	add := func(title string, curve plotting.Curve) {
		figure := plotting.Evaluation{Assessment: a, Curve: curve, Formal: true}
		content.Plots = append(content.Plots, plotOf(title, string(curve), a.Basis, figure))
	}
	add(roc, plotting.ROC)
	add(calibration, plotting.Calibration)
	return content
}

func plotOf(title, name, basis string, figure plotting.Figure) Plot {
	return Plot{Title: title + " (" + basis + ")", Name: name, Figure: figure}
}

func performanceInFull(s Source, results study.Results) Content {
	headline, a, classes := results.HeadlineSummary(), s.Headline(), s.Model.Classes
	content := tabled(study.MetricTable(results.OnHeldOut, results.OnTraining))
	content.Note = s.Basis(s.Settings.Cutoff, s.Settings.Tuned)
	addTable := func(t *sheet.Table) { content.Tables = append(content.Tables, tabled(t).Tables...) }
	addPlot := func(name string, figure plotting.Figure) {
		content.Plots = append(content.Plots, plotOf(name, name, headline.RowsBasis(), figure))
	}
	// A page has no room for more classes than this side by side, except in the picture.
	const mostInATable = 12
	if s.Medium == Report && len(classes) > mostInATable {
		addTable(study.MistakeTable(classes, headline))
	} else {
		addTable(study.ConfusionTable(classes, headline))
	}
	curves := []plotting.Curve{plotting.ROC, plotting.Calibration}
	if s.Model.HasOneProbability() {
		curves = append(curves, plotting.Decision, plotting.PrecisionRecall, plotting.Scores)
	} else {
		addPlot("Confusion matrix", plotting.ConfusionMatrix{Classes: classes, Counts: headline.Matrix})
	}
	if a == nil {
		return content
	}
	for _, curve := range curves {
		addPlot(string(curve), plotting.Evaluation{Assessment: a, Curve: curve, Cutoff: s.Settings.Cutoff})
	}
	if a.HasOneProbability() {
		addTable(study.BenefitTable(a))
	} else {
		addTable(study.ClassTable(a, study.ClassMetrics...))
	}
	return content
}
