package widgets

import (
	"math"

	"fyne.io/fyne/v2"

	"logitlab/model/jobs"
	"logitlab/plotting"
)

// ZoomPlot is a plot that zooms with the wheel and pans by dragging.
type ZoomPlot struct{ Plot }

// NewZoomPlot returns a plot with no figure.
func NewZoomPlot(runner *jobs.Runner) *ZoomPlot {
	p := &ZoomPlot{}
	p.init(p, runner)
	p.zooming = p
	return p
}

// SetZoom shows part of the figure, or with nil all of it.
func (p *ZoomPlot) SetZoom(zoom *plotting.Window) {
	if zoom != p.Zoom {
		p.Zoom, p.outdated, p.tip = zoom, true, nil
		p.redraw()
		p.OnZoomed()
	}
}

// reframe moves each axis to between two shares of its present range.
func (p *ZoomPlot) reframe(left, right, bottom, top float64) {
	window := p.picture.Window
	if p.Zoom != nil {
		window = *p.Zoom
	}
	p.SetZoom(&plotting.Window{X: window.X.Part(left, right), Y: window.Y.Part(bottom, top)})
}

// Scrolled zooms about the pointer.
func (p *ZoomPlot) Scrolled(e *fyne.ScrollEvent) {
	if p.picture == nil || e.Scrolled.DY == 0 {
		return
	}
	at, keep := p.spot(e.Position), math.Pow(0.85, min(max(float64(e.Scrolled.DY)/20, -2), 2))
	p.reframe(at.Across*(1-keep), at.Across+(1-at.Across)*keep, at.Up*(1-keep), at.Up+(1-at.Up)*keep)
}

// Dragged pans.
func (p *ZoomPlot) Dragged(e *fyne.DragEvent) {
	if p.picture != nil {
		from, to := p.spot(e.Position.Subtract(e.Dragged)), p.spot(e.Position)
		across, up := from.Across-to.Across, from.Up-to.Up
		p.reframe(across, 1+across, up, 1+up)
	}
}
