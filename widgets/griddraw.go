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
		return fyne.NewSize(100, g.headerHeight()+g.rowHeight()*float32(min(g.rows, g.FitRows))+g.footer())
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
	p, top, height, width := Palette(), g.headerHeight(), g.rowHeight(), g.width(column)
	heading, align, inner, left := g.source.Heading(column), fyne.TextAlignLeading, g.textWidth(column), x+g.padding()
	if heading.Numeric {
		align = fyne.TextAlignTrailing
	}
	s.text(phrase.Line(heading.Name, 80), cellFont(true), p.Ink, align, left, 1, inner, height)
	s.text(heading.Detail, font{Scaled(11), false}, heading.Tone.in(p), align, left, height-3, inner, top-height)
	from, to := g.Selection()
	for i := range rows {
		row, y := g.First.Row+i, top+float32(i)*height
		cell := g.source.Cell(row, column)
		colour := cell.Tone.in(p)
		if cell.Tinted {
			s.box(p.Tint(colour, 0.16), 3, x+1, y+1, width-2, height-2)
			colour = p.Ink
		}
		if g.Cursor.Row >= 0 && row >= from.Row && row <= to.Row && column >= from.Column && column <= to.Column {
			if box := s.box(plotting.Faded(p.Accent, 0.16), 0, x, y, width, height); g.focused && (Place{row, column}) == g.Cursor {
				box.StrokeColor, box.StrokeWidth = p.Accent, 1
			}
		}
		s.text(phrase.Line(cell.Shown, 160), cellFont(false), colour, align, left, y, inner, height)
	}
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
