package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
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
	list  *keyedList
	tip   *listTip
	// cursor is the line that Enter in the search chooses.
	cursor int
}

// NewList returns an empty list.
func NewList(searchHint string, onChosen func(item int)) *List {
	l := &List{OnChosen: onChosen, cursor: -1}
	l.ExtendBaseWidget(l)
	l.tip = newListTip(l)
	l.list = &keyedList{owner: l}
	l.list.ExtendBaseWidget(l.list)
	l.list.Length = func() int { return len(l.Shown) }
	l.list.CreateItem = func() fyne.CanvasObject { return newListRow(l) }
	l.list.UpdateItem = func(line int, object fyne.CanvasObject) {
		if row, is := object.(*listRow); is && line < len(l.Shown) {
			row.line = line
			row.Refresh()
		}
	}
	l.list.HideSeparators = true
	l.list.OnHighlighted = l.tip.show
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
	l.tip.show(-1)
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
		l.tip.show(l.cursor)
	case fyne.KeyUp:
		l.PointAt(max(0, l.cursor-1))
		l.tip.show(l.cursor)
	case fyne.KeyPageUp, fyne.KeyPageDown:
		l.turn(key)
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
	return widget.NewSimpleRenderer(container.NewStack(l.list, l.tip))
}

func (l *List) turn(key *fyne.KeyEvent) {
	l.tip.show(-1)
	l.list.ScrollToOffset(turned(key, l.list.GetScrollOffset(), l.Size().Height, l.HeightOf(len(l.Shown))))
}

// keyedList is Fyne's list, which lets through the keys that it has no use for.
type keyedList struct {
	widget.List
	owner *List
}

func (k *keyedList) TypedKey(key *fyne.KeyEvent) {
	switch {
	case isPaging(key):
		k.owner.turn(key)
	case key.Name == fyne.KeyEscape:
		passOn(k, key)
	default:
		k.List.TypedKey(key)
	}
}

func (k *keyedList) FocusLost() {
	k.owner.tip.show(-1)
	k.List.FocusLost()
}
