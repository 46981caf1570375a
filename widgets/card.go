package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Card is a raised surface behind some content. With a tone it is a tinted notice.
type Card struct {
	widget.BaseWidget
	Content fyne.CanvasObject
	Tone    Tone
	inset   float32
}

// NewCard returns a plain card.
func NewCard(content fyne.CanvasObject) *Card { return NewNotice(Ink, content) }

// NewNotice returns a card tinted with a tone.
func NewNotice(tone Tone, content fyne.CanvasObject) *Card {
	c := &Card{Content: content, Tone: tone, inset: 8}
	c.ExtendBaseWidget(c)
	return c
}

func (c *Card) content() fyne.CanvasObject { return c.Content }

type cardRenderer struct {
	*sketch
	card *Card
}

func (r cardRenderer) Refresh() {
	r.sketch.Refresh()
	r.card.Content.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	minSize := func() fyne.Size { return c.Content.MinSize().AddWidthHeight(2*c.inset, 2*c.inset) }
	return cardRenderer{card: c, sketch: &sketch{widget: c, minSize: minSize, draw: c.draw}}
}

func (c *Card) draw(s *sketch, size fyne.Size) {
	p := Palette()
	fill, edge := p.Surface, p.Tint(p.Line, 0.7)
	if c.Tone != Ink {
		fill, edge = p.Tint(c.Tone.in(p), 0.09), p.Tint(c.Tone.in(p), 0.35)
	}
	box := s.box(fill, 7, 0, 0, size.Width, size.Height)
	box.StrokeColor, box.StrokeWidth = edge, 1
	s.place(c.Content, c.inset, c.inset, size.Width-2*c.inset, size.Height-2*c.inset)
}
