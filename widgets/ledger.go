package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/model/phrase"
)

// Ledger is a small table of names and figures for a narrow place. It shows all its rows, and so never scrolls.
// A name too long for its column stands above its figures.
type Ledger struct {
	widget.BaseWidget
	rows [][]string
}

// NewLedger returns a ledger whose first row is its header. Each row has a name and then figures.
func NewLedger(rows [][]string) *Ledger {
	l := &Ledger{rows: rows}
	l.ExtendBaseWidget(l)
	return l
}

func ledgerFont() font { return font{Scaled(11), false} }

func ledgerLine() float32 { return Scaled(17) }

// widths returns those of the columns. The names have what the figures leave.
func (l *Ledger) widths() []float32 {
	widths := make([]float32, len(l.rows[0]))
	widths[0] = l.Size().Width
	for column := 1; column < len(widths); column++ {
		for _, row := range l.rows {
			widths[column] = max(widths[column], ledgerFont().measure(row[column]).Width+Scaled(7))
		}
		widths[0] -= widths[column]
	}
	return widths
}

// linesOf returns the lines that a row takes. Its figures stand on the last.
func (l *Ledger) linesOf(row []string, room float32) []string {
	name := phrase.Line(row[0], 200)
	if ledgerFont().measure(name).Width <= room {
		return []string{name}
	}
	return append(ledgerFont().wrap(name, max(Scaled(100), l.Size().Width), 3), "")
}

func (l *Ledger) leastSize() fyne.Size {
	room, lines := l.widths()[0], 0
	for _, row := range l.rows {
		lines += len(l.linesOf(row, room))
	}
	return fyne.NewSize(Scaled(100), ledgerLine()*float32(lines))
}

func (l *Ledger) draw(s *sketch, size fyne.Size) {
	p, widths, line := Palette(), l.widths(), ledgerLine()
	var top float32
	for i, row := range l.rows {
		colour := p.Ink
		if i == 0 {
			colour = p.Muted
		}
		for _, text := range l.linesOf(row, widths[0]) {
			s.text(text, ledgerFont(), colour, fyne.TextAlignLeading, 0, top, size.Width, line)
			top += line
		}
		left := widths[0]
		for column, width := range widths[1:] {
			s.text(row[1+column], ledgerFont(), colour, fyne.TextAlignTrailing, left, top-line, width, line)
			left += width
		}
		s.box(p.Tint(p.Line, 0.7), 0, 0, top-1, size.Width, 1)
	}
}

// CreateRenderer implements fyne.Widget.
func (l *Ledger) CreateRenderer() fyne.WidgetRenderer {
	return &sketch{widget: l, minSize: l.leastSize, draw: l.draw}
}
