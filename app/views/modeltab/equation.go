package modeltab

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/widgets"
)

// equationBox writes the model out under the boundary: whole if there is room, and otherwise its start, with a
// button for the rest. It is also the layout of the two.
type equationBox struct {
	kit   *ui.Kit
	text  *widgets.Text
	whole *widgets.Button
	root  *fyne.Container

	model   *model.Model
	written model.Written
	// moving tells that the model is one of many states in training, between which the plot must keep its size.
	moving bool
	// fittedTo is the size that the text was last chosen for.
	fittedTo fyne.Size
}

const (
	fewestEquationLines = 2
	// plotComfort is the height that the plot keeps. The equation may have half of the rest.
	plotComfort = 240
)

func newEquationBox(kit *ui.Kit) *equationBox {
	b := &equationBox{kit: kit, text: widgets.NewNote("")}
	b.text.Lines = fewestEquationLines
	b.whole = widgets.NewQuietButton("Show all", nil, b.showWhole)
	b.whole.Hide()
	return b
}

func (b *equationBox) under(plot fyne.CanvasObject) fyne.CanvasObject {
	b.root = container.New(b, plot, b.text, b.whole)
	return b.root
}

func (b *equationBox) show(now moment) {
	if !ui.Changed(&b.model, now.model) {
		return
	}
	b.moving = now.fit != nil
	b.fittedTo = fyne.Size{}
	if b.model == nil {
		b.text.Set("")
		b.whole.Hide()
		return
	}
	b.written = b.model.Written()
	b.Layout(b.root.Objects, b.root.Size())
}

// MinSize implements fyne.Layout.
func (b *equationBox) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

// Layout implements fyne.Layout.
func (b *equationBox) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const gap = 6
	if b.model != nil && !size.IsZero() && ui.Changed(&b.fittedTo, size) {
		b.fit(size)
	}
	height, width := b.text.LineHeight()*float32(b.text.Lines), size.Width
	if b.whole.Visible() {
		button := b.whole.MinSize()
		width -= button.Width
		b.whole.Resize(button)
		b.whole.Move(fyne.NewPos(width, size.Height-(height+button.Height)/2))
	}
	objects[0].Resize(size.SubtractWidthHeight(0, height+gap))
	b.text.Resize(fyne.NewSize(width, height))
	b.text.Move(fyne.NewPos(0, size.Height-height))
}

func (b *equationBox) fit(size fyne.Size) {
	defer b.text.Refresh()
	room := max(fewestEquationLines, int((size.Height-widgets.Scaled(plotComfort))/2/b.text.LineHeight()))
	lines := fewestEquationLines
	if b.moving {
		room, lines = b.text.Lines, b.text.Lines
	}
	whole := b.written.Lines(b.model.TermsOnAPage())
	for _, separator := range []string{"\n", "; "} {
		text := strings.Join(whole, separator)
		if needed := b.text.LinesFor(text, size.Width, room+1); needed <= room {
			b.text.Lines = max(lines, needed)
			b.text.Set(text)
			b.whole.Hide()
			return
		}
	}
	b.text.Lines = lines
	b.text.Set(b.abridged(size.Width-b.whole.MinSize().Width, lines))
	b.whole.Show()
}

// abridged has as many terms as fit. If not one of each score does, it has only how scores become probabilities.
func (b *equationBox) abridged(width float32, lines int) string {
	const mostTerms = 32
	with := func(terms int) string { return strings.Join(b.written.Lines(terms), "; ") }
	terms := sort.Search(mostTerms, func(n int) bool { return b.text.LinesFor(with(n+1), width, lines+1) > lines })
	if terms > 0 {
		return with(terms)
	}
	all := b.written.Lines(1)
	return all[len(all)-1]
}

func (b *equationBox) showWhole() {
	m := b.model
	page := widgets.Column(nil)
	for _, line := range b.written.Lines(m.TermsOnAPage()) {
		page.Objects = append(page.Objects, widgets.NewParagraph(line))
	}
	copyAll := ui.Always("Copy", func() {
		b.kit.Clipboard().SetContent(strings.Join(m.Equation(len(m.Weights)), "\n"))
		b.kit.Notify("Copied the equation.")
	})
	body := widgets.Sized(0, 320, widgets.Scrolling(page))
	b.kit.ShowDialog("Equation, with rounded weights", 720, body, copyAll, ui.OK)
}
