package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/widgets"
)

func TestTheWheelOverAFieldScrollsThePage(t *testing.T) {
	s := newStage(t)
	page := widgets.Scrolling(widgets.NewField("", nil), widgets.Sized(0, 500, widgets.NewText("")))
	s.show(page, 200, 100)
	test.Scroll(s.Canvas(), fyne.NewPos(50, 15), 0, -20)
	if page.Offset.Y != 20 {
		t.Errorf("the page is scrolled by %v", page.Offset.Y)
	}
}
