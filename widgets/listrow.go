package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/model/phrase"
)

const lineHeight = 21

func itemFont() font { return font{Scaled(normalText), false} }

// columns returns where an item's text starts in a row of some width, where its detail does, and where that ends.
func (item Item) columns(width float32) (text, detail, end float32) {
	text, end = Scaled(6), width-Scaled(10)
	if item.Icon != nil {
		text += Scaled(20)
	}
	if item.Detail == "" {
		return text, end, end
	}
	return text, end - min(detailFont().measure(item.Detail).Width+Scaled(12), width/2), end
}

func (item Item) line() string { return phrase.Line(item.Text, 300) }

// isCut reports a text that does not fit in a row of some width.
func (item Item) isCut(width float32) bool {
	text, detail, _ := item.columns(width)
	return itemFont().cut(item.line(), detail-text-4) != item.line()
}

type listRow struct {
	widget.BaseWidget
	owner   *List
	line    int
	hovered bool

	icon   *canvas.Image
	isDark bool
	button *hotspot
}

func newListRow(owner *List) *listRow {
	r := &listRow{owner: owner, line: -1, icon: &canvas.Image{FillMode: canvas.ImageFillContain}}
	r.button = newHotspot(func(at fyne.Position) { owner.OnDetail(owner.Shown[r.line], at) })
	r.ExtendBaseWidget(r)
	return r
}

func (r *listRow) CreateRenderer() fyne.WidgetRenderer {
	return &sketch{widget: r, minSize: func() fyne.Size { return fyne.NewSize(60, Scaled(lineHeight)) }, draw: r.draw}
}

func (r *listRow) draw(s *sketch, size fyne.Size) {
	l, p := r.owner, Palette()
	if r.line < 0 || r.line >= len(l.Shown) {
		return
	}
	if r.line == l.cursor {
		s.box(theme.Color(theme.ColorNameSelection), 4, 0, 0, size.Width, size.Height)
	} else if r.hovered {
		s.box(theme.Color(theme.ColorNameHover), 4, 0, 0, size.Width, size.Height)
	}
	item := l.items[l.Shown[r.line]]
	if item.Icon != nil {
		r.drawIcon(s, item.Icon, size.Height)
	}
	text, detail, end := item.columns(size.Width)
	if item.Detail != "" && l.OnDetail != nil {
		s.box(p.Tint(p.Muted, 0.1), 4, detail, 1.5, end-detail, size.Height-3)
		s.place(r.button, detail, 0, end-detail, size.Height)
	}
	s.text(item.Detail, detailFont(), p.Muted, fyne.TextAlignCenter, detail, 0, end-detail, size.Height)
	colour := p.Ink
	if item.Faint {
		colour = p.Muted
	}
	s.text(item.line(), itemFont(), colour, fyne.TextAlignLeading, text, 0, detail-text-4, size.Height)
}

func (r *listRow) drawIcon(s *sketch, icon fyne.Resource, height float32) {
	side, isDark := Scaled(17), Palette().Dark
	s.place(r.icon, Scaled(3), (height-side)/2, side, side)
	if r.icon.Resource != icon || r.isDark != isDark {
		r.icon.Resource = icon
		r.isDark = isDark
		r.icon.Refresh()
	}
}

func (r *listRow) MouseIn(*desktop.MouseEvent) {
	r.hovered = true
	r.Refresh()
	r.owner.tip.show(r.line)
}

func (r *listRow) MouseMoved(*desktop.MouseEvent) { r.owner.tip.show(r.line) }

func (r *listRow) MouseOut() {
	r.hovered = false
	r.Refresh()
	r.owner.tip.show(-1)
}

// listTip lies over a list, and gives in full the text of one line, if that is cut. It takes no clicks.
type listTip struct {
	widget.BaseWidget
	owner *List
	line  int
}

func newListTip(owner *List) *listTip {
	t := &listTip{owner: owner, line: -1}
	t.ExtendBaseWidget(t)
	return t
}

func (t *listTip) show(line int) {
	if line != t.line {
		t.line = line
		t.Refresh()
	}
}

func (t *listTip) CreateRenderer() fyne.WidgetRenderer {
	return &sketch{widget: t, minSize: func() fyne.Size { return fyne.Size{} }, draw: t.draw}
}

func (t *listTip) draw(s *sketch, size fyne.Size) {
	const inset, mostLines = 6, 6
	l, p := t.owner, Palette()
	if t.line < 0 || t.line >= len(l.Shown) || size.Width < 40 {
		return
	}
	item := l.items[l.Shown[t.line]]
	if !item.isCut(size.Width) {
		return
	}
	f, line := font{Scaled(12), false}, Scaled(16)
	lines := f.wrap(item.line(), size.Width-2*inset, mostLines)
	height := line*float32(len(lines)) + inset
	top := l.HeightOf(t.line+1) - l.list.GetScrollOffset()
	if top+height > size.Height {
		top = max(0, top-l.HeightOf(1)-height)
	}
	box := s.box(p.Surface, 5, 0.5, top, size.Width-1, height)
	box.StrokeColor, box.StrokeWidth = p.Muted, 1
	for i, text := range lines {
		s.text(text, f, p.Ink, fyne.TextAlignLeading, inset, top+inset/2+line*float32(i), size.Width-2*inset, line)
	}
}

// hotspot is an invisible area that can be clicked.
type hotspot struct {
	widget.BaseWidget
	onTapped func(absolute fyne.Position)
}

func newHotspot(onTapped func(fyne.Position)) *hotspot {
	h := &hotspot{onTapped: onTapped}
	h.ExtendBaseWidget(h)
	return h
}

func (h *hotspot) Tapped(e *fyne.PointEvent) { h.onTapped(e.AbsolutePosition) }

func (h *hotspot) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
