package modeltab

import (
	"fmt"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/assess"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/study"
	"logitlab/widgets"
)

// tally counts the model's hits and misses on the training rows.
type tally struct {
	ui.Pane
	confusion *widgets.Grid
	figures   *widgets.Text
	study     *study.Study
	cutoff    float64
}

func newTally(kit *ui.Kit) *tally {
	t := &tally{confusion: kit.NewGrid(), figures: widgets.NewNote("")}
	lines := widgets.Column(ui.SecondGrows, widgets.NewHeading("On the training rows"), t.confusion, t.figures)
	t.Root = widgets.Sized(196, 0, widgets.NewCard(lines))
	return t
}

func (t *tally) show(s *study.Study, cutoff float64) {
	newStudy, newCutoff := ui.Changed(&t.study, s), ui.Changed(&t.cutoff, cutoff)
	if !newStudy && !newCutoff {
		return
	}
	t.confusion.Set(nil)
	t.figures.Set("")
	if s == nil {
		return
	}
	summary := s.At(cutoff).OnTraining
	if summary == nil {
		return
	}
	t.confusion.Set(narrowConfusion(s.Model.Classes, summary))
	text := fmt.Sprintf("%s right, AUC %s", summary.Accuracy.Percent(), summary.AUC.Fixed(3))
	if summary.Cutoff != cutoff && s.Model.HasOneProbability() {
		text += ", at the saved cut-off of " + phrase.Number(summary.Cutoff)
	}
	t.figures.Set(text)
}

// narrowConfusion is the confusion matrix with short names, or for many classes only each one's hits and misses.
func narrowConfusion(classes []string, summary *assess.Summary) ui.SheetSource {
	counts := study.ConfusionTable(classes, summary)
	counts.Header[0] = "Predicted"
	for i, class := range classes {
		counts.Header[i+1] = phrase.Line(class, 6)
		counts.Rows[i][0].Shown = phrase.Line(class, 9)
	}
	if len(classes) == 2 {
		for i, class := range classes {
			counts.Rows[i][0].Shown = "Is " + phrase.Line(class, 7)
		}
		return ui.SheetSource{Table: counts, Tint: ui.TintConfusion}
	}
	counts.Header = []string{"Class", "Right", "Wrong"}
	for i, row := range counts.Rows {
		wrong := summary.Against(i).FN
		counts.Rows[i] = []sheet.Cell{row[0], row[i+1], sheet.Number(model.Figure(wrong), phrase.Count(wrong))}
	}
	likeFirstRow := func(_, column int) (widgets.Tone, bool) { return ui.TintConfusion(0, column) }
	return ui.SheetSource{Table: counts, Tint: likeFirstRow}
}
