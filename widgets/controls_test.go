package widgets_test

import (
	"slices"
	"strings"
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
	s.shows("Ayr|Bude|Bury")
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

func TestOnlyALongPickerOpensWithASearchBox(t *testing.T) {
	s := newStage(t)
	var picked heard[int]
	picker := widgets.NewPicker(picked.hear, "no", "yes")
	s.show(widgets.Column(nil, picker), 300, 400)
	s.tap("Choose…")
	s.shows("no|yes")
	s.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	picker.Set(strings.Split("abcdefgh", ""), 0)
	s.tap("a")
	s.shows("Type to search|a|b|c|d|e|f|g|h")
	picked.is(t, 1)
}

func TestTheFocusShowsOnABlueButton(t *testing.T) {
	s := newStage(t)
	button := widgets.NewMainButton("Train", nil)
	s.show(button, 200, 40)
	isRinged := func() bool { return s.colourAt(50, 2).R > 200 || s.colourAt(50, 3).R > 200 }
	s.Canvas().Focus(button)
	if !isRinged() {
		t.Error("the focused button has no ring")
	}
	s.Canvas().Unfocus()
	if isRinged() {
		t.Error("the ring outlasts the focus")
	}
}

func TestACutItemShowsWholeUnderThePointer(t *testing.T) {
	const long = "Systolic blood pressure at the second visit"
	s := newStage(t)
	list := widgets.NewList("", nil)
	list.Set([]widgets.Item{{Text: long}, {Text: "Age"}})
	s.show(list, 160, 200)
	isWhole := func() bool {
		var lines []string
		for _, text := range textsOf(list) {
			lines = append(lines, text.Text)
		}
		return strings.Contains(strings.Join(lines, " "), long)
	}
	test.MoveMouse(s.Canvas(), fyne.NewPos(40, 10))
	if !isWhole() {
		t.Error("the text is still cut")
	}
	test.MoveMouse(s.Canvas(), s.middleOf("Age"))
	if isWhole() {
		t.Error("the tip stays after the pointer has left")
	}
}

// Fyne makes a new renderer for a widget that has long been hidden, and paints it without laying it out.
func TestANewRendererHasItsText(t *testing.T) {
	s := newStage(t)
	label := widgets.NewLabel("Cut-off")
	s.show(label, 100, 30)
	if objects := label.CreateRenderer().Objects(); len(objects) != 1 {
		t.Errorf("it holds %v", objects)
	}
}

func TestALedgerPutsALongNameAboveItsFigures(t *testing.T) {
	s := newStage(t)
	const long = "a name that is too long for this"
	s.show(widgets.NewLedger([][]string{{"Term", "Part"}, {"age", "1.5"}, {long, "123456789.25"}}), 200, 100)
	s.shows("Term|Part|age|1.5|" + long + "|123456789.25")
	if s.middleOf("age").Y != s.middleOf("1.5").Y || s.middleOf(long).Y >= s.middleOf("123456789.25").Y {
		t.Error("the figures are on the wrong lines")
	}
}
