package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"logitlab/model/jobs"
	"logitlab/plotting"
)

// Plot shows a figure, which it draws in the background. While it draws, only the newest request waits its turn.
type Plot struct {
	widget.BaseWidget
	// Empty is said where there is no figure.
	Empty string
	// The callbacks get the figure that is on screen, which may be older than the last one set.
	OnTapped, OnDoubleTapped, OnDragged func(plotting.Figure, plotting.Spot)
	// OnHovered returns the lines of a tip, or none.
	OnHovered func(plotting.Figure, plotting.Spot) []string
	// OnMenu is told of a right click, and OnZoomed of a change in Zoom.
	OnMenu   func(absolute fyne.Position)
	OnZoomed func()
	// Zoom is nil while the whole figure shows.
	Zoom *plotting.Window

	runner *jobs.Runner
	// enlarged, if set, stands in for this plot. isLarge tells that this one stands in for another.
	enlarged *enlargement
	isLarge  bool
	// zooming is the plot that this one is part of, if it can zoom.
	zooming *ZoomPlot

	drawing       *jobs.Lane
	figure, shown plotting.Figure
	picture       *plotting.Picture
	image         *canvas.Image
	// asked is the last page asked for; outdated tells that the figure or the zoom has changed since.
	asked           plotting.Page
	outdated        bool
	tip             []string
	tipAt, tappedAt fyne.Position
	tapped          time.Time
}

// NewPlot returns a plot with no figure.
func NewPlot(runner *jobs.Runner) *Plot {
	p := &Plot{}
	p.init(p, runner)
	return p
}

func (p *Plot) init(outer fyne.Widget, runner *jobs.Runner) {
	p.runner = runner
	p.drawing = runner.NewLane(jobs.NewestWins)
	p.image = &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
	p.ExtendBaseWidget(outer)
}

// Figure returns the last figure set.
func (p *Plot) Figure() plotting.Figure { return p.figure }

// Set changes the figure, which may be nil.
func (p *Plot) Set(figure plotting.Figure) {
	p.figure = figure
	p.outdated = true
	if figure == nil {
		p.Shrink()
		p.shown, p.picture, p.tip, p.image.Image = nil, nil, nil, nil
		p.Refresh()
	}
	p.redraw()
}

// page is how the plot would be drawn now.
func (p *Plot) page() plotting.Page {
	zoom := Scaled(p.magnification())
	density := float32(1)
	if windows := fyne.CurrentApp().Driver().AllWindows(); len(windows) > 0 {
		pixels, _ := windows[0].Canvas().PixelCoordinateForPosition(fyne.NewPos(1000, 0))
		density = float32(pixels) / 1000
	}
	return plotting.Page{
		Palette: Palette(),
		Width:   float64(p.Size().Width / zoom),
		Height:  float64(p.Size().Height / zoom),
		Density: float64(density * zoom),
		Zoom:    p.Zoom,
	}
}

func looksAlike(a, b plotting.Page) bool {
	sameSize := a.Width == b.Width && a.Height == b.Height
	return sameSize && a.Density == b.Density && a.Palette.Dark == b.Palette.Dark
}

func (p *Plot) redraw() {
	if p.enlarged != nil {
		p.passOnChanges()
		return
	}
	if p.drawing.Current() != nil || p.figure == nil || p.Size().Width < 1 || p.Size().Height < 1 {
		return
	}
	page := p.page()
	if !p.outdated && looksAlike(page, p.asked) {
		return
	}
	figure := p.figure
	p.asked = page
	p.outdated = false
	p.drawing.Run(func() func() {
		picture := page.Render(figure)
		return func() { p.show(figure, picture) }
	})
}

func (p *Plot) show(figure plotting.Figure, picture *plotting.Picture) {
	if picture != nil && p.figure != nil {
		p.shown = figure
		p.picture = picture
		p.image.Image = picture.Image
		p.image.Refresh()
	}
	p.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Plot) CreateRenderer() fyne.WidgetRenderer {
	return &sketch{widget: p, minSize: func() fyne.Size { return fyne.NewSize(120, 80) }, draw: func(s *sketch, size fyne.Size) {
		if p.redraw(); p.picture != nil {
			s.place(p.image, 0, 0, size.Width, size.Height)
			p.drawTip(s, size)
		} else if p.figure == nil {
			s.text(p.Empty, font{Scaled(normalText), false}, Palette().Muted, fyne.TextAlignCenter, 0, 0, size.Width, size.Height)
		}
	}}
}

func (p *Plot) drawTip(s *sketch, size fyne.Size) {
	if len(p.tip) == 0 {
		return
	}
	colours, line, box := Palette(), Scaled(16), fyne.Size{}
	for i, text := range p.tip {
		box = fyne.NewSize(max(box.Width, font{Scaled(12), i == 0}.measure(text).Width+16), box.Height+line)
	}
	box = box.AddWidthHeight(0, 10).Min(size)
	at := p.tipAt.AddXY(14, 14)
	if at.X+box.Width > size.Width {
		at.X = max(0, p.tipAt.X-box.Width-10)
	}
	at.Y = max(0, min(at.Y, size.Height-box.Height))
	back := s.box(colours.Surface, 5, at.X, at.Y, box.Width, box.Height)
	back.StrokeColor, back.StrokeWidth = colours.Muted, 1
	for i, text := range p.tip {
		s.text(text, font{Scaled(12), i == 0}, colours.Ink, fyne.TextAlignLeading, at.X+8, at.Y+5+line*float32(i), box.Width-14, line)
	}
}

func (p *Plot) spot(at fyne.Position) plotting.Spot {
	return p.picture.At(float64(at.X/p.Size().Width), float64(at.Y/p.Size().Height))
}

// Tapped implements fyne.Tappable.
func (p *Plot) Tapped(e *fyne.PointEvent) {
	// Fyne's own double tap would delay every single one.
	again := e.Position == p.tappedAt && time.Since(p.tapped) < 400*time.Millisecond
	switch p.tapped, p.tappedAt = time.Now(), e.Position; {
	case p.picture == nil:
	case again && p.OnDoubleTapped != nil:
		p.setTip(nil, fyne.Position{})
		p.OnDoubleTapped(p.shown, p.spot(e.Position))
	case p.OnTapped != nil:
		p.OnTapped(p.shown, p.spot(e.Position))
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (p *Plot) TappedSecondary(e *fyne.PointEvent) {
	if p.picture != nil && p.OnMenu != nil {
		p.OnMenu(e.AbsolutePosition)
	}
}

// Dragged implements fyne.Draggable.
func (p *Plot) Dragged(e *fyne.DragEvent) {
	if p.picture != nil && p.OnDragged != nil {
		p.OnDragged(p.shown, p.spot(e.Position))
	}
}

// DragEnd implements fyne.Draggable.
func (p *Plot) DragEnd() {}

// MouseIn implements desktop.Hoverable.
func (p *Plot) MouseIn(*desktop.MouseEvent) {}

// MouseMoved shows the tip for the spot under the pointer.
func (p *Plot) MouseMoved(e *desktop.MouseEvent) {
	if p.picture != nil && p.OnHovered != nil {
		p.setTip(p.OnHovered(p.shown, p.spot(e.Position)), e.Position)
	}
}

// MouseOut hides the tip.
func (p *Plot) MouseOut() { p.setTip(nil, fyne.Position{}) }

func (p *Plot) setTip(lines []string, at fyne.Position) {
	if len(lines)+len(p.tip) > 0 {
		p.tip, p.tipAt = lines, at
		p.Refresh()
	}
}
