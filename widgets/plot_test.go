package widgets_test

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"logitlab/model/jobs"
	"logitlab/model/solve"
	"logitlab/plotting"
	"logitlab/widgets"
)

// plotStage shows a plot, whose pictures arrive only while it settles.
type plotStage struct {
	*stage
	plot   *widgets.ZoomPlot
	runner *jobs.Runner
	queue  chan func()
}

func newPlotStage(t *testing.T) *plotStage {
	s := &plotStage{stage: newStage(t), queue: make(chan func(), 64)}
	s.runner = jobs.NewRunner(func(f func()) { s.queue <- f })
	t.Cleanup(s.runner.Close)
	s.plot = widgets.NewZoomPlot(s.runner)
	s.plot.OnZoomed = func() {}
	s.show(s.plot, 400, 300)
	return s
}

func (s *plotStage) settle() {
	for !s.runner.IsIdle() {
		(<-s.queue)()
	}
}

// under taps a place, and returns the name of the run on screen and the spot there.
func (s *plotStage) under(at fyne.Position) (name string, spot plotting.Spot) {
	s.plot.OnTapped = func(figure plotting.Figure, tapped plotting.Spot) {
		cost, _ := figure.(plotting.Cost)
		name, spot = cost.Name, tapped
	}
	test.TapAt(s.plot, at)
	return name, spot
}

func run(name string) plotting.Figure {
	return plotting.Cost{Run: plotting.Run{Name: name, Steps: []solve.Step{{Loss: 1}, {Iteration: 10, Loss: 0.5}}}}
}

var middle = fyne.NewPos(200, 150)

func TestATapIsOnTheFigureInViewAndTheNewestIsDrawnLast(t *testing.T) {
	s := newPlotStage(t)
	s.plot.Set(run("first"))
	s.settle()
	s.plot.Set(run("second"))
	s.plot.Set(run("third"))
	if name, _ := s.under(middle); name != "first" {
		t.Errorf("before the next picture a tap is on %q", name)
	}
	s.settle()
	if name, spot := s.under(middle); name != "third" || !spot.Inside() {
		t.Errorf("a tap is at %+v on %q", spot, name)
	}
	s.plot.Empty = "Nothing yet"
	s.plot.Set(nil)
	s.shows("Nothing yet")
	if name, _ := s.under(middle); name != "" {
		t.Errorf("with no figure a tap is on %q", name)
	}
}

func TestATipFollowsThePointerAndStaysInside(t *testing.T) {
	s := newPlotStage(t)
	s.plot.OnHovered = func(plotting.Figure, plotting.Spot) []string { return []string{"Row 2", "Model: 75% yes"} }
	s.plot.Set(run("first"))
	s.settle()
	s.plot.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(395, 295)}})
	s.shows("Row 2|Model: 75% yes")
	if at := s.middleOf("Model: 75% yes"); at.X > 360 || at.Y > 292 || at.X < 200 {
		t.Errorf("the tip is at %v", at)
	}
	s.plot.MouseOut()
	s.shows("")
}

func TestZoomingAndPanningKeepTheDataUnderThePointer(t *testing.T) {
	s := newPlotStage(t)
	s.plot.Set(run("first"))
	s.settle()
	pointer, aside := fyne.NewPos(300, 150), fyne.NewPos(200, 150)
	xAt := func(at fyne.Position) float64 {
		s.settle()
		_, spot := s.under(at)
		return spot.X
	}
	held, span := xAt(pointer), xAt(pointer)-xAt(aside)
	isHeldAt := func(at fyne.Position) bool { return math.Abs(xAt(at)-held) < 0.15 }
	s.plot.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: pointer}, Scrolled: fyne.Delta{DY: 40}})
	if zoomed := xAt(pointer) - xAt(aside); !isHeldAt(pointer) || zoomed > 0.8*span {
		t.Errorf("zooming takes %v to %v, and a span of %v to %v", held, xAt(pointer), span, zoomed)
	}
	s.plot.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: aside}, Dragged: fyne.Delta{DX: -100}})
	if !isHeldAt(aside) {
		t.Errorf("panning takes %v to %v", held, xAt(aside))
	}
	s.plot.SetZoom(nil)
	if xAt(pointer) != held {
		t.Errorf("the whole figure has %v where it had %v", xAt(pointer), held)
	}
}
