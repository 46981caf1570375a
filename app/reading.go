package app

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/workspace"
	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/format/delimited"
	"logitlab/model/layout"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/score"
	"logitlab/model/store"
	"logitlab/model/table"
	"logitlab/widgets"
)

// readingChoices lets the user overrule each guess made in reading a file.
type readingChoices struct {
	pane
	options    read.Options
	found      format.Facts
	headerLine int
	decimal    cell.Decimal
	// followers each show one choice.
	followers []func()
	onChanged func(read.Options)
}

func newReadingChoices(onChanged func(read.Options)) *readingChoices {
	c := &readingChoices{onChanged: onChanged}
	lines, names := []int{layout.NoHeader}, []string{"No names"}
	for line := 1; line <= 200; line++ {
		lines, names = append(lines, line), append(names, "Line "+strconv.Itoa(line))
	}
	missing := widgets.NewField("such as 9999; -1", nil)
	missing.OnDone = func(text string) { c.edit(func(o *read.Options) { o.Missing = splitCodes(text) }) }
	keep := widgets.NewCheck("Keep totals and notes", func(on bool) { c.edit(func(o *read.Options) { o.KeepRows = on }) })
	sheet := guess(c, "Sheet", func() ([]string, []string) { return c.found.Sheets, c.found.Sheets }, &c.found.Sheet, func(o *read.Options) *string { return &o.Sheet })
	encoding := guess(c, "Encoding", fixed(delimited.Encodings, delimited.Encodings), &c.found.Encoding, func(o *read.Options) *string { return &o.Encoding })
	separator := guess(c, "Separator", fixed(format.Separators, phrase.Strings(format.Separators)), &c.found.Separator, func(o *read.Options) *format.Separator { return &o.Separator })
	decimal := guess(c, "Decimal mark", fixed(cell.Decimals, []string{"point", "comma", "either"}), &c.decimal,
		func(o *read.Options) *cell.Decimal { return &o.Decimal })
	header := guess(c, "Column names", fixed(lines, names), &c.headerLine,
		func(o *read.Options) *int { return &o.HeaderLine })
	footer := widgets.Above("Rows below the table", keep)
	c.followers = append(c.followers, func() {
		missing.Follow(strings.Join(c.options.Missing, "; "))
		keep.Set(c.options.KeepRows)
		isGrid := c.found.Variables == nil
		widgets.SetVisible(sheet, c.found.Sheets != nil)
		widgets.SetVisible(encoding, c.found.Sheets == nil && (isGrid || c.found.Encoding != ""))
		widgets.SetVisible(separator, c.found.Sheets == nil && isGrid)
		for _, choice := range []fyne.CanvasObject{decimal, header, footer} {
			widgets.SetVisible(choice, isGrid)
		}
	})
	c.root = container.NewGridWithColumns(3,
		sheet, encoding, separator, decimal, header, widgets.Above("Codes for a missing value", missing), footer)
	return c
}

func fixed[T any](values []T, labels []string) func() ([]T, []string) {
	return func() ([]T, []string) { return values, labels }
}

// guess returns a picker whose first option leaves a choice to the reader, and says what the reader found.
func guess[T comparable](c *readingChoices, name string, choices func() ([]T, []string), found *T, setting func(*read.Options) *T) fyne.CanvasObject {
	picker := widgets.NewPicker(func(option int) {
		values, _ := choices()
		c.edit(func(o *read.Options) { *setting(o) = append(make([]T, 1), values...)[option] })
	})
	c.followers = append(c.followers, func() {
		values, labels := choices()
		first, chosen := "Automatic", slices.Index(values, *setting(&c.options))
		if at := slices.Index(values, *found); at >= 0 && chosen < 0 {
			first = labels[at] + " (guessed)"
		}
		picker.Set(append([]string{first}, labels...), chosen+1)
	})
	return widgets.Above(name, picker)
}

// splitCodes takes semicolons between codes, and also commas that are followed by a space, which no number holds.
func splitCodes(text string) (codes []string) {
	for code := range strings.SplitSeq(strings.ReplaceAll(text, ", ", ";"), ";") {
		if code = strings.TrimSpace(code); code != "" {
			codes = append(codes, code)
		}
	}
	return codes
}

func (c *readingChoices) edit(change func(*read.Options)) {
	change(&c.options)
	c.onChanged(c.options)
}

// show takes a nil origin for a file that could not be read.
func (c *readingChoices) show(options read.Options, origin *read.Origin, decimal cell.Decimal) {
	c.options, c.decimal = options, decimal
	c.found, c.headerLine = format.Facts{}, 0
	if origin != nil {
		c.found, c.headerLine = origin.Facts, origin.Layout.HeaderLine
	}
	if c.found.Encoding == delimited.ASCII {
		c.found.Encoding = "utf-8" // which it is a part of
	}
	for _, follow := range c.followers {
		follow()
	}
}

// offerOtherReading says why a file could not be read, and lets the user try it with other choices.
func (w *Window) offerOtherReading(title string, failure *workspace.ReadError, retry func(*format.Source, read.Options)) {
	var doubt *table.Doubt
	again := func(options read.Options) { retry(failure.Source, options) }
	if errors.As(failure, &doubt) {
		w.askDoubt(doubt, failure.Options, again)
		return
	}
	reason, choices := phrase.Sentence(failure), newReadingChoices(func(read.Options) {})
	if failure.Source.Path != "" && !store.IsFile(failure.Source.Path) {
		w.ask(title, reason, choice{label: "OK"})
		return
	}
	var nothing *score.NothingScored
	if errors.As(failure, &nothing) {
		reason += w.fillingAdvice(nothing.Outcome)
	}
	choices.show(failure.Options, nil, "")
	w.ask(title, reason, always("Read it another way…", func() {
		w.showDialog("How to read "+failure.Source.Name, 620, choices.root, cancel, always("Try again", func() {
			w.finishTyping()
			again(choices.options)
		}))
	}), choice{label: "OK"})
}

func (w *Window) askDoubt(doubt *table.Doubt, options read.Options, use func(read.Options)) {
	answer := func(which int) *widgets.Button {
		return widgets.NewButton(doubt.Answers[which].Reading, func() {
			w.dialogs[len(w.dialogs)-1].close()
			use(options.WithAnswer(doubt, doubt.Answers[which]))
		})
	}
	w.showDialog("What does "+phrase.Quoted(doubt.Example)+" mean?", 440, widgets.Column(nil,
		widgets.NewParagraph("Nothing in the file says how to read the column "+doubt.Column+"."), widgets.Row(halves, answer(0), answer(1))), choice{label: "Not now"})
}

func (w *Window) setImport(options read.Options) {
	w.Work.Edit(func(s *store.Settings) {
		if options.Sheet != s.Import.Sheet {
			s.Steps = nil // they name the other sheet's rows and columns
		}
		s.Import = options
	})
}
