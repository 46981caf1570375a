package datatab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/model/cell"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/table"
	"logitlab/plotting"
	"logitlab/widgets"
)

// columnPanel is one column's summary, the ways to change it, and the changes made so far.
type columnPanel struct {
	ui.Pane
	kit                  *ui.Kit
	name, summary, notes *widgets.Text
	histogram            *widgets.Plot
	kind, limits         *widgets.Picker
	missing              *widgets.Field
	offers, steps        *fyne.Container
	formula              *widgets.Text
	computed             fyne.CanvasObject
	reading, limitsRow   fyne.CanvasObject
	column               *table.Column
	table                *table.Table
	looking              *jobs.Lane
}

// newColumnPanel tells await of a column that is about to get another name.
func newColumnPanel(kit *ui.Kit, await func(column string)) *columnPanel {
	p := &columnPanel{
		kit:       kit,
		name:      widgets.NewHeading(""),
		summary:   widgets.NewNote(""),
		notes:     widgets.NewNote(""),
		formula:   widgets.NewParagraph(""),
		histogram: kit.NewPlot(),
		offers:    widgets.Tight(),
		steps:     widgets.Tight(),
		looking:   kit.NewLane(),
	}
	p.summary.Tone = widgets.Ink
	p.name.Lines = 3
	actions := container.NewGridWithColumns(2,
		widgets.NewButton("Name, label…", func() { askLabels(kit, p.column) }),
		widgets.NewButton("Filter rows…", func() { prompts.Filter(kit, p.column) }),
		widgets.NewButton("Merge levels…", func() { askMerge(kit, p.column) }),
		widgets.NewButton("Make yes/no…", func() { prompts.YesNoTarget(kit, p.column) }))
	kit.PlotMenu(p.histogram, ui.Named("histogram"), nil)
	p.reading = p.newReadingChoices()
	p.formula.Lines = 6
	p.computed = widgets.Column(nil, p.formula, container.NewGridWithColumns(2,
		widgets.NewButton("Edit formula…", func() { askFormula(kit, p.column, await) }),
		widgets.NewButton("Remove it", func() {
			kit.Work.RemoveStep(prepare.FormulaStep(kit.Work.Settings.Steps, p.column.Name))
		})))
	heading := widgets.Row(ui.FirstGrows, p.name, kit.MenuButton("Sort", p.sortItems))
	p.Root = widgets.NewCard(widgets.Scrolling(
		heading, p.computed, p.summary, widgets.Sized(0, 170, p.histogram),
		p.notes, p.offers, p.reading, actions, p.steps))
	return p
}

func (p *columnPanel) newReadingChoices() fyne.CanvasObject {
	p.kind = widgets.NewPicker(func(option int) {
		p.kit.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Kind = table.Kinds[option] })
	})
	p.limits = widgets.NewPicker(func(option int) {
		p.kit.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Limits = cell.LimitRules[option] })
	})
	p.missing = widgets.NewField("such as 9999; -1", nil)
	p.missing.OnDone = func(text string) {
		p.kit.Work.EditColumn(p.column, func(o *read.ColumnOptions) { o.Missing = prompts.SplitCodes(text) })
	}
	p.limitsRow = widgets.Labelled("<1 is", 62, p.limits)
	return widgets.Column(nil,
		widgets.Labelled("Read as", 62, p.kind), widgets.Labelled("Missing if", 62, p.missing), p.limitsRow)
}

func (p *columnPanel) sortItems() []*fyne.MenuItem {
	column := p.column
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Rising", func() { p.kit.Work.Sort(column, false) }),
		fyne.NewMenuItem("Falling", func() { p.kit.Work.Sort(column, true) }),
		fyne.NewMenuItem("As in the file", func() { p.kit.Work.Sort(nil, false) }),
	}
}

func (p *columnPanel) show(column *table.Column) {
	newColumn := ui.Changed(&p.column, column)
	if column == nil {
		p.table = nil
		p.histogram.Set(nil)
		return
	}
	p.kind.Set(phrase.Strings(table.Kinds), slices.Index(table.Kinds, column.Kind))
	if ui.Changed(&p.table, p.kit.Work.Table) || newColumn {
		p.showSteps()
		p.showFormula()
	}
	if !newColumn {
		return
	}
	p.name.Set(column.Caption())
	p.summary.Set(describeColumn(column))
	p.histogram.Set(plotting.Histogram{Column: column})
	p.missing.Set(strings.Join(p.kit.Work.Settings.Import.Columns[column.SourceName()].Missing, "; "))
	p.limits.Set([]string{"1, the limit", "0.5, half of it", "missing"},
		max(0, slices.Index(cell.LimitRules, column.Lineage.Limits)))
	widgets.SetVisible(p.limitsRow, column.Bounded > 0)
	widgets.SetVisible(p.reading, !column.Derived && column.Lineage.Listed == nil && column.Lineage.Formula == nil)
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
			p.kit.Work.Prepare(prepare.Step{Action: prepare.Merge, Column: column.Name, Values: group, Name: group[0]})
		}))
	}
	if answers != nil && column.Lineage.Formula == nil {
		p.offers.Add(widgets.NewButton("Split into yes/no columns", func() { p.kit.Work.Split(column, answers) }))
	}
	widgets.SetVisible(p.offers, len(p.offers.Objects) > 0)
	p.kit.Arrange()
}

func (p *columnPanel) showFormula() {
	isComputed := p.column.Lineage.Formula != nil
	if isComputed {
		p.formula.Set("= " + strings.TrimLeft(prepare.FormulaNow(p.kit.Work.Settings.Steps, p.column), "= "))
	}
	widgets.SetVisible(p.computed, isComputed)
}

func (p *columnPanel) showSteps() {
	p.steps.Objects = []fyne.CanvasObject{widgets.NewHeading("Changes (the file is untouched)")}
	for i, step := range p.kit.Work.Settings.Steps {
		p.steps.Add(ui.Removable(step.Describe(), func() { p.kit.Work.RemoveStep(i) }))
	}
	widgets.SetVisible(p.steps, len(p.kit.Work.Settings.Steps) > 0)
}

func describeColumn(c *table.Column) string {
	text := phrase.Counted(c.Len()-c.Missing, "value") + ", " + phrase.Count(c.Missing) + " missing"
	if c.Lineage.Label != "" {
		text = "Column " + c.Name + "\n" + text
	}
	switch {
	case c.Missing == c.Len():
	case c.Kind == table.Number:
		text += "\nFrom " + phrase.Number(c.Min) + " to " + phrase.Number(c.Max) + "\nMean " + phrase.Number(c.Mean)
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
