package datatab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/widgets"
)

// readingPanel is one line on how the table was read, which opens into every assumption and remark.
type readingPanel struct {
	ui.Pane
	kit                        *ui.Kit
	summary, warning, question *widgets.Text
	toggle                     *widgets.Button
	answers                    [2]*widgets.Button
	choices                    *prompts.ReadingChoices
	remarks                    *widgets.Grid
	details, warned, asking    fyne.CanvasObject

	table      *table.Table
	list       read.RemarkList
	wasLoading bool
}

func newReadingPanel(kit *ui.Kit, goTo func(row int, column string), askRow, addFormula func()) *readingPanel {
	p := &readingPanel{
		kit:      kit,
		summary:  widgets.NewText(""),
		warning:  widgets.NewParagraph(""),
		question: widgets.NewParagraph(""),
		answers:  [2]*widgets.Button{widgets.NewButton("", nil), widgets.NewButton("", nil)},
		choices:  prompts.NewReadingChoices(kit.Work.SetImport),
		remarks:  kit.NewGrid(),
	}
	p.summary.Points = 12
	p.summary.Tone = widgets.Muted
	p.remarks.FitRows = 4
	p.remarks.OnSelected = func(at widgets.Place) {
		remark := p.list.At(at.Row)
		goTo(remark.Row, remark.Column)
	}
	p.toggle = widgets.NewQuietButton("How it was read", theme.MenuExpandIcon(), p.toggleDetails)
	p.toggle.Alignment = widget.ButtonAlignLeading
	p.details = widgets.NewCard(widgets.Column(nil, p.choices.Root, p.remarks))
	p.details.Hide()
	p.warned = widgets.NewNotice(widgets.Warning, p.warning)
	p.asking = widgets.NewNotice(widgets.Warning, widgets.Row(ui.FirstGrows, p.question, p.answers[0], p.answers[1]))
	line := widgets.Row(ui.SecondGrows, p.toggle, p.summary,
		widgets.NewQuietButton("Add a formula…", theme.ContentAddIcon(), addFormula),
		widgets.NewQuietButton("Go to row…", nil, askRow))
	p.Root = widgets.Column(nil, line, p.details, p.warned, p.asking)
	return p
}

func (p *readingPanel) toggleDetails() {
	if p.details.Visible() {
		p.details.Hide()
		p.toggle.SetIcon(theme.MenuExpandIcon())
	} else {
		p.details.Show()
		p.toggle.SetIcon(theme.MenuDropDownIcon())
	}
	p.kit.Arrange()
}

func (p *readingPanel) refresh() {
	work, t := p.kit.Work, p.kit.Work.Table
	// When a reading fails, the table stays but the choices must go back.
	loading := work.IsRunning(workspace.Loading)
	readingEnded := ui.Changed(&p.wasLoading, loading) && !loading
	if !ui.Changed(&p.table, t) && !readingEnded {
		return
	}
	if t == nil {
		p.list = read.RemarkList{}
		p.remarks.Set(nil)
		return
	}
	file := work.File
	p.summary.Set(file.Describe(t))
	p.choices.Show(work.Settings.Import, &file.Origin, read.DecimalOf(t))
	p.warning.Set(strings.Join(file.Facts.Notes, " "))
	widgets.SetVisible(p.warned, file.Facts.Notes != nil)
	p.list = file.Remarks(t)
	p.remarks.Set(remarkSource{p.list})
	widgets.SetVisible(p.remarks, p.list.Len() > 0)
	at := slices.IndexFunc(t.Columns, func(column *table.Column) bool { return column.Doubt != nil })
	widgets.SetVisible(p.asking, at >= 0)
	if at >= 0 {
		p.ask(t.Columns[at].Doubt)
	}
}

func (p *readingPanel) ask(doubt *table.Doubt) {
	work := p.kit.Work
	p.question.Set("In the column " + doubt.Column + ", what does " + phrase.Quoted(doubt.Example) + " mean?")
	for i, answer := range doubt.Answers {
		p.answers[i].Set(answer.Reading)
		p.answers[i].OnTapped = func() { work.SetImport(work.Settings.Import.WithAnswer(doubt, answer)) }
	}
}

// remarkSource shows what was noticed in reading a table.
type remarkSource struct{ read.RemarkList }

func (s remarkSource) Size() (rows, columns int) { return s.Len(), 2 }

func (s remarkSource) RowLabel(int) string { return "" }

func (s remarkSource) Heading(column int) widgets.Heading {
	if column == 0 {
		return widgets.Heading{Name: "Where (click to go)"}
	}
	return widgets.Heading{Name: "What was noticed"}
}

func (s remarkSource) Cell(row, column int) widgets.GridCell {
	text := s.At(row).What
	if column == 0 {
		text = s.At(row).Where
	}
	return widgets.GridCell{Shown: text, Exact: text}
}
