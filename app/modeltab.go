package app

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/solve"
	"logitlab/model/study"
	"logitlab/widgets"
)

// modelTab is the three things that people come for: the boundary, the cost and the form.
type modelTab struct {
	pane
	*Window
	boundary  *boundaryPanel
	cost      *costPanel
	form      *form
	confusion *widgets.Grid
	training  *widgets.Text
	equation  *widgets.Text

	holder                     *fyne.Container
	whole, empty, lower, tally fyne.CanvasObject
	// heights shares the room between the two plots.
	heights []float32
	moment  moment
	tallied struct {
		study  *study.Study
		cutoff float64
	}
}

// moment is the model that the plots show: the current one, or its state at some iteration.
type moment struct {
	model *model.Model
	cloud *explain.Cloud
	// fit and iteration tell where a state in training came from.
	fit       *model.Fit
	iteration int
	live      bool
}

func newModelTab(w *Window) *modelTab {
	t := &modelTab{Window: w, boundary: newBoundaryPanel(w), form: newForm(w), confusion: w.newGrid(), training: widgets.NewNote(""), equation: widgets.NewNote(""),
		holder: container.NewStack(), empty: untrained("the boundary, the cost and a prediction form")}
	t.cost = newCostPanel(w, t.refreshPlots)
	t.equation.Lines = 2
	t.tally = widgets.Sized(196, 0, widgets.NewCard(widgets.Column(secondGrows, widgets.NewHeading("On the training rows"), t.confusion, t.training)))
	t.lower = widgets.Beside(t.cost.root, t.tally, 430)
	t.heights = []float32{13, 7}
	t.whole = widgets.Row(firstGrows, widgets.Column(t.heights, widgets.NewCard(widgets.Column(firstGrows, t.boundary.root, widgets.Sized(0, 33, t.equation))), t.lower), widgets.Sized(268, 0, t.form.root))
	t.root = t.holder
	return t
}

func (t *modelTab) refresh() {
	t.refreshPlots()
	t.form.refresh()
	t.refreshTally()
	t.heights[1] = map[bool]float32{true: 12, false: 7}[t.cost.large]
	widgets.SetVisible(t.tally, !t.cost.large)
	m := t.Work.Model()
	widgets.SetVisible(t.lower, m == nil || m.Training != nil || t.Work.Live != nil)
	if m == nil && t.Work.Live == nil {
		fill(t.holder, t.empty)
	} else {
		fill(t.holder, t.whole)
	}
}

// refreshPlots draws the run in progress, or else the iteration chosen for replay, or else the model.
func (t *modelTab) refreshPlots() {
	var live model.Snapshot
	if t.Work.Live != nil {
		live = t.Work.Live.Snapshot()
	}
	was, r := t.moment.model, t.Work.Result
	t.cost.refresh(live)
	switch step, replaying := t.cost.replayed(); {
	case live.Fit != nil && len(live.Trace) > 0 && live.Trace[len(live.Trace)-1].Weights != nil:
		t.moment.moveTo(live.Fit, live.Trace[len(live.Trace)-1], nil)
	case r == nil:
		t.moment = moment{}
	case replaying:
		t.moment.moveTo(r.Fit, step, r.Cloud)
	default:
		t.moment = moment{model: r.Model, cloud: r.Cloud}
	}
	if t.boundary.show(t.moment); t.moment.model == nil {
		t.equation.Set("")
	} else if t.moment.model != was {
		t.equation.Set(strings.Join(t.moment.model.Equation(4), "\n"))
	}
}

// moveTo goes to a step of a fit. Its rows are nil while it is still running.
func (m *moment) moveTo(fit *model.Fit, step solve.Step, rows *explain.Cloud) {
	if m.fit == fit && m.iteration == step.Iteration && m.live == (rows == nil) {
		return
	}
	state := fit.ModelAt(step.Weights)
	switch {
	case rows != nil:
		m.cloud = rows.Under(state)
	case m.fit != fit:
		m.cloud = explain.CloudInTraining(fit, state)
	}
	m.model, m.fit, m.iteration, m.live = state, fit, step.Iteration, rows == nil
}

func (t *modelTab) refreshTally() {
	now := t.tallied
	now.study, now.cutoff = t.currentStudy(), t.Work.Settings.Cutoff
	if !changed(&t.tallied, now) {
		return
	}
	t.confusion.Set(nil)
	if t.training.Set(""); now.study == nil {
		return
	}
	if summary := now.study.At(now.cutoff).OnTraining; summary != nil {
		t.confusion.Set(narrowConfusion(now.study.Model.Classes, summary))
		text := fmt.Sprintf("%s right, AUC %s", summary.Accuracy.Percent(), summary.AUC.Fixed(3))
		if summary.Cutoff != now.cutoff && now.study.Model.HasOneProbability() {
			text += ", at the saved cut-off of " + phrase.Number(summary.Cutoff)
		}
		t.training.Set(text)
	}
}

// narrowConfusion is the confusion matrix with short names, or for many classes only each one's hits and misses.
func narrowConfusion(classes []string, summary *assess.Summary) sheetSource {
	counts := study.ConfusionTable(classes, summary)
	for i, class := range classes {
		counts.Header[i+1], counts.Rows[i][0].Shown = phrase.Line(class, 6), phrase.Line(class, 9)
	}
	if counts.Header[0] = "Is \\ said"; len(classes) == 2 {
		return sheetSource{counts, tintConfusion}
	}
	counts.Header = []string{"Class", "Right", "Wrong"}
	for i, row := range counts.Rows {
		wrong := summary.Against(i).FN
		counts.Rows[i] = []sheet.Cell{row[0], row[i+1], sheet.Number(model.Figure(wrong), phrase.Count(wrong))}
	}
	return sheetSource{counts, func(_, column int) (widgets.Tone, bool) { return tintConfusion(0, column) }}
}
