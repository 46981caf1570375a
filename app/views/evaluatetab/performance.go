package evaluatetab

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/assess"
	"logitlab/model/study"
	"logitlab/plotting"
	"logitlab/widgets"
)

// sideWidth is that of the figures beside a plot.
const sideWidth = 336

// performance shows one page of the current model's figures at a time.
type performance struct {
	ui.Pane
	work      *workspace.Workspace
	page      *widgets.Picker
	subgroups *subgroupChoice
	goal      *widgets.Button
	basis     *widgets.Text
	plot      *ui.PlotCard
	plotTitle *widgets.Text
	controls  *fyne.Container
	// lead and figures stand beside the plot, and wide beneath it or in its place.
	lead, figures, wide *ui.TableCard
	side, plotted       *fyne.Container
	notice              *widgets.Text
	noticeCard          *widgets.Card
	// wanted is the page that the user chose last, which a model may lack.
	wanted string
	shown  evaluated
}

// evaluated is all that a page depends on.
type evaluated struct {
	study      *study.Study
	validation assess.Validation
	cutoff     float64
	tuned      bool
	goal       assess.Goal
	page       string
}

func newPerformance(kit *ui.Kit) *performance {
	p := &performance{
		work:      kit.Work,
		subgroups: newSubgroupChoice(kit),
		goal:      widgets.NewButton("Choose the cut-off…", func() { askGoal(kit) }),
		basis:     widgets.NewNote(""),
		lead:      kit.NewTableCard("confusion", nil),
		figures:   kit.NewTableCard("figures", nil),
		wide:      kit.NewTableCard("performance", nil),
		plotTitle: widgets.NewHeading(""),
		notice:    widgets.NewNote(""),
	}
	p.page = widgets.NewPicker(func(int) {
		p.wanted = p.page.Value()
		kit.Refresh()
	})
	p.basis.Lines = 2 // with a fixed height, so that the curve stays put while it is dragged along
	p.notice.Align = fyne.TextAlignCenter
	p.noticeCard = widgets.NewCard(p.notice)
	p.plot = kit.NewPlotCard(p.plotTitle, p.page.Value)
	widgets.Resize(p.plot.Frame, 0, 120)
	p.plot.Plot.OnTapped = p.dragCutoff
	p.plot.Plot.OnDragged = p.dragCutoff
	p.plot.Plot.OnHovered = tipAt
	p.figures.FillHeight()
	p.wide.FillHeight()

	p.controls = widgets.Row(ui.FourthGrows,
		widgets.NewLabel("Show"), widgets.Sized(200, 0, p.page), p.subgroups.Root, ui.Gap(), p.goal)
	p.side = widgets.Sized(sideWidth, 0, widgets.Column(ui.SecondGrows, p.lead.Card, p.figures.Card))
	p.plotted = widgets.Row(ui.FirstGrows, p.plot.Card, p.side)
	body := widgets.Column([]float32{1, 1, 1}, p.plotted, p.wide.Card, p.noticeCard)
	p.Root = widgets.Column(ui.SecondGrows,
		widgets.Pad(4, 0, p.controls), body, widgets.Pad(4, 0, widgets.Sized(0, 33, p.basis)))
	return p
}

func tipAt(figure plotting.Figure, spot plotting.Spot) []string {
	if matrix, is := figure.(plotting.ConfusionMatrix); is {
		return matrix.Tip(spot)
	}
	return nil
}

func (p *performance) dragCutoff(figure plotting.Figure, spot plotting.Spot) {
	if curve, is := figure.(plotting.Evaluation); is && curve.ShowsCutoff() {
		cutoff := math.Round(curve.CutoffAt(spot)*1e4) / 1e4
		p.work.SetCutoff(min(max(cutoff, 0), 1), true)
	}
}

func (p *performance) refresh() {
	settings := p.work.Settings
	now := evaluated{
		study:      p.work.Study(),
		validation: settings.Validation,
		cutoff:     settings.Cutoff,
		tuned:      settings.Tuned,
		goal:       settings.Goal,
		page:       p.wanted,
	}
	if !ui.Changed(&p.shown, now) {
		return
	}
	if now.study == nil {
		p.wanted = ""
		p.plot.Set(nil)
		return
	}
	from := sourceOf(now.study, now.cutoff)
	chosen := p.choose(pagesOf(from))
	shown := content{notice: lackOfFigures(now.study)}
	if from.headline != nil {
		shown = chosen.fill(from)
	}
	p.show(shown)
	widgets.SetVisible(p.subgroups.Root, chosen.name == subgroupsPage)
	if chosen.name == subgroupsPage {
		p.subgroups.refresh()
	}
	widgets.SetVisible(p.controls, from.headline != nil)
	widgets.SetVisible(p.goal, from.rows != nil && now.study.Model.HasOneProbability())
	p.basis.Set(p.describeBasis(shown))
}

// choose lists the pages, and returns the wanted one or else the first.
func (p *performance) choose(pages []page) page {
	names := make([]string, len(pages))
	for i, one := range pages {
		names[i] = one.name
	}
	at := max(0, slices.Index(names, p.wanted))
	p.page.Set(names, at)
	return pages[at]
}

func lackOfFigures(s *study.Study) string {
	switch {
	case s.Model.Training == nil:
		return "These weights were given, so there are no training rows to test on."
	case s.Fit == nil:
		return "This model was saved without its figures. Train it again to see them."
	}
	return "The figures have yet to be worked out."
}

func (p *performance) show(c content) {
	p.plotTitle.Set(c.title)
	p.plot.Set(c.figure)
	p.lead.Tint = c.tint
	p.wide.Tint = c.tint
	p.lead.Set(c.lead)
	p.figures.Set(c.figures)
	p.wide.Set(c.wide)
	for _, card := range []*ui.TableCard{p.figures, p.wide} {
		card.Note.Set("\n" + c.note) // a line apart from the table
	}
	p.notice.Set(c.notice)
	widgets.SetVisible(p.noticeCard, c.notice != "")
	widgets.SetVisible(p.side, c.figures != nil)
	widgets.SetVisible(p.plotted, c.figure != nil)
}

func (p *performance) describeBasis(c content) string {
	s := p.shown.study
	if s.Model.Training == nil {
		return ""
	}
	basis := s.Basis(p.shown.cutoff, p.shown.tuned)
	curve, isCurve := c.figure.(plotting.Evaluation)
	switch {
	case p.goal.Visible() && p.shown.goal.Aim != "":
		return basis + " Each model's is chosen for " + p.shown.goal.Describe() + "."
	case isCurve && curve.ShowsCutoff():
		return basis + " Drag along the plot to move it."
	}
	return basis
}
