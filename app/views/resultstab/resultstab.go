// Package resultstab is what was found and the check-up, and behind them the sections of results, a page each.
package resultstab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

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

const summaryLabel = "Summary"

// View is the Results tab.
type View struct {
	ui.Pane
	kit            *ui.Kit
	holder, body   *fyne.Container
	empty, trained fyne.CanvasObject
	title          *widgets.Text
	back           *widgets.Button
	picker         *widgets.Picker
	overview       *overview
	page           *page
	// listed holds the sections that the model has, and open names the one in view, if any.
	listed []sections.Section
	open   string
}

// New returns the tab.
func New(kit *ui.Kit, host Host) *View {
	v := &View{
		kit:    kit,
		holder: container.NewStack(),
		body:   container.NewStack(),
		empty:  ui.Untrained("what it found, its odds ratios and its tests"),
		title:  widgets.NewHeading(""),
		page:   newPage(kit, host),
	}
	v.title.Points = 15
	v.overview = newOverview(kit, v.turnTo)
	v.back = widgets.NewQuietButton(summaryLabel, theme.NavigateBackIcon(), func() { v.turnTo("") })
	v.picker = widgets.NewPicker(v.pick)
	top := widgets.Row(ui.FirstGrows, widgets.Pad(4, 0, v.title), v.back, widgets.Sized(170, 0, v.picker))
	v.trained = widgets.Column(ui.SecondGrows, widgets.Sized(0, 30, top), v.body)
	v.Root = v.holder
	return v
}

func (v *View) pick(option int) {
	if option == 0 {
		v.turnTo("")
	} else {
		v.turnTo(v.listed[option-1].Name)
	}
}

func (v *View) turnTo(section string) {
	v.open = section
	v.kit.Refresh()
	v.kit.Focus(v.picker) // where the arrow keys turn the pages
}

// ScrollToTop brings the check-up into view.
func (v *View) ScrollToTop() {
	v.open = ""
	v.overview.scroll.ScrollToTop()
	v.kit.Refresh()
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	work := v.kit.Work
	s := work.Study()
	if s == nil {
		v.open = ""
		v.overview.clear()
		v.page.clear()
		ui.Fill(v.holder, v.empty)
		return
	}
	ui.Fill(v.holder, v.trained)
	v.title.Set(s.Title())
	at := v.list(s)
	widgets.SetVisible(v.back, at >= 0)
	source := sections.Source{Study: s, Settings: work.Settings, Medium: sections.Window}
	if at < 0 {
		v.page.clear()
		v.overview.follow(source, v.listed)
		ui.Fill(v.body, v.overview.scroll)
		return
	}
	v.overview.clear()
	v.page.follow(source, v.listed[at])
	ui.Fill(v.body, v.page.root)
}

// list offers the sections that a study has, and returns the position of the open one among them, or -1.
func (v *View) list(s *study.Study) int {
	v.listed = nil
	labels := []string{summaryLabel}
	for _, section := range sections.For(sections.Window) {
		if section.Label != "" && section.AppliesTo(s) {
			v.listed = append(v.listed, section)
			labels = append(labels, section.Label)
		}
	}
	at := slices.IndexFunc(v.listed, func(section sections.Section) bool { return section.Name == v.open })
	v.picker.Set(labels, 1+at)
	return at
}

func describeMethod(s *study.Study) string {
	method := phrase.Capital(s.Method())
	if training := s.Model.Training; training != nil {
		return method + ", " + s.Outcome() + ". " + training.Describe() + "."
	}
	return method + "."
}
