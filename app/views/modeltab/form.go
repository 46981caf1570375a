package modeltab

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// form takes a case and answers as the user types.
type form struct {
	ui.Pane
	kit          *ui.Kit
	answer       *answerBox
	search       *widgets.Field
	tabs         *widgets.Tabs
	more         *widgets.Text
	working      *fyne.Container
	sum, flip    *widgets.Text
	kept         *widgets.Button
	list, holder *fyne.Container
	whole, empty fyne.CanvasObject
	exploring    *jobs.Lane

	model *model.Model
	// order lists the inputs as they are offered, and rows holds those in view.
	order []int
	rows  []*formRow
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
	f.flip.Tone = widgets.Ink
	f.flip.Lines = 2
	f.search = widgets.NewField("Find an input", func(string) {
		f.buildRows()
		kit.Refresh()
	})
	pages := map[string]fyne.CanvasObject{
		inputsTab:  widgets.Column(ui.SecondGrows, f.search, widgets.Scrolling(f.list, f.more, f.sum)),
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
		f.answer.Root, f.tabs, page, f.answer.notice, widgets.Sized(0, 34, f.flip), buttons)
	f.Root = widgets.NewCard(f.holder)
	return f
}

func newFillButton(kit *ui.Kit, host Host) *widgets.Button {
	typical := func() { kit.Work.SetCase(nil) }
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
	matches := slices.DeleteFunc(slices.Clone(f.order), func(input int) bool {
		in := &f.model.Inputs[input]
		return !strings.Contains(strings.ToLower(in.Name+"\n"+in.Caption()), wanted)
	})
	f.rows, f.list.Objects = nil, nil
	f.shown = explain.Answer{}
	for _, input := range matches[:min(len(matches), mostFormRows)] {
		row := newFormRow(f.kit, f.model, input)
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
	if m != nil {
		f.order = explain.ByImportance(m)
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
	values, cutoff := work.Typed.For(m), work.Settings.Cutoff
	if f.shown.Model != m || f.shown.Cutoff != cutoff || !slices.Equal(f.shown.Case, values) {
		f.shown = explain.Of(m, values, cutoff)
		f.showReasons()
		f.explore()
	}
	for _, row := range f.rows {
		if row.problem != nil {
			f.answer.showProblem(m.Inputs[row.input].Title() + ": " + phrase.Sentence(row.problem))
			f.flip.Set("")
			return
		}
	}
	f.answer.show(f.shown, work.Result.Cloud)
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
	parts, largest := map[int]float64{}, 1.0
	for _, part := range reasons.Parts {
		parts[part.Input] = part.Size
		largest = max(largest, math.Abs(part.Size))
	}
	for _, row := range f.rows {
		row.show(f.shown.Case[row.input], parts[row.input], largest, reasons)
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
			profiles[i] = answer.Profile(row.input)
		}
		text := "No change to one input, within its range, gives another class."
		if flip, found := answer.Flip(context.Background()); found {
			text = flip.Describe(answer.Model)
		}
		return func() {
			for i, row := range rows {
				row.showProfile(profiles[i], answer)
			}
			f.flip.Set(text)
		}
	})
}
