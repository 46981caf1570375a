package app

import (
	"errors"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// dataTab is the table, how it was read, and the selected column.
type dataTab struct {
	pane
	*Window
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
}

func newDataTab(w *Window) *dataTab {
	d := &dataTab{Window: w, grid: w.newGrid(), reading: newReadingPanel(w), column: newColumnPanel(w), holder: container.NewStack()}
	d.grid.OnSelected = func(at widgets.Place) {
		if w.spellOut(d.grid, at); changed(&d.selected, d.source.Columns[at.Column].Name) {
			w.refresh()
		}
	}
	d.grid.OnHeading = d.clickedHeading
	d.grid.OnMenu = func(at fyne.Position) { w.showMenu(at, d.menu()...) }
	d.whole = widgets.Column(secondGrows, d.reading.root, widgets.Row(firstGrows, widgets.NewCard(d.grid), widgets.Sized(250, 0, d.column.root)))
	d.empty = widgets.NewCard(container.NewCenter(widgets.Column(nil, widgets.NewLabel("This model has no table open."), widgets.NewQuietButton("Open a table…", theme.FolderOpenIcon(), w.browse))))
	d.root = d.holder
	return d
}

func (d *dataTab) refresh() {
	t, spec := d.Work.Table, d.Work.Settings.Spec
	if t != nil && (changed(&d.file, d.Work.File.Source) || d.source.Table == nil) {
		d.selected, d.grid.First, d.grid.Cursor = spec.Target, widgets.Place{}, widgets.Place{Row: -1}
	}
	if t != d.source.Table || d.Work.Order != d.source.order || !reflect.DeepEqual(spec, d.source.spec) {
		if d.source = newTableSource(d.Work); t != nil {
			d.grid.Set(d.source)
		} else {
			d.grid.Set(nil)
		}
	}
	d.reading.refresh()
	if t == nil {
		d.column.show(nil)
		fill(d.holder, d.empty)
		return
	}
	at := slices.Index(t.Names(), d.selected)
	if at < 0 && d.column.column != nil { // it may have been renamed
		was := d.column.column.SourceName()
		at = slices.IndexFunc(t.Columns, func(c *table.Column) bool { return c.SourceName() == was })
	}
	d.column.show(t.Columns[max(0, at)])
	fill(d.holder, d.whole)
}

// clickedHeading selects a column, and from the second click on sorts it: rising, falling, and back to the file's order.
func (d *dataTab) clickedHeading(at int) {
	column, order := d.source.Columns[at], d.Work.Order
	switch {
	case d.grid.Cursor.Row < 0 || d.grid.Cursor.Column != at:
		d.grid.GoTo(widgets.Place{Row: d.grid.First.Row, Column: at})
	case order == nil || order.Column != column.Name:
		d.Work.Sort(column, false)
	case !order.Descending:
		d.Work.Sort(column, true)
	default:
		d.Work.Sort(nil, false)
	}
}

// goTo shows a row of the table, or with a row below 0 a column.
func (d *dataTab) goTo(row int, column string) {
	if d.toolbar.tabs.Select(tabData); d.source.Table == nil {
		return
	}
	at := widgets.Place{Row: d.grid.First.Row, Column: max(0, slices.Index(d.source.Names(), column))}
	if row >= 0 {
		at.Row = d.Work.Order.Place(min(row, d.source.Rows-1))
	}
	d.grid.GoTo(at)
	d.Canvas().Focus(d.grid)
}

// goToRowOf shows a row of the table that a model was trained on, which may have been prepared in another way since.
func (d *dataTab) goToRowOf(t *table.Table, row int) {
	now, number := d.Work.Table, t.RowNumber(row)
	if now == nil || now.Checksum != t.Checksum || now.RowNumber(now.RowAt(number)) != number {
		d.status.notify("That row is no longer in the table.")
		return
	}
	d.goTo(now.RowAt(number), d.Work.Settings.Spec.Target)
}

// askRowNumber asks for a row by the number that the grid shows.
func (w *Window) askRowNumber(title, verb string, use func(row int)) {
	w.askText(title, "Row number", "", verb, func(text string) error {
		t, readings := w.Work.Table, cell.ParseTyped(text)
		if last := t.RowNumber(t.Rows - 1); readings == nil || readings[len(readings)-1] < 1 || readings[len(readings)-1] > float64(last) {
			return errors.New("type a row number from 1 to " + phrase.Count(last))
		}
		row := t.RowAt(int(readings[len(readings)-1]))
		// The dialog must close first, or the grid could not take the keyboard.
		w.dialogs[len(w.dialogs)-1].close()
		use(row)
		return nil
	})
}

func (d *dataTab) askRow() {
	d.askRowNumber("Go to a row", "Go", func(row int) { d.goTo(row, d.selected) })
}

func (d *dataTab) menu() []*fyne.MenuItem {
	from, to := d.grid.Selection()
	source, row := d.source, d.source.order.Row(max(0, d.grid.Cursor.Row))
	exclude := fyne.NewMenuItem("Leave out "+phrase.Counted(to.Row-from.Row+1, "row"), func() {
		step := prepare.Step{Action: prepare.Exclude}
		for place := from.Row; place <= to.Row; place++ {
			step.Rows = append(step.Rows, source.RowNumber(source.order.Row(place)))
		}
		slices.Sort(step.Rows)
		d.Work.Prepare(step)
	})
	// A filter is the way to leave out more, and stays short in the model file.
	exclude.Disabled = to.Row-from.Row >= 10_000
	return []*fyne.MenuItem{d.copyItem(d.grid), fyne.NewMenuItem("Predict this row", d.withModel(func() { d.predictRow(row) })), exclude, fyne.NewMenuItem("Go to a row…", d.askRow)}
}

// predictRow fills the form from a row of the open table.
func (w *Window) predictRow(row int) {
	if w.Work.Table == nil || row >= w.Work.Table.Rows {
		return
	}
	notice := "The form holds row " + phrase.Count(w.Work.Table.RowNumber(row))
	if lacking := w.Work.SetCaseToRow(row); lacking != nil {
		notice += ", with typical values for its missing " + phrase.List(lacking)
	}
	w.toolbar.tabs.Select(tabModel)
	w.status.notify(notice)
}
