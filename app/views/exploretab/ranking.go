package exploretab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/ui"
	"logitlab/model/describe"
	"logitlab/widgets"
)

// ranking is a list of features, each with a bar for its strength.
type ranking struct {
	*widget.List
	ranked []describe.Association
	// setting tells that the selection is being moved by the program, not the user.
	setting bool
}

func newRanking(onChosen func(describe.Association)) *ranking {
	r := &ranking{}
	r.List = widget.NewList(func() int { return len(r.ranked) }, newRankRow, r.fillRow)
	r.HideSeparators = true
	r.OnSelected = func(at int) {
		if !r.setting {
			onChosen(r.ranked[at])
		}
	}
	r.OnHighlighted = r.Select // the arrow keys go straight from plot to plot
	return r
}

func (r *ranking) set(ranked []describe.Association, selected int) {
	r.ranked = ranked
	r.setting = true
	r.Refresh()
	r.Select(selected)
	r.setting = false
}

func (r *ranking) fillRow(at int, object fyne.CanvasObject) {
	// Weak features do not fill the bar just because there is no strong one.
	const leastScale = 0.3
	row, is := object.(*rankRow)
	if !is || at >= len(r.ranked) {
		return
	}
	a := r.ranked[at]
	row.name.Set(a.Caption)
	scale := max(leastScale, r.ranked[0].Strength)
	row.bar.Set(widgets.NoTick, widgets.Span{To: a.Strength / scale, Tone: widgets.Accent})
	row.value.Set(a.StrengthText())
}

type rankRow struct {
	widget.BaseWidget
	name, value *widgets.Text
	bar         *widgets.Bar
}

func newRankRow() fyne.CanvasObject {
	row := &rankRow{name: widgets.NewText(""), value: widgets.NewText(""), bar: widgets.NewBar()}
	row.value.Points = 12
	row.value.Tone = widgets.Muted
	row.value.Align = fyne.TextAlignTrailing
	row.ExtendBaseWidget(row)
	return row
}

// CreateRenderer implements fyne.Widget.
func (r *rankRow) CreateRenderer() fyne.WidgetRenderer {
	line := widgets.Row(ui.FirstGrows, r.name, widgets.Sized(46, 0, r.value))
	return widget.NewSimpleRenderer(widgets.Pad(10, 2, widgets.Tight(line, widgets.Sized(0, 8, r.bar))))
}
