package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// wheelCatcher lies over a field, whose text would otherwise take the wheel and stop the page around it.
type wheelCatcher struct {
	widget.BaseWidget
	field *Field
}

func (c *wheelCatcher) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack())
}

func (c *wheelCatcher) Scrolled(event *fyne.ScrollEvent) {
	canvas := canvasOf(c.field)
	if canvas == nil {
		return
	}
	root := canvas.Content()
	if popUp, is := canvas.Overlays().Top().(*widget.PopUp); is {
		root = popUp.Content
	}
	walk(root, func(object fyne.CanvasObject) bool {
		scroll, is := object.(*container.Scroll)
		if is && holds(scroll.Content, c.field) {
			scroll.Scrolled(event)
		}
		return !is
	})
}

// caughtRenderer draws an entry under a wheelCatcher.
type caughtRenderer struct {
	fyne.WidgetRenderer
	catcher *wheelCatcher
}

func (r caughtRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.catcher.Resize(size)
}

func (r caughtRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.catcher)
}

// CreateRenderer implements fyne.Widget.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	catcher := &wheelCatcher{field: f}
	catcher.ExtendBaseWidget(catcher)
	return caughtRenderer{WidgetRenderer: f.Entry.CreateRenderer(), catcher: catcher}
}
