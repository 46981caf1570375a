package plotting

import (
	"image"
	"image/color"
	"math"

	scale "golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// field is a grid of cells over the area between the axes, counted in rows from the top.
type field struct {
	*pen
	columns, rows int
}

func (p *pen) field(cell float64) field {
	return field{p, max(2, int(float64(p.Size().X)/cell)), max(2, int(float64(p.Size().Y)/cell))}
}

func (f field) cells() int { return f.columns * f.rows }

// shares places the outer cells on the axes' ends, so that a contour reaches the edge.
func (f field) shares(cell int) (across, up float64) {
	return float64(cell%f.columns) / float64(f.columns-1), 1 - float64(cell/f.columns)/float64(f.rows-1)
}

func (f field) value(cell int) (x, y float64) {
	across, up := f.shares(cell)
	return f.Window.X.At(across), f.Window.Y.At(up)
}

func (f field) shade(colour func(cell int) color.NRGBA) {
	picture := image.NewRGBA(image.Rect(0, 0, f.columns, f.rows))
	for cell := range f.cells() {
		c := colour(cell)
		picture.SetRGBA(cell%f.columns, cell/f.columns, color.RGBA{c.R, c.G, c.B, 255})
	}
	f.cover(picture, scale.ApproxBiLinear)
}

// contour draws the line where a height crosses zero, by marching squares.
// gonum's own contour plotter joins the pieces up, which takes too long for a slider.
func (f field) contour(style draw.LineStyle, height func(cell int) float64) {
	heights := make([]float64, f.cells())
	for cell := range heights {
		heights[cell] = height(cell)
	}
	var path vg.Path
	for cell := range f.cells() - f.columns {
		if cell%f.columns == f.columns-1 {
			continue
		}
		corners := [5]int{cell, cell + 1, cell + 1 + f.columns, cell + f.columns, cell}
		crossings := make([]vg.Point, 0, 4)
		for side, from := range corners[:4] {
			a, b := heights[from], heights[corners[side+1]]
			if along := a / (a - b); (a >= 0) != (b >= 0) && !math.IsNaN(along) {
				crossings = append(crossings, f.between(from, corners[side+1], along))
			}
		}
		for i := 1; i < len(crossings); i += 2 {
			path.Move(crossings[i-1])
			path.Line(crossings[i])
		}
	}
	if len(path) > 0 {
		f.SetLineStyle(style)
		f.Stroke(path)
	}
}

// between is the point a share of the way from one cell to another.
func (f field) between(from, to int, along float64) vg.Point {
	x0, y0 := f.shares(from)
	x1, y1 := f.shares(to)
	return vg.Point{X: f.Canvas.X(x0 + along*(x1-x0)), Y: f.Canvas.Y(y0 + along*(y1-y0))}
}
