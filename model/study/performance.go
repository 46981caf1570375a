package study

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// MetricTable sets the held-out figures beside the training ones. Either may be nil.
func MetricTable(heldOut, training *assess.Summary) *sheet.Table {
	t := sheet.NewTable("How well it predicts", "Figure", "Held out", "Training")
	add := func(name string, cell func(*assess.Summary) sheet.Cell) {
		row := []sheet.Cell{sheet.Text(name), {}, {}}
		for i, summary := range []*assess.Summary{heldOut, training} {
			if summary != nil {
				row[i+1] = cell(summary)
			}
		}
		if row[1].Exact != "" || row[2].Exact != "" {
			t.Add(row...)
		}
	}
	add("Right (accuracy)", func(s *assess.Summary) sheet.Cell { return percent(s.Accuracy) })
	add("Right by guessing the commonest", func(s *assess.Summary) sheet.Cell { return percent(s.Baseline) })
	add("Cases found (sensitivity)", func(s *assess.Summary) sheet.Cell { return percent(s.Sensitivity) })
	add("Others cleared (specificity)", func(s *assess.Summary) sheet.Cell { return percent(s.Specificity) })
	add("Alarms that are right (precision)", func(s *assess.Summary) sheet.Cell { return percent(s.Precision) })
	add("F1", func(s *assess.Summary) sheet.Cell { return fixed(s.F1, 3) })
	add("Correlation (MCC)", func(s *assess.Summary) sheet.Cell { return fixed(s.MCC, 3) })
	add("Ranking (AUC)", func(s *assess.Summary) sheet.Cell { return fixed(s.AUC, 3) })
	add("AUC, 95% from", func(s *assess.Summary) sheet.Cell { return fixed(s.AUCLow, 3) })
	add("AUC, 95% to", func(s *assess.Summary) sheet.Cell { return fixed(s.AUCHigh, 3) })
	add("Cost (log-loss)", func(s *assess.Summary) sheet.Cell { return fixed(s.LogLoss, 4) })
	add("Squared error (Brier)", func(s *assess.Summary) sheet.Cell { return fixed(s.Brier, 4) })
	return t.WithoutEmptyColumns()
}

// ConfusionTable counts individuals by their true class, down, and their predicted class, across.
func ConfusionTable(classes []string, summary *assess.Summary) *sheet.Table {
	t := sheet.NewTable("Confusion matrix ("+summary.Basis+")", slices.Concat([]string{"True \\ predicted"}, classes)...)
	for class, counts := range summary.Matrix {
		row := []sheet.Cell{sheet.Text(classes[class])}
		for _, n := range counts {
			row = append(row, count(n))
		}
		t.Add(row...)
	}
	return t
}

// ClassTable returns the figures of each class against the rest.
func ClassTable(a *assess.Assessment) *sheet.Table {
	t, summary := sheet.NewTable("Each class against the rest ("+a.Basis+")", "Class", "Cases", "Sensitivity", "Specificity", "Precision", "F1", "AUC"), a.Summary(0)
	for _, class := range a.ByClass {
		c := summary.Against(class.Class)
		t.Add(sheet.Text(a.Classes[class.Class]), count(class.Positives), percent(model.Figure(c.Sensitivity())), percent(model.Figure(c.Specificity())),
			percent(model.Figure(c.Precision())), fixed(model.Figure(c.F1()), 3), fixed(model.Figure(class.AUC), 3))
	}
	return t
}

// ComparisonTable lists models side by side, each set against the current one where that is fair.
func ComparisonTable(tried []Tried, current int) *sheet.Table {
	t := sheet.NewTable("Models tried (AUC and log-loss are held out)", "No.", "Model", "Rows", "AUC", "Log-loss", "AIC", "Against the current model")
	for i, other := range tried {
		name, aic, verdict := other.Name, other.AIC, "(current)"
		if i > 0 {
			name = other.after(tried[i-1])
		}
		name = cmp.Or(other.Called, name)
		if i != current && current >= 0 {
			if verdict = other.Against(tried[current]); !other.comparableAIC(tried[current]) {
				aic = model.NoFigure()
			}
		}
		brief, _, _ := strings.Cut(verdict, " (likelihood")
		if at := strings.LastIndex(verdict, ", p "); at >= 0 {
			brief += " (" + verdict[at+2:]
		}
		t.Add(
			sheet.Text(strconv.Itoa(other.Number)),
			sheet.Cell{Shown: phrase.Line(name, 30), Exact: cmp.Or(other.Called, other.Name)},
			count(float64(other.Rows)),
			fixed(other.AUC, 3),
			fixed(other.LogLoss, 4),
			fixed(aic, 1),
			sheet.Cell{Shown: brief, Exact: verdict})
	}
	return t
}
