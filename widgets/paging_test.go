package widgets_test

import (
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"logitlab/widgets"
)

func TestThePagingKeysScrollTheLargestPageOrTheFocusedOne(t *testing.T) {
	s := newStage(t)
	field := widgets.NewField("", nil)
	side := widgets.Scrolling(widgets.Sized(0, 1000, field))
	main := widgets.Scrolling(widgets.Sized(0, 1000, widgets.NewText("")))
	s.show(widgets.Row([]float32{1, 3}, side, widgets.NewCard(main)), 400, 216)
	turn := func(key *fyne.KeyEvent) { widgets.TurnPage(s.Content(), s.Canvas().Focused(), key) }
	s.Canvas().SetOnTypedKey(turn)
	var offsets []float32
	for _, key := range []fyne.KeyName{fyne.KeyPageDown, fyne.KeyEnd, fyne.KeyPageUp, fyne.KeyA, fyne.KeyHome} {
		turn(&fyne.KeyEvent{Name: key})
		offsets = append(offsets, main.Offset.Y)
	}
	if !slices.Equal(offsets, []float32{180, 800, 620, 620, 0}) || side.Offset.Y != 0 {
		t.Errorf("the page went to %v, and the side to %v", offsets, side.Offset.Y)
	}
	s.Canvas().Focus(field)
	s.press(fyne.KeyPageDown)
	if side.Offset.Y == 0 || main.Offset.Y != 0 {
		t.Errorf("from a field in the side, that went to %v and the page to %v", side.Offset.Y, main.Offset.Y)
	}
}

func TestThePagingKeysScrollAList(t *testing.T) {
	s := newStage(t)
	list := widgets.NewList("", func(int) {})
	items := make([]widgets.Item, 100)
	for i := range items {
		items[i].Text = strconv.Itoa(i)
	}
	list.Set(items)
	s.show(list, 200, 200)
	widgets.TurnPage(list, nil, &fyne.KeyEvent{Name: fyne.KeyEnd})
	s.tap("99")
	s.press(fyne.KeyHome, fyne.KeyPageDown)
	s.middleOf("12")
}
