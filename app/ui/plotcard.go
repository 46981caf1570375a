package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logitlab/model/phrase"
	"logitlab/plotting"
	"logitlab/widgets"
)

// NewPlot returns a plot that draws in the background.
func (k *Kit) NewPlot() *widgets.Plot { return widgets.NewPlot(k.Work.Runner) }

// Named returns a name that never changes, for PlotMenu.
func Named(name string) func() string { return func() string { return name } }

// PlotMenu returns the button that enlarges or saves a plot, after any other items.
// A right click on the plot opens the same menu.
func (k *Kit) PlotMenu(plot *widgets.Plot, name func() string, others func() []*fyne.MenuItem) *widgets.Button {
	items := func() (items []*fyne.MenuItem) {
		if others != nil {
			items = append(others(), fyne.NewMenuItemSeparator())
		}
		// Fyne keeps a closed menu for a while, so an item must not hold the figure and its rows.
		add := func(label string, action func(*widgets.Plot, string)) {
			item := fyne.NewMenuItem(label, func() {
				if plot.Figure() != nil {
					action(plot, name())
				}
			})
			item.Disabled = plot.Figure() == nil
			items = append(items, item)
		}
		if !plot.IsEnlarged() {
			add("Fill the window", k.fillWindow)
		}
		add("Save as a picture…", k.savePlot)
		return items
	}
	plot.OnMenu = func(at fyne.Position) { k.ShowMenu(at, items()...) }
	if others != nil {
		return k.MenuButton("More", items)
	}
	return k.MenuButton("Save or enlarge", items)
}

// fillWindow shows a plot over everything else, until Escape is pressed or the plot has nothing to show.
func (k *Kit) fillWindow(plot *widgets.Plot, name string) {
	c := k.window.Canvas()
	usualKeys := c.OnTypedKey()
	var cover *widgets.Card
	large := plot.Enlarge(func() {
		c.SetOnTypedKey(usualKeys)
		removeOverlay(c.Overlays(), cover)
	})
	c.SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyEscape && !k.HasDialog() {
			plot.Shrink()
		} else {
			usualKeys(key)
		}
	})
	title := widgets.NewHeading(phrase.Capital(name))
	title.Points = 20
	top := widgets.Row(FirstGrows, title, widgets.NewQuietButton("Back (Esc)", theme.ViewRestoreIcon(), plot.Shrink))
	cover = widgets.NewCard(widgets.Column(SecondGrows, widgets.Pad(10, 0, top), large))
	c.Unfocus()
	c.Overlays().Add(cover)
}

// removeOverlay keeps the overlays above one, such as a dialog, which Fyne would remove with it.
func removeOverlay(stack fyne.OverlayStack, overlay fyne.CanvasObject) {
	at := slices.Index(stack.List(), overlay)
	if at < 0 {
		return
	}
	above := slices.Clone(stack.List()[at+1:])
	stack.Remove(overlay)
	for _, other := range above {
		stack.Add(other)
	}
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
