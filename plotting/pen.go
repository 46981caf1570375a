package plotting

import (
	"image"
	"image/color"
	"math"

	scale "golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// pen draws in data coordinates.
type pen struct {
	draw.Canvas
	Palette
	Window
	// pixels is the image being drawn on, with so many to a unit of length. It is nil for SVG.
	pixels  *image.RGBA
	density float64
	picker  *picker
}

func stroke(c color.Color, width vg.Length, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: c, Width: width, Dashes: dashes}
}

func (p *pen) at(x, y float64) vg.Point {
	far := func(share float64) float64 { return min(max(share, -1e4), 1e4) }
	return vg.Point{X: p.Canvas.X(far(p.Window.X.Share(x))), Y: p.Canvas.Y(far(p.Window.Y.Share(y)))}
}

func (p *pen) points(count int, point func(int) (x, y float64)) (points []vg.Point) {
	for i := range count {
		at := p.at(point(i))
		if math.IsNaN(float64(at.X + at.Y)) {
			continue
		}
		// Points within a pixel of each other cost much time and show nothing.
		if last := len(points) - 1; last < 0 || i == count-1 || math.Abs(float64(at.X-points[last].X))+math.Abs(float64(at.Y-points[last].Y)) > 0.75 {
			points = append(points, at)
		}
	}
	return points
}

func (p *pen) line(style draw.LineStyle, count int, point func(int) (x, y float64)) {
	if points := p.points(count, point); len(points) > 1 {
		p.StrokeLines(style, p.ClipLinesXY(points)...)
	}
}

func (p *pen) segment(style draw.LineStyle, x0, y0, x1, y1 float64) {
	p.line(style, 2, func(i int) (x, y float64) { return [2]float64{x0, x1}[i], [2]float64{y0, y1}[i] })
}

func (p *pen) horizontal(y float64, style draw.LineStyle) {
	p.segment(style, p.Window.X.Min, y, p.Window.X.Max, y)
}

func (p *pen) vertical(x float64, style draw.LineStyle) {
	p.segment(style, x, p.Window.Y.Min, x, p.Window.Y.Max)
}

// band fills the area between two curves.
func (p *pen) band(fill color.Color, count int, edges func(int) (x, low, high float64)) {
	outline := p.points(2*count, func(i int) (float64, float64) {
		x, low, high := edges(min(i, 2*count-1-i))
		return x, [2]float64{low, high}[i/count]
	})
	if len(outline) > 2 {
		p.FillPolygon(fill, p.ClipPolygonXY(outline))
	}
}

func (p *pen) box(fill color.Color, x0, y0, x1, y1 float64) {
	p.band(fill, 2, func(i int) (x, low, high float64) { return [2]float64{x0, x1}[i], y0, y1 })
}

func (p *pen) mark(m mark, x, y float64) {
	if at := p.at(x, y); p.Contains(at) {
		m.draw(p, at, p.Surface)
	}
}

// area is the pixels between the axes.
func (p *pen) area() image.Rectangle {
	pixel := func(length vg.Length) int { return int(math.Round(float64(length) * p.density)) }
	if p.pixels == nil {
		return image.Rect(0, 0, pixel(p.Size().X), pixel(p.Size().Y))
	}
	height := p.pixels.Rect.Dy()
	return image.Rect(pixel(p.Min.X), height-pixel(p.Max.Y), pixel(p.Max.X), height-pixel(p.Min.Y))
}

// cover stretches an image over the area between the axes. On pixels it bypasses vgimg, which takes ten times as long.
func (p *pen) cover(picture *image.RGBA, scaler scale.Scaler) {
	if p.pixels == nil {
		p.DrawImage(p.Rectangle, picture)
		return
	}
	scaler.Scale(p.pixels, p.area(), picture, picture.Rect, scale.Over, nil)
}

// mark is a small shape. Classes differ in shape as well as colour.
type mark struct {
	colour color.NRGBA
	// corners is 0 for a circle.
	corners int
	turn    float64
	radius  vg.Length
	hollow  bool
}

func dot(colour color.NRGBA, radius vg.Length) mark { return mark{colour: colour, radius: radius} }

func (p Palette) classMark(class int, radius vg.Length) mark {
	m := []mark{{}, {corners: 3, turn: math.Pi / 2}, {corners: 4, turn: math.Pi / 4}, {corners: 4}}[max(0, class)%4]
	if m.colour, m.radius = p.Class(class), radius; m.corners > 0 {
		m.radius *= 1.6 - 0.1*vg.Length(m.corners)
	}
	return m
}

func (m mark) draw(c vg.Canvas, at vg.Point, halo color.NRGBA) {
	var path vg.Path
	path.Move(at.Add(vg.Point{X: m.radius * vg.Length(math.Cos(m.turn)), Y: m.radius * vg.Length(math.Sin(m.turn))}))
	for corner := 1; corner < m.corners; corner++ {
		sin, cos := math.Sincos(m.turn + 2*math.Pi*float64(corner)/float64(m.corners))
		path.Line(at.Add(vg.Point{X: m.radius * vg.Length(cos), Y: m.radius * vg.Length(sin)}))
	}
	if m.corners == 0 {
		path.Arc(at, m.radius, 0, 2*math.Pi)
	}
	path.Close()
	outline := func(colour color.NRGBA, width vg.Length) {
		c.SetColor(colour)
		c.SetLineWidth(width)
		c.SetLineDash(nil, 0)
		c.Stroke(path)
	}
	switch {
	case m.hollow && m.radius > 6:
		outline(halo, 4.5)
		outline(m.colour, 2)
	case m.hollow:
		outline(m.colour, 1)
	default:
		if m.radius > 2.5 {
			outline(Faded(halo, 0.8), 1.2)
		}
		c.SetColor(m.colour)
		c.Fill(path)
	}
}
