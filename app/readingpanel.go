package app

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/widgets"
)

// readingPanel is one line on how the table was read, which opens into every assumption and remark.
type readingPanel struct {
	pane
	*Window
	summary, question *widgets.Text
	warning           *widgets.Text
	warned            fyne.CanvasObject
	toggle            *widgets.Button
	answers           [2]*widgets.Button
	choices           *readingChoices
	remarks           *widgets.Grid
	details, asking   fyne.CanvasObject
	table             *table.Table
	list              read.RemarkList
	wasLoading        bool
}

func newReadingPanel(w *Window) *readingPanel {
	p := &readingPanel{Window: w, summary: widgets.NewText(""), question: widgets.NewParagraph(""), choices: newReadingChoices(w.setImport), remarks: w.newGrid(),
		answers: [2]*widgets.Button{widgets.NewButton("", nil), widgets.NewButton("", nil)}}
	p.summary.Points, p.summary.Tone, p.remarks.FitRows = 12, widgets.Muted, 4
	p.remarks.OnSelected = func(at widgets.Place) {
		remark := p.list.At(at.Row)
		w.data.goTo(remark.Row, remark.Column)
	}
	p.toggle = widgets.NewQuietButton("How it was read", theme.MenuExpandIcon(), func() {
		open := !p.details.Visible()
		widgets.SetVisible(p.details, open)
		p.toggle.SetIcon(map[bool]fyne.Resource{false: theme.MenuExpandIcon(), true: theme.MenuDropDownIcon()}[open])
		w.arrange()
	})
	p.toggle.Alignment = widget.ButtonAlignLeading
	p.details = widgets.NewCard(widgets.Column(nil, p.choices.root, p.remarks))
	p.details.Hide()
	p.asking = widgets.NewNotice(widgets.Warning, widgets.Row(firstGrows, p.question, p.answers[0], p.answers[1]))
	p.warning = widgets.NewParagraph("")
	p.warned = widgets.NewNotice(widgets.Warning, p.warning)
	goTo := widgets.NewQuietButton("Go to row…", nil, func() { w.data.askRow() })
	line := widgets.Row(secondGrows, p.toggle, p.summary, goTo)
	p.root = widgets.Column(nil, line, p.details, p.warned, p.asking)
	return p
}

func (p *readingPanel) refresh() {
	t := p.Work.Table
	// When a reading fails, the table stays but the choices must go back.
	loading := p.Work.IsRunning(workspace.Loading)
	if newTable, ended := changed(&p.table, t), changed(&p.wasLoading, loading) && !loading; !newTable && !ended {
		return
	}
	if t == nil {
		p.list = read.RemarkList{}
		p.remarks.Set(nil)
		return
	}
	file := p.Work.File
	p.summary.Set(file.Describe(t))
	p.choices.show(p.Work.Settings.Import, &file.Origin, read.DecimalOf(t))
	p.warning.Set(strings.Join(file.Facts.Notes, " "))
	widgets.SetVisible(p.warned, file.Facts.Notes != nil)
	p.list = file.Remarks(t)
	p.remarks.Set(remarkSource{p.list})
	widgets.SetVisible(p.remarks, p.list.Len() > 0)
	at := slices.IndexFunc(t.Columns, func(column *table.Column) bool { return column.Doubt != nil })
	if widgets.SetVisible(p.asking, at >= 0); at < 0 {
		return
	}
	doubt := t.Columns[at].Doubt
	p.question.Set("In the column " + doubt.Column + ", what does " + phrase.Quoted(doubt.Example) + " mean?")
	for i, answer := range doubt.Answers {
		p.answers[i].Set(answer.Reading)
		p.answers[i].OnTapped = func() { p.setImport(p.Work.Settings.Import.WithAnswer(doubt, answer)) }
	}
}
