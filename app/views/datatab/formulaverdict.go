package datatab

import (
	"errors"
	"slices"
	"strings"

	"logitlab/app/ui"
	"logitlab/model/formula"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// formulaVerdict says what a formula gives, or points at its mistake.
type formulaVerdict struct {
	ui.Pane
	before, wrong, after, words *widgets.Text
}

func newFormulaVerdict() *formulaVerdict {
	v := &formulaVerdict{
		before: widgets.NewLabel(""),
		wrong:  widgets.NewLabel(""),
		after:  widgets.NewLabel(""),
		words:  widgets.NewNote(""),
	}
	v.wrong.Bold = true
	v.wrong.Tone = widgets.Error
	v.words.Lines = 3
	v.Root = widgets.Tight(widgets.Row(nil, v.before, v.wrong, v.after), v.words)
	return v
}

const formulaPrimer = `Use + - * / ^, compare with = <> < >, and join conditions with AND and OR. ` +
	`Put text and dates in "quotation marks". A row that misses a value gets no result.`

func (v *formulaVerdict) point(before, wrong, after string) {
	for part, text := range map[*widgets.Text]string{v.before: before, v.wrong: wrong, v.after: after} {
		part.Set(text)
		widgets.SetVisible(part, text != "")
	}
	widgets.Arrange(v.Root)
}

func (v *formulaVerdict) showMistake(text string, err error) {
	mistake, is := errors.AsType[*formula.Mistake](err)
	if !is || strings.Trim(text, "= ") == "" {
		v.words.SetToned(formulaPrimer, widgets.Muted)
		v.point("", "", "")
		return
	}
	const context = 30
	letters := []rune(text)
	from, to := min(mistake.From, len(letters)), min(mistake.To, len(letters))
	before := string(letters[max(0, from-context):from])
	if from > context {
		before = "…" + before
	}
	v.words.SetToned(phrase.Sentence(err), widgets.Error)
	wrong := "‣ " + phrase.Line(string(letters[from:to]), context)
	v.point(before, wrong, phrase.Line(string(letters[to:]), context))
}

func (v *formulaVerdict) showResult(words string) {
	v.words.SetToned(words, widgets.Ink)
	v.point("", "", "")
}

// describeResult tells the missing values that the formula made apart from those that it was given.
func describeResult(result *table.Column, used []*table.Column) string {
	given := 0
	for row := range result.Len() {
		lacksValue := func(column *table.Column) bool { return column.IsMissing(row) }
		if result.IsMissing(row) && slices.ContainsFunc(used, lacksValue) {
			given++
		}
	}
	var gappy []string
	for _, column := range used {
		if column.Missing > 0 {
			gappy = append(gappy, column.Name)
		}
	}
	text := describeValues(result)
	if given > 0 {
		text += " It is missing in " + phrase.Counted(given, "row") + ", where " + strings.Join(gappy, " or ") + " is."
	}
	if made := result.Missing - given; made > 0 {
		text += " No result in " + phrase.Counted(made, "row") + ", as from dividing by 0 or the logarithm of 0."
	}
	return text
}

func describeValues(c *table.Column) string {
	switch {
	case c.Missing == c.Len():
		return "It gives nothing."
	case c.Kind == table.Date:
		return "It gives dates from " + c.Format(c.Min) + " to " + c.Format(c.Max) + "."
	case c.Kind == table.Number:
		span := phrase.Number(c.Min) + " to " + phrase.Number(c.Max)
		return "It gives numbers from " + span + ", with a mean of " + phrase.Number(c.Mean) + "."
	}
	var counts []string
	for level, name := range c.Levels {
		counts = append(counts, phrase.Quoted(name)+" in "+phrase.Counted(c.Counts[level], "row"))
	}
	return "It gives " + phrase.List(counts) + "."
}
