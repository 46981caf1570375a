package plotting

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// Window is the ranges of both axes.
type Window struct{ X, Y Range }

// Page says how to draw a figure.
type Page struct {
	Palette Palette
	// Width and Height are in units in which text is about 12 high. Density is the pixels to a unit.
	Width, Height, Density float64
	// Zoom, if set, replaces the figure's own ranges.
	Zoom *Window
	// Titles, if set, replace the figure's own.
	Titles *Titles
}

// Titles are the words over a figure, along its axes and after its legend. Any may be empty.
type Titles struct{ Main, X, Y, Note string }

// TitlesOf returns a figure's own titles. It may take a pass over the figure's rows.
func TitlesOf(figure Figure) Titles {
	c := figure.chart(Light)
	return Titles{X: c.x.label, Y: c.y.label, Note: c.note}
}

func (page Page) paint(p *pen, figure Figure) {
	c := figure.chart(page.Palette)
	if titles := page.Titles; titles != nil {
		c.title = titles.Main
		c.x.label = titles.X
		c.y.label = titles.Y
		c.note = titles.Note
	}
	c.paint(p, page.Zoom)
}

// Picture is a drawn figure with the map from places on it to its data.
type Picture struct {
	Image *image.RGBA
	Window
	// area is between the axes, in shares of the picture from its top left.
	left, top, right, bottom float64
	picker                   *picker
}

func (page Page) size() (width, height vg.Length) {
	return vg.Length(max(40, page.Width)), vg.Length(max(40, page.Height))
}

// Render draws a figure.
func (page Page) Render(figure Figure) *Picture {
	dpi := max(36, math.Round(72*page.Density))
	width, height := page.size()
	// Rounding the density must not change the number of pixels, or the picture would be stretched and blur.
	width, height = width*vg.Length(max(0.5, page.Density)*72/dpi), height*vg.Length(max(0.5, page.Density)*72/dpi)
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(int(dpi)), vgimg.UseBackgroundColor(page.Palette.Surface))
	p := &pen{Canvas: draw.New(spacedCanvas{canvas}), Palette: page.Palette, density: dpi / 72}
	p.pixels, _ = canvas.Image().(*image.RGBA)
	page.paint(p, figure)
	return &Picture{Image: p.pixels, Window: p.Window, picker: p.picker,
		left: float64(p.Min.X / width), right: float64(p.Max.X / width), top: float64(1 - p.Max.Y/height), bottom: float64(1 - p.Min.Y/height)}
}

// Spot is a place on a picture.
type Spot struct {
	// X and Y are in the data's units. Across and Up are the same as shares of the axes.
	X, Y, Across, Up float64
	// Point is the nearest point of a scatter if one is close, and otherwise -1.
	Point int
}

// Inside reports a spot between the axes.
func (s Spot) Inside() bool { return s.Across >= 0 && s.Across <= 1 && s.Up >= 0 && s.Up <= 1 }

// At returns the spot at some shares of the picture's width and height, from its top left.
func (p *Picture) At(across, down float64) Spot {
	across, down = (across-p.left)/(p.right-p.left), (down-p.top)/(p.bottom-p.top)
	return Spot{X: p.X.At(across), Y: p.Y.At(1 - down), Across: across, Up: 1 - down, Point: p.picker.near(across, down)}
}

// picker remembers which point was drawn last in each small cell.
type picker struct {
	width, height int
	// owners holds a point's position plus one.
	owners []int32
}

func newPicker(size vg.Point) *picker {
	const cell = 2
	p := &picker{width: int(size.X / cell), height: int(size.Y / cell)}
	p.owners = make([]int32, p.width*p.height)
	return p
}

func (p *picker) put(point int, across, down float64) {
	p.owners[int(down*float64(p.height))*p.width+int(across*float64(p.width))] = int32(point + 1)
}

func (p *picker) near(across, down float64) (point int) {
	const reach = 3
	if point = -1; p == nil || !(math.Abs(across)+math.Abs(down) < 4) {
		return point
	}
	column, row, nearest := int(across*float64(p.width)), int(down*float64(p.height)), math.MaxInt
	for y := max(0, row-reach); y <= min(p.height-1, row+reach); y++ {
		for x := max(0, column-reach); x <= min(p.width-1, column+reach); x++ {
			if owner, distance := p.owners[y*p.width+x], (x-column)*(x-column)+(y-row)*(y-row); owner > 0 && distance < nearest {
				point, nearest = int(owner-1), distance
			}
		}
	}
	return point
}
