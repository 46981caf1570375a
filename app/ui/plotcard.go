package ui

import (
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/plotting"
	"logitlab/widgets"
)

// NewPlot returns a plot that draws in the background.
func (k *Kit) NewPlot() *widgets.Plot { return widgets.NewPlot(k.Work.Runner) }

// Named returns a name that never changes, for PlotMenu.
func Named(name string) func() string { return func() string { return name } }

// PlotMenu returns the button that saves a plot, after any other items.
// A right click on the plot opens the same menu.
func (k *Kit) PlotMenu(plot *widgets.Plot, name func() string, others func() []*fyne.MenuItem) *widgets.Button {
	saveItem := func(label string, endings ...string) *fyne.MenuItem {
		// Fyne keeps a closed menu for a while, so the item must not hold the figure and its rows.
		save := func() {
			if figure := plot.Figure(); figure != nil {
				k.savePlot(name(), figure, plot.Zoom, endings)
			}
		}
		return &fyne.MenuItem{Label: label, Disabled: plot.Figure() == nil, Action: save}
	}
	items := func() (items []*fyne.MenuItem) {
		if others != nil {
			items = append(others(), fyne.NewMenuItemSeparator())
		}
		return append(items, saveItem("Save as PNG…", ".png", ".svg"), saveItem("Save as SVG…", ".svg", ".png"))
	}
	plot.OnMenu = func(at fyne.Position) { k.ShowMenu(at, items()...) }
	if others != nil {
		return k.MenuButton("More", items)
	}
	return k.MenuButton("Save", items)
}

// savePlot saves a figure as it is now, in the format that the chosen name asks for.
func (k *Kit) savePlot(name string, figure plotting.Figure, zoom *plotting.Window, endings []string) {
	page := plotting.ForPaper(zoom)
	if forest, is := figure.(plotting.Forest); is {
		page.Height = forest.Height()
	}
	suffix := "-" + strings.ToLower(strings.NewReplacer(" ", "-", "'", "").Replace(name))
	k.ChooseDestination("Save the plot", suffix, func(path string) {
		k.Work.Write(path, func(_ context.Context, out io.Writer) error {
			if hasEnding(path, []string{".svg"}) {
				return page.WriteSVG(out, figure)
			}
			return page.WritePNG(out, figure)
		})
	}, endings...)
}

// PlotCard is a plot under a heading.
type PlotCard struct {
	*widgets.Card
	Plot  *widgets.Plot
	Frame *fyne.Container
}

// NewPlotCard returns a card whose saved file is called after name.
func (k *Kit) NewPlotCard(heading fyne.CanvasObject, name func() string) *PlotCard {
	c := &PlotCard{Plot: k.NewPlot()}
	c.Frame = widgets.Sized(0, 260, c.Plot)
	top := widgets.Row(FirstGrows, heading, k.PlotMenu(c.Plot, name, nil))
	c.Card = widgets.NewCard(widgets.Column(SecondGrows, top, c.Frame))
	return c
}

// Set shows a figure, and hides the card while there is none.
func (c *PlotCard) Set(figure plotting.Figure) {
	widgets.SetVisible(c.Card, figure != nil)
	c.Plot.Set(figure)
}
