package app

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/model/checkup"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/plotting"
	"logitlab/widgets"
)

// resultsTab is the check-up and the statistics.
type resultsTab struct {
	pane
	*Window
	scroll                                *container.Scroll
	title, method, sentences, equation    *widgets.Text
	findings, holder                      *fyne.Container
	coefficients, terms, effects, fitness *tableCard
	forest, rows, validation, path        *plotCard
	measure                               *widgets.Tabs
	words, empty                          fyne.CanvasObject

	study *study.Study
	stale bool
}

func newResultsTab(w *Window) *resultsTab {
	t := &resultsTab{Window: w, title: widgets.NewHeading(""), method: widgets.NewNote(""), sentences: widgets.NewParagraph(""), equation: widgets.NewParagraph(""),
		findings: widgets.Column(nil), holder: container.NewStack(), empty: untrained("its check-up, odds ratios and tests")}
	page := widgets.Column(nil)
	t.title.Points, t.equation.Points, t.scroll = 15, 12, widgets.Scrolling(page)
	t.coefficients, t.terms = w.newTableCard("coefficients", t.scroll), w.newTableCard("tests", t.scroll)
	t.effects, t.fitness = w.newTableCard("effects", t.scroll), w.newTableCard("fit", t.scroll)
	t.forest = w.newPlotCard(widgets.NewHeading("Odds ratios"), named("odds ratios"))
	t.validation, t.path = w.newPlotCard(widgets.NewHeading("Choosing the penalty"), named("validation")), w.newPlotCard(widgets.NewHeading("Weights as the penalty grows"), named("path"))
	t.measure = widgets.NewTabs(func(string) { t.showRows() }, string(plotting.Residuals))
	t.rows = w.newPlotCard(t.measure, func() string { return t.measure.Selected })
	t.rows.plot.OnHovered, t.rows.plot.OnTapped = describeRow, func(figure plotting.Figure, spot plotting.Spot) {
		if rows, is := figure.(plotting.Rows); is && spot.Point >= 0 {
			w.data.goToRowOf(rows.Fit.Dataset.Table, rows.Fit.Dataset.Observations.Rows.At(spot.Point))
		}
	}
	t.words = widgets.NewCard(widgets.Column(nil, widgets.NewHeading("In plain words, other things being equal"), t.sentences))
	copyEquation := widgets.NewQuietButton("Copy", nil, func() {
		w.preferences.Clipboard().SetContent(strings.Join(t.study.Model.Equation(len(t.study.Model.Weights)), "\n"))
	})
	page.Objects = []fyne.CanvasObject{widgets.Pad(4, 2, widgets.Tight(t.title, t.method)), t.findings, t.words, t.coefficients.Card, t.forest.Card,
		widgets.Row(halves, t.validation.Card, t.path.Card), t.terms.Card, t.effects.Card, t.fitness.Card, t.rows.Card,
		widgets.NewCard(widgets.Tight(widgets.Row(firstGrows, widgets.NewHeading("Equation, with rounded weights"), copyEquation), t.equation))}
	t.root = t.holder
	return t
}

func (t *resultsTab) refresh() {
	was, s := t.study, t.currentStudy()
	newStudy, newStale := changed(&t.study, s), changed(&t.stale, t.Work.IsStale() || t.Work.Table == nil)
	if s == nil {
		t.rows.set(nil)
		t.findings.Objects = nil
		t.scroll.ScrollToTop()
		fill(t.holder, t.empty)
		return
	}
	if fill(t.holder, t.scroll); newStudy || newStale {
		t.showFindings()
	}
	if !newStudy {
		return
	}
	if was == nil || was.Model != s.Model {
		t.showModel()
	}
	if was == nil || was.Model != s.Model || was.Profiled != s.Profiled {
		forest := plotting.NewForest(s.Coefficients)
		widgets.Resize(t.forest.frame, 0, float32(forest.Height()))
		t.forest.set(forest)
		t.coefficients.set(s.CoefficientTable())
		t.coefficients.note.Set(s.Caveat() + " Weights are on the log-odds scale; OR is the odds ratio.")
	}
	if was == nil || was.Diagnostics != s.Diagnostics || s.Diagnostics == nil {
		t.showRows()
	}
	const mostSentences = 15
	sentences := s.Sentences()
	if more := len(sentences) - mostSentences; more > 0 {
		sentences = append(sentences[:mostSentences], "The tables below and the report have the other "+phrase.Count(more)+".")
	}
	t.sentences.Set(strings.Join(sentences, "\n"))
	widgets.SetVisible(t.words, len(sentences) > 0)
	t.terms.set(s.TermTable())
	t.effects.set(s.EffectTable())
	t.fitness.set(s.At(t.Work.Settings.Cutoff).GoodnessTable())
}

func (t *resultsTab) showModel() {
	s := t.study
	method := phrase.Capital(s.Method()) + "."
	if training := s.Model.Training; training != nil {
		method = phrase.Capital(s.Method()) + ", " + s.Outcome() + ". " + training.Describe() + "."
	}
	t.title.Set(s.Title())
	t.method.Set(method)
	t.equation.Set(strings.Join(s.Model.Equation(max(3, 48/len(s.Model.Classes))), "\n"))
	if s.Fit != nil && s.Fit.Path != nil {
		t.validation.set(plotting.Validation{LambdaPath: s.Fit.Path})
		t.path.set(plotting.Path{LambdaPath: s.Fit.Path})
	} else {
		t.validation.set(nil)
		t.path.set(nil)
	}
}

// showFindings lists the check-up. Remedies are offered only while the settings are still the model's own.
func (t *resultsTab) showFindings() {
	t.findings.Objects = nil
	for _, finding := range t.study.Findings {
		lines, remedies := widgets.Tight(widgets.NewHeading(finding.Title), widgets.NewParagraph(finding.Message)), widgets.Row(nil)
		for _, remedy := range finding.Remedies {
			remedies.Add(widgets.NewButton(phrase.Line(remedy.Label, 48), func() { t.Work.Remedy(remedy) }))
		}
		if len(remedies.Objects) > 0 && !t.stale {
			lines.Add(widgets.Pad(0, 3, remedies))
		}
		t.findings.Objects = append(t.findings.Objects, widgets.NewNotice(widgets.Warning, lines))
	}
	if len(t.study.Findings) == 0 && t.study.Model.Training != nil {
		t.findings.Add(widgets.NewNotice(widgets.Good, widgets.NewParagraph(checkup.AllClear)))
	}
	t.findings.Refresh()
}

func (t *resultsTab) showRows() {
	s := t.study
	if s == nil || s.Diagnostics == nil {
		t.rows.set(nil)
		return
	}
	if s.Diagnostics.Leverages == nil {
		t.measure.Set([]string{string(plotting.Residuals)}, string(plotting.Residuals))
	} else {
		t.measure.Set(phrase.Strings([]plotting.Measure{plotting.Residuals, plotting.Leverage, plotting.Cooks}), t.measure.Selected)
	}
	t.rows.set(plotting.Rows{Fit: s.Fit, Diagnostics: s.Diagnostics, Measure: plotting.Measure(t.measure.Selected)})
}

func describeRow(figure plotting.Figure, spot plotting.Spot) []string {
	rows, is := figure.(plotting.Rows)
	if !is || spot.Point < 0 {
		return nil
	}
	data, i := rows.Fit.Dataset, spot.Point
	lines := []string{"Row " + phrase.Count(data.Table.RowNumber(data.Observations.Rows.At(i))) + ": " + rows.Fit.ClassName(int(data.Observations.Classes[i])), "Residual " + phrase.Number(rows.Residuals[i])}
	if rows.Leverages != nil {
		lines = append(lines, "Leverage "+phrase.Number(rows.Leverages[i]), "Cook's distance "+phrase.Number(rows.Cooks[i]))
	}
	return append(lines, "Click to see the row")
}
