package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// dropDown is a picker's open list. A short one has no search box until the user types, and meanwhile takes the
// keys itself.
type dropDown struct {
	focusRing
	picker *Picker
	canvas fyne.Canvas
	list   *List
	popUp  *widget.PopUp
	// options are those that the picker had when it opened.
	options []string
}

const fewOptions, mostOptionsInView = 7, 11

// newDropDown opens the list.
func newDropDown(p *Picker, c fyne.Canvas) *dropDown {
	d := &dropDown{picker: p, canvas: c, options: p.Options}
	d.ExtendBaseWidget(d)
	d.list = NewList("Type to search", d.choose)
	items := make([]Item, len(d.options))
	for i, option := range d.options {
		items[i].Text = option
	}
	d.list.Set(items)
	d.list.Search.OnKey = d.steer
	d.list.Search.Hide()
	d.popUp = widget.NewPopUp(d, c)
	d.fit()
	d.popUp.ShowAtPosition(fyne.CurrentApp().Driver().AbsolutePositionForObject(p).AddXY(0, p.Size().Height))
	c.Focus(d)
	if len(d.options) > fewOptions {
		d.showSearch()
	}
	d.list.PointAt(p.Selected)
	return d
}

func (d *dropDown) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewPadded(Column([]float32{0, 1}, d.list.Search, d.list)))
}

func (d *dropDown) fit() {
	var longest Item
	for _, option := range d.options {
		if len(option) > len(longest.Text) {
			longest.Text = option
		}
	}
	width := min(itemFont().measure(longest.line()).Width+Scaled(36), Scaled(700))
	height := d.list.HeightOf(min(len(d.options), mostOptionsInView)) + Scaled(6)
	if d.list.Search.Visible() {
		height += d.list.Search.MinSize().Height + 8
	}
	d.popUp.Resize(fyne.NewSize(max(width, d.picker.Size().Width, Scaled(150)), height))
}

func (d *dropDown) showSearch() {
	if !d.list.Search.Visible() {
		d.list.Search.Show()
		d.fit()
		d.canvas.Focus(d.list.Search)
	}
}

func (d *dropDown) shut() {
	d.popUp.Hide()
	d.canvas.Focus(d.picker)
}

func (d *dropDown) choose(option int) {
	d.shut()
	// The options may have changed under the open list.
	if p := d.picker; option < len(p.Options) && p.Options[option] == d.options[option] {
		p.Pick(option)
	}
}

func (d *dropDown) steer(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		d.shut()
		return true
	}
	return d.list.steer(key)
}

func (d *dropDown) TypedKey(key *fyne.KeyEvent) { d.steer(key) }

func (d *dropDown) TypedRune(r rune) {
	d.showSearch()
	d.list.Search.TypedRune(r)
}
