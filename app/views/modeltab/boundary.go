package modeltab

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/app/ui"
	"logitlab/model/design"
	"logitlab/model/explain"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/plotting"
	"logitlab/widgets"
)

// boundaryPanel is the boundary plot and the choice of its view.
type boundaryPanel struct {
	ui.Pane
	kit   *ui.Kit
	host  Host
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

func newBoundaryPanel(kit *ui.Kit, host Host) *boundaryPanel {
	p := &boundaryPanel{kit: kit, host: host, plot: widgets.NewZoomPlot(kit.Work.Runner), band: true, marked: true}
	p.x = widgets.NewPicker(p.pickX)
	p.y = widgets.NewPicker(p.pickY)
	p.reset = widgets.NewQuietButton("Reset", theme.ZoomFitIcon(), func() { p.plot.SetZoom(nil) })
	p.reset.Hide()
	p.plot.Empty = "Training…"
	p.plot.OnHovered = describePoint
	p.plot.OnTapped = p.tapped
	p.plot.OnDoubleTapped = p.doubleTapped
	p.plot.OnZoomed = func() {
		widgets.SetVisible(p.reset, p.plot.Zoom != nil)
		widgets.Arrange(p.Root)
	}
	p.yRow = widgets.Row(ui.SecondGrows, widgets.NewLabel("Up"), p.y)
	more := kit.PlotMenu(&p.plot.Plot, ui.Named("boundary"), p.menu)
	// The stack keeps the room of the second picker, so that the first stays as it is when a result hides that.
	top := widgets.Row([]float32{0, 1, 1}, widgets.NewLabel("Across"), p.x, container.NewStack(p.yRow), p.reset, more)
	p.Root = widgets.Column(ui.SecondGrows, top, p.plot)
	return p
}

func (p *boundaryPanel) menu() []*fyne.MenuItem {
	toggle := func(label string, flag *bool, applies bool) *fyne.MenuItem {
		item := ui.Ticked(label, *flag && applies, func() {
			*flag = !*flag
			p.show(p.moment)
		})
		item.Disabled = !applies
		return item
	}
	m, cloud := p.moment.model, p.moment.cloud
	plainBinary := m != nil && m.HasOneProbability() && !p.view.Projected
	labelled := cloud != nil && cloud.Len() > 0 && cloud.Classes[0] >= 0
	isCurve := plainBinary && p.view.Y == plotting.Probability
	return []*fyne.MenuItem{
		toggle("Mark the form's case", &p.marked, true),
		toggle("Uncertainty band", &p.band, plainBinary && m.Covariance != nil),
		toggle("Ring the misclassified points", &p.mistakes, labelled),
		toggle("Least-squares line (on the S-curve)", &p.leastSquares, isCurve && labelled),
	}
}

func (p *boundaryPanel) choose(view plotting.View) {
	p.view = view
	p.chosen = true
	p.plot.SetZoom(nil)
	p.show(p.moment)
	widgets.Arrange(p.Root)
}

func (p *boundaryPanel) pickX(option int) {
	view := p.view
	view.Projected = option == len(p.inputs)
	if !view.Projected {
		view.X = option
		if view.Y == option {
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
		p.moment = now
		p.drawn = plotting.Boundary{}
		p.viewFor, p.inputs = nil, nil
		p.plot.Set(nil)
		return
	}
	if m != p.moment.model || now.cloud != p.moment.cloud {
		p.adopt(now)
	}
	figure := plotting.Boundary{
		Model:        m,
		Cloud:        now.cloud,
		Case:         p.kit.Work.Typed.For(m),
		Unmarked:     !p.marked,
		Cutoff:       p.kit.Work.Settings.Cutoff,
		View:         p.showAxes(plotting.CanProject(now.cloud)),
		Band:         p.band,
		Mistakes:     p.mistakes,
		LeastSquares: p.leastSquares,
	}
	// The pointers are compared first, since comparing what they hold is slow.
	if p.drawn.Model != m || p.drawn.Cloud != now.cloud || !reflect.DeepEqual(p.drawn, figure) {
		p.drawn = figure
		p.plot.Set(figure)
	}
}

// showAxes sets the pickers, and returns the view that they show.
func (p *boundaryPanel) showAxes(canProject bool) plotting.View {
	view := p.view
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
	return view
}

// adopt takes a new model. The user's view stays for as long as the inputs do.
func (p *boundaryPanel) adopt(now moment) {
	names := inputTitles(now.model.Inputs)
	newInputs := !slices.Equal(names, p.inputs)
	p.moment = now
	p.inputs = names
	p.chosen = p.chosen && !newInputs
	finished := now.fit == nil && ui.Changed(&p.viewFor, now.cloud)
	if p.chosen || !newInputs && !finished {
		return
	}
	newView := ui.Changed(&p.view, plotting.DefaultView(now.model, now.cloud))
	if newInputs || newView {
		p.plot.SetZoom(nil)
	}
}

func (p *boundaryPanel) tapped(figure plotting.Figure, spot plotting.Spot) {
	b, is := figure.(plotting.Boundary)
	if !is || b.Model != p.kit.Work.Model() {
		return
	}
	if spot.Point >= 0 && b.Cloud != nil && b.Cloud.Table == p.kit.Work.Table {
		p.kit.Work.SetCaseToRow(b.Cloud.Rows.At(spot.Point)) // the row has the columns behind any formula
		return
	}
	if values, found := b.CaseAt(spot); found {
		p.kit.Work.SetCase(values)
	} else if b.Projected && spot.Inside() {
		p.kit.Notify("Click a point to put its row in the form, or choose two features as the axes.")
	}
}

func (p *boundaryPanel) doubleTapped(figure plotting.Figure, spot plotting.Spot) {
	if b, is := figure.(plotting.Boundary); is && spot.Point >= 0 && b.Cloud != nil {
		p.host.ShowRowOf(b.Cloud.Table, b.Cloud.Rows.At(spot.Point))
	}
}

// describePoint gives a point's row, class, probability and values.
func describePoint(figure plotting.Figure, spot plotting.Spot) []string {
	b, is := figure.(plotting.Boundary)
	if !is || spot.Point < 0 || b.Cloud == nil || b.Cloud.Table == nil {
		return nil
	}
	m, cloud := b.Model, b.Cloud
	row := cloud.Rows.At(spot.Point)
	title := "Row " + phrase.Count(cloud.Table.RowNumber(row))
	if class := cloud.Classes[spot.Point]; class >= 0 {
		title += ": " + m.ClassName(int(class))
	} else if first := cloud.Table.Columns[0]; !first.Kind.Numeric() {
		title += ": " + first.Cell(row)
	}
	answer := explain.Of(m, cloud.Case(spot.Point), b.Cutoff)
	verdict := "Model: " + phrase.Probability(answer.Probability) + " " + m.ClassName(answer.Named)
	lines := []string{phrase.Line(title, 50), phrase.Line(verdict, 50)}
	for _, input := range explain.ByImportance(m)[:min(len(m.Inputs), 6)] {
		value := m.Inputs[input].Format(answer.Case[input])
		if m.Inputs[input].Kind == table.Number {
			value = phrase.Digits(answer.Case[input], 6)
		}
		lines = append(lines, phrase.Line(m.Inputs[input].Caption(), 28)+": "+phrase.Line(value, 22))
	}
	return append(lines, "Double-click to see the row")
}
