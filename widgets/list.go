package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/model/phrase"
)

// Item is a line of a List.
type Item struct {
	Icon fyne.Resource
	Text string
	// Keywords holds further words that the search finds it by.
	Keywords string
	// Detail stands quietly on the right.
	Detail string
	Faint  bool
}

// List is a searchable list of any length, such as of features, choices or files.
type List struct {
	widget.BaseWidget
	// Search filters the items. It is not part of the list, so that it can be placed anywhere.
	Search *Field
	// OnChosen is told of a click, Space or Enter. OnDetail, if set, makes each detail a button.
	OnChosen func(item int)
	OnDetail func(item int, at fyne.Position)
	// Shown holds the positions of the items that the search lets through.
	Shown []int

	items []Item
	list  *widget.List
	// cursor is the line that Enter in the search chooses.
	cursor int
}

// NewList returns an empty list.
func NewList(searchHint string, onChosen func(item int)) *List {
	l := &List{OnChosen: onChosen, cursor: -1}
	l.ExtendBaseWidget(l)
	l.list = widget.NewList(func() int { return len(l.Shown) }, func() fyne.CanvasObject { return newListRow(l) }, func(line int, object fyne.CanvasObject) {
		if row, is := object.(*listRow); is && line < len(l.Shown) {
			row.line = line
			row.Refresh()
		}
	})
	l.list.HideSeparators = true
	l.list.OnSelected = func(line int) {
		l.list.UnselectAll()
		l.OnChosen(l.Shown[line])
	}
	l.Search = NewField(searchHint, func(text string) {
		l.filter()
		l.PointAt(min(len(text), 1) - 1)
	})
	l.Search.OnKey = l.steer
	return l
}

// Set replaces the items, keeping the search and the scroll position.
func (l *List) Set(items []Item) {
	l.items = items
	l.filter()
}

func (l *List) filter() {
	wanted := strings.ToLower(strings.TrimSpace(l.Search.Text))
	l.Shown = nil
	for i, item := range l.items {
		if wanted == "" || strings.Contains(strings.ToLower(item.Text+"\n"+item.Keywords), wanted) {
			l.Shown = append(l.Shown, i)
		}
	}
	l.list.Refresh()
}

// PointAt marks a line and scrolls to it. A line of -1 marks none.
func (l *List) PointAt(line int) {
	l.cursor = min(line, len(l.Shown)-1)
	l.list.ScrollTo(max(0, l.cursor))
	l.list.Refresh()
}

// Cursor is the marked line, or -1.
func (l *List) Cursor() int { return l.cursor }

func (l *List) steer(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyDown:
		l.PointAt(l.cursor + 1)
	case fyne.KeyUp:
		l.PointAt(max(0, l.cursor-1))
	case fyne.KeyReturn, fyne.KeyEnter:
		if l.cursor < 0 || l.cursor >= len(l.Shown) {
			return false
		}
		l.OnChosen(l.Shown[l.cursor])
	default:
		return false
	}
	return true
}

// HeightOf returns the height at which so many lines show.
func (l *List) HeightOf(lines int) float32 {
	return float32(lines) * (Scaled(lineHeight) + theme.Padding())
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(l.list))
}

const lineHeight = 21

type listRow struct {
	widget.BaseWidget
	owner *List
	line  int
}

func newListRow(owner *List) *listRow {
	r := &listRow{owner: owner, line: -1}
	r.ExtendBaseWidget(r)
	return r
}

func (r *listRow) CreateRenderer() fyne.WidgetRenderer {
	l, icon := r.owner, &canvas.Image{FillMode: canvas.ImageFillContain}
	button := newHotspot(func(at fyne.Position) { l.OnDetail(l.Shown[r.line], at) })
	var painted any
	return &sketch{widget: r, minSize: func() fyne.Size { return fyne.NewSize(60, Scaled(lineHeight)) }, draw: func(s *sketch, size fyne.Size) {
		if r.line < 0 || r.line >= len(l.Shown) {
			return
		}
		p, item, left, small := Palette(), l.items[l.Shown[r.line]], Scaled(6), font{Scaled(11), false}
		if r.line == l.cursor {
			s.box(theme.Color(theme.ColorNameSelection), 4, 0, 0, size.Width, size.Height)
		}
		if item.Icon != nil {
			side := Scaled(17)
			if s.place(icon, Scaled(3), (size.Height-side)/2, side, side); painted != [2]any{item.Icon, p.Dark} {
				painted, icon.Resource = [2]any{item.Icon, p.Dark}, item.Icon
				icon.Refresh()
			}
			left += side + Scaled(3)
		}
		right := size.Width - Scaled(10)
		if item.Detail != "" {
			width := min(small.measure(item.Detail).Width+Scaled(12), size.Width/2)
			if right -= width; l.OnDetail != nil {
				s.box(p.Tint(p.Muted, 0.1), 4, right, 1.5, width, size.Height-3)
				s.place(button, right, 0, width, size.Height)
			}
			s.text(item.Detail, small, p.Muted, fyne.TextAlignCenter, right, 0, width, size.Height)
		}
		s.text(phrase.Line(item.Text, 120), font{Scaled(normalText), false}, map[bool]Tone{true: Muted}[item.Faint].in(p), fyne.TextAlignLeading, left, 0, right-left-4, size.Height)
	}}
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
