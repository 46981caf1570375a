// Package datatab is the table, how it was read, and the selected column with the ways to prepare it.
package datatab

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// Host is what the tab asks of the window.
type Host interface {
	Browse()
	PredictRow(row int)
}

// View is the Data tab.
type View struct {
	ui.Pane
	kit     *ui.Kit
	work    *workspace.Workspace
	host    Host
	grid    *widgets.Grid
	reading *readingPanel
	column  *columnPanel
	holder  *fyne.Container
	// whole is the tab while there is a table, and empty while there is none.
	whole, empty fyne.CanvasObject
	source       tableSource
	file         *format.Source
	// selected is the name of the column whose summary shows.
	selected string
	// awaited is the name of a column to go to once it has been made.
	awaited string
}

// New returns the tab.
func New(kit *ui.Kit, host Host) *View {
	v := &View{kit: kit, work: kit.Work, host: host, grid: kit.NewGrid(), holder: container.NewStack()}
	v.reading = newReadingPanel(kit, v.GoTo, v.AskRow, v.AskFormula)
	v.column = newColumnPanel(kit, v.await)
	v.grid.OnSelected = v.selectedCell
	v.grid.OnHeading = v.clickedHeading
	v.grid.OnMenu = func(at fyne.Position) { kit.ShowMenu(at, v.menu()...) }
	body := widgets.Row(ui.FirstGrows, widgets.NewCard(v.grid), widgets.Sized(250, 0, v.column.Root))
	v.whole = widgets.Column(ui.SecondGrows, v.reading.Root, body)
	v.empty = widgets.NewCard(container.NewCenter(widgets.Column(nil,
		widgets.NewLabel("This model has no table open."),
		widgets.NewQuietButton("Open a table…", theme.FolderOpenIcon(), host.Browse))))
	v.Root = v.holder
	return v
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	t, spec := v.work.Table, v.work.Settings.Spec
	v.reading.refresh()
	if t == nil {
		v.source, v.file = tableSource{}, nil
		v.grid.Set(nil)
		v.column.show(nil)
		ui.Fill(v.holder, v.empty)
		return
	}
	if ui.Changed(&v.file, v.work.File.Source) {
		v.selected = spec.Target
		v.grid.First = widgets.Place{}
		v.grid.Cursor = widgets.Place{Row: -1}
	}
	if t != v.source.Table || v.work.Order != v.source.order || !reflect.DeepEqual(spec, v.source.spec) {
		v.source = newTableSource(v.work)
		v.grid.Set(v.source)
	}
	if at := slices.Index(t.Names(), v.awaited); at >= 0 {
		v.selected = v.awaited
		v.awaited = ""
		v.grid.GoTo(widgets.Place{Row: v.grid.First.Row, Column: at})
	}
	v.column.show(v.selectedColumn())
	ui.Fill(v.holder, v.whole)
}

func (v *View) selectedColumn() *table.Column {
	t := v.work.Table
	at := slices.Index(t.Names(), v.selected)
	if at < 0 && v.column.column != nil { // it may have been renamed
		was := v.column.column.SourceName()
		at = slices.IndexFunc(t.Columns, func(c *table.Column) bool { return c.SourceName() == was })
	}
	return t.Columns[max(0, at)]
}

func (v *View) selectedCell(at widgets.Place) {
	v.kit.SpellOut(v.grid, at)
	if ui.Changed(&v.selected, v.source.Columns[at.Column].Name) {
		v.kit.Refresh()
	}
}

// clickedHeading selects a column, and from the second click on sorts it: rising, falling, and as in the file.
func (v *View) clickedHeading(at int) {
	column, order := v.source.Columns[at], v.work.Order
	switch {
	case v.grid.Cursor.Row < 0 || v.grid.Cursor.Column != at:
		v.grid.GoTo(widgets.Place{Row: v.grid.First.Row, Column: at})
	case order == nil || order.Column != column.Name:
		v.work.Sort(column, false)
	case !order.Descending:
		v.work.Sort(column, true)
	default:
		v.work.Sort(nil, false)
	}
}

// GoTo shows a row of the table, or with a row below 0 a column. The tab must be in view.
func (v *View) GoTo(row int, column string) {
	if v.source.Table == nil {
		return
	}
	at := widgets.Place{Row: v.grid.First.Row, Column: max(0, slices.Index(v.source.Names(), column))}
	if row >= 0 {
		at.Row = v.work.Order.Place(min(row, v.source.Rows-1))
	}
	v.grid.GoTo(at)
	v.kit.Focus(v.grid)
}

// AskFormula asks for a formula to add as a column.
func (v *View) AskFormula() { askFormula(v.kit, nil, v.await) }

func (v *View) await(column string) { v.awaited = column }

// AskRow asks for a row to go to.
func (v *View) AskRow() {
	prompts.RowNumber(v.kit, "Go to a row", "Go", func(row int) { v.GoTo(row, v.selected) })
}

func (v *View) menu() []*fyne.MenuItem {
	from, to := v.grid.Selection()
	source, row := v.source, v.source.order.Row(max(0, v.grid.Cursor.Row))
	exclude := fyne.NewMenuItem("Leave out "+phrase.Counted(to.Row-from.Row+1, "row"), func() {
		step := prepare.Step{Action: prepare.Exclude}
		for place := from.Row; place <= to.Row; place++ {
			step.Rows = append(step.Rows, source.RowNumber(source.order.Row(place)))
		}
		slices.Sort(step.Rows)
		v.work.Prepare(step)
	})
	// A filter is the way to leave out more, and stays short in the model file.
	exclude.Disabled = to.Row-from.Row >= 10_000
	return []*fyne.MenuItem{
		v.kit.CopyItem(v.grid),
		fyne.NewMenuItem("Predict this row", v.kit.WithModel(func() { v.host.PredictRow(row) })),
		exclude,
		fyne.NewMenuItem("Go to a row…", v.AskRow),
	}
}
