package app

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// trainBox is the Train button with its progress, or the reason why it cannot be pressed and a way round that.
type trainBox struct {
	pane
	*Window
	reason, stage *widgets.Text
	button, fix   *widgets.Button
	bar           *widgets.Bar
	running       fyne.CanvasObject
}

func newTrainBox(w *Window) *trainBox {
	b := &trainBox{Window: w, reason: widgets.NewNote(""), stage: widgets.NewText(""), bar: widgets.NewBar(), button: widgets.NewMainButton("Train", w.train), fix: widgets.NewButton("", nil)}
	b.reason.Tone, b.reason.Lines, b.stage.Points = widgets.Warning, 6, 12
	// Cancel stands beside Train, so that a second click never lands on the wrong one.
	b.running = widgets.Row(firstGrows, widgets.Tight(b.stage, b.bar), widgets.NewButton("Cancel", func() { w.Work.Cancel(workspace.Training) }))
	b.root = widgets.Column(nil, b.reason, b.fix, b.running, widgets.Sized(0, 34, b.button))
	return b
}

func (b *trainBox) obstacle() error {
	if err := b.sidebar.options.mistake(); err != nil {
		return err
	}
	return b.Work.Obstacle()
}

func (b *trainBox) refresh() {
	var doubt *table.Doubt
	var continuous *model.ContinuousError
	err, reason, fix := b.obstacle(), "", ""
	if err != nil && !b.Work.IsRunning(workspace.Loading) {
		reason = phrase.Sentence(err)
	}
	if errors.As(err, &doubt) {
		fix, b.fix.OnTapped = "Say which…", func() { b.askDoubt(doubt, b.Work.Settings.Import, b.setImport) }
	} else if errors.As(err, &continuous) {
		fix, b.fix.OnTapped = "Choose a threshold…", func() { b.askCondition(prepare.Derive, b.targetColumn()) }
	}
	b.reason.Set(reason)
	b.fix.Set(fix)
	widgets.SetVisible(b.fix, fix != "")
	widgets.SetEnabled(b.button, err == nil)
	widgets.SetVisible(b.running, b.Work.Live != nil)
	b.showProgress()
}

func (b *trainBox) showProgress() {
	if live := b.Work.Live; live != nil {
		now := live.Snapshot()
		b.stage.Set(cmp.Or(now.Stage, "Training") + "…")
		b.bar.SetProgress(now.Share)
	}
}

// askOrder has the user confirm the order of an ordinal target's classes.
func (w *Window) askOrder(target *table.Column) {
	order := slices.Clone(target.FewLevels())
	known := w.Work.Settings.Spec.Order
	slices.SortStableFunc(order, func(a, b string) int { return slices.Index(known, a) - slices.Index(known, b) })
	var list *widgets.List
	list = widgets.NewList("", func(item int) { list.PointAt(item) })
	move := func(by int) func() {
		return func() {
			from := max(0, list.Cursor())
			to := min(max(from+by, 0), len(order)-1)
			order[from], order[to] = order[to], order[from]
			items := make([]widgets.Item, len(order))
			for i, class := range order {
				items[i] = widgets.Item{Text: class, Detail: map[int]string{0: "lowest", len(order) - 1: "highest"}[i]}
			}
			list.Set(items)
			list.PointAt(to)
		}
	}
	hint := widgets.NewNote("From the lowest to the highest. Click a class, then move it.")
	w.showDialog("Put the classes of "+target.Title()+" in order", 420, widgets.Column(secondGrows, hint,
		widgets.Row(firstGrows, widgets.Sized(0, 200, widgets.NewCard(list)),
			widgets.Column(nil, widgets.NewQuietButton("Up", theme.MoveUpIcon(), move(-1)), widgets.NewQuietButton("Down", theme.MoveDownIcon(), move(1))))),
		cancel, always("Use this order", func() {
			w.Work.EditSpec(func(spec *model.Spec) { spec.Positive, spec.Ordinal, spec.Order = "", true, order })
		}))
	move(0)()
}
