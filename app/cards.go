package app

import (
	"context"
	"io"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/plotting"
	"logitlab/widgets"
)

// tableCard is a table of results that can be copied and saved.
type tableCard struct {
	*widgets.Card
	title, note *widgets.Text
	grid        *widgets.Grid
	table       *sheet.Table
	tint        func(row, column int) (widgets.Tone, bool)
}

// newTableCard returns a card whose saved file is called after name. Its buttons stand before the ones that every card has.
func (w *Window) newTableCard(name string, page *container.Scroll, buttons ...fyne.CanvasObject) *tableCard {
	c := &tableCard{title: widgets.NewHeading(""), note: widgets.NewNote(""), grid: w.newGrid()}
	c.note.Hide()
	if c.grid.FitRows = 16; page != nil {
		c.grid.OnOverscroll = page.Scrolled
	}
	share := w.menuButton("Copy or save", func() []*fyne.MenuItem {
		t := c.table
		return []*fyne.MenuItem{
			fyne.NewMenuItem("Copy the table", func() {
				w.copyCells(sheetSource{Table: t}, widgets.Place{}, widgets.Place{Row: len(t.Rows) - 1, Column: len(t.Header) - 1})
			}),
			fyne.NewMenuItem("Save as CSV…", func() {
				w.chooseDestination("Save the table", "-"+name, func(path string) {
					w.Work.Write(path, func(_ context.Context, out io.Writer) error { return t.Write(out, ',') })
				}, ".csv")
			})}
	})
	c.Card = widgets.NewCard(widgets.Tight(widgets.Row(firstGrows, append(append([]fyne.CanvasObject{c.title}, buttons...), share)...), c.grid, c.note))
	return c
}

// set shows a table. The card hides while there is none, or it has no rows.
func (c *tableCard) set(t *sheet.Table) {
	shows := t != nil && len(t.Rows) > 0
	if widgets.SetVisible(c.Card, shows); shows && !reflect.DeepEqual(t, c.table) {
		c.table = t
		c.title.Set(t.Title)
		c.grid.Set(sheetSource{t, c.tint})
	}
}

// tintConfusion colours the right predictions and the wrong ones.
func tintConfusion(row, column int) (widgets.Tone, bool) {
	switch column {
	case 0:
		return widgets.Ink, false
	case row + 1:
		return widgets.Good, true
	}
	return widgets.Error, true
}

// plotMenu returns the button that saves a plot, after any other items. A right click on the plot opens the same menu.
func (w *Window) plotMenu(plot *widgets.Plot, name func() string, others func() []*fyne.MenuItem) *widgets.Button {
	items := func() (items []*fyne.MenuItem) {
		if others != nil {
			items = append(others(), fyne.NewMenuItemSeparator())
		}
		for _, endings := range [][]string{{".png", ".svg"}, {".svg", ".png"}} {
			items = append(items, &fyne.MenuItem{Label: "Save as " + strings.ToUpper(endings[0][1:]) + "…", Disabled: plot.Figure() == nil, Action: func() {
				if figure := plot.Figure(); figure != nil {
					w.savePlot(strings.ToLower(strings.NewReplacer(" ", "-", "'", "").Replace(name())), figure, plot.Zoom, endings...)
				}
			}})
		}
		return items
	}
	plot.OnMenu = func(at fyne.Position) { w.showMenu(at, items()...) }
	if others != nil {
		return w.menuButton("More", items)
	}
	return w.menuButton("Save", items)
}

func named(name string) func() string { return func() string { return name } }

// plotCard is a plot under a heading.
type plotCard struct {
	*widgets.Card
	plot  *widgets.Plot
	frame *fyne.Container
}

func (w *Window) newPlotCard(heading fyne.CanvasObject, name func() string) *plotCard {
	c := &plotCard{plot: widgets.NewPlot(w.Work.Runner)}
	c.frame = widgets.Sized(0, 260, c.plot)
	c.Card = widgets.NewCard(widgets.Column(secondGrows, widgets.Row(firstGrows, heading, w.plotMenu(c.plot, name, nil)), c.frame))
	return c
}

// set shows a figure, and hides the card while there is none.
func (c *plotCard) set(figure plotting.Figure) {
	widgets.SetVisible(c.Card, figure != nil)
	c.plot.Set(figure)
}

// untrained is what a tab says before there is a model.
func untrained(what string) fyne.CanvasObject {
	title, line := widgets.NewHeading("No model yet"), widgets.NewText("Check the target and the features on the left, then press Train to see "+what+".")
	title.Points, title.Align, line.Align, line.Tone = 16, fyne.TextAlignCenter, fyne.TextAlignCenter, widgets.Muted
	return widgets.NewCard(widgets.Column([]float32{1, 0, 0, 1}, widgets.NewText(""), title, line, widgets.NewText("")))
}

// currentStudy returns the current model's study, or nil.
func (w *Window) currentStudy() *study.Study {
	if w.Work.Result == nil {
		return nil
	}
	return w.Work.Result.Study
}
