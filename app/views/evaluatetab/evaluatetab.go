// Package evaluatetab tells how well the model predicts rows that it has not seen,
// and compares it with the others tried.
package evaluatetab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/widgets"
)

// The tab's two halves.
const (
	thisModel   = "This model"
	modelsTried = "Models tried"
)

// View is the Evaluate tab.
type View struct {
	ui.Pane
	work        *workspace.Workspace
	halves      *widgets.Tabs
	validation  *validationChoice
	performance *performance
	tried       *triedModels
	// holder has either empty or whole, and half the half in view.
	holder, half *fyne.Container
	empty, whole fyne.CanvasObject
}

// New returns the tab.
func New(kit *ui.Kit) *View {
	v := &View{
		work:        kit.Work,
		halves:      widgets.NewTabs(func(string) { kit.Refresh() }, thisModel, modelsTried),
		validation:  newValidationChoice(kit),
		performance: newPerformance(kit),
		tried:       newTriedModels(kit),
		holder:      container.NewStack(),
		half:        container.NewStack(),
		empty:       ui.Untrained("how well it predicts"),
	}
	top := widgets.Row(ui.SecondGrows, v.halves, ui.Gap(), v.validation.Root)
	v.whole = widgets.Column(ui.SecondGrows, top, v.half)
	v.Root = v.holder
	return v
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	s := v.work.Study()
	// Both halves follow, so that the hidden one does not hold on to rows that are gone.
	v.performance.refresh()
	v.tried.refresh()
	if s == nil {
		v.halves.Set(v.halves.Names, thisModel)
		ui.Fill(v.holder, v.empty)
		return
	}
	v.validation.refresh()
	widgets.SetVisible(v.validation.Root, s.Fit != nil)
	if v.halves.Selected == thisModel {
		ui.Fill(v.half, v.performance.Root)
	} else {
		ui.Fill(v.half, v.tried.Root)
	}
	ui.Fill(v.holder, v.whole)
}
