package modeltab

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/widgets"
)

// form takes a case and answers as the user types.
type form struct {
	ui.Pane
	kit          *ui.Kit
	answer       *answerBox
	search       *widgets.Field
	tabs         *widgets.Tabs
	title, about *widgets.Text
	worked       *widgets.Text
	more         *widgets.Text
	working      *fyne.Container
	sum, flip    *widgets.Text
	kept         *widgets.Button
	list, holder *fyne.Container
	whole, empty fyne.CanvasObject
	exploring    *jobs.Lane

	model *model.Model
	// asked is the model's form.
	asked *model.Form
	// order lists its questions as they are offered, and rows holds those in view.
	order []int
	rows  []*formRow
	// shown is the answer for what was typed.
	typed workspace.Values
	shown explain.Answer
}

const (
	// mostFormRows keeps the form quick; the search reaches the rest.
	mostFormRows = 16
	// fewInputs are shown in the table's order, and need no search.
	fewInputs = 8

	inputsTab  = "Inputs"
	workingTab = "Show the working"
)

func newForm(kit *ui.Kit, host Host) *form {
	f := &form{
		kit:       kit,
		answer:    newAnswerBox(),
		title:     widgets.NewHeading(""),
		about:     widgets.NewNote(""),
		worked:    widgets.NewNote(""),
		more:      widgets.NewNote(""),
		working:   widgets.Column(nil),
		sum:       widgets.NewNote(""),
		flip:      widgets.NewNote(""),
		kept:      widgets.NewQuietButton("", nil, func() { showKept(kit) }),
		list:      widgets.Column(nil),
		holder:    container.NewStack(),
		empty:     container.NewCenter(widgets.NewLabel("The form appears when training ends.")),
		exploring: kit.NewLane(),
	}
	f.worked.Tone = widgets.Ink
	f.title.Lines = 3
	f.flip.Tone = widgets.Ink
	f.flip.Lines = 2
	f.search = widgets.NewField("Find an input", func(string) {
		f.buildRows()
		kit.Refresh()
	})
	fields := widgets.Scrolling(f.title, f.about, f.list, f.more, f.worked, f.sum)
	pages := map[string]fyne.CanvasObject{
		inputsTab:  widgets.Column(ui.SecondGrows, f.search, fields),
		workingTab: widgets.Scrolling(f.working),
	}
	page := container.NewStack(pages[inputsTab])
	f.tabs = widgets.NewTabs(func(name string) {
		ui.Fill(page, pages[name])
		f.shown = explain.Answer{}
		kit.Refresh()
	}, inputsTab, workingTab)
	keep := widgets.NewQuietButton("Keep", theme.ContentAddIcon(), kit.Work.Keep)
	buttons := widgets.Row(ui.ThirdGrows, newFillButton(kit, host), keep, ui.Gap(), f.kept)
	f.whole = widgets.Column(ui.ThirdGrows,
		f.answer.Root, f.tabs, page, widgets.Sized(0, 34, f.flip), buttons)
	f.Root = widgets.NewCard(f.holder)
	return f
}

func newFillButton(kit *ui.Kit, host Host) *widgets.Button {
	typical := func() { kit.Work.SetValues(nil) }
	fromRow := func() { prompts.RowNumber(kit, "Fill the form from a row", "Fill", host.PredictRow) }
	return kit.MenuButton("Fill", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem("With typical values", kit.WithModel(typical)),
			fyne.NewMenuItem("From a row of the table…", kit.WithTable(fromRow)),
		}
	})
}

func (f *form) buildRows() {
	wanted := strings.ToLower(strings.TrimSpace(f.search.Text))
	matches := slices.DeleteFunc(slices.Clone(f.order), func(question int) bool {
		q := &f.asked.Questions[question]
		return !strings.Contains(strings.ToLower(q.Name+"\n"+q.Caption()), wanted)
	})
	f.rows, f.list.Objects = nil, nil
	f.shown = explain.Answer{}
	for _, question := range matches[:min(len(matches), mostFormRows)] {
		row := newFormRow(f.kit, f.asked, question)
		f.rows = append(f.rows, row)
		f.list.Objects = append(f.list.Objects, row.Root)
	}
	f.list.Refresh()
	switch {
	case len(matches) > mostFormRows:
		f.more.Set("These matter most. Search for the other " + phrase.Count(len(matches)-mostFormRows) + ".")
	case len(matches) == 0 && f.model != nil:
		f.more.Set("No input has that in its name.")
	default:
		f.more.Set("")
	}
}

func (f *form) adopt(m *model.Model) {
	f.order = nil
	f.asked = nil
	if m != nil {
		f.asked = m.NewForm()
		f.order = explain.QuestionsByImportance(f.asked)
	}
	if len(f.order) <= fewInputs {
		slices.Sort(f.order)
	}
	f.search.Set("")
	widgets.SetVisible(f.search, len(f.order) > fewInputs)
	f.buildRows()
}

func (f *form) refresh() {
	work := f.kit.Work
	m := work.Model()
	if ui.Changed(&f.model, m) {
		f.adopt(m)
	}
	if m == nil {
		ui.Fill(f.holder, f.empty)
		return
	}
	ui.Fill(f.holder, f.whole)
	f.kept.Set("Compare " + phrase.Count(len(work.Kept)))
	widgets.SetVisible(f.kept, len(work.Kept) > 0)
	f.showCover(work.Settings.Cover)
	cutoff := work.Settings.Cutoff
	if f.shown.Model != m || f.shown.Cutoff != cutoff || !maps.Equal(f.typed, work.Typed) {
		f.typed = work.Typed
		f.shown = explain.OfEntry(f.asked.Read(f.typed), cutoff)
		f.showReasons()
		f.explore()
	}
	for _, row := range f.rows {
		if row.problem != nil {
			f.answer.showProblem(row.Title() + ": " + phrase.Sentence(row.problem))
			f.flip.Set("")
			return
		}
	}
	f.answer.show(f.shown, work.Result.Cloud)
}

// showCover shows only the user's own words, since the answer says the rest.
func (f *form) showCover(cover store.Cover) {
	f.title.Set(cover.Title)
	widgets.SetVisible(f.title, cover.Title != "")
	f.about.Set(cover.Description)
	widgets.SetVisible(f.about, cover.Description != "")
}

func (f *form) showReasons() {
	var reasons explain.Reasons
	var working []model.WorkingStep
	if f.shown.Usable() {
		reasons = f.shown.Reasons()
		if f.tabs.Selected == workingTab {
			working = f.shown.Steps()
		}
	}
	showWorking(f.working, working)
	entry := f.shown.Entry()
	worked := entry.WorkedOut()
	f.worked.Set("Worked out: " + strings.Join(worked, "; ") + ".")
	widgets.SetVisible(f.worked, worked != nil)
	parts, largest := reasons.ByQuestion(entry), 1.0
	for _, part := range parts {
		largest = max(largest, math.Abs(part))
	}
	for _, row := range f.rows {
		row.show(entry, parts[row.question], largest, reasons)
	}
	const words = "Each bar shows how an input moves the score from a typical case's %s. Together they make %s. " +
		"Higher favours %s. Drag a curve to try other values."
	typical, total := phrase.Fixed(reasons.Typical, 2), phrase.Fixed(reasons.Score, 2)
	f.sum.Set(fmt.Sprintf(words, typical, total, f.model.ClassName(reasons.Towards)))
}

// explore works out each input's curve and the smallest flip, which take many predictions.
func (f *form) explore() {
	answer, rows := f.shown, f.rows
	f.exploring.Run(func() func() {
		profiles := make([]explain.Profile, len(rows))
		for i, row := range rows {
			profiles[i] = answer.Profile(row.question)
		}
		text := "No change to one input, within its range, gives another class."
		if flip, found := answer.Flip(context.Background()); found {
			text = flip.Describe(answer.Model)
		}
		if !answer.Usable() {
			text = ""
		}
		return func() {
			for i, row := range rows {
				row.showProfile(profiles[i], answer)
			}
			f.flip.Set(text)
		}
	})
}
