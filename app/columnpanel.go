package app

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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
	kind                 *widgets.Picker
	missing              *widgets.Field
	merges, steps        *fyne.Container
	reading              fyne.CanvasObject
	column               *table.Column
	stepCount            int
	looking              widgets.Latest
}

func newColumnPanel(w *Window) *columnPanel {
	p := &columnPanel{Window: w, name: widgets.NewHeading(""), summary: widgets.NewNote(""), notes: widgets.NewNote(""), histogram: widgets.NewPlot(w.background),
		missing: widgets.NewField("such as 9999; -1", nil), merges: widgets.Tight(), steps: widgets.Tight(), looking: widgets.Latest{Background: w.background}}
	p.summary.Tone = widgets.Ink
	p.kind = widgets.NewPicker(func(option int) {
		w.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Kind = table.Kinds[option] })
	})
	p.missing.OnDone = func(text string) {
		w.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Missing = splitCodes(text) })
	}
	p.reading = widgets.Column(nil, widgets.Labelled("Read as", 62, p.kind), widgets.Labelled("Missing if", 62, p.missing))
	actions := container.NewGridWithColumns(2, widgets.NewButton("Rename…", func() { w.askName(p.column) }),
		widgets.NewButton("Filter rows…", func() { w.askCondition(prepare.Filter, p.column) }),
		widgets.NewButton("Merge levels…", func() { w.askMerge(p.column) }), widgets.NewButton("Make yes/no…", func() { w.askCondition(prepare.Derive, p.column) }))
	w.plotMenu(p.histogram, named("histogram"), nil)
	p.root = widgets.NewCard(widgets.Scrolling(widgets.Row(firstGrows, p.name, w.menuButton("Sort", p.sortItems)),
		p.summary, widgets.Sized(0, 170, p.histogram), p.notes, p.merges, p.reading, actions, p.steps))
	return p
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
	p.name.Set(column.Name)
	p.summary.Set(describeColumn(column))
	p.notes.Set(strings.Join(read.NotesOn(column), " "))
	p.histogram.Set(plotting.Histogram{Column: column})
	p.missing.Set(strings.Join(p.Work.Settings.Import.Columns[column.SourceName()].Missing, "; "))
	widgets.SetVisible(p.reading, !column.Derived)
	p.merges.Hide()
	p.looking.Run(func() func() {
		groups := column.NearDuplicates()
		return func() { p.offerMerges(column, groups) }
	})
}

func (p *columnPanel) offerMerges(column *table.Column, groups [][]string) {
	if column != p.column || len(groups) == 0 {
		return
	}
	p.merges.Objects = nil
	for _, group := range groups[:min(len(groups), 3)] {
		p.merges.Add(widgets.NewButton(phrase.Line("Merge "+strings.Join(group[1:], ", ")+" into "+group[0], 32), func() {
			p.Work.Prepare(prepare.Step{Action: prepare.Merge, Column: column.Name, Values: group, Name: group[0]})
		}))
	}
	p.merges.Show()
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
