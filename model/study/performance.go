package study

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

// MetricTable sets the held-out figures, with their intervals, beside the training ones. Either may be nil.
func MetricTable(heldOut, training *assess.Summary) *sheet.Table {
	first, second, name := heldOut, training, "Held out"
	if heldOut == nil {
		first, second, name = training, nil, "Training"
	} else if heldOut.Samples > 0 {
		name = "Validated"
	}
	t := sheet.NewTable("How well it predicts", "Figure", name, "95% interval", "Training")
	for _, m := range allMetrics {
		figure, beside := m.in(first), m.in(second)
		if figure.value.Exists() || beside.value.Exists() {
			label := sheet.Text(m.name + m.mark(first))
			t.Add(label, figure.valueCell(m.decimals), figure.limitsCell(m.decimals), beside.valueCell(m.decimals))
		}
	}
	return t.WithoutEmptyColumns()
}

// BriefTable returns a few metrics, each with its interval beside it.
func BriefTable(title string, summary *assess.Summary, metrics ...*Metric) *sheet.Table {
	t := sheet.NewTable(title, "Figure", "Value")
	for _, m := range metrics {
		if m.in(summary).hasLimits() {
			t.Header[1] = "Value (95% interval)"
		}
		if m.in(summary).value.Exists() {
			t.Add(sheet.Text(m.name+m.mark(summary)), m.cell(summary))
		}
	}
	return t
}

// PaperTable returns the figures of discrimination, calibration and classification that a journal asks for.
func PaperTable(outcome model.Outcome, summary *assess.Summary) *sheet.Table {
	t := sheet.NewTable("Performance of the model", "Measure", "Estimate (95% CI)")
	add := func(m *Metric, decimals int) {
		if figure := m.in(summary); figure.value.Exists() {
			t.Add(sheet.Text(m.formal+m.mark(summary)), figure.cell(decimals))
		}
	}
	add(AUC, 2)
	add(Brier, 3)
	if !outcome.HasOneProbability() {
		add(Accuracy, asPercent)
		add(Baseline, asPercent)
		return t
	}
	for _, m := range []*Metric{CalibrationSlope, InTheLarge, ObservedExpected} {
		add(m, 2)
	}
	for _, m := range []*Metric{Sensitivity, Specificity, Precision, NPV} {
		add(m, asPercent)
	}
	return t
}

// ConfusionTable counts individuals by their true class, down, and their predicted class, across.
func ConfusionTable(classes []string, summary *assess.Summary) *sheet.Table {
	header := slices.Concat([]string{"True \\ predicted"}, classes)
	t := sheet.NewTable("Confusion matrix ("+summary.RowsBasis()+")", header...)
	for class, counts := range summary.Matrix {
		row := []sheet.Cell{sheet.Text(classes[class])}
		for _, n := range counts {
			row = append(row, count(n))
		}
		t.Add(row...)
	}
	return t
}

// MistakeTable lists the commonest mistakes among three or more classes.
func MistakeTable(classes []string, summary *assess.Summary) *sheet.Table {
	const most = 10
	type mistake struct {
		truth, predicted int
		cases            float64
	}
	var mistakes []mistake
	for truth, counts := range summary.Matrix {
		for predicted, cases := range counts {
			if predicted != truth && cases > 0 {
				mistakes = append(mistakes, mistake{truth, predicted, cases})
			}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b mistake) int { return cmp.Compare(b.cases, a.cases) })
	t := sheet.NewTable("Commonest mistakes", "True class", "Taken for", "Cases")
	for _, m := range mistakes[:min(most, len(mistakes))] {
		t.Add(sheet.Text(classes[m.truth]), sheet.Text(classes[m.predicted]), count(m.cases))
	}
	return t
}

// ClassMetrics are those that tell the most about a class.
var ClassMetrics = []*Metric{Sensitivity, Specificity, Precision, F1, AUC}

// ClassTable returns some metrics of each of three or more classes against the rest.
func ClassTable(a *assess.Assessment, metrics ...*Metric) *sheet.Table {
	t := sheet.NewTable("Each class against the rest ("+a.Basis+")", "Class", "Cases")
	for _, m := range metrics {
		t.Header = append(t.Header, m.formal)
	}
	for _, class := range a.ByClass {
		own := a.SummaryOf(class)
		row := []sheet.Cell{sheet.Text(a.Classes[class.Class]), count(a.Cases[class.Class])}
		for _, m := range metrics {
			row = append(row, m.cell(own))
		}
		t.Add(row...)
	}
	return t
}

// SubgroupTable returns the held-out figures of each subgroup. The summary must have subgroups.
func SubgroupTable(outcome model.Outcome, summary *assess.Summary) *sheet.Table {
	by := summary.Subgroups
	metrics, counted := []*Metric{Accuracy, AUC, LogLoss}, "N"
	if outcome.HasOneProbability() {
		metrics, counted = []*Metric{AUC, ObservedExpected, Sensitivity, Specificity}, "Events/N"
	}
	t := sheet.NewTable("Performance by "+by.Title+" ("+summary.RowsBasis()+")", by.Title, counted)
	for _, m := range metrics {
		t.Header = append(t.Header, m.formal)
	}
	for _, group := range by.Groups {
		row := []sheet.Cell{sheet.Text(group.Level), sizeCell(group.Cases)}
		for _, m := range metrics {
			row = append(row, m.in(&group.Figures).cell(min(m.decimals, 2)))
		}
		t.Add(row...)
	}
	return t
}

func sizeCell(cases []float64) sheet.Cell {
	all := count(floats.Sum(cases))
	if len(cases) != 2 {
		return all
	}
	events := count(cases[1])
	return sheet.Composite(events.Shown+"/"+all.Shown, events.Exact+" of "+all.Exact)
}

// BenefitTable returns the net benefit for each hundred individuals, at some round thresholds.
func BenefitTable(a *assess.Assessment) *sheet.Table {
	positive := a.ByClass[0]
	t := sheet.NewTable("Net benefit per 100", "Threshold", "By the model", "Treat all")
	var thresholds []float64
	for _, threshold := range []float64{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7} {
		if threshold < positive.Reach() {
			thresholds = append(thresholds, threshold)
		}
	}
	const most = 8
	for _, threshold := range thresholds[max(0, len(thresholds)-most):] {
		c := positive.At(threshold)
		byModel := model.Figure(100 * c.NetBenefit(threshold))
		ofAll := model.Figure(100 * c.FlaggingAll().NetBenefit(threshold))
		t.Add(roundShare(threshold), bare(byModel).cell(2), bare(ofAll).cell(2))
	}
	return t
}

func roundShare(share float64) sheet.Cell {
	return sheet.Number(model.Figure(share), phrase.Number(100*share)+"%")
}

// GainsTable returns what is found among the rows of the highest probability.
func GainsTable(a *assess.Assessment) *sheet.Table {
	t := sheet.NewTable("Taking the likeliest rows", "Rows taken", "Cases found", "Lift")
	for _, share := range []float64{0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75} {
		if share*a.ByClass[0].Total() >= 1 {
			c := a.ByClass[0].Top(share)
			t.Add(roundShare(share), percent(model.Figure(c.Sensitivity())), fixed(model.Figure(c.Lift()), 2))
		}
	}
	return t
}
