package plotting

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

const (
	// pointsPerUnit makes the smallest text 8 pt on paper, whatever the figure's size.
	pointsPerUnit   = 8 / tickSize
	mmPerInch       = 25.4
	mmPerUnit       = pointsPerUnit / 72 * mmPerInch
	usualResolution = 300
)

// Paper is a figure's size in print.
type Paper struct {
	// Width and Height are in millimetres.
	Width, Height float64
	DotsPerInch   float64
}

// PaperFor returns the paper of some width in millimetres, with the height that suits a figure.
func PaperFor(figure Figure, width float64) Paper {
	paper := Paper{Width: width, Height: min(max(0.72*width, 75), 110), DotsPerInch: usualResolution}
	if height := HeightOf(figure); height > 0 {
		paper.Height = math.Ceil(height * mmPerUnit)
	}
	return paper
}

// HeightOf is the height, in a Page's units, at which each named row of a figure can be read. It is 0 for a figure
// that has no such rows.
func HeightOf(figure Figure) float64 {
	if rowed, is := figure.(interface{ Height() float64 }); is {
		return rowed.Height()
	}
	return 0
}

// Pixels returns the size of the paper's PNG.
func (p Paper) Pixels() (across, down float64) {
	return math.Round(p.Width / mmPerInch * p.DotsPerInch), math.Round(p.Height / mmPerInch * p.DotsPerInch)
}

// Page returns the white page that prints at this size.
func (p Paper) Page() Page {
	palette := Light
	palette.Line = palette.Muted // the screen's pale axes would vanish in print
	return Page{
		Palette: palette,
		Width:   p.Width / mmPerUnit,
		Height:  p.Height / mmPerUnit,
		Density: p.DotsPerInch / mmPerInch * mmPerUnit,
	}
}

// WritePNG draws a figure as a PNG file that records its resolution, and so its size in print.
func (page Page) WritePNG(out io.Writer, figure Figure) error {
	var file bytes.Buffer
	if err := png.Encode(&file, page.Render(figure).Image); err != nil {
		return err
	}
	const headerLength = 33 // the signature and the IHDR chunk
	resolution := resolutionChunk(uint32(math.Round(1000 * page.Density / mmPerUnit)))
	_, err := out.Write(slices.Insert(file.Bytes(), headerLength, resolution...))
	return err
}

// resolutionChunk returns a pHYs chunk, which image/png cannot write.
func resolutionChunk(pixelsPerMetre uint32) []byte {
	const dataLength, inMetres = 9, 1
	order := binary.BigEndian
	chunk := append(order.AppendUint32(nil, dataLength), "pHYs"...)
	chunk = order.AppendUint32(chunk, pixelsPerMetre)
	chunk = order.AppendUint32(chunk, pixelsPerMetre)
	chunk = append(chunk, inMetres)
	return order.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// printedSize is the page's size on paper.
func (page Page) printedSize() (width, height vg.Length) {
	width, height = page.size()
	return width * pointsPerUnit, height * pointsPerUnit
}

// paintShapes draws a figure on a canvas of the page's printed size that keeps shapes rather than pixels.
func (page Page) paintShapes(canvas vg.Canvas, figure Figure) {
	width, height := page.size()
	canvas.Push()
	defer canvas.Pop()
	canvas.Scale(pointsPerUnit, pointsPerUnit)
	p := &pen{Canvas: draw.NewCanvas(canvas, width, height), Palette: page.Palette, density: 1}
	p.SetColor(p.Surface)
	p.Fill(p.Path())
	page.paint(p, figure)
}

var svgRepairs = strings.NewReplacer(
	// Few computers have the font that measured the text, but these others have the same widths.
	`"font-family:Liberation Sans;`, `"font-family:Liberation Sans,Arial,Helvetica,Nimbus Sans,sans-serif;`,
	`xlink:href="data:image/jpg`, `preserveAspectRatio="none" xlink:href="data:image/png`)

// WriteSVG draws a figure as an SVG file, whose text stays text.
func (page Page) WriteSVG(out io.Writer, figure Figure) error {
	canvas := vgsvg.New(page.printedSize())
	page.paintShapes(canvas, figure)
	var text strings.Builder
	if _, err := canvas.WriteTo(&text); err != nil {
		return err
	}
	_, err := svgRepairs.WriteString(out, text.String())
	return err
}
