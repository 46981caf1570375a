package widgets_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/plotting"
	"logitlab/widgets"
)

func TestAFieldTellsOnlyOfTheUsersChanges(t *testing.T) {
	s := newStage(t)
	var typed, done heard[string]
	field := widgets.NewField("", typed.hear)
	field.OnDone = done.hear
	s.show(field, 200, 30)
	field.Set("old")
	field.Set("")
	s.Canvas().Focus(field)
	s.press(fyne.KeyReturn)
	test.Type(field, "12")
	field.Follow("from the program")
	s.shows("12")
	s.press(fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyEscape)
	s.Canvas().Unfocus()
	field.Follow("from the program")
	s.shows("from the program")
	typed.is(t, "1", "12", "1")
	done.is(t, "12", "1")
	if !slices.Equal(s.passedOn, []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape}) {
		t.Errorf("the window got the keys %v", s.passedOn)
	}
}

func TestButtonsAndTilesTakeTapsSpaceAndEnter(t *testing.T) {
	s := newStage(t)
	var used heard[string]
	button := widgets.NewMainButton("Train", func() { used.hear("button") })
	tile := widgets.NewTile("Iris", "Three species", func() { used.hear("tile") })
	s.show(widgets.Column(nil, button, tile), 200, 100)
	s.shows("Train|Iris|Three species")
	s.tap("Iris")
	for _, control := range []fyne.Focusable{button, tile} {
		for _, key := range []fyne.KeyName{fyne.KeySpace, fyne.KeyReturn, fyne.KeyEscape} {
			s.Canvas().Focus(control)
			s.press(key)
		}
	}
	if !slices.Equal(s.passedOn, []fyne.KeyName{fyne.KeyEscape, fyne.KeyEscape}) {
		t.Errorf("the window got the keys %v", s.passedOn)
	}
	widgets.SetEnabled(button, false)
	s.tap("Train")
	widgets.SetEnabled(button, true)
	button.Set("Again")
	s.tap("Again")
	used.is(t, "tile", "button", "button", "tile", "tile", "button")
}

func TestACheckTellsOnlyOfTheUsersChanges(t *testing.T) {
	s := newStage(t)
	var changed heard[bool]
	check := widgets.NewCheck("All files", changed.hear)
	s.show(check, 200, 30)
	check.Set(true)
	s.tap("All files")
	s.Canvas().Focus(check)
	s.press(fyne.KeySpace, fyne.KeyReturn)
	changed.is(t, false, true)
}

func TestTabsAreChosenByTapsAndArrows(t *testing.T) {
	s := newStage(t)
	var selected heard[string]
	tabs := widgets.NewTabs(selected.hear, "Data", "Model", "Results")
	s.show(tabs, 400, 30)
	s.tap("Data")
	s.tap("Results")
	s.Canvas().Focus(tabs)
	s.press(fyne.KeyRight, fyne.KeyLeft, fyne.KeyLeft)
	tabs.Select("Scored")
	tabs.Set([]string{"Data", "Scored"}, "Scored")
	s.shows("Data|Scored")
	selected.is(t, "Results", "Data", "Results", "Model")
}

func TestAPickerIsSearchedAndSteppedThrough(t *testing.T) {
	s := newStage(t)
	var picked heard[int]
	picker := widgets.NewPicker(picked.hear, "Ayr", "Bude", "Bury")
	s.show(widgets.Column(nil, picker), 300, 300)
	s.tap("Choose…")
	s.shows("Type to search|Ayr|Bude|Bury")
	s.press(fyne.KeyEscape)
	test.Type(s.Canvas().Focused(), "b")
	s.shows("b|Bude|Bury")
	s.press(fyne.KeyDown, fyne.KeyReturn)
	s.shows("Bury")
	s.press(fyne.KeyDown, fyne.KeyUp)
	s.shows("Bude")
	picked.is(t, 2, 1)
}

func TestAPickerIgnoresAChoiceThatHasChangedUnderItsList(t *testing.T) {
	s := newStage(t)
	var picked heard[int]
	picker := widgets.NewPicker(picked.hear, "Ayr", "Bude")
	s.show(widgets.Column(nil, picker), 300, 300)
	s.tap("Choose…")
	picker.Set([]string{"Cork", "Derry"}, 0)
	s.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	s.shows("Cork")
	picked.is(t)
}

func TestASearchedListReportsItemsAndNotLines(t *testing.T) {
	s := newStage(t)
	var chosen, detailed heard[int]
	list := widgets.NewList("Find", chosen.hear)
	list.OnDetail = func(item int, _ fyne.Position) { detailed.hear(item) }
	list.Set([]widgets.Item{
		{Text: "Age"},
		{Text: "Weight", Keywords: "kg", Detail: "number", Icon: widgets.TickIcon(true)},
	})
	s.show(list, 300, 200)
	s.shows("Age|number|Weight")
	test.Type(list.Search, "KG")
	s.shows("number|Weight")
	s.tap("Weight")
	s.tap("number")
	chosen.is(t, 1)
	detailed.is(t, 1)
}

func TestABarFillsItsShare(t *testing.T) {
	s := newStage(t)
	bar := widgets.NewBar()
	s.show(bar, 200, 12)
	bar.SetProgress(0.5)
	if accent := plotting.Light.Accent; s.colourAt(95, 6) != accent || s.colourAt(105, 6) == accent {
		t.Error("the bar is not filled to its middle")
	}
	bar.Set(widgets.NoTick, widgets.Span{From: 2, To: 0.75, Tone: widgets.ClassTone(1)})
	if class := plotting.Light.Class(1); s.colourAt(145, 6) == class || s.colourAt(155, 6) != class {
		t.Error("the span does not start at three quarters")
	}
}

func TestASparkShowsItsHandleAndReportsWhereItIsDragged(t *testing.T) {
	s := newStage(t)
	var dragged heard[float64]
	spark := widgets.NewSpark(false, dragged.hear)
	s.show(spark, 100, 22)
	spark.Set([]float64{0, 1}, 0.75, widgets.Accent)
	if ink := plotting.Light.Ink; s.colourAt(75, 6) != ink || s.colourAt(75, 16) == ink {
		t.Error("the handle is not three quarters along and up")
	}
	for _, x := range []float32{25, 400, -5} {
		spark.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 0)}})
	}
	dragged.is(t, 0.25, 1, 0)
}
