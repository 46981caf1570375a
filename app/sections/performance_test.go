package sections_test

import (
	"strings"
	"testing"

	"logitlab/app/sections"
	"logitlab/model"
	"logitlab/model/store"
	"logitlab/model/testkit"
)

func TestAPaperGetsOneTableOfPerformanceAndAReportGetsMore(t *testing.T) {
	data := testkit.Table(t, testkit.MadeUp(1, 200, 1, 1))
	for _, c := range []struct {
		target string
		medium sections.Medium
		tables int
		plots  string
	}{
		{"y", sections.Paper, 1, "ROC curve, Calibration"},
		{"grade", sections.Paper, 1, "ROC curve, Calibration"},
		{"y", sections.Report, 3, "ROC curve, Calibration, Decision curve, " +
			"Precision and recall, Probabilities by class"},
		{"grade", sections.Report, 3, "Confusion matrix, ROC curve, Calibration"},
	} {
		s := testkit.Study(t, data, model.Spec{Target: c.target, Features: []string{"x1"}})
		content := performanceOf(sections.Source{Study: s, Settings: store.Settings{Cutoff: 0.5}, Medium: c.medium})
		var plots []string
		for _, plot := range content.Plots {
			plots = append(plots, plot.Name)
		}
		saysBasis := strings.Contains(content.Note, "5-fold cross-validation")
		if len(content.Tables) != c.tables || strings.Join(plots, ", ") != c.plots || !saysBasis {
			t.Errorf("%+v: %d tables, the plots %q and the note %q", c, len(content.Tables), plots, content.Note)
		}
	}
}

func performanceOf(source sections.Source) sections.Content {
	for _, section := range sections.For(source.Medium) {
		if section.Name == "performance" {
			return section.Fill(source)
		}
	}
	return sections.Content{}
}
