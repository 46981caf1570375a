package resultstab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// sectionView shows one section, with a card for each of its parts.
type sectionView struct {
	kit     *ui.Kit
	page    *container.Scroll
	section sections.Section
	// stamp is that of the content in view, or nil.
	stamp any

	root       *fyne.Container
	findings   *findingsView
	words      *wordsCard
	formulas   *formulasCard
	tables     *fyne.Container
	tableCards []*ui.TableCard
	plots      *plotsView
}

func newSectionView(kit *ui.Kit, host Host, page *container.Scroll, section sections.Section) *sectionView {
	v := &sectionView{
		kit:      kit,
		page:     page,
		section:  section,
		findings: newFindingsView(kit),
		words:    newWordsCard(),
		formulas: newFormulasCard(kit),
		tables:   widgets.Column(nil),
		plots:    newPlotsView(kit, host),
	}
	v.root = widgets.Column(nil, v.findings.root, v.words.Card, v.formulas.Card, v.tables, v.plots.root)
	v.root.Hide()
	return v
}

// follow fills the section again, if it has changed.
func (v *sectionView) follow(source sections.Source) {
	if ui.Changed(&v.stamp, v.section.Stamp(source)) {
		v.show(v.section.Fill(source))
	}
}

// clear lets go of the study, and with it the table's rows.
func (v *sectionView) clear() {
	if ui.Changed(&v.stamp, nil) {
		v.show(sections.Content{})
	}
}

func (v *sectionView) show(content sections.Content) {
	widgets.SetVisible(v.root, !content.IsEmpty())
	v.findings.show(content)
	v.words.show(content)
	v.formulas.show(content)
	v.showTables(content)
	v.plots.show(content)
}

func (v *sectionView) showTables(content sections.Content) {
	for len(v.tableCards) < len(content.Tables) {
		card := v.kit.NewTableCard(v.section.Name, v.page)
		v.tableCards = append(v.tableCards, card)
		v.tables.Add(card.Card)
	}
	widgets.SetVisible(v.tables, len(content.Tables) > 0)
	last := len(content.Tables) - 1
	for i, card := range v.tableCards {
		switch {
		case i < last:
			card.Set(content.Tables[i])
			card.Note.Set("")
		case i == last:
			card.Set(content.Tables[i])
			card.Note.Set(content.Note)
		default:
			card.Set(nil)
		}
	}
}

// wordsCard holds a section's paragraphs and items, and a note that has no table to stand under.
type wordsCard struct {
	*widgets.Card
	title, text *widgets.Text
}

func newWordsCard() *wordsCard {
	c := &wordsCard{title: widgets.NewHeading(""), text: widgets.NewParagraph("")}
	c.Card = widgets.NewCard(widgets.Column(nil, c.title, c.text))
	return c
}

func (c *wordsCard) show(content sections.Content) {
	const mostItems = 15
	lines := slices.Concat(content.Paragraphs, content.Items[:min(mostItems, len(content.Items))])
	if more := len(content.Items) - mostItems; more > 0 {
		lines = append(lines, "The tables below and the report have the other "+phrase.Count(more)+".")
	}
	if content.Note != "" && len(content.Tables) == 0 {
		lines = append(lines, content.Note)
	}
	widgets.SetVisible(c.Card, len(lines) > 0)
	c.title.Set(content.Title)
	c.text.Set(strings.Join(lines, "\n"))
}

// formulasCard holds a section's formulas, which can be copied in full.
type formulasCard struct {
	*widgets.Card
	title, text *widgets.Text
	unabridged  func() []string
}

func newFormulasCard(kit *ui.Kit) *formulasCard {
	c := &formulasCard{title: widgets.NewHeading(""), text: widgets.NewParagraph("")}
	c.text.Points = 12
	copyAll := widgets.NewQuietButton("Copy", nil, func() {
		text := c.text.Text
		if c.unabridged != nil {
			text = strings.Join(c.unabridged(), "\n")
		}
		kit.Clipboard().SetContent(text)
	})
	c.Card = widgets.NewCard(widgets.Tight(widgets.Row(ui.FirstGrows, c.title, copyAll), c.text))
	return c
}

func (c *formulasCard) show(content sections.Content) {
	widgets.SetVisible(c.Card, len(content.Formulas) > 0)
	c.title.Set(content.Title)
	c.text.Set(strings.Join(content.Formulas, "\n"))
	c.unabridged = content.Unabridged
}
