package resultstab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/widgets"
)

// page shows one section, which fills it: a table, one or two plots, or words.
type page struct {
	kit  *ui.Kit
	root *fyne.Container
	// name and stamp are those of the section in view.
	name  string
	stamp any

	// tables holds each section's card, which keeps its sorting.
	tables      map[string]*ui.TableCard
	plots       []*plotCard
	plotScroll  *container.Scroll
	words       *wordsCard
	wordsScroll *container.Scroll
	waiting     *widgets.Text
}

func newPage(kit *ui.Kit, host Host) *page {
	p := &page{
		kit:     kit,
		root:    container.NewStack(),
		tables:  map[string]*ui.TableCard{},
		plots:   []*plotCard{newPlotCard(kit, host), newPlotCard(kit, host)},
		words:   newWordsCard(kit),
		waiting: widgets.NewNote(""),
	}
	p.plotScroll = container.NewVScroll(widgets.Row(ui.Halves, p.plots[0].Card, p.plots[1].Card))
	p.wordsScroll = widgets.Scrolling(p.words.Card)
	return p
}

// follow fills the page again, if its section has changed.
func (p *page) follow(source sections.Source, section sections.Section) {
	p.waiting.Set(p.whyEmpty(source))
	isOther := ui.Changed(&p.name, section.Name)
	if isOther {
		p.plotScroll.ScrollToTop()
		p.wordsScroll.ScrollToTop()
	}
	if ui.Changed(&p.stamp, section.Stamp(source)) || isOther {
		p.show(section.Fill(source))
	}
}

func (p *page) whyEmpty(source sections.Source) string {
	switch {
	case source.Complete:
		return "This model has nothing to show here."
	case source.Fit == nil:
		return "This was not saved with the model. Open its table and train again to see it."
	case p.kit.Work.IsUnfinished():
		return "This was not worked out yet. Train again to see it."
	}
	return "Working this out…"
}

// clear lets go of the study, and with it the table's rows.
func (p *page) clear() {
	if ui.Changed(&p.name, "") {
		p.stamp = nil
		p.show(sections.Content{})
	}
}

func (p *page) show(content sections.Content) {
	for i, card := range p.plots {
		card.show(content, i)
	}
	switch {
	case content.IsEmpty():
		p.words.show(content)
		ui.Fill(p.root, widgets.Column(nil, widgets.NewCard(p.waiting)))
	case len(content.Tables) > 0:
		ui.Fill(p.root, p.tableCard(content).Card)
	case content.Gallery != nil || len(content.Plots) > 0:
		ui.Fill(p.root, p.plotScroll)
	default:
		p.words.show(content)
		ui.Fill(p.root, p.wordsScroll)
	}
}

func (p *page) tableCard(content sections.Content) *ui.TableCard {
	card := p.tables[p.name]
	if card == nil {
		card = p.kit.NewTableCard(p.name, nil)
		card.FillHeight()
		p.tables[p.name] = card
	}
	card.Set(content.Tables[0])
	card.Note.Set(content.Note)
	return card
}
