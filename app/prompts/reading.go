// Package prompts holds the questions that more than one view asks.
package prompts

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/format/delimited"
	"logitlab/model/layout"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/widgets"
)

// ReadingChoices lets the user overrule each guess made in reading a file.
type ReadingChoices struct {
	ui.Pane
	options read.Options
	// found, headerLine and decimal are the guesses.
	found      format.Facts
	headerLine int
	decimal    cell.Decimal
	// followers each show one choice.
	followers []func()
	onChanged func(read.Options)
}

// NewReadingChoices returns the choices, which tell of each change.
func NewReadingChoices(onChanged func(read.Options)) *ReadingChoices {
	c := &ReadingChoices{onChanged: onChanged}
	missing := widgets.NewField("such as 9999; -1", nil)
	missing.OnDone = func(text string) {
		c.options.Missing = SplitCodes(text)
		c.onChanged(c.options)
	}
	keep := widgets.NewCheck("Keep totals and notes", func(on bool) {
		c.options.KeepRows = on
		c.onChanged(c.options)
	})
	sheets := func() ([]string, []string) { return c.found.Sheets, c.found.Sheets }
	encodings := fixed(delimited.Encodings, delimited.Encodings)
	separators := fixed(format.Separators, phrase.Strings(format.Separators))
	marks := fixed(cell.Decimals, []string{"point", "comma", "either"})
	sheetRow := guess(c, "Sheet", sheets, &c.found.Sheet, &c.options.Sheet)
	encoding := guess(c, "Encoding", encodings, &c.found.Encoding, &c.options.Encoding)
	separator := guess(c, "Separator", separators, &c.found.Separator, &c.options.Separator)
	decimal := guess(c, "Decimal mark", marks, &c.decimal, &c.options.Decimal)
	header := guess(c, "Column names", fixed(headerLines()), &c.headerLine, &c.options.HeaderLine)
	footer := widgets.Above("Rows below the table", keep)
	c.followers = append(c.followers, func() {
		missing.Follow(strings.Join(c.options.Missing, "; "))
		keep.Set(c.options.KeepRows)
		isGrid, isSheet := c.found.Variables == nil, c.found.Sheets != nil
		widgets.SetVisible(sheetRow, isSheet)
		widgets.SetVisible(encoding, !isSheet && (isGrid || c.found.Encoding != ""))
		widgets.SetVisible(separator, !isSheet && isGrid)
		for _, choice := range []fyne.CanvasObject{decimal, header, footer} {
			widgets.SetVisible(choice, isGrid)
		}
	})
	codes := widgets.Above("Codes for a missing value", missing)
	c.Root = container.NewGridWithColumns(3, sheetRow, encoding, separator, decimal, header, codes, footer)
	return c
}

func headerLines() (lines []int, labels []string) {
	lines, labels = []int{layout.NoHeader}, []string{"No names"}
	for line := 1; line <= 200; line++ {
		lines = append(lines, line)
		labels = append(labels, "Line "+strconv.Itoa(line))
	}
	return lines, labels
}

func fixed[T any](values []T, labels []string) func() ([]T, []string) {
	return func() ([]T, []string) { return values, labels }
}

// guess returns a picker whose first option leaves a setting to the reader, and says what the reader found.
func guess[T comparable](
	c *ReadingChoices, name string, choices func() ([]T, []string), found, setting *T,
) fyne.CanvasObject {
	picker := widgets.NewPicker(func(option int) {
		var automatic T
		values, _ := choices()
		*setting = append([]T{automatic}, values...)[option]
		c.onChanged(c.options)
	})
	c.followers = append(c.followers, func() {
		values, labels := choices()
		first, chosen := "Automatic", slices.Index(values, *setting)
		if at := slices.Index(values, *found); at >= 0 && chosen < 0 {
			first = labels[at] + " (guessed)"
		}
		picker.Set(append([]string{first}, labels...), chosen+1)
	})
	return widgets.Above(name, picker)
}

// SplitCodes takes semicolons between codes, and also commas that are followed by a space, which no number holds.
func SplitCodes(text string) []string { return cell.Answers(strings.ReplaceAll(text, ", ", ";"), ";") }

// Show takes a nil origin for a file that could not be read.
func (c *ReadingChoices) Show(options read.Options, origin *read.Origin, decimal cell.Decimal) {
	c.options = options
	c.decimal = decimal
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
