package evaluatetab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/widgets"
)

// triedCard lists the models tried. A selected one can be brought back, named or removed.
type triedCard struct {
	kit                     *ui.Kit
	card                    *ui.TableCard
	bringBack, name, remove *widgets.Button
	// attempts and current are those that the table shows.
	attempts []workspace.Attempt
	current  int
}

func newTriedCard(kit *ui.Kit, page *container.Scroll) *triedCard {
	c := &triedCard{kit: kit}
	c.bringBack = widgets.NewButton("", func() { kit.Work.BringBack(c.selected().Number) })
	c.name = widgets.NewQuietButton("Name…", nil, func() { c.askName(c.selected()) })
	c.remove = widgets.NewQuietButton("Remove…", nil, func() { c.askRemoval(c.selected()) })
	c.card = kit.NewTableCard("models", page, c.bringBack, c.name, c.remove)
	c.card.Grid.OnSelected = func(widgets.Place) { kit.Refresh() }
	return c
}

// selectedRow is the row that was clicked, or else the current model's.
func (c *triedCard) selectedRow() int {
	if row := c.card.SelectedRow(); row >= 0 && row < len(c.attempts) {
		return row
	}
	return c.current
}

func (c *triedCard) selected() workspace.Attempt { return c.attempts[c.selectedRow()] }

func (c *triedCard) askName(attempt workspace.Attempt) {
	title := "Name model " + phrase.Count(attempt.Number)
	c.kit.AskText(title, "such as Adjusted for age", attempt.Called, "Use this name", func(name string) error {
		return c.kit.Work.NameModel(attempt.Number, name)
	})
}

func (c *triedCard) askRemoval(attempt workspace.Attempt) {
	remove := ui.Always("Remove it", func() { c.kit.Work.RemoveModel(attempt.Number) })
	what := phrase.Line(cmp.Or(attempt.Called, attempt.Name), 200)
	c.kit.Ask("Remove model "+phrase.Count(attempt.Number)+"?", what, remove, ui.Choice{Label: "Keep it"})
}

func (c *triedCard) refresh() {
	work := c.kit.Work
	sameSaved := func(a, b workspace.Attempt) bool { return a.Saved == b.Saved }
	if ui.Changed(&c.current, work.CurrentAttempt()) || !slices.EqualFunc(c.attempts, work.Tried, sameSaved) {
		c.attempts = work.Tried
		tried := make([]study.Tried, len(c.attempts))
		for i, attempt := range c.attempts {
			tried[i] = attempt.Tried
		}
		c.card.Set(study.ComparisonTable(tried, c.current))
	}
	if len(c.attempts) == 0 {
		return
	}
	isOther := c.selectedRow() != c.current
	c.bringBack.Set("Bring back model " + phrase.Count(c.selected().Number))
	widgets.SetVisible(c.bringBack, isOther)
	widgets.SetVisible(c.remove, isOther)
	c.card.Note.Set(c.describe())
}

// describe spells out the selected model, whose row has room for only a little of it.
func (c *triedCard) describe() string {
	switch {
	case len(c.attempts) < 2:
		return "Change the features or options and train again to compare models here."
	case c.card.Grid.Cursor.Row < 0:
		return "Click a model to see more, or to bring it back. Lower log-loss and AIC are better."
	}
	row := c.card.Table.Rows[c.selectedRow()]
	return c.selected().Name + "\n" + row[len(row)-1].Exact
}
