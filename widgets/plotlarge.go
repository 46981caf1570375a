package widgets

import (
	"fyne.io/fyne/v2"

	"logitlab/plotting"
)

// enlargement is a second plot, which shows and answers for the first.
type enlargement struct {
	*Plot
	onShrunk func()
}

// Enlarge returns a plot with larger text, which follows this one and is worked like it. That lasts until Shrink,
// or until there is no figure; then onShrunk is called.
func (p *Plot) Enlarge(onShrunk func()) fyne.CanvasObject {
	var object fyne.CanvasObject
	var large *Plot
	if p.zooming == nil {
		large = NewPlot(p.runner)
		object = large
	} else {
		zooming := NewZoomPlot(p.runner)
		zooming.OnZoomed = func() { p.zooming.SetZoom(zooming.Zoom) }
		large = &zooming.Plot
		object = zooming
	}
	large.isLarge = true
	large.OnTapped = p.OnTapped
	large.OnDoubleTapped = p.OnDoubleTapped
	large.OnDragged = p.OnDragged
	large.OnHovered = p.OnHovered
	large.OnMenu = p.OnMenu
	p.enlarged = &enlargement{large, onShrunk}
	p.outdated = true
	p.passOnChanges()
	return object
}

// IsEnlarged reports whether another plot stands in for this one.
func (p *Plot) IsEnlarged() bool { return p.enlarged != nil }

// Shrink ends an enlargement, if there is one.
func (p *Plot) Shrink() {
	large := p.enlarged
	if large == nil {
		return
	}
	p.enlarged = nil
	p.outdated = true
	large.Set(nil)
	large.onShrunk()
	p.redraw()
}

func (p *Plot) passOnChanges() {
	if p.outdated {
		p.outdated = false
		p.enlarged.Zoom = p.Zoom
		p.enlarged.Set(p.figure)
	}
}

// magnification makes a large plot's text grow with it, as far as all of a figure's rows still fit.
func (p *Plot) magnification() float32 {
	if !p.isLarge {
		return 1
	}
	const width, height = 660, 400
	needed := max(height, float32(plotting.HeightOf(p.figure)))
	return max(1, min(p.Size().Width/Scaled(width), p.Size().Height/Scaled(needed)))
}
