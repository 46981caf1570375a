package study

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/infer"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
)

func pValue(p model.Figure) sheet.Cell { return sheet.Number(p, phrase.PValue(float64(p))) }

func digits(f model.Figure) sheet.Cell { return sheet.Number(f, f.String()) }

// ratio keeps enough digits to tell a ratio near 1 from 1.
func ratio(f model.Figure) sheet.Cell {
	if gap := math.Abs(float64(f) - 1); gap < 0.01 && gap > 1e-9 {
		return fixed(f, 1-int(math.Floor(math.Log10(gap))))
	}
	return digits(f)
}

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

// CoefficientTable returns the weights with their tests and odds ratios.
func (r Results) CoefficientTable() *sheet.Table {
	t := sheet.NewTable("Coefficients", "Class", "Term", "Weight", "Std. error", "z", "p", "95% from", "95% to", "Odds ratio", "OR from", "OR to")
	for _, c := range r.Coefficients {
		term := labelled(c.Label, cmp.Or(c.Plain, c.Label))
		t.Add(sheet.Text(c.Class), term, digits(c.Estimate), digits(c.Error), fixed(c.Z, 2), pValue(c.P),
			digits(c.Low), digits(c.High), ratio(c.OddsRatio), ratio(c.OddsLow), ratio(c.OddsHigh))
	}
	return t.WithoutEmptyColumns()
}

// TermTable returns each feature's test and variance inflation.
func (r Results) TermTable() *sheet.Table {
	title := "Does each feature matter? (" + strings.ReplaceAll(r.testName(), " ", "-") + " tests)"
	t := sheet.NewTable(title, "Feature", "df", "Chi-squared", "p", "VIF")
	for _, term := range r.Terms {
		chi2 := fixed(*cmp.Or(term.Wald, &term.Chi2), 2)
		t.Add(labelled(term.Label, term.Term), count(float64(term.DF)), chi2, pValue(term.P), fixed(term.VIF, 2))
	}
	return t.WithoutEmptyColumns()
}

// EffectTable returns the average marginal effects.
func (r Results) EffectTable() *sheet.Table {
	t := sheet.NewTable("Average change in probability (marginal effects)", "Feature", "Change", "Class", "Percentage points")
	for _, e := range r.Effects {
		points := sheet.Number(e.Points, phrase.Signed(e.Points.Fixed(2)))
		t.Add(labelled(e.Label, e.Feature), sheet.Text(e.Change), sheet.Text(e.Class), points)
	}
	return t
}

// Sentences returns what each feature does, in plain words.
func (r Results) Sentences() []string {
	var sentences []string
	for _, effect := range r.Effects {
		if effect.Sentence != "" {
			sentences = append(sentences, effect.Sentence)
		}
	}
	return sentences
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
