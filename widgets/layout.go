package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// SetVisible shows or hides an object, and does nothing if it already is so.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}

// SetEnabled enables or disables a widget, and does nothing if it already is so.
func SetEnabled(w fyne.Disableable, enabled bool) {
	if enabled && w.Disabled() {
		w.Enable()
	} else if !enabled && !w.Disabled() {
		w.Disable()
	}
}

// Pad puts space around an object.
func Pad(across, down float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(down, down, across, across), object)
}

// sized is a stack with a least size at normal zoom. A length of 0 is left to the objects.
type sized struct {
	stack         fyne.Layout
	width, height float32
}

func (s sized) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := s.stack.MinSize(objects)
	if s.width > 0 {
		size.Width = Scaled(s.width)
	}
	if s.height > 0 {
		size.Height = Scaled(s.height)
	}
	return size
}

func (s sized) Layout(objects []fyne.CanvasObject, size fyne.Size) { s.stack.Layout(objects, size) }

// Sized makes an object ask for a width and a height. A length of 0 is left as it is.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(sized{layout.NewStackLayout(), width, height}, object)
}

// shares lays objects side by side, or one above the other. Those with a share divide the room that the others leave.
type shares struct {
	vertical bool
	gap      float32
	shares   []float32
}

// Row lays objects side by side. Each has a share of the spare width; 0 keeps its own. Those past the shares have 0.
func Row(portions []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(shares{false, 6, portions}, objects...)
}

// Column is Row from top to bottom.
func Column(portions []float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(shares{true, 6, portions}, objects...)
}

// Tight is a Column of lines that belong together.
func Tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(shares{true, 2, nil}, objects...)
}

func (s shares) turned(size fyne.Size) fyne.Size {
	if s.vertical {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

func (s shares) share(i int) float32 {
	if i < len(s.shares) {
		return s.shares[i]
	}
	return 0
}

func (s shares) MinSize(objects []fyne.CanvasObject) fyne.Size {
	total := fyne.NewSize(-s.gap, 0)
	for _, object := range objects {
		if object.Visible() {
			size := s.turned(object.MinSize())
			total = fyne.NewSize(total.Width+s.gap+size.Width, max(total.Height, size.Height))
		}
	}
	return s.turned(total.Max(fyne.Size{}))
}

func (s shares) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	size = s.turned(size)
	lengths, spare, total := make([]float32, len(objects)), size.Width+s.gap, float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		if s.vertical && object.Size().Width != size.Height {
			object.Resize(fyne.NewSize(size.Height, object.Size().Height)) // wrapped text has a height only once it has a width
		}
		if spare, total = spare-s.gap, total+s.share(i); s.share(i) == 0 {
			lengths[i] = s.turned(object.MinSize()).Width
			spare -= lengths[i]
		}
	}
	at := float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		if s.share(i) > 0 {
			lengths[i] = float32(int(max(0, spare) * s.share(i) / total))
		}
		place := s.turned(fyne.NewSize(at, 0))
		object.Move(fyne.NewPos(place.Width, place.Height))
		object.Resize(s.turned(fyne.NewSize(lengths[i], size.Height)))
		at += lengths[i] + s.gap
	}
}

// Labelled puts a name of a fixed width before a control.
func Labelled(name string, width float32, control fyne.CanvasObject) *fyne.Container {
	return Row([]float32{0, 1}, Sized(width, 0, NewLabel(name)), control)
}

// Above puts a name over a control.
func Above(name string, control fyne.CanvasObject) *fyne.Container {
	return Tight(NewLabel(name), control)
}

// Scrolling lets a column of objects grow past its room, and keeps them clear of the scroll bar.
func Scrolling(objects ...fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), Column(nil, objects...)))
}

// Arrange lays out everything that shows within an object. Fyne does not do so when a part is hidden.
func Arrange(object fyne.CanvasObject) {
	if !object.Visible() {
		return
	}
	switch parent := object.(type) {
	case *fyne.Container:
		if parent.Layout != nil {
			parent.Layout.Layout(parent.Objects, parent.Size())
		}
		for _, child := range parent.Objects {
			Arrange(child)
		}
	case *Card:
		Arrange(parent.Content)
	case *container.Scroll:
		// Wrapped text knows its height only after the first pass has given it a width.
		for range 2 {
			if size := fyne.NewSize(parent.Size().Width, max(parent.Size().Height, parent.Content.MinSize().Height)); size != parent.Content.Size() {
				parent.Content.Resize(size)
				parent.ScrollToOffset(fyne.NewPos(0, min(parent.Offset.Y, size.Height-parent.Size().Height)))
			}
			Arrange(parent.Content)
		}
	}
}

// Resize changes the size that a container made by Sized asks for.
func Resize(frame *fyne.Container, width, height float32) {
	frame.Layout = sized{layout.NewStackLayout(), width, height}
}

// beside is a Row of two whose second gives way in less than some width.
type beside struct {
	shares
	least float32
	extra fyne.CanvasObject
}

func (b beside) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	SetVisible(objects[1], b.extra.Visible() && size.Width >= Scaled(b.least))
	b.shares.Layout(objects, size)
}

// Beside puts an extra object to the right of a main one, while the two have at least some width between them.
func Beside(main, extra fyne.CanvasObject, least float32) *fyne.Container {
	return container.New(beside{shares{false, 6, []float32{1}}, least, extra}, main, container.NewStack(extra))
}
