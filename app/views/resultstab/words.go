package resultstab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/widgets"
)

// wordsCard holds a section's sentences or formulas, which can be copied in full.
type wordsCard struct {
	*widgets.Card
	title, note *widgets.Text
	lines       *fyne.Container
	// whole returns the lines to copy.
	whole func() []string
}

func newWordsCard(kit *ui.Kit) *wordsCard {
	c := &wordsCard{title: widgets.NewHeading(""), note: widgets.NewNote(""), lines: widgets.Column(nil)}
	copyAll := widgets.NewQuietButton("Copy", nil, func() {
		kit.Clipboard().SetContent(strings.Join(c.whole(), "\n"))
		kit.Notify("Copied")
	})
	c.Card = widgets.NewCard(widgets.Column(nil, widgets.Row(ui.FirstGrows, c.title, copyAll), c.lines, c.note))
	return c
}

func (c *wordsCard) show(content sections.Content) {
	lines := slices.Concat(content.Paragraphs, content.Formulas, content.Items)
	c.title.Set(content.Title)
	c.note.Set(content.Note)
	c.whole = content.Unabridged
	if c.whole == nil {
		c.whole = func() []string { return lines }
	}
	c.lines.Objects = nil
	for _, line := range lines {
		c.lines.Objects = append(c.lines.Objects, widgets.NewParagraph(line))
	}
	c.lines.Refresh()
}
