package widgets_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/widgets"
)

func TestAFoldOpensAndClosesByPointerAndKeyboard(t *testing.T) {
	test.NewTempApp(t)
	var states []bool
	var fold *widgets.Fold
	fold = widgets.NewFold("More", func() { states = append(states, fold.Open) })
	test.NewTempWindow(t, fold)
	test.Tap(fold)
	for _, key := range []fyne.KeyName{fyne.KeySpace, fyne.KeyLeft, fyne.KeyReturn} {
		fold.TypedKey(&fyne.KeyEvent{Name: key})
	}
	if !slices.Equal(states, []bool{true, false, true}) {
		t.Errorf("it was open in turn: %v", states)
	}
}
