package app

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logitlab/model/design"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/plotting"
	"logitlab/widgets"
)

// boundaryPanel is the boundary plot and the choice of its view.
type boundaryPanel struct {
	pane
	*Window
	plot  *widgets.ZoomPlot
	x, y  *widgets.Picker
	reset *widgets.Button
	yRow  fyne.CanvasObject

	moment moment
	drawn  plotting.Boundary
	// view is for the inputs named. Until the user has chosen it, each new model gets the most telling one.
	view                                 plotting.View
	inputs                               []string
	chosen                               bool
	viewFor                              *explain.Cloud
	band, mistakes, leastSquares, marked bool
}

const allFeatures = "All features at once"

func newBoundaryPanel(w *Window) *boundaryPanel {
	p := &boundaryPanel{Window: w, plot: widgets.NewZoomPlot(w.Work.Runner), band: true, marked: true}
	p.x, p.y = widgets.NewPicker(p.pickX), widgets.NewPicker(p.pickY)
	p.reset = widgets.NewQuietButton("Reset", theme.ZoomFitIcon(), func() { p.plot.SetZoom(nil) })
	p.reset.Hide()
	p.plot.Empty, p.plot.OnHovered, p.plot.OnTapped, p.plot.OnDoubleTapped = "Training…", describePoint, p.tapped, p.doubleTapped
	p.plot.OnZoomed = func() {
		widgets.SetVisible(p.reset, p.plot.Zoom != nil)
		widgets.Arrange(p.root)
	}
	p.yRow = widgets.Row(secondGrows, widgets.NewLabel("Up"), p.y)
	p.root = widgets.Column(secondGrows, widgets.Row([]float32{0, 1, 1}, widgets.NewLabel("Across"), p.x, p.yRow, p.reset, w.plotMenu(&p.plot.Plot, named("boundary"), p.menu)), p.plot)
	return p
}

func (p *boundaryPanel) menu() []*fyne.MenuItem {
	toggle := func(label string, flag *bool, applies bool) *fyne.MenuItem {
		item := ticked(label, *flag && applies, func() {
			*flag = !*flag
			p.show(p.moment)
		})
		item.Disabled = !applies
		return item
	}
	m := p.moment.model
	binary := m != nil && m.HasOneProbability()
	labelled := p.moment.cloud != nil && p.moment.cloud.Len() > 0 && p.moment.cloud.Classes[0] >= 0
	return []*fyne.MenuItem{toggle("Mark the form's case", &p.marked, true), toggle("Uncertainty band", &p.band, binary && m.Covariance != nil && !p.view.Projected), toggle("Ring the misclassified points", &p.mistakes, labelled),
		toggle("Least-squares line (on the S-curve)", &p.leastSquares, binary && labelled && !p.view.Projected && p.view.Y == plotting.Probability)}
}

func (p *boundaryPanel) choose(view plotting.View) {
	p.view, p.chosen = view, true
	p.plot.SetZoom(nil)
	p.show(p.moment)
	widgets.Arrange(p.root)
}

func (p *boundaryPanel) pickX(option int) {
	view := p.view
	if view.Projected = option == len(p.inputs); !view.Projected {
		if view.X = option; view.Y == option {
			view.Y = p.view.X
		}
	}
	p.choose(view)
}

func (p *boundaryPanel) pickY(option int) {
	view := plotting.View{X: p.view.X, Y: option - 1}
	if view.Y == view.X && p.view.Y != plotting.Probability {
		view.X = p.view.Y
	} else if view.Y == view.X {
		view.X = (view.X + 1) % len(p.inputs)
	}
	p.choose(view)
}

func inputTitles(inputs []design.Input) []string {
	names := make([]string, len(inputs))
	for i := range inputs {
		names[i] = inputs[i].Title()
	}
	return names
}

func (p *boundaryPanel) show(now moment) {
	m := now.model
	if m == nil {
		p.moment, p.drawn, p.viewFor, p.inputs = now, plotting.Boundary{}, nil, nil
		p.plot.Set(nil)
		return
	}
	if m != p.moment.model || now.cloud != p.moment.cloud {
		p.adopt(now)
	}
	canProject, view := plotting.CanProject(now.cloud), p.view
	view.Projected = view.Projected && canProject
	across, selected := p.inputs, view.X
	if canProject {
		across = append(slices.Clone(across), allFeatures)
	}
	if view.Projected {
		selected = len(p.inputs)
	}
	p.x.Set(across, selected)
	p.y.Set(append([]string{"Probability"}, p.inputs...), view.Y+1)
	widgets.SetVisible(p.yRow, !view.Projected && len(p.inputs) > 1)
	figure := plotting.Boundary{Model: m, Cloud: now.cloud, Case: p.Work.Typed.For(m), Unmarked: !p.marked, Cutoff: p.Work.Settings.Cutoff, View: view, Band: p.band, Mistakes: p.mistakes, LeastSquares: p.leastSquares}
	if was := p.drawn; was.Model != m || was.Cloud != now.cloud || !reflect.DeepEqual(was, figure) {
		p.drawn = figure
		p.plot.Set(figure)
	}
}

// adopt takes a new model. The user's view stays for as long as the inputs do.
func (p *boundaryPanel) adopt(now moment) {
	names := inputTitles(now.model.Inputs)
	newInputs := !slices.Equal(names, p.inputs)
	p.moment, p.inputs, p.chosen = now, names, p.chosen && !newInputs
	finished := now.fit == nil && changed(&p.viewFor, now.cloud)
	if was := p.view; !p.chosen && (newInputs || finished) {
		if p.view = plotting.DefaultView(now.model, now.cloud); newInputs || p.view != was {
			p.plot.SetZoom(nil)
		}
	}
}

func (p *boundaryPanel) tapped(figure plotting.Figure, spot plotting.Spot) {
	b, is := figure.(plotting.Boundary)
	if !is || p.Work.Result == nil || b.Model != p.Work.Model() {
		return
	}
	if values, found := b.CaseAt(spot); found {
		p.Work.SetCase(values)
	} else if b.Projected && spot.Inside() {
		p.status.notify("Click a point to put its row in the form, or choose two features as the axes.")
	}
}

func (p *boundaryPanel) doubleTapped(figure plotting.Figure, spot plotting.Spot) {
	if b, is := figure.(plotting.Boundary); is && spot.Point >= 0 && b.Cloud != nil {
		p.data.goToRowOf(b.Cloud.Table, b.Cloud.Rows.At(spot.Point))
	}
}

// describePoint gives a point's row, class, probability and values.
func describePoint(figure plotting.Figure, spot plotting.Spot) []string {
	b, is := figure.(plotting.Boundary)
	if !is || spot.Point < 0 || b.Cloud == nil || b.Cloud.Table == nil {
		return nil
	}
	m, cloud := b.Model, b.Cloud
	answer, title := explain.Of(m, cloud.Case(spot.Point), b.Cutoff), "Row "+phrase.Count(cloud.Table.RowNumber(cloud.Rows.At(spot.Point)))
	if class := cloud.Classes[spot.Point]; class >= 0 {
		title += ": " + m.ClassName(int(class))
	} else if first := cloud.Table.Columns[0]; !first.Kind.Numeric() {
		title += ": " + first.Cell(cloud.Rows.At(spot.Point))
	}
	lines := []string{phrase.Line(title, 50), phrase.Line("Model: "+phrase.Probability(answer.Probability)+" "+m.ClassName(answer.Named), 50)}
	for _, input := range explain.ByImportance(m)[:min(len(m.Inputs), 6)] {
		value := m.Inputs[input].Format(answer.Case[input])
		if m.Inputs[input].Kind == table.Number {
			value = phrase.Digits(answer.Case[input], 6)
		}
		lines = append(lines, phrase.Line(m.Inputs[input].Caption(), 28)+": "+phrase.Line(value, 22))
	}
	return append(lines, "Double-click to see the row")
}
