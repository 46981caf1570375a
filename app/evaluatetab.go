package app

import (
	"math"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/workspace"
	"logitlab/model/assess"
	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/model/study"
	"logitlab/plotting"
	"logitlab/widgets"
)

// evaluateTab tells how well the model predicts rows that it has not seen, and compares it with the others tried.
type evaluateTab struct {
	pane
	*Window
	validation, curve                  *widgets.Picker
	basis                              *widgets.Text
	goal, bringBack                    *widgets.Button
	plot                               *plotCard
	confusion, metrics, classes, tried *tableCard
	holder                             *fyne.Container
	scroll                             *container.Scroll
	empty, controls                    fyne.CanvasObject
	shown                              evaluated
}

// evaluated is all that the tab depends on.
type evaluated struct {
	study      *study.Study
	validation assess.Validation
	cutoff     float64
	curve      int
	tuned      bool
}

var validations = []assess.Validation{{}, {Folds: 10}, {Folds: 3}, {Folds: 20}, {HoldOut: 0.1}, {HoldOut: 0.2}, {HoldOut: 0.25}, {HoldOut: 0.3}, {HoldOut: 0.5}}

func describeValidation(v assess.Validation) string {
	switch {
	case v.TestFile != "":
		return "The file " + filepath.Base(v.TestFile)
	case v.HoldOut > 0:
		return phrase.Number(100*v.HoldOut) + "% of the rows, held out once"
	case v.Folds == 0:
		v.Folds = assess.DefaultFolds
	}
	return phrase.Count(v.Folds) + "-fold cross-validation"
}

func newEvaluateTab(w *Window) *evaluateTab {
	t := &evaluateTab{Window: w, basis: widgets.NewNote(""), holder: container.NewStack(), empty: untrained("how well it predicts")}
	t.validation, t.curve = widgets.NewPicker(t.pickValidation), widgets.NewPicker(func(int) { w.refresh() })
	t.basis.Lines = 2 // with a fixed height, so that the curve stays put while it is dragged along
	t.curve.Set(phrase.Strings(plotting.Curves), 0)
	t.goal, t.bringBack = widgets.NewButton("Choose the cut-off…", w.askGoal), widgets.NewButton("", t.bringSelectedBack)
	page := widgets.Column(nil)
	scroll := widgets.Scrolling(page)
	t.plot = w.newPlotCard(t.curve, t.curve.Value)
	t.plot.plot.OnTapped, t.plot.plot.OnDragged = t.dragCutoff, t.dragCutoff
	t.confusion, t.metrics, t.classes = w.newTableCard("confusion", scroll), w.newTableCard("metrics", scroll), w.newTableCard("classes", scroll)
	t.tried = w.newTableCard("models", scroll, t.bringBack)
	t.tried.grid.OnSelected = func(widgets.Place) { w.refresh() }
	t.confusion.tint = tintConfusion
	t.controls = widgets.Row([]float32{0, 0, 1}, widgets.NewLabel("Test on"), widgets.Sized(230, 0, t.validation), widgets.NewText(""), t.goal)
	page.Objects = []fyne.CanvasObject{widgets.Pad(4, 2, widgets.Column(nil, t.controls, widgets.Sized(0, 33, t.basis))),
		widgets.Row(firstGrows, t.plot.Card, widgets.Sized(384, 0, widgets.Column(secondGrows, t.confusion.Card, t.metrics.Card))), t.classes.Card, t.tried.Card}
	t.scroll, t.root = scroll, t.holder
	return t
}

func (t *evaluateTab) pickValidation(option int) {
	use := func(v assess.Validation) { t.Work.Edit(func(s *store.Settings) { s.Validation = v }) }
	if option < len(validations) {
		use(validations[option])
	} else if option == len(validations) {
		t.showValidation()
		t.chooseFile("Choose a table to test on", tableEndings, func(path string) { use(assess.Validation{TestFile: path}) })
	}
}

func (t *evaluateTab) showValidation() {
	var labels []string
	for _, v := range validations {
		labels = append(labels, describeValidation(v))
	}
	labels = append(labels, "A separate file…")
	current := describeValidation(t.Work.Settings.Validation)
	if !slices.Contains(labels, current) {
		labels = append(labels, current)
	}
	t.validation.Set(labels, slices.Index(labels, current))
}

func (t *evaluateTab) dragCutoff(figure plotting.Figure, spot plotting.Spot) {
	if curve, is := figure.(plotting.Evaluation); is && curve.HasOneProbability() {
		t.Work.SetCutoff(min(max(math.Round(curve.CutoffAt(spot)*1e4)/1e4, 0), 1), true)
	}
}

func (t *evaluateTab) selectedAttempt() (workspace.Attempt, bool) {
	at := t.tried.grid.Cursor.Row
	if at < 0 || at >= len(t.Work.Tried) || at == t.Work.CurrentAttempt() {
		return workspace.Attempt{}, false
	}
	return t.Work.Tried[at], true
}

func (t *evaluateTab) bringSelectedBack() {
	if attempt, found := t.selectedAttempt(); found {
		t.Work.BringBack(attempt.Number)
	}
}

func (t *evaluateTab) refresh() {
	settings, s := t.Work.Settings, t.currentStudy()
	attempt, selected := t.selectedAttempt()
	t.bringBack.Set("Bring back model " + phrase.Count(attempt.Number))
	widgets.SetVisible(t.bringBack, selected)
	defer func() { t.tried.note.Set(t.describeTried()) }()
	was := t.shown
	if !changed(&t.shown, evaluated{s, settings.Validation, settings.Cutoff, t.curve.Selected, settings.Tuned}) && s != nil {
		return
	}
	if s == nil {
		t.plot.set(nil)
		t.scroll.ScrollToTop()
		fill(t.holder, t.empty)
		return
	}
	fill(t.holder, t.scroll)
	t.showFigures(s)
	if was.study != s || was.validation != settings.Validation {
		t.showValidation()
		t.showTried()
	}
}

func (t *evaluateTab) showFigures(s *study.Study) {
	cutoff, assessment := t.shown.cutoff, s.Headline()
	results := s.At(cutoff)
	widgets.SetVisible(t.controls, s.Fit != nil)
	widgets.SetVisible(t.goal, assessment != nil && s.Model.HasOneProbability())
	basis := s.Basis(cutoff, t.shown.tuned)
	if s.Model.Training == nil {
		basis = "These weights were given, so there are no training rows to test on."
	} else if t.goal.Visible() {
		basis += " Drag along a curve to move it."
	}
	t.basis.Set(basis)
	t.metrics.set(study.MetricTable(results.OnHeldOut, results.OnTraining))
	if summary := results.HeadlineSummary(); summary != nil {
		counts := study.ConfusionTable(s.Model.Classes, summary)
		counts.Title = map[bool]string{true: "Confusion matrix, held out", false: "Confusion matrix, training rows"}[results.OnHeldOut != nil]
		t.confusion.set(counts)
	} else {
		t.confusion.set(nil)
	}
	if assessment == nil {
		t.plot.set(nil)
	} else {
		t.plot.set(plotting.Evaluation{Assessment: assessment, Curve: plotting.Curves[t.shown.curve], Cutoff: cutoff})
	}
	if assessment == nil || s.Model.HasOneProbability() {
		t.classes.set(nil)
	} else {
		t.classes.set(study.ClassTable(assessment))
	}
}

func (t *evaluateTab) showTried() {
	tried := make([]study.Tried, len(t.Work.Tried))
	for i, attempt := range t.Work.Tried {
		tried[i] = attempt.Tried
	}
	t.tried.set(study.ComparisonTable(tried, t.Work.CurrentAttempt()))
}

// describeTried spells out the selected model, whose row has room for only a little of it.
func (t *evaluateTab) describeTried() string {
	switch at := t.tried.grid.Cursor.Row; {
	case len(t.Work.Tried) < 2:
		return "Change the features or options and train again to compare models here."
	case at < 0 || t.tried.table == nil || at >= len(t.tried.table.Rows):
		return "Click a model to see more, or to bring it back. Lower log-loss and AIC are better."
	default:
		row := t.tried.table.Rows[at]
		return row[1].Exact + "\n" + row[len(row)-1].Exact
	}
}
