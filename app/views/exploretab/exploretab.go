// Package exploretab shows the features against the target, before any training.
package exploretab

import (
	"context"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// page is one part of the tab, which is worked out only while it is in view.
type page interface {
	Content() fyne.CanvasObject
	// describe runs in the background. What it returns shows the result, and must not keep the cohort's rows.
	describe(ctx context.Context, c *model.Cohort, options describe.Options) (show func(), err error)
}

const (
	featuresPage = "Each feature"
	outcomePage  = "Table by outcome"
	missingPage  = "Rows and missing values"
)

// View is the Explore tab.
type View struct {
	ui.Pane
	kit     *ui.Kit
	lane    *jobs.Lane
	tabs    *widgets.Tabs
	pages   map[string]page
	holder  *fyne.Container
	message *message
	// asked is what was last asked for, and shown the page whose result is in view.
	asked question
	shown page
}

// question is all that a page depends on.
type question struct {
	table   *table.Table
	page    page
	spec    model.Spec
	options describe.Options
}

func (q question) equals(other question) bool {
	sameChoices := reflect.DeepEqual(q.spec, other.spec) && reflect.DeepEqual(q.options, other.options)
	return q.table == other.table && q.page == other.page && sameChoices
}

// New returns the tab.
func New(kit *ui.Kit) *View {
	v := &View{
		kit:     kit,
		lane:    kit.NewLane(),
		holder:  container.NewStack(),
		message: newMessage(),
		pages: map[string]page{
			featuresPage: newFeatures(kit),
			outcomePage:  newByOutcome(kit),
			missingPage:  newMissing(kit),
		},
	}
	v.lane.OnResult = kit.Arrange
	v.tabs = widgets.NewTabs(func(string) { kit.Refresh() }, featuresPage, outcomePage, missingPage)
	v.Root = widgets.Column(ui.SecondGrows, v.tabs, v.holder)
	return v
}

// Forget lets go of the table, and of what was found in it.
func (v *View) Forget() {
	v.lane.Stop()
	v.asked = question{}
	v.shown = nil
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	work := v.kit.Work
	if work.Table == nil {
		v.Forget()
		v.say("No table is open", "Open a table to see each of its features against the target.")
		return
	}
	now := question{work.Table, v.pages[v.tabs.Selected], work.Settings.Spec, work.Settings.Table1}
	if now.equals(v.asked) {
		return
	}
	v.asked = now
	if now.page != v.shown {
		v.say("", "Looking at "+phrase.Counted(now.table.Rows, "row")+"…")
	}
	needsTarget := v.tabs.Selected == featuresPage
	v.lane.Start("", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		return v.answer(ctx, now, needsTarget)
	})
}

// answer runs in the background. Where the choices allow no answer, it says what to do.
func (v *View) answer(ctx context.Context, q question, needsTarget bool) (func(), error) {
	saying := func(title, advice string) (func(), error) {
		return func() { v.say(title, advice) }, ctx.Err()
	}
	cohort, err := model.NewCohort(ctx, q.table, q.spec)
	switch {
	case err != nil:
		return saying("Nothing to show yet", phrase.Sentence(err))
	case len(cohort.Features) == 0:
		return saying("No feature is ticked", "Tick the features to look at, on the left.")
	case needsTarget && !cohort.HasTarget():
		return saying("No target yet", "Choose the target on the left to see how each feature goes with it.")
	}
	show, err := q.page.describe(ctx, cohort, q.options)
	return func() {
		v.shown = q.page
		ui.Fill(v.holder, q.page.Content())
		show()
	}, err
}

func (v *View) say(title, advice string) {
	v.shown = nil
	v.message.set(title, advice)
	ui.Fill(v.holder, v.message.Root)
}

// message stands in the middle of a page that has nothing else to show.
type message struct {
	ui.Pane
	title, advice *widgets.Text
}

func newMessage() *message {
	m := &message{title: widgets.NewHeading(""), advice: widgets.NewParagraph("")}
	m.title.Points = 16
	m.title.Align = fyne.TextAlignCenter
	m.advice.Tone = widgets.Muted
	m.advice.Align = fyne.TextAlignCenter
	lines := widgets.Column([]float32{1, 0, 0, 1}, ui.Gap(), m.title, m.advice, ui.Gap())
	m.Root = widgets.NewCard(widgets.Pad(40, 0, lines))
	return m
}

func (m *message) set(title, advice string) {
	m.title.Set(title)
	m.advice.Set(advice)
}
