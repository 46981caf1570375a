package sections

import (
	"logitlab/model/study"
	"logitlab/plotting"
)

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
