package sidebar

import (
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/theme"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/table"
	"logitlab/widgets"
)

// orderList has the user click an ordinal target's classes from the lowest to the highest.
type orderList struct {
	list *widgets.List
	hint *widgets.Text
	// placed holds the classes that have a place, in order, and waiting the others.
	placed, waiting []string
}

// askOrder starts from the order last chosen, or else from one that the classes' words or codes give, or from none.
func askOrder(kit *ui.Kit, target *table.Column) {
	classes := target.FewLevels()
	o := &orderList{hint: widgets.NewNote("")}
	o.list = widgets.NewList("", o.clicked)
	o.placed = kit.Work.Settings.Spec.Order
	if !slices.Equal(slices.Sorted(slices.Values(o.placed)), slices.Sorted(slices.Values(classes))) {
		o.placed = model.LikelyOrder(target)
	}
	if o.placed == nil {
		o.waiting = slices.Clone(classes)
	}
	o.show()
	again := widgets.NewQuietButton("Start again", theme.ViewRefreshIcon(), func() {
		o.placed, o.waiting = nil, slices.Clone(classes)
		o.show()
	})
	const rowHeight, rowsInView = 26, 8
	list := widgets.Sized(0, float32(20+rowHeight*min(len(classes), rowsInView)), widgets.NewCard(o.list))
	body := widgets.Column(ui.SecondGrows, o.hint, list, widgets.Row(nil, again))
	use := ui.Choice{Label: "Use this order", Action: func() error {
		if len(o.waiting) > 0 {
			return errors.New("click the classes in turn, from the lowest to the highest")
		}
		kit.Work.EditSpec(func(spec *model.Spec) {
			spec.Positive = ""
			spec.Ordinal = true
			spec.Order = o.placed
		})
		return nil
	}}
	kit.ShowDialog("Put the classes of "+target.Title()+" in order", 420, body, ui.Cancel, use)
}

// clicked gives a waiting class the next place. The last one needs no click.
func (o *orderList) clicked(item int) {
	at := item - len(o.placed)
	if at < 0 {
		return
	}
	o.placed = append(o.placed, o.waiting[at])
	o.waiting = ui.Without(o.waiting, at)
	if len(o.waiting) == 1 {
		o.placed, o.waiting = append(o.placed, o.waiting[0]), nil
	}
	o.show()
}

func (o *orderList) show() {
	var items []widgets.Item
	for i, class := range o.placed {
		items = append(items, widgets.Item{Text: class, Detail: strconv.Itoa(i + 1)})
	}
	for _, class := range o.waiting {
		items = append(items, widgets.Item{Text: class, Faint: true})
	}
	hint := "Click the lowest class."
	if len(o.placed) > 0 {
		items[0].Detail = "lowest"
		hint = "Click the next higher class."
	}
	if len(o.waiting) == 0 {
		items[len(items)-1].Detail = "highest"
		hint = "Is this their order, from the lowest to the highest?"
	}
	o.hint.Set(hint)
	o.list.Set(items)
}
