package evaluatetab

import (
	"cmp"
	"slices"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/widgets"
)

// triedModels lists the models tried. A selected one can be brought back, named, removed or tested.
type triedModels struct {
	ui.Pane
	kit                     *ui.Kit
	card                    *ui.TableCard
	bringBack, name, remove *widgets.Button
	contest                 *contestPane
	// attempts and current are those that the table shows.
	attempts []workspace.Attempt
	current  int
}

func newTriedModels(kit *ui.Kit) *triedModels {
	c := &triedModels{kit: kit}
	c.bringBack = widgets.NewButton("", func() { kit.Work.BringBack(c.selected().Number) })
	c.name = widgets.NewQuietButton("Name…", nil, func() { c.askName(c.selected()) })
	c.remove = widgets.NewQuietButton("Remove…", nil, func() { c.askRemoval(c.selected()) })
	c.card = kit.NewTableCard("models", nil, c.bringBack, c.name, c.remove)
	c.card.FillHeight()
	c.card.Note.Lines = 3
	c.card.Grid.OnSelected = func(widgets.Place) { kit.Refresh() }
	c.contest = newContestPane(kit, func() { kit.Work.Contest(c.selected()) })
	c.Root = widgets.Column([]float32{4, 5}, c.card.Card, c.contest.Root)
	return c
}

// selectedRow is the row that was clicked, or else the current model's.
func (c *triedModels) selectedRow() int {
	if row := c.card.SelectedRow(); row >= 0 {
		return row
	}
	return c.current
}

func (c *triedModels) selected() workspace.Attempt { return c.attempts[c.selectedRow()] }

func (c *triedModels) askName(attempt workspace.Attempt) {
	title := "Name model " + phrase.Count(attempt.Number)
	c.kit.AskText(title, "such as Adjusted for age", attempt.Called, "Use this name", func(name string) error {
		return c.kit.Work.NameModel(attempt.Number, name)
	})
}

func (c *triedModels) askRemoval(attempt workspace.Attempt) {
	remove := ui.Always("Remove it", func() { c.kit.Work.RemoveModel(attempt.Number) })
	what := phrase.Line(cmp.Or(attempt.Called, attempt.Name), 200)
	c.kit.Ask("Remove model "+phrase.Count(attempt.Number)+"?", what, remove, ui.Choice{Label: "Keep it"})
}

func (c *triedModels) refresh() {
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
	if c.current < 0 {
		return
	}
	isOther := c.selectedRow() != c.current
	c.bringBack.Set("Bring back model " + phrase.Count(c.selected().Number))
	widgets.SetVisible(c.bringBack, isOther)
	widgets.SetVisible(c.remove, isOther)
	c.card.Note.Set(c.describe())
	switch {
	case len(c.attempts) < 2:
		c.contest.say("Change the features or options and train again to compare models here.")
	case !isOther:
		c.contest.say("Click another model to test it against the current one, or to bring it back.")
	default:
		c.contest.show(c.attempts[c.current], c.selected())
	}
}

// describe spells out the selected model, whose row has room for only a little of it.
func (c *triedModels) describe() string {
	switch {
	case c.card.SelectedRow() < 0:
		return "A higher AUC is better, and so are a lower log-loss and a lower AIC."
	case c.selectedRow() == c.current:
		return c.selected().Name
	}
	return c.selected().Against(c.attempts[c.current].Tried) + "\n" + c.selected().Name
}
