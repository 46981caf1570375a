// Package resultstab is the check-up and the statistics: the list of sections, as cards on one page.
package resultstab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/model/table"
	"logitlab/widgets"
)

// Host is what the tab asks of the window.
type Host interface {
	ShowRowOf(t *table.Table, row int)
}

// View is the Results tab.
type View struct {
	ui.Pane
	kit           *ui.Kit
	holder        *fyne.Container
	empty         fyne.CanvasObject
	scroll        *container.Scroll
	title, method *widgets.Text
	sections      []*sectionView
}

// New returns the tab.
func New(kit *ui.Kit, host Host) *View {
	v := &View{
		kit:    kit,
		holder: container.NewStack(),
		empty:  ui.Untrained("its check-up, odds ratios and tests"),
		title:  widgets.NewHeading(""),
		method: widgets.NewNote(""),
	}
	v.title.Points = 15
	page := widgets.Column(nil, widgets.Pad(4, 2, widgets.Tight(v.title, v.method)))
	v.scroll = widgets.Scrolling(page)
	for _, section := range sections.For(sections.Window) {
		view := newSectionView(kit, host, v.scroll, section)
		v.sections = append(v.sections, view)
		page.Objects = append(page.Objects, view.root)
	}
	v.Root = v.holder
	return v
}

// ScrollToTop brings the check-up into view.
func (v *View) ScrollToTop() { v.scroll.ScrollToTop() }

// Refresh implements ui.View.
func (v *View) Refresh() {
	work := v.kit.Work
	s := work.Study()
	if s == nil {
		for _, section := range v.sections {
			section.clear()
		}
		v.scroll.ScrollToTop()
		ui.Fill(v.holder, v.empty)
		return
	}
	ui.Fill(v.holder, v.scroll)
	v.title.Set(s.Title())
	v.method.Set(describeMethod(s))
	source := sections.Source{Study: s, Settings: work.Settings, Medium: sections.Window}
	// A remedy changes the settings, so it makes sense only while they are still the model's own.
	canRemedy := work.Table != nil && !work.IsStale()
	for _, section := range v.sections {
		section.follow(source)
		section.findings.offerRemedies(canRemedy)
	}
}

func describeMethod(s *study.Study) string {
	method := phrase.Capital(s.Method())
	if training := s.Model.Training; training != nil {
		return method + ", " + s.Outcome() + ". " + training.Describe() + "."
	}
	return method + "."
}
