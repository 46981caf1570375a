package plotting

import (
	"image/color"
	"slices"
	"strings"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"logitlab/model/phrase"
)

// Figure is something to draw. It holds only values that never change, so it can be drawn on any goroutine.
type Figure interface{ chart(Palette) chart }

// chart is a figure's axes, legend and marks.
type chart struct {
	// title is set only on paper; the window has its own headings.
	title  string
	x, y   axis
	legend []key
	// note says how to read the figure.
	note string
	// gutters, if set, gives the room that draw needs for text on either side of the axes.
	gutters func(*pen) (left, right vg.Length)
	draw    func(*pen)
}

// key is an entry of the legend.
type key struct {
	label  string
	sample func(p *pen, at vg.Point)
}

const keyWidth = 16

func lineKey(label string, style draw.LineStyle) key {
	return key{label, func(p *pen, at vg.Point) { p.StrokeLine2(style, at.X-keyWidth/2, at.Y, at.X+keyWidth/2-2, at.Y) }}
}

func markKey(label string, m mark) key {
	return key{label, func(p *pen, at vg.Point) { m.draw(p, at, p.Surface) }}
}

// patchKey shows colours side by side.
func patchKey(label string, fills ...color.NRGBA) key {
	return key{label, func(p *pen, at vg.Point) {
		width := (keyWidth - 2) / vg.Length(len(fills))
		for i, fill := range fills {
			corner := at.Add(vg.Point{X: vg.Length(i)*width - keyWidth/2, Y: -5})
			p.SetColor(fill)
			p.Fill(vg.Rectangle{Min: corner, Max: corner.Add(vg.Point{X: width, Y: 10})}.Path())
		}
	}}
}

// plotter lets gonum/plot call the pen for the area between the axes.
type plotter func(draw.Canvas)

func (f plotter) Plot(c draw.Canvas, _ *plot.Plot) { f(c) }

const (
	margin    = 8
	textSize  = 11.5
	tickSize  = textSize - 1
	rowHeight = 17
)

// paint draws a chart over the whole of the pen's canvas, and leaves the pen on the area between the axes.
func (c chart) paint(p *pen, zoom *Window) {
	if c.x.Range, c.y.Range = c.x.usable(), c.y.usable(); zoom != nil {
		c.x.Range, c.y.Range = zoom.X.usable(), zoom.Y.usable()
	}
	p.Window = Window{c.x.Range, c.y.Range}
	p.Canvas = draw.Crop(p.Canvas, margin, -margin-4, margin/2, -margin/2)
	c.paintTitle(p)
	c.paintLegend(p)
	if c.gutters != nil {
		left, right := c.gutters(p)
		p.Canvas = draw.Crop(p.Canvas, left, -right, 0, 0)
	}
	size, figure := p.Size(), plot.New()
	figure.BackgroundColor = nil
	xTicks, yTicks := c.x.ticksAcross(size), c.y.ticksUp(size)
	c.x.style(&figure.X, p, xTicks, size.X)
	c.y.style(&figure.Y, p, yTicks, size.Y-20)
	figure.Add(plotter(func(area draw.Canvas) {
		if p.Canvas = area; area.Size().X < 10 || area.Size().Y < 10 {
			return
		}
		for _, tick := range yTicks {
			p.horizontal(tick.Value, stroke(p.Grid, 1))
		}
		c.draw(p)
	}))
	figure.Draw(p.Canvas)
}

func (a axis) style(into *plot.Axis, p *pen, ticks plot.ConstantTicks, room vg.Length) {
	// gonum/plot gets only shares of the axis, since on a log scale it leaves a gap for a misplaced title.
	into.Min, into.Max = 0, 1
	shares := slices.Clone(ticks)
	for i, tick := range ticks {
		shares[i].Value = a.Share(tick.Value)
	}
	into.Padding = 0
	into.Tick.Marker = shares
	into.Tick.Length = 3
	into.LineStyle, into.Tick.LineStyle = stroke(p.Line, 1), stroke(p.Line, 1)
	restyle := func(style *text.Style, like text.Style) {
		style.Color, style.Font, style.Handler = like.Color, like.Font, like.Handler
	}
	restyle(&into.Tick.Label, textStyle(p.Muted, tickSize))
	restyle(&into.Label.TextStyle, textStyle(p.Ink, textSize))
	into.Label.Text = wrapped(a.label, into.Label.TextStyle, 0.85*room, 2)
	into.Label.Padding = 3
}

// paintTitle takes the title's lines off the top of the pen's canvas.
func (c chart) paintTitle(p *pen) {
	style := textStyle(p.Ink, textSize+1)
	style.Font.Weight = xfont.WeightBold
	paintLines(p, c.title, style)
}

// paintLines wraps text at the top of the pen's canvas, and takes its rows off it.
func paintLines(p *pen, words string, style text.Style) {
	const lineHeight = rowHeight - 2
	for line := range strings.Lines(wrapped(words, style, p.Size().X, 3)) {
		p.FillText(style, vg.Point{X: p.Min.X, Y: p.Max.Y - rowHeight/2}, strings.TrimSpace(line))
		p.Max.Y -= lineHeight
	}
}

// paintLegend fills the top rows with the keys and the note, and takes those rows off the pen's canvas.
func (c chart) paintLegend(p *pen) {
	mostRows := max(3, int(p.Size().Y/4/rowHeight))
	style, x, rows := textStyle(p.Ink, textSize-0.5), p.Min.X, 0
	place := func(width vg.Length) vg.Point {
		if rows == 0 || x+width > p.Max.X {
			rows, x = rows+1, p.Min.X
		}
		x += width + 12
		return vg.Point{X: x - width - 12, Y: p.Max.Y - rowHeight*(vg.Length(rows)-0.5)}
	}
	for i, key := range c.legend {
		label := fitted(key.label, style, p.Size().X-keyWidth-2)
		width := keyWidth + 2 + style.Width(label)
		if rows == mostRows && x+width+60 > p.Max.X && i < len(c.legend)-1 {
			p.FillText(style, place(0), "+"+phrase.Count(len(c.legend)-i)+" more")
			break
		}
		at := place(width)
		key.sample(p, at.Add(vg.Point{X: keyWidth / 2}))
		p.FillText(style, at.Add(vg.Point{X: keyWidth + 2}), label)
	}
	style.Color = p.Muted
	noteWidth := style.Width(c.note)
	noteFitsARow := noteWidth <= p.Size().X
	if c.note != "" && noteFitsARow {
		p.FillText(style, place(noteWidth), fitted(c.note, style, noteWidth))
	}
	p.Max.Y -= rowHeight * vg.Length(rows)
	if !noteFitsARow {
		paintLines(p, c.note, style)
	}
	p.Max.Y -= 3
}
