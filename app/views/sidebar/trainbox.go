package sidebar

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/widgets"
)

// trainBox is the Train button with its progress, or the reason why it cannot be pressed and a way round that.
type trainBox struct {
	ui.Pane
	kit           *ui.Kit
	obstacle      func() error
	reason, stage *widgets.Text
	button, fix   *widgets.Button
	flexible      *widgets.Check
	bar           *widgets.Bar
	running       fyne.CanvasObject
}

func newTrainBox(kit *ui.Kit, train func(), obstacle func() error) *trainBox {
	b := &trainBox{
		kit:      kit,
		obstacle: obstacle,
		reason:   widgets.NewNote(""),
		stage:    widgets.NewText(""),
		bar:      widgets.NewBar(),
		button:   widgets.NewMainButton("Train", train),
		fix:      widgets.NewButton("", nil),
	}
	b.reason.Tone = widgets.Warning
	b.reason.Lines = 6
	b.stage.Points = 12
	// Cancel stands apart from Train, so that a second click never lands on the wrong one.
	cancel := widgets.NewButton("Cancel", func() { kit.Work.Cancel(workspace.Training) })
	b.running = widgets.NewNotice(widgets.Accent, widgets.Row(ui.FirstGrows, widgets.Tight(b.stage, b.bar), cancel))
	b.flexible = widgets.NewCheck("Flexible: find curves and pairs", func(on bool) {
		kit.Work.EditSpec(func(spec *model.Spec) { spec.Flexible = on })
	})
	b.Root = widgets.Column(nil, b.reason, b.fix, b.flexible, widgets.Sized(0, 34, b.button))
	return b
}

// progressOver lays the progress over the foot of a page, so that nothing moves when it comes and goes.
func (b *trainBox) progressOver(page fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(page, widgets.Column(ui.FirstGrows, ui.Gap(), b.running))
}

func (b *trainBox) refresh() {
	work, err := b.kit.Work, b.obstacle()
	reason := ""
	if err != nil && !work.IsRunning(workspace.Loading) {
		reason = phrase.Sentence(err)
	}
	b.reason.Set(reason)
	b.offerFix(err)
	b.flexible.Set(work.Settings.Spec.Flexible)
	widgets.SetEnabled(b.button, err == nil)
	widgets.SetVisible(b.running, work.Live != nil)
	b.showProgress()
}

func (b *trainBox) offerFix(obstacle error) {
	work, label := b.kit.Work, ""
	if doubt, is := errors.AsType[*table.Doubt](obstacle); is {
		label = "Say which…"
		b.fix.OnTapped = func() { prompts.Doubt(b.kit, doubt, work.Settings.Import, work.SetImport) }
	} else if _, is := errors.AsType[*model.ContinuousError](obstacle); is {
		label = "Choose a threshold…"
		b.fix.OnTapped = func() { prompts.YesNoTarget(b.kit, work.Target()) }
	}
	b.fix.Set(label)
	widgets.SetVisible(b.fix, label != "")
}

func (b *trainBox) showProgress() {
	if live := b.kit.Work.Live; live != nil {
		now := live.Snapshot()
		b.stage.Set(cmp.Or(now.Stage, "Training") + "…")
		b.bar.SetProgress(now.Share)
	}
}
