package plotting

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"logitlab/model/effect"
	"logitlab/model/phrase"
	"logitlab/model/study"
)

// Forest shows odds ratios with their intervals, between their names and their figures.
type Forest struct {
	lines []study.RatioLine
	// shown and total count ratios.
	shown, total int
}

// ForestLines is the most lines that a forest plot has.
const ForestLines = 36

// NewForest returns the forest plot of as many of the first ratios as fit on a page.
func NewForest(ratios []effect.OddsRatio) Forest {
	f := Forest{lines: study.RatioLines(ratios), total: len(ratios)}
	f.lines = f.lines[:min(len(f.lines), ForestLines)]
	for len(f.lines) > 0 && f.lines[len(f.lines)-1].Ratio == nil {
		f.lines = f.lines[:len(f.lines)-1]
	}
	for _, line := range f.lines {
		if line.Ratio != nil {
			f.shown++
		}
	}
	return f
}

// Height is the height at which every line can be read.
func (f Forest) Height() float64 { return 84 + 19*float64(max(3, len(f.lines))) }

// scale covers the ratios, and their intervals as far as those leave the ratios apart.
func (f Forest) scale() Range {
	const farthestLimit = 30
	r := Range{Min: 0.8, Max: 1.25, Log: true}
	limits := r
	for _, line := range f.lines {
		if line.Ratio == nil || !line.Ratio.Ratio.Value.Exists() {
			continue
		}
		ratio := line.Ratio.Ratio
		value := min(max(float64(ratio.Value), 1e-9), 1e9)
		r = r.including(value)
		limits = limits.including(value).including(float64(ratio.Low)).including(float64(ratio.High))
	}
	limits.Min = max(limits.Min, r.Min/farthestLimit)
	limits.Max = min(limits.Max, r.Max*farthestLimit)
	return limits.padded()
}

func (r Range) including(value float64) Range {
	if !math.IsNaN(value) {
		r.Min = min(r.Min, value)
		r.Max = max(r.Max, value)
	}
	return r
}

func (f Forest) chart(p Palette) chart {
	rows := levelAxis("", make([]string, max(1, len(f.lines))))
	c := chart{x: axis{Range: f.scale(), label: "Odds ratio (1 is no effect)"}, y: rows}
	c.legend = []key{markKey("higher odds", dot(p.Class(1), 3.6)), markKey("lower odds", dot(p.Class(0), 3.6))}
	if f.hasIntervals() {
		c.legend = append(c.legend, markKey("95% interval includes 1", dot(p.Muted, 3.6)))
	}
	if f.shown < f.total {
		c.note = "The first " + phrase.Count(f.shown) + " of " + phrase.Count(f.total)
	}
	var left, right vg.Length
	c.gutters = func(p *pen) (vg.Length, vg.Length) {
		left, right = f.gutters(p)
		return left, right
	}
	c.draw = func(p *pen) {
		p.vertical(1, stroke(p.Muted, 1, 4, 3))
		for i, line := range f.lines {
			y := float64(len(f.lines) - 1 - i)
			writeForestLine(p, line, y, left, right)
			drawForestLine(p, line, y)
		}
	}
	return c
}

func (f Forest) hasIntervals() bool {
	return slices.ContainsFunc(f.lines, func(line study.RatioLine) bool {
		return line.Ratio != nil && line.Ratio.HasInterval()
	})
}

const (
	forestIndent     = 12
	forestGap        = 10
	forestLineHeight = 12
)

func forestLabel(line study.RatioLine) string {
	if line.Class != "" {
		return line.Class + ": " + line.Label
	}
	return line.Label
}

func forestFigures(line study.RatioLine) string {
	switch {
	case line.IsReference:
		return "Reference"
	case line.Ratio == nil:
		return ""
	case !line.Ratio.Ratio.Value.Exists():
		return "Not estimable"
	}
	return line.Ratio.String()
}

func (f Forest) gutters(p *pen) (left, right vg.Length) {
	style := textStyle(p.Ink, textSize-0.5)
	for _, line := range f.lines {
		left = max(left, style.Width(phrase.Line(forestLabel(line), 200))+forestIndent+forestGap)
		right = max(right, style.Width(forestFigures(line))+forestGap)
	}
	const narrow = 380 // as on a phone, where the table has the figures
	if p.Size().X < narrow {
		right = 0
	}
	return min(left, max(0.3*p.Size().X, 0.62*p.Size().X-right/2)), right
}

func writeForestLine(p *pen, line study.RatioLine, y float64, left, right vg.Length) {
	height := p.at(1, y).Y
	if height < p.Min.Y || height > p.Max.Y {
		return
	}
	style := textStyle(p.Ink, textSize-0.5)
	start := p.Min.X - left
	if line.Indented {
		start += forestIndent
	}
	lines := max(1, int((p.at(1, y+1).Y-height)/forestLineHeight))
	label := wrapped(forestLabel(line), style, p.Min.X-start-forestGap/2, lines)
	p.FillText(style, vg.Point{X: start, Y: height}, label)
	if right == 0 {
		return
	}
	style.XAlign = text.XRight
	if line.IsReference {
		style.Color = p.Muted
	}
	p.FillText(style, vg.Point{X: p.Max.X + right, Y: height}, forestFigures(line))
}

func drawForestLine(p *pen, line study.RatioLine, y float64) {
	if line.IsReference {
		p.mark(mark{colour: p.Muted, radius: 3, hollow: true}, 1, y)
	}
	if line.Ratio == nil || !line.Ratio.Ratio.Value.Exists() {
		return
	}
	ratio := line.Ratio.Ratio
	colour := ratioColour(p.Palette, ratio)
	across := p.Window.X
	inView := func(value float64) float64 { return min(max(value, across.Min), across.Max) }
	p.segment(stroke(colour, 2), inView(float64(ratio.Low)), y, inView(float64(ratio.High)), y)
	if float64(ratio.Low) < across.Min {
		p.mark(mark{colour: colour, corners: 3, turn: math.Pi, radius: 4}, across.At(0.005), y)
	}
	if float64(ratio.High) > across.Max {
		p.mark(mark{colour: colour, corners: 3, radius: 4}, across.At(0.995), y)
	}
	p.mark(dot(colour, 3.8), float64(ratio.Value), y)
}

func ratioColour(p Palette, ratio effect.Ratio) color.NRGBA {
	switch {
	case ratio.Value == 1 || ratio.HasInterval() && !ratio.IsClear():
		return p.Muted
	case ratio.Value > 1:
		return p.Class(1)
	}
	return p.Class(0)
}
