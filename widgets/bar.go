package widgets

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/plotting"
)

// Span is a coloured stretch of a bar, in shares of its width.
type Span struct {
	From, To float64
	Tone     Tone
	Faint    bool
}

// Bar is a thin track with spans on it, and perhaps a tick. It serves as a progress bar, a gauge and a bar chart's row.
type Bar struct {
	widget.BaseWidget
	spans []Span
	tick  float64
}

// NoTick is the tick of a bar without one.
const NoTick = -1

// NewBar returns an empty bar.
func NewBar() *Bar {
	b := &Bar{tick: NoTick}
	b.ExtendBaseWidget(b)
	return b
}

// Set changes what the bar shows.
func (b *Bar) Set(tick float64, spans ...Span) {
	if tick != b.tick || !slices.Equal(spans, b.spans) {
		b.tick, b.spans = tick, spans
		b.Refresh()
	}
}

// SetProgress fills a share of the bar, in steps large enough to be worth a repaint.
func (b *Bar) SetProgress(share float64) {
	b.Set(NoTick, Span{To: math.Round(share*50) / 50, Tone: Accent})
}

// CreateRenderer implements fyne.Widget.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	minSize := func() fyne.Size { return fyne.NewSize(30, Scaled(12)) }
	return &sketch{widget: b, minSize: minSize, draw: func(s *sketch, size fyne.Size) {
		p, height := Palette(), Scaled(7)
		top := (size.Height - height) / 2
		at := func(share float64) float32 { return size.Width * float32(min(max(share, 0), 1)) }
		s.box(plotting.Faded(p.Muted, 0.16), 2, 0, top, size.Width, height)
		for _, span := range b.spans {
			fill := span.Tone.in(p)
			if span.Faint {
				fill = plotting.Faded(fill, 0.35)
			}
			if from, to := at(min(span.From, span.To)), at(max(span.From, span.To)); to > from {
				s.box(fill, 2, from, top, to-from, height)
			}
		}
		if b.tick >= 0 {
			s.box(p.Ink, 0, at(b.tick)-0.5, top-2, 1, height+4)
		}
	}}
}
