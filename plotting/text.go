package plotting

import (
	"image/color"
	"io"
	"log"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	typeface "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"logitlab/model/phrase"
)

var sans = font.Font{Typeface: "Liberation", Variant: "Sans"}

func textStyle(colour color.Color, size vg.Length) text.Style {
	return text.Style{Color: colour, Font: font.From(sans, size), YAlign: text.YCenter, Handler: anyScript{text.Plain{Fonts: font.DefaultCache}}}
}

// fitted makes text one line, and cuts it to a width.
func fitted(line string, style text.Style, width vg.Length) string {
	line = phrase.Line(line, 200)
	for length := len([]rune(line)); length > 2 && style.Width(line) > width; {
		length = min(length-1, int(vg.Length(length+1)*width/style.Width(line)))
		line = phrase.Line(line, max(2, length))
	}
	return line
}

// wrapped breaks text at its spaces into at most so many lines of a width. What still does not fit is cut.
func wrapped(words string, style text.Style, width vg.Length, most int) string {
	var lines []string
	for word := range strings.FieldsSeq(phrase.Line(words, 400)) {
		last := len(lines) - 1
		if last >= 0 && (len(lines) == most || style.Width(lines[last]+" "+word) <= width) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = fitted(line, style, width)
	}
	return strings.Join(lines, "\n")
}

// TextWidth is the width of a line in Arial, or a font of the same widths, in the units of its size.
func TextWidth(line string, size float64) float64 {
	return textStyle(nil, vg.Length(size)).Width(line).Points()
}

// anyScript draws text that gonum/plot's own font cannot, as outlines from the system's fonts.
type anyScript struct{ text.Plain }

func (h anyScript) covers(line string) bool {
	face := h.Fonts.Lookup(sans, 1).Face
	return !strings.ContainsFunc(line, func(r rune) bool {
		if r < unicode.MaxASCII {
			return false
		}
		glyph, err := face.GlyphIndex(nil, r)
		return err != nil || glyph == 0 || unicode.Is(unicode.Hebrew, r)
	})
}

func (h anyScript) Box(line string, f font.Font) (width, height, depth vg.Length) {
	if width, height, depth = h.Plain.Box(line, f); !h.covers(line) {
		_, width = outline(line, f.Size)
	}
	return width, height, depth
}

func (h anyScript) Draw(c vg.Canvas, words string, style text.Style, at vg.Point) {
	if h.covers(words) {
		h.Plain.Draw(c, words, style, at)
		return
	}
	lines := h.Lines(words)
	bottom := vg.Length(style.YAlign)*style.Height(words) - style.FontExtents().Ascent
	c.SetColor(style.Color)
	for i, line := range lines {
		path, width := outline(line, style.Font.Size)
		c.Push()
		c.Translate(at)
		c.Rotate(style.Rotation)
		c.Translate(vg.Point{X: vg.Length(style.XAlign) * width, Y: bottom + vg.Length(len(lines)-i)*style.Font.Size})
		c.Fill(path)
		c.Pop()
	}
}

var systemFonts struct {
	sync.Mutex
	*fontscan.FontMap
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
}

// outline shapes a line, and returns its path from the origin and its width.
func outline(line string, size vg.Length) (path vg.Path, width vg.Length) {
	const em = 100
	fonts := &systemFonts
	fonts.Lock()
	defer fonts.Unlock()
	if fonts.FontMap == nil {
		fonts.FontMap = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = fonts.UseSystemFonts("") // without any, such text stays blank
		fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	if fonts.ResolveFace(' ') == nil {
		return nil, 0
	}
	runes := []rune(line)
	runs := fonts.segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Direction: di.DirectionLTR, Size: fixed.I(em)}, fonts.FontMap)
	if !slices.ContainsFunc(runs, func(run shaping.Input) bool { return run.Direction == di.DirectionLTR }) {
		slices.Reverse(runs)
	}
	length := func(value fixed.Int26_6) vg.Length { return vg.Length(value) / 64 / em * size }
	for _, run := range runs {
		for _, glyph := range fonts.shaper.Shape(run).Glyphs {
			if shape, is := run.Face.GlyphData(glyph.GlyphID).(typeface.GlyphOutline); is {
				addGlyph(&path, shape, vg.Point{X: width + length(glyph.XOffset), Y: length(glyph.YOffset)}, size/vg.Length(run.Face.Upem()))
			}
			width += length(glyph.Advance)
		}
	}
	return path, width
}

func addGlyph(path *vg.Path, shape typeface.GlyphOutline, origin vg.Point, scale vg.Length) {
	for _, segment := range shape.Segments {
		at := func(i int) vg.Point {
			return origin.Add(vg.Point{X: vg.Length(segment.Args[i].X), Y: vg.Length(segment.Args[i].Y)}.Scale(scale))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.Move(at(0))
		case opentype.SegmentOpLineTo:
			path.Line(at(0))
		case opentype.SegmentOpQuadTo:
			path.QuadTo(at(0), at(1))
		case opentype.SegmentOpCubeTo:
			path.CubeTo(at(0), at(1), at(2))
		}
	}
}
