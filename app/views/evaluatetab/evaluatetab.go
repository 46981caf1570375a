// Package evaluatetab tells how well the model predicts rows that it has not seen,
// and compares it with the others tried.
package evaluatetab

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/assess"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/plotting"
	"logitlab/widgets"
)

// View is the Evaluate tab.
type View struct {
	ui.Pane
	work                        *workspace.Workspace
	validation                  *validationChoice
	curve                       *widgets.Picker
	basis                       *widgets.Text
	goal                        *widgets.Button
	plot                        *ui.PlotCard
	confusion, metrics, classes *ui.TableCard
	tried                       *triedCard
	holder                      *fyne.Container
	scroll                      *container.Scroll
	empty, controls             fyne.CanvasObject
	shown                       evaluated
}

// evaluated is all that the figures depend on.
type evaluated struct {
	study      *study.Study
	validation assess.Validation
	cutoff     float64
	tuned      bool
	goal       assess.Goal
	curve      int
}

// New returns the tab.
func New(kit *ui.Kit) *View {
	page := widgets.Column(nil)
	v := &View{
		work:       kit.Work,
		validation: newValidationChoice(kit),
		curve:      widgets.NewPicker(func(int) { kit.Refresh() }),
		basis:      widgets.NewNote(""),
		goal:       widgets.NewButton("Choose the cut-off…", func() { askGoal(kit) }),
		holder:     container.NewStack(),
		scroll:     widgets.Scrolling(page),
		empty:      ui.Untrained("how well it predicts"),
	}
	v.basis.Lines = 2 // with a fixed height, so that the curve stays put while it is dragged along
	v.curve.Set(phrase.Strings(plotting.Curves), 0)
	v.plot = kit.NewPlotCard(v.curve, v.curve.Value)
	v.plot.Plot.OnTapped = v.dragCutoff
	v.plot.Plot.OnDragged = v.dragCutoff
	v.confusion = kit.NewTableCard("confusion", v.scroll)
	v.confusion.Tint = ui.TintConfusion
	v.metrics = kit.NewTableCard("metrics", v.scroll)
	v.classes = kit.NewTableCard("classes", v.scroll)
	v.tried = newTriedCard(kit, v.scroll)
	v.controls = widgets.Row(ui.ThirdGrows,
		widgets.NewLabel("Test on"), widgets.Sized(230, 0, v.validation.picker), ui.Gap(), v.goal)
	figures := widgets.Column(ui.SecondGrows, v.confusion.Card, v.metrics.Card)
	page.Objects = []fyne.CanvasObject{
		widgets.Pad(4, 2, widgets.Column(nil, v.controls, widgets.Sized(0, 33, v.basis))),
		widgets.Row(ui.FirstGrows, v.plot.Card, widgets.Sized(384, 0, figures)),
		v.classes.Card,
		v.tried.card.Card,
	}
	v.Root = v.holder
	return v
}

func (v *View) dragCutoff(figure plotting.Figure, spot plotting.Spot) {
	if curve, is := figure.(plotting.Evaluation); is && curve.HasOneProbability() {
		cutoff := math.Round(curve.CutoffAt(spot)*1e4) / 1e4
		v.work.SetCutoff(min(max(cutoff, 0), 1), true)
	}
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	settings := v.work.Settings
	now := evaluated{
		study:      v.work.Study(),
		validation: settings.Validation,
		cutoff:     settings.Cutoff,
		tuned:      settings.Tuned,
		goal:       settings.Goal,
		curve:      v.curve.Selected,
	}
	isNew := ui.Changed(&v.shown, now)
	v.tried.refresh()
	if now.study == nil {
		v.plot.Set(nil)
		v.scroll.ScrollToTop()
		ui.Fill(v.holder, v.empty)
		return
	}
	ui.Fill(v.holder, v.scroll)
	if isNew {
		v.validation.refresh()
		v.showBasis(now.study)
		v.showTables(now.study)
		v.showCurve(now.study.Headline())
	}
}

func (v *View) showBasis(s *study.Study) {
	canTune := s.Headline() != nil && s.Model.HasOneProbability()
	widgets.SetVisible(v.controls, s.Fit != nil)
	widgets.SetVisible(v.goal, canTune)
	basis := s.Basis(v.shown.cutoff, v.shown.tuned)
	switch {
	case s.Model.Training == nil:
		basis = "These weights were given, so there are no training rows to test on."
	case canTune && v.shown.goal.Aim != "":
		basis += " Each model's is chosen for " + v.shown.goal.Describe() + "."
	case canTune:
		basis += " Drag along a curve to move it."
	}
	v.basis.Set(basis)
}

func (v *View) showTables(s *study.Study) {
	results := s.At(v.shown.cutoff)
	v.metrics.Set(study.MetricTable(results.OnHeldOut, results.OnTraining))
	var counts, classes *sheet.Table
	if summary := results.HeadlineSummary(); summary != nil {
		counts = study.ConfusionTable(s.Model.Classes, summary)
		counts.Title = "Confusion matrix, training rows"
	}
	if results.OnHeldOut != nil {
		counts.Title = "Confusion matrix, held out"
	}
	if s.Headline() != nil && !s.Model.HasOneProbability() {
		classes = study.ClassTable(s.Headline(), study.ClassMetrics...)
	}
	v.confusion.Set(counts)
	v.classes.Set(classes)
}

func (v *View) showCurve(assessment *assess.Assessment) {
	if assessment == nil {
		v.plot.Set(nil)
		return
	}
	curve := plotting.Curves[v.shown.curve]
	v.plot.Set(plotting.Evaluation{Assessment: assessment, Curve: curve, Cutoff: v.shown.cutoff})
}
