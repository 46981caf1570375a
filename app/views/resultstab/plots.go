package resultstab

import (
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/model/phrase"
	"logitlab/plotting"
	"logitlab/widgets"
)

const leastPlotHeight = 260

// plotCard shows a plot under its title, or a gallery's plot under its choices.
type plotCard struct {
	*widgets.Card
	plot           *widgets.Plot
	frame, choices *fyne.Container
	title, note    *widgets.Text
	// name is that of the plot in view.
	name    string
	gallery *sections.Gallery
	pickers []*widgets.Picker
	// picked holds the option that the user last took for each choice, by its label.
	picked map[string]string
}

func newPlotCard(kit *ui.Kit, host Host) *plotCard {
	c := &plotCard{
		plot:    kit.NewPlot(),
		choices: widgets.Row(nil),
		title:   widgets.NewHeading(""),
		note:    widgets.NewNote(""),
		picked:  map[string]string{},
	}
	c.frame = widgets.Sized(0, leastPlotHeight, c.plot)
	top := widgets.Row(ui.FirstGrows, c.title, kit.PlotMenu(c.plot, func() string { return c.name }, nil))
	c.Card = widgets.NewCard(widgets.Column([]float32{0, 0, 1}, top, c.choices, c.frame, c.note))
	c.plot.OnHovered = describeRow
	c.plot.OnTapped = func(figure plotting.Figure, spot plotting.Spot) {
		if rows, is := figure.(plotting.Rows); is && spot.Point >= 0 {
			data := rows.Fit.Dataset
			host.ShowRowOf(data.Table, data.Observations.Rows.At(spot.Point))
		}
	}
	return c
}

// show shows a content's plot at a position, and hides the card if there is none. A gallery is at position 0.
func (c *plotCard) show(content sections.Content, position int) {
	c.gallery = nil
	c.pickers = nil
	c.choices.Objects = nil
	c.note.Set("")
	if position == 0 {
		c.note.Set(content.Note)
		c.gallery = content.Gallery
	}
	switch {
	case c.gallery != nil:
		c.offerChoices()
		c.drawChosen()
	case position < len(content.Plots):
		c.draw(content.Plots[position])
	default:
		c.draw(sections.Plot{})
	}
	widgets.SetVisible(c.choices, len(c.choices.Objects) > 0)
	c.choices.Refresh()
}

// offerChoices keeps to the options that were taken, where there still are ones of those names.
func (c *plotCard) offerChoices() {
	for _, choice := range c.gallery.Choices {
		picker := widgets.NewPicker(func(option int) {
			c.picked[choice.Label] = choice.Options[option]
			c.drawChosen()
		})
		picker.Set(choice.Options, max(0, slices.Index(choice.Options, c.picked[choice.Label])))
		c.pickers = append(c.pickers, picker)
		if len(choice.Options) > 1 {
			c.choices.Objects = append(c.choices.Objects, widgets.NewLabel(choice.Label), widgets.Sized(180, 0, picker))
		}
	}
}

func (c *plotCard) drawChosen() {
	if c.gallery == nil { // a picker of an earlier page may still have the keyboard
		return
	}
	chosen := make([]int, len(c.pickers))
	for i, picker := range c.pickers {
		chosen[i] = picker.Selected
	}
	c.draw(c.gallery.Plot(chosen))
}

func (c *plotCard) draw(plot sections.Plot) {
	c.name = plot.Name
	c.title.Set(plot.Title)
	widgets.SetVisible(c.Card, plot.Figure != nil)
	widgets.Resize(c.frame, 0, float32(max(plotting.HeightOf(plot.Figure), leastPlotHeight)))
	c.plot.Set(plot.Figure)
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
