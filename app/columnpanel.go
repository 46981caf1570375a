package app

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/model/cell"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/table"
	"logitlab/plotting"
	"logitlab/widgets"
)

// columnPanel is one column's summary, the ways to change it, and the changes made so far.
type columnPanel struct {
	pane
	*Window
	name, summary, notes *widgets.Text
	histogram            *widgets.Plot
	kind, limits         *widgets.Picker
	missing              *widgets.Field
	offers, steps        *fyne.Container
	reading, limitsRow   fyne.CanvasObject
	column               *table.Column
	stepCount            int
	looking              *jobs.Lane
}

func newColumnPanel(w *Window) *columnPanel {
	p := &columnPanel{
		Window:    w,
		name:      widgets.NewHeading(""),
		summary:   widgets.NewNote(""),
		notes:     widgets.NewNote(""),
		histogram: widgets.NewPlot(w.Work.Runner),
		offers:    widgets.Tight(),
		steps:     widgets.Tight(),
		looking:   w.Work.Runner.NewLane(jobs.NewestWins),
	}
	p.summary.Tone = widgets.Ink
	p.name.Lines = 3
	actions := container.NewGridWithColumns(2,
		widgets.NewButton("Name, label…", func() { w.askLabels(p.column) }),
		widgets.NewButton("Filter rows…", func() { w.askCondition(prepare.Filter, p.column) }),
		widgets.NewButton("Merge levels…", func() { w.askMerge(p.column) }),
		widgets.NewButton("Make yes/no…", func() { w.askCondition(prepare.Derive, p.column) }))
	w.plotMenu(p.histogram, named("histogram"), nil)
	p.reading = p.newReadingChoices()
	heading := widgets.Row(firstGrows, p.name, w.menuButton("Sort", p.sortItems))
	p.root = widgets.NewCard(widgets.Scrolling(
		heading, p.summary, widgets.Sized(0, 170, p.histogram), p.notes, p.offers, p.reading, actions, p.steps))
	return p
}

func (p *columnPanel) newReadingChoices() fyne.CanvasObject {
	p.kind = widgets.NewPicker(func(option int) {
		p.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Kind = table.Kinds[option] })
	})
	p.limits = widgets.NewPicker(func(option int) {
		p.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Limits = cell.LimitRules[option] })
	})
	p.missing = widgets.NewField("such as 9999; -1", nil)
	p.missing.OnDone = func(text string) {
		p.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Missing = splitCodes(text) })
	}
	p.limitsRow = widgets.Labelled("<1 is", 62, p.limits)
	return widgets.Column(nil,
		widgets.Labelled("Read as", 62, p.kind), widgets.Labelled("Missing if", 62, p.missing), p.limitsRow)
}

func (p *columnPanel) sortItems() []*fyne.MenuItem {
	column := p.column
	return []*fyne.MenuItem{fyne.NewMenuItem("Rising", func() { p.Work.Sort(column, false) }), fyne.NewMenuItem("Falling", func() { p.Work.Sort(column, true) }),
		fyne.NewMenuItem("As in the file", func() { p.Work.Sort(nil, false) })}
}

func (p *columnPanel) show(column *table.Column) {
	newColumn := changed(&p.column, column)
	if column == nil {
		p.histogram.Set(nil)
		return
	}
	p.kind.Set(phrase.Strings(table.Kinds), slices.Index(table.Kinds, column.Kind))
	if changed(&p.stepCount, len(p.Work.Settings.Steps)) || newColumn {
		p.showSteps()
	}
	if !newColumn {
		return
	}
	p.name.Set(column.Caption())
	p.summary.Set(describeColumn(column))
	p.histogram.Set(plotting.Histogram{Column: column})
	p.missing.Set(strings.Join(p.Work.Settings.Import.Columns[column.SourceName()].Missing, "; "))
	p.limits.Set([]string{"1, the limit", "0.5, half of it", "missing"},
		max(0, slices.Index(cell.LimitRules, column.Lineage.Limits)))
	widgets.SetVisible(p.limitsRow, column.Bounded > 0)
	widgets.SetVisible(p.reading, !column.Derived && column.Lineage.Listed == nil)
	p.notes.Set(strings.Join(column.Notes, " "))
	p.offers.Hide()
	p.looking.Run(func() func() {
		notes, alike, answers := read.NotesOn(column), column.NearDuplicates(), column.ListedAnswers()
		return func() {
			if column == p.column {
				p.notes.Set(strings.Join(notes, " "))
				p.offer(alike, answers)
			}
		}
	})
}

// offer shows a button for each change that the column's levels call for.
func (p *columnPanel) offer(alike [][]string, answers []cell.Listed) {
	column := p.column
	p.offers.Objects = nil
	for _, group := range alike[:min(len(alike), 3)] {
		label := phrase.Line("Merge "+strings.Join(group[1:], ", ")+" into "+group[0], 32)
		p.offers.Add(widgets.NewButton(label, func() {
			p.Work.Prepare(prepare.Step{Action: prepare.Merge, Column: column.Name, Values: group, Name: group[0]})
		}))
	}
	if answers != nil {
		p.offers.Add(widgets.NewButton("Split into yes/no columns", func() { p.Work.Split(column, answers) }))
	}
	widgets.SetVisible(p.offers, len(p.offers.Objects) > 0)
	p.arrange()
}

func (p *columnPanel) showSteps() {
	p.steps.Objects = []fyne.CanvasObject{widgets.NewHeading("Changes (the file is untouched)")}
	for i, step := range p.Work.Settings.Steps {
		p.steps.Add(removable(step.Describe(), func() { p.Work.Edit(func(s *store.Settings) { s.Steps = without(s.Steps, i) }) }))
	}
	widgets.SetVisible(p.steps, len(p.Work.Settings.Steps) > 0)
}

func describeColumn(c *table.Column) string {
	text := phrase.Counted(c.Len()-c.Missing, "value") + ", " + phrase.Count(c.Missing) + " missing"
	if c.Lineage.Label != "" {
		text = "Column " + c.Name + "\n" + text
	}
	switch {
	case c.Missing == c.Len():
	case c.Kind == table.Number:
		text += fmt.Sprintf("\nFrom %s to %s\nMean %s", phrase.Number(c.Min), phrase.Number(c.Max), phrase.Number(c.Mean))
		if c.Count > 1 {
			text += ", standard deviation " + phrase.Number(c.SampleSD())
		}
	case c.Kind == table.Date:
		text += "\nFrom " + c.Format(c.Min) + " to " + c.Format(c.Max)
	case c.Kind == table.Category:
		text += "\n" + phrase.Counted(len(c.Levels), "level")
	}
	return text
}
