package widgets

import (
	"fyne.io/fyne/v2"

	"logitlab/model/phrase"
	"logitlab/plotting"
)

const barWidth = 11

// CreateRenderer implements fyne.Widget.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer {
	return &sketch{widget: g, draw: g.draw, minSize: func() fyne.Size {
		if g.FitRows == 0 {
			return fyne.NewSize(100, 60)
		}
		return fyne.NewSize(100, g.HeightOf(g.FitRows))
	}}
}

func (g *Grid) draw(s *sketch, size fyne.Size) {
	if g.source == nil || size.Width < 1 {
		return
	}
	g.clampView()
	p, top, height, margin := Palette(), g.headerHeight(), g.rowHeight(), g.margin()
	rows := min(g.rows-g.First.Row, g.rowsInView())
	s.box(p.Tint(p.Muted, 0.08), 0, 0, 0, size.Width, top)
	for i := range rows {
		row, y := g.First.Row+i, top+float32(i)*height
		if row%2 == 1 {
			s.box(p.Tint(p.Muted, 0.045), 0, 0, y, size.Width, height)
		}
		if margin > 0 {
			s.text(g.source.RowLabel(row), font{Scaled(11), row == g.Cursor.Row}, p.Muted, fyne.TextAlignTrailing, 0, y, margin-cellPadding, height)
		}
	}
	for column, x := g.First.Column, margin; column < g.columns && x < size.Width; column++ {
		g.drawColumn(s, column, x, rows)
		x += g.width(column)
	}
	s.box(p.Line, 0, 0, top-1, size.Width, 1)
	if start, length, scrolls := g.thumb(true); scrolls {
		if g.footer() > 0 {
			s.box(p.Surface, 0, size.Width-barWidth+2, top, barWidth, size.Height-top) // a cut column must not run under the bar
		}
		s.box(plotting.Faded(p.Muted, 0.5), 3, size.Width-barWidth+3, start, barWidth-5, length)
	}
	if start, length, scrolls := g.thumb(false); scrolls {
		s.box(plotting.Faded(p.Muted, 0.5), 3, start, size.Height-barWidth+3, length, barWidth-5)
	}
}

func (g *Grid) drawColumn(s *sketch, column int, x float32, rows int) {
	p, height, width := Palette(), g.rowHeight(), g.width(column)
	heading := g.source.Heading(column)
	span := textSpan{left: x + g.fit().padding, width: g.textWidth(column), keepsEnds: g.GivesWay}
	if heading.Numeric {
		span.align = fyne.TextAlignTrailing
		span.brackets = Scaled(g.needsOf(column).brackets)
	}
	g.drawHeading(s, heading, span)
	for i := range rows {
		at := Place{g.First.Row + i, column}
		y := g.headerHeight() + float32(i)*height
		cell := g.source.Cell(at.Row, column)
		if cell.Tinted {
			s.box(p.Tint(cell.Tone.in(p), 0.16), 3, x+1, y+1, width-2, height-2)
			cell.Tone = Ink
		}
		if g.isSelected(at) {
			box := s.box(plotting.Faded(p.Accent, 0.16), 0, x, y, width, height)
			if g.focused && at == g.Cursor {
				box.StrokeColor, box.StrokeWidth = p.Accent, 1
			}
		}
		span.drawCell(s, cell, y, height)
	}
}

// textSpan is where a column's text goes. Its last part is kept for brackets.
type textSpan struct {
	left, width, brackets float32
	align                 fyne.TextAlign
	// keepsEnds cuts long text in its middle.
	keepsEnds bool
}

func (t textSpan) drawCell(s *sketch, cell GridCell, y, height float32) {
	p := Palette()
	if cell.Indented {
		t.left += Scaled(cellIndent)
		t.width -= Scaled(cellIndent)
	}
	if !cell.Spanning {
		t.width -= t.brackets
	}
	line := phrase.Line(cell.Shown, 160)
	if t.keepsEnds {
		line = cutInMiddle(line, t.width)
	}
	s.text(line, cellFont(false), cell.Tone.in(p), t.align, t.left, y, t.width, height)
	gap := Scaled(bracketGap)
	s.text(cell.Bracket, cellFont(false), p.Muted, fyne.TextAlignLeading, t.left+t.width+gap, y, t.brackets-gap, height)
}

// cutInMiddle keeps a name's end, which holds its step or its level, as in "per 20 lb".
func cutInMiddle(line string, width float32) string {
	const kept = 10
	f, letters := cellFont(false), []rune(line)
	if len(letters) <= 2*kept || f.cut(line, width) == line {
		return line
	}
	end := string(letters[len(letters)-kept:])
	return f.cut(line, width-f.measure(end).Width-1) + end
}

func (g *Grid) drawHeading(s *sketch, heading Heading, span textSpan) {
	p, height, top := Palette(), g.rowHeight(), g.headerHeight()
	colour := p.Ink
	if heading.Arrow != "" {
		colour = p.Accent
	}
	name := phrase.Line(heading.Name, 80)
	y := float32(1)
	if g.fit().broken {
		if cellFont(true).measure(name).Width > span.width {
			var above string
			above, name = breakHeading(name)
			s.text(above, cellFont(true), colour, span.align, span.left, y, span.width, height)
		}
		y = top - height - 1
	}
	s.text(name, cellFont(true), colour, span.align, span.left, y, span.width, height)
	s.text(heading.Detail, detailFont(), heading.Tone.in(p), span.align, span.left, height-3, span.width, top-height)
	if heading.Arrow == "" {
		return
	}
	// The arrow has no room of its own, so that sorting moves no column.
	arrow, used := Scaled(10), min(span.width, cellFont(true).measure(name).Width)
	x := span.left + used
	if heading.Numeric {
		x = span.left + span.width - used - arrow
	}
	s.text(heading.Arrow, detailFont(), colour, fyne.TextAlignCenter, x, y, arrow, height)
}

// track returns where a scroll bar runs, the first row or column in view, the greatest such, and the number in view.
func (g *Grid) track(vertical bool) (start, length float32, first, last, inView int) {
	end := g.lastFirst()
	if vertical {
		return g.headerHeight(), g.Size().Height - g.headerHeight() - g.footer(), g.First.Row, end.Row, g.rows - end.Row
	}
	return g.margin(), g.Size().Width - g.margin() - barWidth, g.First.Column, end.Column, g.columns - end.Column
}

func (g *Grid) thumb(vertical bool) (start, length float32, scrolls bool) {
	start, room, first, last, inView := g.track(vertical)
	length = min(room, max(28, room*float32(inView)/float32(max(1, last+inView))))
	return start + (room-length)*float32(float64(first)/float64(max(1, last))), length, last > 0
}
