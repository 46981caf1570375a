package app

import (
	"context"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// form takes a case and answers as the user types.
type form struct {
	pane
	*Window
	answer        *answerBox
	search        *widgets.Field
	tabs          *widgets.Tabs
	more, working *widgets.Text
	sum, flip     *widgets.Text
	kept          *widgets.Button
	list, holder  *fyne.Container
	whole, empty  fyne.CanvasObject
	exploring     *jobs.Lane

	model *model.Model
	// order lists the inputs as they are offered, and rows holds those in view.
	order []int
	rows  []*formRow
	shown explain.Answer
}

// mostFormRows keeps the form quick; the search reaches the rest.
const mostFormRows = 16

func newForm(w *Window) *form {
	f := &form{Window: w, answer: newAnswerBox(), more: widgets.NewNote(""), working: widgets.NewParagraph(""), sum: widgets.NewNote(""), flip: widgets.NewNote(""),
		list: widgets.Column(nil), holder: container.NewStack(), exploring: w.Work.Runner.NewLane(jobs.NewestWins)}
	f.working.Points, f.flip.Tone, f.flip.Lines = 12, widgets.Ink, 2
	f.search = widgets.NewField("Find an input", func(string) {
		f.buildRows()
		w.refresh()
	})
	pages := map[string]fyne.CanvasObject{"Inputs": widgets.Column(secondGrows, f.search, widgets.Scrolling(f.list, f.more, f.sum)), "Show the working": widgets.Scrolling(f.working)}
	page := container.NewStack(pages["Inputs"])
	f.tabs = widgets.NewTabs(func(name string) {
		fill(page, pages[name])
		f.shown = explain.Answer{}
		w.refresh()
	}, "Inputs", "Show the working")
	f.kept = widgets.NewQuietButton("", nil, w.showKept)
	fillWith := w.menuButton("Fill", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem("With typical values", w.withModel(func() { w.Work.SetCase(nil) })),
			fyne.NewMenuItem("From a row of the table…", w.withTable(func() { w.askRowNumber("Fill the form from a row", "Fill", w.predictRow) }))}
	})
	f.whole = widgets.Column([]float32{0, 0, 1}, f.answer.root, f.tabs, page, f.answer.notice, widgets.Sized(0, 34, f.flip),
		widgets.Row([]float32{0, 0, 1}, fillWith, widgets.NewQuietButton("Keep", theme.ContentAddIcon(), w.Work.Keep), widgets.NewText(""), f.kept))
	f.empty = container.NewCenter(widgets.NewLabel("The form appears when training ends."))
	f.root = widgets.NewCard(f.holder)
	return f
}

func (f *form) buildRows() {
	wanted, matches := strings.ToLower(strings.TrimSpace(f.search.Text)), 0
	f.rows, f.list.Objects, f.shown = nil, nil, explain.Answer{}
	for _, input := range f.order {
		in := &f.model.Inputs[input]
		if !strings.Contains(strings.ToLower(in.Name+"\n"+in.Caption()), wanted) {
			continue
		}
		if matches++; matches <= mostFormRows {
			row := newFormRow(f, input)
			f.rows, f.list.Objects = append(f.rows, row), append(f.list.Objects, row.root)
		}
	}
	f.list.Refresh()
	if f.more.Set(""); matches > mostFormRows {
		f.more.Set("These matter most. Search for the other " + phrase.Count(matches-mostFormRows) + ".")
	} else if matches == 0 && f.model != nil {
		f.more.Set("No input has that in its name.")
	}
}

func (f *form) adopt(m *model.Model) {
	if f.order = nil; m != nil {
		if f.order = explain.ByImportance(m); len(f.order) <= 8 {
			slices.Sort(f.order)
		}
	}
	f.search.Set("")
	widgets.SetVisible(f.search, len(f.order) > 8)
	f.buildRows()
}

func (f *form) refresh() {
	m := f.Work.Model()
	if changed(&f.model, m) {
		f.adopt(m)
	}
	if m == nil {
		fill(f.holder, f.empty)
		return
	}
	fill(f.holder, f.whole)
	f.kept.Set("Compare " + phrase.Count(len(f.Work.Kept)))
	widgets.SetVisible(f.kept, len(f.Work.Kept) > 0)
	values, cutoff := f.Work.Typed.For(m), f.Work.Settings.Cutoff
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
	f.answer.show(f.shown, f.Work.Result.Cloud)
}

func (f *form) showReasons() {
	var reasons explain.Reasons
	parts, largest := map[int]float64{}, 1.0
	var working []string
	if f.shown.Usable() {
		if reasons = f.shown.Reasons(); f.tabs.Selected != "Inputs" {
			working = f.shown.Working()
		}
	}
	f.working.Set(strings.Join(working, "\n"))
	for _, part := range reasons.Parts {
		parts[part.Input], largest = part.Size, max(largest, math.Abs(part.Size))
	}
	for _, row := range f.rows {
		row.show(f.shown.Case[row.input], parts[row.input], largest, reasons)
	}
	f.sum.Set("Each bar shows how an input moves the score from a typical case's " + phrase.Fixed(reasons.Typical, 2) + ". Together they make " + phrase.Fixed(reasons.Score, 2) +
		". Higher favours " + f.model.ClassName(reasons.Towards) + ". Drag a curve to try other values.")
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

// showKept lists the kept cases side by side.
func (w *Window) showKept() {
	var card *tableCard
	var d *dialog
	withCase := func(use func(at int)) func() {
		return func() {
			if at := card.grid.Cursor.Row; at >= 0 && at < len(w.Work.Kept) && w.Work.Result != nil {
				use(at)
			} else {
				d.complain("Click a case first.")
			}
		}
	}
	card = w.newTableCard("cases", nil, widgets.NewQuietButton("Put in the form", nil, withCase(func(at int) {
		d.close()
		w.Work.SetCase(w.Work.Kept[at].For(w.Work.Model()))
	})), widgets.NewQuietButton("Remove", nil, withCase(func(at int) {
		w.Work.Forget(at)
		card.set(w.Work.KeptTable())
		if d.complain(""); len(w.Work.Kept) == 0 {
			d.close()
		}
	})))
	card.grid.FitRows = 14
	card.set(w.Work.KeptTable())
	d = w.showDialog("Compare cases", 860, card.Card, choice{label: "Close"})
}
