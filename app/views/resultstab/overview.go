package resultstab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/widgets"
)

// overview is the tab's first page: what was found, the check-up, and a tile for each other section.
type overview struct {
	kit      *ui.Kit
	scroll   *container.Scroll
	summary  *wordsCard
	findings *findingsView
	// stamps holds that of each section in view, by its name.
	stamps map[string]any
	tiles  map[string]*widgets.Tile
	grid   *fyne.Container
}

func newOverview(kit *ui.Kit, turnTo func(section string)) *overview {
	o := &overview{
		kit:      kit,
		summary:  newWordsCard(kit),
		findings: newFindingsView(kit),
		stamps:   map[string]any{},
		tiles:    map[string]*widgets.Tile{},
		grid:     container.NewGridWithColumns(3),
	}
	for _, section := range sections.For(sections.Window) {
		if section.Label != "" {
			o.tiles[section.Name] = widgets.NewTile(section.Label, section.Blurb, func() { turnTo(section.Name) })
			o.grid.Add(o.tiles[section.Name])
		}
	}
	o.scroll = widgets.Scrolling(o.summary.Card, o.findings.root, o.grid)
	return o
}

func (o *overview) follow(source sections.Source, listed []sections.Section) {
	for _, section := range sections.For(sections.Window) {
		stamp := o.stamps[section.Name]
		if section.Label == "" && ui.Changed(&stamp, section.Stamp(source)) {
			o.stamps[section.Name] = stamp
			o.show(source, section.Fill(source))
		}
	}
	// A remedy changes the settings, so it makes sense only while they are still the model's own.
	o.findings.offerRemedies(o.kit.Work.Table != nil && !o.kit.Work.IsStale())
	isListed := map[string]bool{}
	for _, section := range listed {
		isListed[section.Name] = true
	}
	for name, tile := range o.tiles {
		widgets.SetVisible(tile, isListed[name])
	}
}

func (o *overview) show(source sections.Source, content sections.Content) {
	if len(content.Items) == 0 {
		o.findings.show(content)
		return
	}
	content.Note = describeMethod(source.Study)
	o.summary.show(content)
}

// clear lets go of the study, and with it the table's rows.
func (o *overview) clear() { clear(o.stamps) }
