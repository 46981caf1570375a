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

	// wrapped holds the lines that were last worked out, for what wrappedFor holds.
	wrapped    []string
	wrappedFor wrapping
}

// wrapping is all that a text's lines depend on.
type wrapping struct {
	text  string
	font  font
	width float32
	most  int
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

// LinesFor returns how many lines a text would wrap to in some width, counting no further than the most given.
func (t *Text) LinesFor(text string, width float32, most int) int {
	return len(t.font().wrap(text, max(40, width), most))
}

// LineHeight is the height of each line.
func (t *Text) LineHeight() float32 { return t.font().measure("x").Height }

func (t *Text) lines() []string {
	now := wrapping{text: t.Text, font: t.font(), most: t.Lines}
	if t.Lines > 0 {
		now.width = t.Size().Width
	}
	switch {
	case now == t.wrappedFor:
	case t.Lines == 0:
		t.wrapped = []string{phrase.Line(t.Text, 300)}
	case now.width < 40:
		t.wrapped = []string{""} // wrapping is costly, so it waits until there is a width
	default:
		t.wrapped = now.font.wrap(t.Text, now.width, t.Lines)
	}
	t.wrappedFor = now
	return t.wrapped
}

// wrap breaks text at spaces, and inside a word that is longer than a line. The last line takes the rest, to be cut.
func (f font) wrap(text string, width float32, most int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		if len(lines) >= most {
			break
		}
		lines = append(lines, f.wrapParagraph(phrase.Line(paragraph, 40_000), width, most-len(lines))...)
	}
	return lines
}

func (f font) wrapParagraph(paragraph string, width float32, most int) (lines []string) {
	space := f.measure("x x").Width - f.measure("xx").Width
	line, used := "", float32(0)
	words := strings.Split(paragraph, " ")
	for i, word := range words {
		size := f.measure(word).Width
		// Words' widths add up only roughly, so a line that is nearly full is measured whole.
		isFull := i > 0 && used+space+size > 0.9*width && f.measure(line+" "+word).Width > width
		switch {
		case isFull && len(lines) >= most-1:
			return append(lines, phrase.Line(line+" "+strings.Join(words[i:], " "), 1000))
		case isFull:
			lines = append(lines, line)
			line, used = "", 0
		case i > 0:
			line += " "
			used += space
		}
		for size > width && len(lines) < most-1 && len([]rune(word)) > 1 {
			head := strings.TrimSuffix(f.cut(word, width), "…")
			lines = append(lines, head)
			word = word[len(head):]
			size = f.measure(word).Width
		}
		line += word
		used += size
	}
	return append(lines, line)
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	return &sketch{widget: t, minSize: func() fyne.Size {
		size := fyne.NewSize(20, t.LineHeight()*float32(len(t.lines())))
		if t.Whole {
			size.Width = t.font().measure(t.lines()[0]).Width
		}
		return size
	}, draw: func(s *sketch, size fyne.Size) {
		lines, height := t.lines(), t.LineHeight()
		top := max(0, (size.Height-height*float32(len(lines)))/2)
		for i, line := range lines {
			s.text(line, t.font(), t.Tone.in(Palette()), t.Align, 0, top+height*float32(i), size.Width, height)
		}
	}}
}
