package exploretab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/plotting"
	"logitlab/widgets"
)

// features lists the features by strength, beside the plot of the selected one.
type features struct {
	ui.Pane
	list  *ranking
	title *widgets.Text
	class *widgets.Picker
	// classFrame is hidden for a target of two classes.
	classFrame fyne.CanvasObject
	plot       *ui.PlotCard

	figure plotting.Rates
	// chosen names the feature that the user selected. Until there is one, the strongest is shown.
	chosen string
}

func newFeatures(kit *ui.Kit) *features {
	f := &features{title: widgets.NewHeading("")}
	f.list = newRanking(func(a describe.Association) {
		f.chosen = a.Name
		f.figure.Association = a
		f.draw()
	})
	f.class = widgets.NewPicker(func(int) { f.draw() })
	f.classFrame = widgets.Sized(130, 0, f.class)
	shape := kit.MenuButton("Shape", func() []*fyne.MenuItem { return f.shapeItems(kit) })
	heading := widgets.Row(ui.FirstGrows, f.title, f.classFrame, shape)
	f.plot = kit.NewPlotCard(heading, func() string { return f.title.Text })
	order := widgets.Sized(0, 30, widgets.NewHeading("Strongest first"))
	ranked := widgets.Column(ui.SecondGrows, order, f.list.List, widgets.NewNote(describe.StrengthNote))
	f.Root = widgets.Row([]float32{1, 2}, widgets.NewCard(ranked), f.plot.Card)
	return f
}

// shapeItems offers the ways in which the feature in view can enter the model.
func (f *features) shapeItems(kit *ui.Kit) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	if column, err := kit.Work.Table.Column(f.figure.Association.Name); err == nil {
		items = prompts.FeatureMenu(kit, column)
	}
	if items == nil {
		return []*fyne.MenuItem{{Label: "This feature has no other shape", Disabled: true}}
	}
	return items
}

func (f *features) describe(ctx context.Context, c *model.Cohort, _ describe.Options) (func(), error) {
	ranked, err := describe.Rank(ctx, c)
	figure := plotting.Rates{Outcome: c.Outcome, Sampled: c.IsSampled()}
	return func() { f.show(ranked, figure) }, err
}

func (f *features) show(ranked []describe.Association, figure plotting.Rates) {
	at := max(0, slices.IndexFunc(ranked, func(a describe.Association) bool { return a.Name == f.chosen }))
	f.list.set(ranked, at)
	f.figure = figure
	f.figure.Association = ranked[at]
	classes := slices.Concat([]string{"All classes"}, figure.Outcome.Classes)
	f.class.Set(classes, max(0, slices.Index(classes, f.class.Value())))
	widgets.SetVisible(f.classFrame, !figure.Outcome.HasOneProbability())
	f.draw()
}

func (f *features) draw() {
	switch {
	case f.figure.Outcome.HasOneProbability():
		f.figure.Class = 1
	case f.class.Selected == 0:
		f.figure.Class = plotting.AllClasses
	default:
		f.figure.Class = f.class.Selected - 1
	}
	f.title.Set(f.figure.Outcome.TargetTitle() + " by " + f.figure.Association.Caption)
	f.plot.Set(f.figure)
}
