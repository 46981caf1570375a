package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// sketch is the renderer of a widget that is drawn afresh from its state, out of reused rectangles and texts.
type sketch struct {
	widget  fyne.Widget
	draw    func(*sketch, fyne.Size)
	minSize func() fyne.Size

	drawn   bool
	objects []fyne.CanvasObject
	boxes   pool[canvas.Rectangle]
	texts   pool[canvas.Text]
}

type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used++; p.used > len(p.items) {
		p.items = append(p.items, new(T))
	}
	return p.items[p.used-1]
}

func (s *sketch) Layout(size fyne.Size) {
	s.drawn = true
	s.objects, s.boxes.used, s.texts.used = s.objects[:0], 0, 0
	s.draw(s, size)
}

func (s *sketch) Refresh() {
	s.Layout(s.widget.Size())
	canvas.Refresh(s.widget)
}

func (s *sketch) MinSize() fyne.Size { return s.minSize() }

// Objects draws first if need be. Fyne drops the renderer of a widget that has been hidden for a minute, and does not
// lay out the new one unless the size changes.
func (s *sketch) Objects() []fyne.CanvasObject {
	if !s.drawn {
		s.Layout(s.widget.Size())
	}
	return s.objects
}

func (s *sketch) Destroy() {}

func (s *sketch) place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
	s.objects = append(s.objects, object)
}

func (s *sketch) box(fill color.Color, radius, x, y, width, height float32) *canvas.Rectangle {
	box := s.boxes.next()
	box.FillColor, box.CornerRadius, box.StrokeWidth = fill, radius, 0
	s.place(box, x, y, max(0, width), max(0, height))
	return box
}

// font is the size and weight of some text.
type font struct {
	size float32
	bold bool
}

func (f font) measure(text string) fyne.Size {
	return fyne.MeasureText(text, f.size, fyne.TextStyle{Bold: f.bold})
}

// cut shortens a line to a width, with an ellipsis.
func (f font) cut(line string, width float32) string {
	runes := []rune(line)
	if float32(len(runes))*f.size <= width {
		return line
	}
	for len(runes) > 1 {
		measured := f.measure(line).Width
		if measured <= width+0.5 {
			break
		}
		runes = runes[:max(1, min(len(runes)-1, int(float32(len(runes))*width/measured)))]
		line = string(runes) + "…"
	}
	return line
}

func (s *sketch) text(line string, f font, colour color.Color, align fyne.TextAlign, x, y, width, height float32) {
	if line == "" {
		return
	}
	text := s.texts.next()
	text.Text = f.cut(line, width)
	text.Color = colour
	text.TextSize = f.size
	text.TextStyle.Bold = f.bold
	text.Alignment = align
	s.place(text, x, y, width, height)
}
