package plotting

import (
	"bytes"
	"image"
	"image/color"
	"io"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	typeface "github.com/go-text/typesetting/font"
	scale "golang.org/x/image/draw"
	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgpdf"
)

// WritePDF draws a figure as a PDF file. Its text is outlines, so it needs no font.
func (page Page) WritePDF(out io.Writer, figure Figure) error {
	regular, err := typeface.ParseTTF(bytes.NewReader(liberationsansregular.TTF))
	if err != nil {
		return err
	}
	bold, err := typeface.ParseTTF(bytes.NewReader(liberationsansbold.TTF))
	if err != nil {
		return err
	}
	canvas := pdfCanvas{vgpdf.New(page.printedSize()), regular, bold}
	page.paintShapes(canvas, figure)
	_, err = canvas.WriteTo(out)
	return err
}

// pdfCanvas works round vgpdf, which garbles text outside Windows-1252, darkens see-through colours and draws
// images upside down.
type pdfCanvas struct {
	*vgpdf.Canvas
	regular, bold *typeface.Face
}

// straightColour does not multiply its channels by its opacity, since PDF does that again.
type straightColour color.NRGBA

func (c straightColour) RGBA() (r, g, b, a uint32) { return color.RGBA(c).RGBA() }

func (c pdfCanvas) SetColor(colour color.Color) {
	if faded, is := colour.(color.NRGBA); is {
		colour = straightColour(faded)
	}
	c.Canvas.SetColor(colour)
}

// DrawImage enlarges the picture first, since some viewers would show its cells as blocks.
func (c pdfCanvas) DrawImage(place vg.Rectangle, picture image.Image) {
	const pixelsPerUnit = 2
	size := place.Size().Scale(pixelsPerUnit)
	smooth := image.NewRGBA(image.Rect(0, 0, int(size.X), int(size.Y)))
	scale.ApproxBiLinear.Scale(smooth, smooth.Rect, picture, picture.Bounds(), scale.Src, nil)
	c.SetColor(color.Black) // the last colour's opacity would apply to the image
	c.Push()
	defer c.Pop()
	c.Translate(vg.Point{Y: place.Min.Y + place.Max.Y})
	c.Scale(1, -1)
	c.Canvas.DrawImage(place, smooth)
}

func (c pdfCanvas) FillString(face font.Face, at vg.Point, line string) {
	shapes := c.regular
	if face.Font.Weight == xfont.WeightBold {
		shapes = c.bold
	}
	var path vg.Path
	letters := []rune(line)
	for i, letter := range letters {
		if i > 0 {
			at.X += face.Width(string(letters[i-1])) + kerningOf(face, letters[i-1], letter)
		}
		glyph, _ := shapes.NominalGlyph(letter) // only text that the font covers comes here
		if shape, is := shapes.GlyphData(glyph).(typeface.GlyphOutline); is {
			addGlyph(&path, shape, at, face.Font.Size/vg.Length(shapes.Upem()))
		}
	}
	if len(path) > 0 {
		c.Fill(path)
	}
}
