// Package resultstab is the check-up and the statistics.
package resultstab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/model/table"
	"logitlab/plotting"
	"logitlab/widgets"
)

// Host is what the tab asks of the window.
type Host interface {
	ShowRowOf(t *table.Table, row int)
}

// View is the Results tab.
type View struct {
	ui.Pane
	kit                                   *ui.Kit
	scroll                                *container.Scroll
	title, method, sentences, equation    *widgets.Text
	findings, holder                      *fyne.Container
	coefficients, terms, effects, fitness *ui.TableCard
	forest, rows, validation, path        *ui.PlotCard
	measure                               *widgets.Tabs
	words, empty                          fyne.CanvasObject

	study *study.Study
	stale bool
}

// New returns the tab.
func New(kit *ui.Kit, host Host) *View {
	t := &View{kit: kit, title: widgets.NewHeading(""), method: widgets.NewNote(""), sentences: widgets.NewParagraph(""), equation: widgets.NewParagraph(""),
		findings: widgets.Column(nil), holder: container.NewStack(), empty: ui.Untrained("its check-up, odds ratios and tests")}
	page := widgets.Column(nil)
	t.title.Points, t.equation.Points, t.scroll = 15, 12, widgets.Scrolling(page)
	t.coefficients, t.terms = kit.NewTableCard("coefficients", t.scroll), kit.NewTableCard("tests", t.scroll)
	t.effects, t.fitness = kit.NewTableCard("effects", t.scroll), kit.NewTableCard("fit", t.scroll)
	t.forest = kit.NewPlotCard(widgets.NewHeading("Odds ratios"), ui.Named("odds ratios"))
	t.validation, t.path = kit.NewPlotCard(widgets.NewHeading("Choosing the penalty"), ui.Named("validation")), kit.NewPlotCard(widgets.NewHeading("Weights as the penalty grows"), ui.Named("path"))
	t.measure = widgets.NewTabs(func(string) { t.showRows() }, string(plotting.Residuals))
	t.rows = kit.NewPlotCard(t.measure, func() string { return t.measure.Selected })
	t.rows.Plot.OnHovered, t.rows.Plot.OnTapped = describeRow, func(figure plotting.Figure, spot plotting.Spot) {
		if rows, is := figure.(plotting.Rows); is && spot.Point >= 0 {
			host.ShowRowOf(rows.Fit.Dataset.Table, rows.Fit.Dataset.Observations.Rows.At(spot.Point))
		}
	}
	t.words = widgets.NewCard(widgets.Column(nil, widgets.NewHeading("In plain words, other things being equal"), t.sentences))
	copyEquation := widgets.NewQuietButton("Copy", nil, func() {
		kit.Clipboard().SetContent(strings.Join(t.study.Model.Equation(len(t.study.Model.Weights)), "\n"))
	})
	page.Objects = []fyne.CanvasObject{widgets.Pad(4, 2, widgets.Tight(t.title, t.method)), t.findings, t.words, t.coefficients.Card, t.forest.Card,
		widgets.Row(ui.Halves, t.validation.Card, t.path.Card), t.terms.Card, t.effects.Card, t.fitness.Card, t.rows.Card,
		widgets.NewCard(widgets.Tight(widgets.Row(ui.FirstGrows, widgets.NewHeading("Equation, with rounded weights"), copyEquation), t.equation))}
	t.Root = t.holder
	return t
}

// ScrollToTop brings the check-up into view.
func (t *View) ScrollToTop() { t.scroll.ScrollToTop() }

// Refresh implements ui.View.
func (t *View) Refresh() {
	was, s := t.study, t.kit.Work.Study()
	newStudy, newStale := ui.Changed(&t.study, s), ui.Changed(&t.stale, t.kit.Work.IsStale() || t.kit.Work.Table == nil)
	if s == nil {
		t.rows.Set(nil)
		t.findings.Objects = nil
		t.scroll.ScrollToTop()
		ui.Fill(t.holder, t.empty)
		return
	}
	if ui.Fill(t.holder, t.scroll); newStudy || newStale {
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
		widgets.Resize(t.forest.Frame, 0, float32(forest.Height()))
		t.forest.Set(forest)
		t.coefficients.Set(s.CoefficientTable())
		t.coefficients.Note.Set(s.Caveat() + " Weights are on the log-odds scale; OR is the odds ratio.")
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
	t.terms.Set(s.TermTable())
	t.effects.Set(s.EffectTable())
	t.fitness.Set(s.At(t.kit.Work.Settings.Cutoff).GoodnessTable())
}

func (t *View) showModel() {
	s := t.study
	method := phrase.Capital(s.Method()) + "."
	if training := s.Model.Training; training != nil {
		method = phrase.Capital(s.Method()) + ", " + s.Outcome() + ". " + training.Describe() + "."
	}
	t.title.Set(s.Title())
	t.method.Set(method)
	t.equation.Set(strings.Join(s.Model.Equation(max(3, 48/len(s.Model.Classes))), "\n"))
	if s.Fit != nil && s.Fit.Path != nil {
		t.validation.Set(plotting.Validation{LambdaPath: s.Fit.Path})
		t.path.Set(plotting.Path{LambdaPath: s.Fit.Path})
	} else {
		t.validation.Set(nil)
		t.path.Set(nil)
	}
}

// showFindings lists the check-up. Remedies are offered only while the settings are still the model's own.
func (t *View) showFindings() {
	t.findings.Objects = nil
	for _, finding := range t.study.Findings {
		lines, remedies := widgets.Tight(widgets.NewHeading(finding.Title), widgets.NewParagraph(finding.Message)), widgets.Row(nil)
		for _, remedy := range finding.Remedies {
			remedies.Add(widgets.NewButton(phrase.Line(remedy.Label, 48), func() { t.kit.Work.Remedy(remedy) }))
		}
		if len(remedies.Objects) > 0 && !t.stale {
			lines.Add(widgets.Pad(0, 3, remedies))
		}
		t.findings.Objects = append(t.findings.Objects, widgets.NewNotice(widgets.Warning, lines))
	}
	if len(t.study.Findings) == 0 && t.study.Model.Training != nil {
		t.findings.Add(widgets.NewNotice(widgets.Good, widgets.NewParagraph(t.study.AllClear())))
	}
	t.findings.Refresh()
}

func (t *View) showRows() {
	s := t.study
	if s == nil || s.Diagnostics == nil {
		t.rows.Set(nil)
		return
	}
	if s.Diagnostics.Leverages == nil {
		t.measure.Set([]string{string(plotting.Residuals)}, string(plotting.Residuals))
	} else {
		t.measure.Set(phrase.Strings([]plotting.Measure{plotting.Residuals, plotting.Leverage, plotting.Cooks}), t.measure.Selected)
	}
	t.rows.Set(plotting.Rows{Fit: s.Fit, Diagnostics: s.Diagnostics, Measure: plotting.Measure(t.measure.Selected)})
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
