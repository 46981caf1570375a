package exploretab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/phrase"
	"logitlab/model/store"
	"logitlab/widgets"
)

// byOutcome is the table that a paper prints first.
type byOutcome struct {
	ui.Pane
	kit     *ui.Kit
	card    *ui.TableCard
	tests   *widgets.Check
	summary *describe.Characteristics
}

func newByOutcome(kit *ui.Kit) *byOutcome {
	b := &byOutcome{kit: kit}
	b.tests = widgets.NewCheck("Tests", func(on bool) {
		kit.Work.Edit(func(s *store.Settings) { s.Table1.Tests = on })
	})
	b.card = kit.NewTableCard("by-outcome", nil, b.tests, kit.MenuButton("Averages", b.averageItems))
	b.card.FillHeight()
	b.Root = b.card.Card
	return b
}

func (b *byOutcome) describe(ctx context.Context, c *model.Cohort, options describe.Options) (func(), error) {
	summary, err := describe.Summarise(ctx, c, options)
	if err != nil {
		return nil, err
	}
	table, note := summary.Table(), summary.Note()
	if c.Usage.RowsUsed < c.Rows {
		note += " In a report, the table has only the model's " + phrase.Counted(c.Usage.RowsUsed, "row") + "."
	}
	canTest := c.HasTarget() && !c.IsSampled()
	return func() {
		b.summary = summary
		b.tests.Set(options.Tests)
		widgets.SetVisible(b.tests, canTest)
		b.card.Set(table)
		b.card.Note.Set(note)
	}, nil
}

func (b *byOutcome) averageItems() []*fyne.MenuItem {
	now := b.kit.Work.Settings.Table1
	forAll := func(label string, average describe.Average) *fyne.MenuItem {
		return ui.Ticked(label, now.Average == average && len(now.Own) == 0, func() {
			b.kit.Work.Edit(func(s *store.Settings) {
				s.Table1.Average = average
				s.Table1.Own = nil
			})
		})
	}
	return []*fyne.MenuItem{
		forAll("Median if skewed, otherwise mean", describe.BySkew),
		forAll("Mean (SD)", describe.Mean),
		forAll("Median (IQR)", describe.Median),
		{Label: "Choose for each…", Checked: len(now.Own) > 0, Disabled: len(b.numbers()) == 0, Action: b.askEach},
	}
}

// numbers returns the rows that can have either average.
func (b *byOutcome) numbers() []describe.Summary {
	return slices.DeleteFunc(slices.Clone(b.summary.Columns), func(s describe.Summary) bool { return !s.CanChoose() })
}

// askEach lists the numbers. A click changes one at once, so that the table behind can be seen to follow.
func (b *byOutcome) askEach() {
	const linesInView = 10
	numbers := b.numbers()
	items := make([]widgets.Item, len(numbers))
	list := widgets.NewList("Find", nil)
	update := func() {
		for i, s := range numbers {
			items[i] = widgets.Item{Icon: widgets.TickIcon(s.Average == describe.Median), Text: s.Caption}
		}
		list.Set(items)
	}
	list.OnChosen = func(i int) {
		numbers[i].Average = otherAverage[numbers[i].Average]
		b.choose(numbers[i].Name, numbers[i].Average)
		update()
	}
	update()
	widgets.SetVisible(list.Search, len(numbers) > linesInView)
	height := 18 + 25*float32(min(len(numbers), linesInView))
	body := widgets.Column(ui.ThirdGrows,
		widgets.NewNote("Ticked numbers get the median (IQR), and the others the mean (SD)."),
		list.Search,
		widgets.Sized(0, height, widgets.NewCard(list)))
	b.kit.ShowDialog("Median or mean", 420, body, ui.OK)
}

var otherAverage = map[describe.Average]describe.Average{describe.Mean: describe.Median, describe.Median: describe.Mean}

func (b *byOutcome) choose(name string, average describe.Average) {
	work := b.kit.Work
	if column, err := work.Table.Column(name); err == nil {
		work.Edit(func(s *store.Settings) { s.Table1 = s.Table1.With(column, average) })
	}
}
