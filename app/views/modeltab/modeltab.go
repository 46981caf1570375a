// Package modeltab is the three things that people come for: the boundary, the cost and the form.
package modeltab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/solve"
	"logitlab/model/table"
	"logitlab/widgets"
)

// Host is what the tab asks of the window.
type Host interface {
	ShowRowOf(t *table.Table, row int)
	PredictRow(row int)
}

// View is the Model tab.
type View struct {
	ui.Pane
	work     *workspace.Workspace
	boundary *boundaryPanel
	cost     *costPanel
	form     *form
	tally    *tally
	equation *equationBox

	holder              *fyne.Container
	whole, empty, lower fyne.CanvasObject
	// heights shares the room between the two plots.
	heights []float32
	moment  moment
}

// The plots' shares of the height.
const boundaryShare, smallCostShare, largeCostShare = 13, 7, 12

// New returns the tab.
func New(kit *ui.Kit, host Host) *View {
	v := &View{
		work:     kit.Work,
		boundary: newBoundaryPanel(kit, host),
		form:     newForm(kit, host),
		tally:    newTally(kit),
		equation: newEquationBox(kit),
		holder:   container.NewStack(),
		empty:    ui.Untrained("the boundary, the cost and a prediction form"),
		heights:  []float32{boundaryShare, smallCostShare},
	}
	v.cost = newCostPanel(kit, v.refreshPlots)
	upper := widgets.NewCard(v.equation.under(v.boundary.Root))
	v.lower = widgets.Beside(v.cost.Root, v.tally.Root, 430)
	v.whole = widgets.Row(ui.FirstGrows, widgets.Column(v.heights, upper, v.lower), widgets.Sized(268, 0, v.form.Root))
	v.Root = v.holder
	return v
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	v.refreshPlots()
	v.form.refresh()
	v.tally.show(v.work.Study(), v.work.Settings.Cutoff)
	v.heights[1] = smallCostShare
	if v.cost.large {
		v.heights[1] = largeCostShare
	}
	widgets.SetVisible(v.tally.Root, !v.cost.large)
	m := v.work.Model()
	widgets.SetVisible(v.lower, m == nil || m.Training != nil || v.work.Live != nil)
	if m == nil && v.work.Live == nil {
		ui.Fill(v.holder, v.empty)
	} else {
		ui.Fill(v.holder, v.whole)
	}
}

// ShowProgress draws the run in progress, if there is one.
func (v *View) ShowProgress() {
	if v.work.Live != nil {
		v.refreshPlots()
	}
}

// refreshPlots draws the run in progress, or else the iteration chosen for replay, or else the model.
func (v *View) refreshPlots() {
	var live model.Snapshot
	var latest solve.Step
	if v.work.Live != nil {
		live = v.work.Live.Snapshot()
	}
	if len(live.Trace) > 0 {
		latest = live.Trace[len(live.Trace)-1]
	}
	v.cost.refresh(live)
	result := v.work.Result
	replayed, replaying := v.cost.replayed()
	switch {
	case live.Fit != nil && latest.Weights != nil:
		v.moment.moveTo(live.Fit, latest, nil)
	case result == nil:
		v.moment = moment{}
	case replaying:
		v.moment.moveTo(result.Fit, replayed, result.Cloud)
	default:
		v.moment = moment{model: result.Model, cloud: result.Cloud}
	}
	v.boundary.show(v.moment)
	v.equation.show(v.moment)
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

// moveTo goes to a step of a fit. Its rows are nil while it is still running.
func (m *moment) moveTo(fit *model.Fit, step solve.Step, rows *explain.Cloud) {
	live := rows == nil
	if m.fit == fit && m.iteration == step.Iteration && m.live == live {
		return
	}
	state, cloud := fit.ModelAt(step.Weights), m.cloud
	switch {
	case !live:
		cloud = rows.Under(state)
	case m.fit != fit:
		cloud = explain.CloudInTraining(fit, state)
	}
	*m = moment{model: state, cloud: cloud, fit: fit, iteration: step.Iteration, live: live}
}
