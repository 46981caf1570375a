package evaluatetab

import (
	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/plotting"
)

// source is what pages are filled from.
type source struct {
	*model.Model
	study.Results
	// headline is the held-out figures, or else the training ones. Its rows are nil without the model's table.
	headline *assess.Summary
	rows     *assess.Assessment
	cutoff   float64
}

func sourceOf(s *study.Study, cutoff float64) source {
	results := s.At(cutoff)
	return source{
		Model:    s.Model,
		Results:  results,
		headline: results.HeadlineSummary(),
		rows:     s.Headline(),
		cutoff:   cutoff,
	}
}

// where says in two words which rows the figures are from.
func (s source) where() string {
	if s.OnHeldOut == nil {
		return "training rows"
	}
	return "held out"
}

// content is what a page shows. Any part may be absent.
type content struct {
	figure plotting.Figure
	title  string
	// lead and figures stand beside the plot, and wide beneath it or in its place.
	lead, figures, wide *sheet.Table
	tint                ui.Tint
	// note says how to read the page, and notice why there is nothing on it.
	note, notice string
}

// page is an entry of the list of what to show.
type page struct {
	name string
	fill func(source) content
}

const subgroupsPage = "Subgroups"

// pagesOf lists the pages that apply to a model, the main one first.
func pagesOf(s source) []page {
	matrix, everything := page{"Confusion matrix", confusionMatrix}, page{"All figures", allFigures}
	subgroups := page{subgroupsPage, bySubgroup}
	switch {
	case s.rows == nil:
		return []page{matrix, everything}
	case s.HasOneProbability():
		return []page{
			curvePage(plotting.ROC, "Can it tell the classes apart?", rocFigures),
			curvePage(plotting.Calibration, "Are the probabilities right?", calibrationFigures),
			curvePage(plotting.Decision, "Is it worth acting on?", decisionFigures),
			curvePage(plotting.PrecisionRecall, "Are its alarms right?", precisionFigures),
			curvePage(plotting.Scores, "How far apart are the classes?", scoreFigures),
			curvePage(plotting.Gains, "How soon are the cases found?", gainsFigures),
			curvePage(plotting.Lift, "How much better than chance?", gainsFigures),
			subgroups, everything,
		}
	}
	return []page{
		matrix, {"Confusion table", confusionTable}, {"Each class", eachClass},
		curvePage(plotting.ROC, "Can it tell each class apart?", byClass(aucNote, study.AUC)),
		curvePage(plotting.Calibration, "Are the probabilities right?", byClass(slopeNote, study.CalibrationSlope)),
		curvePage(plotting.PrecisionRecall, "Are its alarms right?", byClass("", study.AveragePrecision)),
		curvePage(plotting.Scores, "How sure is it?", byClass("", study.Sensitivity)),
		curvePage(plotting.Gains, "How soon are the cases found?", byClass("", study.AUC)),
		curvePage(plotting.Lift, "How much better than chance?", byClass("", study.Precision)),
		subgroups, everything,
	}
}

func curvePage(curve plotting.Curve, question string, beside func(source) content) page {
	return page{string(curve), func(s source) content {
		c := beside(s)
		c.figure = plotting.Evaluation{Assessment: s.rows, Curve: curve, Cutoff: s.cutoff}
		c.title = question
		return c
	}}
}

const (
	aucNote = "The AUC is the chance that a case gets a higher probability than another row does: " +
		"0.5 is guessing, and 1 is perfect."
	slopeNote = "A slope under 1 means that the probabilities are too extreme, and over 1 too cautious."
)

func (s source) brief(metrics ...*study.Metric) *sheet.Table {
	return study.BriefTable("Figures, "+s.where(), s.headline, metrics...)
}

// atCutoff puts the counts of two classes above some of their figures.
func (s source) atCutoff(note string, metrics ...*study.Metric) content {
	counts := study.ConfusionTable(s.Classes, s.headline)
	counts.Title = "Confusion matrix, " + s.where()
	return content{lead: counts, tint: ui.TintConfusion, figures: s.brief(metrics...), note: note}
}

func rocFigures(s source) content {
	const note = aucNote + "\n\nRight by guessing is what always saying the commonest class gets."
	return s.atCutoff(note, study.AUC, study.Accuracy, study.Baseline, study.Sensitivity, study.Specificity)
}

func precisionFigures(s source) content {
	const note = "Precision (PPV) is the share of flagged rows that are cases, " +
		"and NPV the share of cleared rows that are not. Both depend on how common the cases are."
	return s.atCutoff(note, study.Precision, study.NPV, study.F1, study.AveragePrecision)
}

func scoreFigures(s source) content {
	const note = "Rows from the cut-off up are flagged. The lower the cost and the squared error, the better."
	return s.atCutoff(note, study.Sensitivity, study.Specificity, study.LogLoss, study.Brier)
}

func calibrationFigures(s source) content {
	note := "Where the curve is above the diagonal, the model gives too low a probability.\n\n" + slopeNote +
		"\n\nIf they are right on average, calibration in the large is 0 and observed over expected is 1."
	if !s.rows.IsTestFile {
		note += " Only a file of other rows puts those two to a real test."
	}
	figures := s.brief(study.CalibrationSlope, study.InTheLarge, study.ObservedExpected, study.Brier)
	return content{figures: figures, note: note}
}

func decisionFigures(s source) content {
	const note = "The model helps at the thresholds where its curve is on top. Net benefit is the cases treated, " +
		"less the others treated at the threshold's odds: at 20%, four of those cancel one case."
	return content{figures: study.BenefitTable(s.rows), note: note}
}

func gainsFigures(s source) content {
	const note = "Lift is how many times commoner the cases are in the rows taken than in all."
	return content{figures: study.GainsTable(s.rows), note: note}
}

func byClass(note string, metric *study.Metric) func(source) content {
	return func(s source) content {
		figures := study.ClassTable(s.rows, metric)
		figures.Title = "Each class, " + s.where()
		return content{figures: figures, note: note}
	}
}

func confusionMatrix(s source) content {
	// With more classes than this, the matrix needs the whole width.
	const mostBesideFigures = 12
	var c content
	switch {
	case s.HasOneProbability():
		c = rocFigures(s)
	case len(s.Classes) <= mostBesideFigures:
		c.lead = s.brief(study.Accuracy, study.Baseline, study.AUC)
		c.figures = study.MistakeTable(s.Classes, s.headline)
	}
	c.figure = plotting.ConfusionMatrix{Classes: s.Classes, Counts: s.headline.Matrix}
	c.title = "What is taken for what? (" + s.where() + ")"
	return c
}

func confusionTable(s source) content {
	return content{wide: study.ConfusionTable(s.Classes, s.headline), tint: ui.TintConfusion}
}

func eachClass(s source) content {
	return content{wide: study.ClassTable(s.rows, study.ClassMetrics...)}
}

func allFigures(s source) content { return content{wide: study.MetricTable(s.OnHeldOut, s.OnTraining)} }

func bySubgroup(s source) content {
	// With more subgroups than this, the plot and the table would both be cramped.
	const mostPlotted = 14
	groups := s.rows.Grouping
	switch {
	case s.OnHeldOut == nil:
		return content{notice: "Subgroups need the held-out figures."}
	case groups == nil:
		return content{notice: "Choose a column above, to see whether the model does as well in each of its groups."}
	case groups.Problem != "":
		return content{notice: "There are no subgroups: " + groups.Problem + "."}
	}
	c := content{wide: study.SubgroupTable(s.Outcome, s.headline)}
	c.note = study.SubgroupNote(s.Model, s.headline) + " Small groups differ a good deal by chance alone."
	if len(groups.Groups) <= mostPlotted {
		c.figure = plotting.Subgroups{Grouping: groups, All: s.rows}
		c.title = "Does it do as well in each group?"
	}
	return c
}
