package plotting

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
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
}

// ForPaper returns the page on which figures are saved: white, about 16 cm wide, at 300 dots an inch.
func ForPaper(zoom *Window) Page {
	return Page{Palette: Light, Width: 520, Height: 370, Density: 300.0 / 72, Zoom: zoom}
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
	figure.chart(page.Palette).paint(p, page.Zoom)
	return &Picture{Image: p.pixels, Window: p.Window, picker: p.picker,
		left: float64(p.Min.X / width), right: float64(p.Max.X / width), top: float64(1 - p.Max.Y/height), bottom: float64(1 - p.Min.Y/height)}
}

// WritePNG draws a figure as a PNG file.
func (page Page) WritePNG(out io.Writer, figure Figure) error {
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(out, page.Render(figure).Image)
}

// WriteSVG draws a figure as an SVG file, whose text stays text.
func (page Page) WriteSVG(out io.Writer, figure Figure) error {
	canvas := vgsvg.New(page.size())
	p := &pen{Canvas: draw.New(canvas), Palette: page.Palette, density: 1}
	p.SetColor(p.Surface)
	p.Fill(p.Path())
	figure.chart(page.Palette).paint(p, page.Zoom)
	var text bytes.Buffer
	if _, err := canvas.WriteTo(&text); err != nil {
		return err
	}
	// Few computers have the font that measured the text, but Arial and Helvetica have the same widths.
	svg := bytes.ReplaceAll(text.Bytes(), []byte(`"font-family:Liberation Sans;`), []byte(`"font-family:Liberation Sans,Arial,Helvetica,sans-serif;`))
	_, err := out.Write(bytes.ReplaceAll(svg, []byte(`xlink:href="data:image/jpg`), []byte(`preserveAspectRatio="none" xlink:href="data:image/png`)))
	return err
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
