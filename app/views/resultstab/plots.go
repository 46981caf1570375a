package resultstab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/model/phrase"
	"logitlab/plotting"
	"logitlab/widgets"
)

const usualPlotHeight = 260

// plotsView shows a section's plots, two to a row. Alternatives share one card.
type plotsView struct {
	kit   *ui.Kit
	host  Host
	root  *fyne.Container
	rows  []*fyne.Container
	cards []*plotCard
}

func newPlotsView(kit *ui.Kit, host Host) *plotsView {
	return &plotsView{kit: kit, host: host, root: widgets.Column(nil)}
}

func (v *plotsView) show(content sections.Content) {
	perCard := 1
	if content.Alternatives {
		perCard = max(1, len(content.Plots))
	}
	groups := slices.Collect(slices.Chunk(content.Plots, perCard))
	for len(v.cards) < len(groups) {
		v.addCard()
	}
	for i, card := range v.cards {
		if i < len(groups) {
			card.show(groups[i], content.Alternatives)
		} else {
			card.clear()
		}
	}
	for i, row := range v.rows {
		widgets.SetVisible(row, 2*i < len(groups))
	}
	widgets.SetVisible(v.root, len(groups) > 0)
}

func (v *plotsView) addCard() {
	if len(v.cards)%2 == 0 {
		row := widgets.Row(ui.Halves)
		v.rows = append(v.rows, row)
		v.root.Add(row)
	}
	card := newPlotCard(v.kit, v.host)
	v.cards = append(v.cards, card)
	v.rows[len(v.rows)-1].Add(card.Card)
}

// plotCard shows a plot under its title, or one of several under their tabs.
type plotCard struct {
	*ui.PlotCard
	title *widgets.Text
	tabs  *widgets.Tabs
	plots []sections.Plot
	// name is that of the plot in view.
	name string
}

func newPlotCard(kit *ui.Kit, host Host) *plotCard {
	c := &plotCard{title: widgets.NewHeading("")}
	c.tabs = widgets.NewTabs(func(string) { c.draw() }, "")
	c.PlotCard = kit.NewPlotCard(widgets.Row(ui.Halves, c.title, c.tabs), func() string { return c.name })
	c.Plot.OnHovered = describeRow
	c.Plot.OnTapped = func(figure plotting.Figure, spot plotting.Spot) {
		if rows, is := figure.(plotting.Rows); is && spot.Point >= 0 {
			data := rows.Fit.Dataset
			host.ShowRowOf(data.Table, data.Observations.Rows.At(spot.Point))
		}
	}
	return c
}

// show keeps to the tab that was chosen, if there still is one of its name.
func (c *plotCard) show(plots []sections.Plot, tabbed bool) {
	c.plots = plots
	titles := make([]string, len(plots))
	for i, plot := range plots {
		titles[i] = plot.Title
	}
	c.tabs.Set(titles, c.chosen().Title)
	widgets.SetVisible(c.tabs, tabbed)
	widgets.SetVisible(c.title, !tabbed)
	c.draw()
}

func (c *plotCard) clear() {
	c.plots = nil
	c.Set(nil)
}

func (c *plotCard) chosen() sections.Plot {
	at := slices.IndexFunc(c.plots, func(plot sections.Plot) bool { return plot.Title == c.tabs.Selected })
	return c.plots[max(0, at)]
}

func (c *plotCard) draw() {
	if len(c.plots) == 0 { // a hidden card's tabs may still have the keyboard
		return
	}
	plot := c.chosen()
	c.name = plot.Name
	c.title.Set(plot.Title)
	widgets.Resize(c.Frame, 0, float32(cmp.Or(plot.Height, usualPlotHeight)))
	c.Set(plot.Figure)
}

// describeRow gives the tip for a point that stands for a training row.
func describeRow(figure plotting.Figure, spot plotting.Spot) []string {
	rows, is := figure.(plotting.Rows)
	if !is || spot.Point < 0 {
		return nil
	}
	data := rows.Fit.Dataset
	i := spot.Point
	number := data.Table.RowNumber(data.Observations.Rows.At(i))
	class := rows.Fit.ClassName(int(data.Observations.Classes[i]))
	lines := []string{
		"Row " + phrase.Count(number) + ": " + class,
		"Residual " + phrase.Number(rows.Residuals[i]),
	}
	if rows.Leverages != nil {
		lines = append(lines, "Leverage "+phrase.Number(rows.Leverages[i]))
		lines = append(lines, "Cook's distance "+phrase.Number(rows.Cooks[i]))
	}
	return append(lines, "Click to see the row")
}
