package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/model/phrase"
)

// Text is a label without padding. It stays on one line and is cut to fit, unless it wraps or keeps its width.
type Text struct {
	widget.BaseWidget
	Text string
	Tone Tone
	// Points is the size at normal zoom.
	Points float32
	Bold   bool
	Align  fyne.TextAlign
	// Lines is the most lines to wrap to; 0 does not wrap.
	Lines int
	// Whole makes it ask for the width of its text.
	Whole bool

	wrapped struct {
		text  string
		width float32
		font  font
		lines []string
	}
}

func newText(t *Text) *Text {
	t.ExtendBaseWidget(t)
	return t
}

// NewText returns one line that is cut to fit.
func NewText(text string) *Text { return newText(&Text{Text: text, Points: normalText}) }

// NewLabel returns a quiet word or two that is never cut.
func NewLabel(text string) *Text {
	return newText(&Text{Text: text, Points: 12, Tone: Muted, Whole: true})
}

// NewHeading returns a bold line.
func NewHeading(text string) *Text { return newText(&Text{Text: text, Points: normalText, Bold: true}) }

// NewParagraph returns text that wraps.
func NewParagraph(text string) *Text {
	return newText(&Text{Text: text, Points: normalText, Lines: 400})
}

// NewNote returns small, quiet text that wraps.
func NewNote(text string) *Text {
	return newText(&Text{Text: text, Points: 12, Tone: Muted, Lines: 12})
}

// Set changes the text. An empty text that wraps is hidden, so that it takes no room.
func (t *Text) Set(text string) { t.SetToned(text, t.Tone) }

// SetToned changes the text and its colour.
func (t *Text) SetToned(text string, tone Tone) {
	if t.Lines > 0 {
		SetVisible(t, text != "")
	}
	if text != t.Text || tone != t.Tone {
		t.Text, t.Tone = text, tone
		t.Refresh()
	}
}

func (t *Text) font() font { return font{Scaled(t.Points), t.Bold} }

func (t *Text) lines() []string {
	width, f, w := t.Size().Width, t.font(), &t.wrapped
	if width < 40 && t.Lines > 0 {
		return []string{""} // wrapping is costly, so it waits until there is a width
	}
	if w.lines == nil || w.text != t.Text || w.font != f || w.width != width && t.Lines > 0 {
		w.text, w.width, w.font, w.lines = t.Text, width, f, []string{phrase.Line(t.Text, 300)}
		if t.Lines > 0 {
			w.lines = f.wrap(t.Text, width, t.Lines)
		}
	}
	return w.lines
}

// wrap breaks text at spaces, and inside a word that is longer than a line. The last line takes the rest, to be cut.
func (f font) wrap(text string, width float32, most int) (lines []string) {
	space := f.measure("x x").Width - f.measure("xx").Width
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used := "", float32(0)
		for i, word := range strings.Split(phrase.Line(paragraph, 4000), " ") {
			size := f.measure(word).Width
			// Words' widths add up only roughly, so a line that is nearly full is measured whole.
			if i > 0 && used+space+size > 0.9*width && len(lines) < most-1 && f.measure(line+" "+word).Width > width {
				lines, line, used = append(lines, line), "", 0
			} else if i > 0 {
				line, used = line+" ", used+space
			}
			for size > width && len(lines) < most-1 && len([]rune(word)) > 1 {
				head := strings.TrimSuffix(f.cut(word, width), "…")
				lines, word = append(lines, head), word[len(head):]
				size = f.measure(word).Width
			}
			line, used = line+word, used+size
		}
		if lines = append(lines, line); len(lines) >= most {
			break
		}
	}
	return lines
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	lineHeight := func() float32 { return t.font().measure("x").Height }
	return &sketch{widget: t, minSize: func() fyne.Size {
		size := fyne.NewSize(20, lineHeight()*float32(len(t.lines())))
		if t.Whole {
			size.Width = t.font().measure(t.lines()[0]).Width
		}
		return size
	}, draw: func(s *sketch, size fyne.Size) {
		lines, height := t.lines(), lineHeight()
		top := max(0, (size.Height-height*float32(len(lines)))/2)
		for i, line := range lines {
			s.text(line, t.font(), t.Tone.in(Palette()), t.Align, 0, top+height*float32(i), size.Width, height)
		}
	}}
}
