package modeltab

import (
	"io"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/model/sheet"
	"logitlab/model/solve"
	"logitlab/plotting"
	"logitlab/widgets"
)

// costPanel is the cost plot, along which the training can be replayed.
type costPanel struct {
	ui.Pane
	kit     *ui.Kit
	plot    *widgets.Plot
	caption *widgets.Text
	play    *widgets.Button
	// onReplay is told when another iteration has been chosen.
	onReplay func()
	// large asks for more room. Until the user has chosen, it follows the choice of solver, since runs of gradient
	// descent are there to be compared. Following the runs themselves would move the buttons as a result arrives.
	large, sizeChosen bool

	fit     *model.Fit
	playing *time.Timer
	drawn   *costState
	costState
}

// costState is all that the plot depends on.
type costState struct {
	result *workspace.Result
	// live is the run in progress, once it has a cost to show.
	live *model.Live
	// reached is the live run's iteration. Replay is a position in the trace, or atEnd.
	reached, replay     int
	logX, logY, earlier bool
	// Until scaleChosen, the runs in view decide logY.
	scaleChosen bool
}

const atEnd = -1

func newCostPanel(kit *ui.Kit, onReplay func()) *costPanel {
	p := &costPanel{kit: kit, plot: kit.NewPlot(), caption: widgets.NewText(""), onReplay: onReplay}
	p.costState = costState{replay: atEnd, earlier: true}
	p.caption.Points = 12
	p.caption.Tone = widgets.Muted
	p.play = widgets.NewQuietButton("Replay", theme.MediaPlayIcon(), p.togglePlay)
	p.plot.OnTapped = p.scrub
	p.plot.OnDragged = p.scrub
	enlarge := widgets.NewQuietButton("", theme.ViewFullScreenIcon(), func() {
		p.large = !p.large
		p.sizeChosen = true
		kit.Refresh()
	})
	more := kit.PlotMenu(p.plot, ui.Named("cost"), p.menu)
	top := widgets.Row(ui.FirstGrows, widgets.NewHeading("Cost"), p.play, enlarge, more)
	p.Root = widgets.NewCard(widgets.Column(ui.SecondGrows, widgets.Tight(top, p.caption), p.plot))
	return p
}

func (p *costPanel) menu() []*fyne.MenuItem {
	toggle := func(label string, flag *bool) *fyne.MenuItem {
		return ui.Ticked(label, *flag, func() {
			*flag = !*flag
			p.onReplay()
		})
	}
	var trace []solve.Step
	if p.result != nil {
		trace = p.result.Costs
	}
	save := fyne.NewMenuItem("Save the costs as CSV…", func() {
		p.kit.SaveCSV("Save the costs", "-cost", func(out io.Writer) error { return sheet.WriteRecords(out, trace) })
	})
	save.Disabled = trace == nil
	return []*fyne.MenuItem{
		toggle("Earlier runs", &p.earlier),
		toggle("Log scale for iterations", &p.logX),
		ui.Ticked("Log scale for cost", p.logY, func() {
			p.logY = !p.logY
			p.scaleChosen = true
			p.onReplay()
		}),
		save,
	}
}

// replayed returns the step that the user has gone back to, if any.
func (p *costPanel) replayed() (solve.Step, bool) {
	if p.fit == nil || p.replay == atEnd || p.fit.Trace[p.replay].Weights == nil {
		return solve.Step{}, false
	}
	return p.fit.Trace[p.replay], true
}

func (p *costPanel) goTo(step int) {
	p.replay = step
	if step >= len(p.fit.Trace)-1 {
		p.replay = atEnd
		p.pause()
	}
	p.onReplay()
}

func (p *costPanel) scrub(figure plotting.Figure, spot plotting.Spot) {
	if cost, is := figure.(plotting.Cost); is && p.fit != nil && p.live == nil {
		p.pause()
		p.goTo(cost.StepAt(spot))
	}
}

func (p *costPanel) pause() {
	if p.playing != nil {
		p.playing.Stop()
		p.playing = nil
		p.play.Icon = theme.MediaPlayIcon()
		p.play.Set("Replay")
	}
}

func (p *costPanel) togglePlay() {
	if p.playing != nil || p.fit == nil {
		p.pause()
		return
	}
	p.play.Icon = theme.MediaPauseIcon()
	p.play.Set("Pause")
	p.playFrom(max(0, p.replay))
}

// playFrom shows a step and sets a timer for the next. Early steps, where most changes, get the most time.
func (p *costPanel) playFrom(step int) {
	var timer *time.Timer
	delay := max(60*time.Millisecond, 3*time.Second/time.Duration(len(p.fit.Trace)+4))
	timer = p.kit.Work.Runner.After(delay, func() {
		if p.playing == timer {
			p.playFrom(step + 1 + step/12)
		}
	})
	p.playing = timer
	p.goTo(step)
}

func (p *costPanel) refresh(live model.Snapshot) {
	p.follow(live)
	if !p.sizeChosen {
		p.large = p.kit.Work.Settings.Spec.Descends()
	}
	if p.drawn != nil && *p.drawn == p.costState {
		return
	}
	figure := plotting.Cost{Run: plotting.Run{Name: "this run"}, Marked: p.replay, LogX: p.logX}
	switch {
	case p.live != nil:
		figure.Steps = live.Trace
		p.caption.Set(describeStep(live.Trace[len(live.Trace)-1]))
		p.draw(figure)
	case p.result == nil:
		p.showNothing("")
	case len(p.result.Costs) == 0:
		p.showNothing("The cost plot needs the model's table.")
	default:
		p.showFinished(figure)
	}
	p.drawn = new(p.costState)
}

func (p *costPanel) draw(figure plotting.Cost) {
	if !p.scaleChosen {
		p.logY = figure.NeedsLogScale()
	}
	figure.LogY = p.logY
	p.plot.Set(figure)
}

// follow takes the workspace's state. A replay ends when its fit is no longer the one in view.
func (p *costPanel) follow(live model.Snapshot) {
	var fit *model.Fit
	p.result = p.kit.Work.Result
	if p.result != nil {
		fit = p.result.Fit
	}
	p.live, p.reached = nil, 0
	if len(live.Trace) > 0 {
		p.live = p.kit.Work.Live
		p.reached = live.Trace[len(live.Trace)-1].Iteration
	}
	if ui.Changed(&p.fit, fit) || p.live != nil {
		p.replay = atEnd
		p.pause()
	}
	// A flexible model's terms change as it trains, so its steps keep no weights to go back to.
	canReplay := fit != nil && len(fit.Trace) > 1 && fit.Trace[0].Weights != nil
	widgets.SetEnabled(p.play, canReplay && p.live == nil)
}

func (p *costPanel) showNothing(reason string) {
	p.plot.Empty = reason
	p.caption.Set("")
	p.plot.Set(nil)
}

func (p *costPanel) showFinished(figure plotting.Cost) {
	figure.Steps = p.result.Costs
	if step, replaying := p.replayed(); replaying {
		p.caption.Set(describeStep(step))
	} else {
		p.caption.Set(phrase.Digits(p.result.Model.Training.Cost, 5) + ", " + p.result.Outcome())
	}
	work := p.kit.Work
	if at := work.CurrentAttempt(); at >= 0 && p.earlier {
		figure.Name = runName(work.Tried[at])
		figure.Earlier = earlierRuns(work.Tried, at)
	}
	p.draw(figure)
}

func describeStep(step solve.Step) string {
	return phrase.Digits(step.Loss, 5) + " at iteration " + phrase.Count(step.Iteration)
}

func runName(attempt workspace.Attempt) string {
	spec := attempt.Saved.Spec
	number := strconv.Itoa(attempt.Number) + ": "
	switch {
	case attempt.Called != "":
		return number + attempt.Called
	case !spec.Descends():
		return number + "exact"
	case spec.LearningRate > 0:
		return number + string(spec.Solver) + " " + phrase.Number(spec.LearningRate)
	default:
		return number + string(spec.Solver)
	}
}

// earlierRuns returns the last few runs on the same rows, where gradient descent makes them worth comparing.
func earlierRuns(tried []workspace.Attempt, current int) (runs []plotting.Run) {
	for i, other := range slices.Backward(tried) {
		descends := other.Saved.Spec.Descends() || tried[current].Saved.Spec.Descends()
		if i != current && len(runs) < 4 && descends && other.SameRows(tried[current].Tried) {
			runs = append(runs, plotting.Run{Name: runName(other), Steps: other.Costs})
		}
	}
	slices.Reverse(runs)
	return runs
}
