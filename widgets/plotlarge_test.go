package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/plotting"
)

func TestAnEnlargedPlotFollowsItsFigureWithLargerText(t *testing.T) {
	s := newPlotStage(t)
	var tapped plotting.Cost
	var spot plotting.Spot
	s.plot.OnTapped = func(figure plotting.Figure, at plotting.Spot) {
		tapped, _ = figure.(plotting.Cost)
		spot = at
	}
	besideTheAxis := fyne.NewPos(85, 400)
	s.plot.Set(plotting.Cost{Run: plotting.Run{Name: "first"}, Marked: -1})
	s.show(s.plot, 1320, 800)
	s.settle()
	test.TapAt(s.plot, besideTheAxis)
	usual := spot

	shrunk := 0
	large := s.plot.Enlarge(func() { shrunk++ })
	s.show(large, 1320, 800)
	s.plot.Set(plotting.Cost{Run: plotting.Run{Name: "second"}, Marked: -1})
	s.settle()
	tappable, _ := large.(fyne.Tappable)
	test.TapAt(tappable, besideTheAxis)
	if tapped.Name != "second" || !usual.Inside() || spot.Inside() {
		t.Errorf("it shows %q, and its axis's text did not grow from %v past %v", tapped.Name, usual, spot)
	}
	s.plot.Set(nil)
	s.plot.Shrink()
	if shrunk != 1 || s.plot.IsEnlarged() {
		t.Errorf("it shrank %d times", shrunk)
	}
}
