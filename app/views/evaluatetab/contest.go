package evaluatetab

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/plotting"
	"logitlab/widgets"
)

// contestPane offers DeLong's test of a model against the current one, and shows its result.
type contestPane struct {
	ui.Pane
	work   *workspace.Workspace
	words  *widgets.Text
	start  *widgets.Button
	plot   *ui.PlotCard
	test   *ui.TableCard
	holder *fyne.Container
	// The holder has the offer or the result.
	offer, result fyne.CanvasObject
	drawn         drawnContest
}

type drawnContest struct {
	rival      *study.Rival
	own, other string
}

func newContestPane(kit *ui.Kit, start func()) *contestPane {
	c := &contestPane{
		work:   kit.Work,
		words:  widgets.NewNote(""),
		start:  widgets.NewButton("Test the difference in AUC", start),
		plot:   kit.NewPlotCard(widgets.NewHeading("Both ROC curves"), ui.Named("ROC curves")),
		test:   kit.NewTableCard("delong", nil),
		holder: container.NewStack(),
	}
	c.words.Align = fyne.TextAlignCenter
	widgets.Resize(c.plot.Frame, 0, 120)
	lines := widgets.Column([]float32{1, 0, 0, 1}, ui.Gap(), c.words, container.NewCenter(c.start), ui.Gap())
	c.offer = widgets.NewCard(lines)
	c.result = widgets.Row(ui.Halves, c.plot.Card, c.test.Card)
	c.Root = c.holder
	return c
}

func (c *contestPane) say(words string) {
	c.words.Set(words)
	widgets.SetVisible(c.start, false)
	ui.Fill(c.holder, c.offer)
}

func nameOf(attempt workspace.Attempt) string {
	return phrase.Line(cmp.Or(attempt.Called, "model "+phrase.Count(attempt.Number)), 24)
}

func (c *contestPane) show(current, other workspace.Attempt) {
	done := c.work.Result.Contest
	isDone := done != nil && done.Number == other.Number
	problem := c.work.CanContest(other)
	if isDone {
		problem = done.Problem
	}
	switch {
	case problem != nil:
		c.say("Their AUCs cannot be tested against each other: " + problem.Error() + ".")
	case isDone:
		c.showResult(drawnContest{rival: done.Rival, own: nameOf(current), other: nameOf(other)})
	case c.work.IsRunning(workspace.Contesting):
		c.say("Testing…")
	default:
		c.say("DeLong's test tells whether " + nameOf(other) + " and the current one differ by more than chance.")
		widgets.SetVisible(c.start, true)
	}
}

func (c *contestPane) showResult(now drawnContest) {
	ui.Fill(c.holder, c.result)
	if !ui.Changed(&c.drawn, now) {
		return
	}
	var curves plotting.Figure
	if now.rival.Outlines != nil {
		curves = plotting.RivalCurves{Names: []string{now.own, now.other}, Outlines: now.rival.Outlines}
	}
	c.plot.Set(curves)
	c.test.Set(now.rival.Table(now.own, now.other))
	c.test.Note.Set(now.rival.Verdict(now.own, now.other))
}
