// Package scoredtab is a file with the model's predictions for it.
package scoredtab

import (
	"strings"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/score"
	"logitlab/widgets"
)

// View is the Scored tab.
type View struct {
	ui.Pane
	kit            *ui.Kit
	title, verdict *widgets.Text
	again          *widgets.Button
	grid           *widgets.Grid
	scored         *score.Result
}

// New returns the tab.
func New(kit *ui.Kit) *View {
	v := &View{kit: kit, title: widgets.NewHeading(""), verdict: widgets.NewNote(""), grid: kit.NewGrid()}
	v.again = widgets.NewButton("", func() { kit.Work.Score(v.scored.Source(), v.scored.Options()) })
	heading := widgets.Row(ui.FirstGrows, v.title, v.again,
		widgets.NewButton("Save for Excel…", func() { v.save(".xlsx", ".csv") }),
		widgets.NewMainButton("Save as CSV…", func() { v.save(".csv", ".xlsx") }))
	top := widgets.Pad(4, 2, widgets.Tight(heading, v.verdict))
	v.Root = widgets.Column(ui.SecondGrows, top, widgets.NewCard(v.grid))
	return v
}

func (v *View) save(endings ...string) {
	name := ui.Stem(v.scored.Source().Name) + "-scored"
	v.kit.ChooseNamedDestination("Save the scored table", name, v.kit.Work.SaveScored, endings...)
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	scored, cutoff := v.kit.Work.Scored, v.kit.Work.Settings.Cutoff
	v.again.Set("Score again at the cut-off " + phrase.Number(cutoff))
	widgets.SetVisible(v.again, scored != nil && scored.Cutoff != cutoff)
	if !ui.Changed(&v.scored, scored) {
		return
	}
	v.grid.First = widgets.Place{}
	v.grid.Set(nil)
	if scored != nil {
		v.grid.Set(source{scored})
		v.title.Set(scored.Source().Name)
		text := strings.TrimSpace(scored.Describe() + " " + scored.Verdict(scored.Cutoff))
		v.verdict.Set(text + prompts.FillingAdvice(v.kit.Work, scored.Outcome))
	}
}

// source shows a scored file with the added columns first, where they are seen without scrolling.
type source struct{ *score.Result }

func (s source) Size() (rows, columns int) { return s.Rows, len(s.Header) }

func (s source) RowLabel(row int) string { return phrase.Count(row + 1) }

func (s source) inFile(column int) int { return (column + s.Added()) % len(s.Header) }

// isProbability reports an added column other than the last two, the prediction and the note.
func (s source) isProbability(at int) bool { return at >= s.Added() && at < len(s.Header)-2 }

func (s source) Heading(column int) widgets.Heading {
	at := s.inFile(column)
	if at < s.Added() {
		return widgets.Heading{Name: s.Header[at], Detail: "as in the file", Tone: widgets.Muted}
	}
	return widgets.Heading{Name: s.Header[at], Detail: "added", Tone: widgets.Accent, Numeric: s.isProbability(at)}
}

func (s source) Cell(row, column int) widgets.GridCell {
	at := s.inFile(column)
	text := s.Result.Cell(row, at)
	shown := widgets.GridCell{Shown: text, Exact: text}
	if s.isProbability(at) && text != "" {
		shown.Shown = phrase.Fixed(cell.ParseTyped(text)[0], 4)
	} else if at == len(s.Header)-1 {
		shown.Tone = widgets.Warning
	}
	return shown
}
