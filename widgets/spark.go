package widgets

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Spark is a small curve of probabilities with a handle that can be dragged along it.
type Spark struct {
	widget.BaseWidget
	// OnDragged is told the share of the width that the pointer is at.
	OnDragged func(share float64)
	heights   []float64
	// stepped draws a bar for each height, as suits a category.
	stepped bool
	handle  float64
	tone    Tone
}

// NewSpark returns an empty curve.
func NewSpark(stepped bool, onDragged func(share float64)) *Spark {
	s := &Spark{stepped: stepped, OnDragged: onDragged}
	s.ExtendBaseWidget(s)
	return s
}

// Set changes the heights, from 0 to 1, and the handle's share of the width.
func (s *Spark) Set(heights []float64, handle float64, tone Tone) {
	if handle = min(max(handle, 0), 1); !slices.Equal(heights, s.heights) || handle != s.handle || tone != s.tone {
		s.heights, s.handle, s.tone = heights, handle, tone
		s.Refresh()
	}
}

func (s *Spark) heightAt(share float64) float64 {
	last := len(s.heights) - 1
	if s.stepped || last == 0 {
		return s.heights[min(last, int(share*float64(last+1)))]
	}
	i := min(last-1, int(share*float64(last)))
	return s.heights[i] + (share*float64(last)-float64(i))*(s.heights[i+1]-s.heights[i])
}

func (s *Spark) paint(width, height int) image.Image {
	picture, p := image.NewNRGBA(image.Rect(0, 0, width, height)), Palette()
	line, thickness := s.tone.in(p), float64(height)/22
	for x := range min(width, len(s.heights)*width) {
		share := (float64(x) + 0.5) / float64(width)
		top := thickness + (1-s.heightAt(share))*(float64(height)-2*thickness)
		for y := range height {
			depth := float64(y) + 0.5 - top
			opacity := max(min(1, thickness+0.3-max(depth, -depth)), 0.16*min(1, depth), 0)
			if opacity > 0 {
				picture.SetNRGBA(x, y, color.NRGBA{line.R, line.G, line.B, uint8(255 * opacity)})
			}
		}
	}
	return picture
}

// CreateRenderer implements fyne.Widget.
func (s *Spark) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(s.paint)
	minSize := func() fyne.Size { return fyne.NewSize(Scaled(58), Scaled(22)) }
	return &sketch{widget: s, minSize: minSize, draw: func(k *sketch, size fyne.Size) {
		p, height := Palette(), Scaled(22)
		top := (size.Height - height) / 2
		k.box(p.Tint(p.Muted, 0.07), 3, 0, top, size.Width, height)
		k.place(raster, 0, top, size.Width, height)
		if raster.Refresh(); len(s.heights) > 0 {
			k.box(p.Ink, 3, float32(s.handle)*size.Width-3, top+1+float32(1-s.heightAt(s.handle))*(height-2)-3, 6, 6)
		}
	}}
}

// Tapped moves the handle.
func (s *Spark) Tapped(e *fyne.PointEvent) {
	s.OnDragged(float64(min(max(e.Position.X/s.Size().Width, 0), 1)))
}

// Dragged moves the handle.
func (s *Spark) Dragged(e *fyne.DragEvent) { s.Tapped(&e.PointEvent) }

// DragEnd implements fyne.Draggable.
func (s *Spark) DragEnd() {}

// Cursor shows that the curve can be dragged.
func (s *Spark) Cursor() desktop.Cursor { return desktop.HResizeCursor }
