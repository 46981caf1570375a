package app

import (
	"strings"

	"logitlab/model/phrase"
	"logitlab/model/score"
	"logitlab/widgets"
)

// scoredTab is a file with the model's predictions for it.
type scoredTab struct {
	pane
	*Window
	title, verdict *widgets.Text
	again          *widgets.Button
	grid           *widgets.Grid
	scored         *score.Result
}

func newScoredTab(w *Window) *scoredTab {
	t := &scoredTab{Window: w, title: widgets.NewHeading(""), verdict: widgets.NewNote(""), grid: w.newGrid()}
	save := func(endings ...string) func() {
		return func() {
			w.chooseNamedDestination("Save the scored table", stem(t.scored.Source().Name)+"-scored", w.Work.SaveScored, endings...)
		}
	}
	t.again = widgets.NewButton("", func() { w.Work.Score(t.scored.Source(), t.scored.Options()) })
	t.root = widgets.Column(secondGrows, widgets.Pad(4, 2, widgets.Tight(widgets.Row(firstGrows, t.title, t.again, widgets.NewButton("Save for Excel…", save(".xlsx", ".csv")),
		widgets.NewMainButton("Save as CSV…", save(".csv", ".xlsx"))), t.verdict)), widgets.NewCard(t.grid))
	return t
}

func (t *scoredTab) refresh() {
	scored, cutoff := t.Work.Scored, t.Work.Settings.Cutoff
	if changed(&t.scored, scored) {
		t.grid.First = widgets.Place{}
		if t.grid.Set(nil); scored != nil {
			t.grid.Set(scoredSource{scored})
			t.title.Set(scored.Source().Name)
			text := strings.TrimSpace(scored.Describe() + " " + scored.Verdict(scored.Cutoff))
			text += t.fillingAdvice(scored.Outcome)
			t.verdict.Set(text)
		}
	}
	t.again.Set("Score again at the cut-off " + phrase.Number(cutoff))
	widgets.SetVisible(t.again, scored != nil && scored.Cutoff != cutoff)
}

// fillingAdvice continues a text on an outcome, if missing cells are among its causes and the model can be trained again.
func (w *Window) fillingAdvice(outcome score.Outcome) string {
	r := w.Work.Result
	if !outcome.LacksValues() || w.Work.Table == nil || r == nil || r.Model.Training == nil || r.Spec.Fill {
		return ""
	}
	return " To score rows with missing cells, choose Fill them in under Options and train again."
}
