package plotting

import (
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// spacedCanvas draws letters where gonum/plot measured them. vgimg's font face kerns every size as if it were
// 32 pixels, which makes small letters collide, as in "Yes".
type spacedCanvas struct{ *vgimg.Canvas }

// FillString draws a line in pieces that hold no kerned pair.
func (c spacedCanvas) FillString(face font.Face, at vg.Point, line string) {
	letters := []rune(line)
	start := 0
	for end := 1; end < len(letters); end++ {
		kerning := kerningOf(face, letters[end-1], letters[end])
		if math.Abs(kerning.Points()) < 1e-6 {
			continue
		}
		piece := string(letters[start:end])
		c.Canvas.FillString(face, at, piece)
		at.X += face.Width(piece) + kerning
		start = end
	}
	c.Canvas.FillString(face, at, string(letters[start:]))
}

func kerningOf(face font.Face, left, right rune) vg.Length {
	return face.Width(string([]rune{left, right})) - face.Width(string(left)) - face.Width(string(right))
}
