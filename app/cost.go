package app

import (
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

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
	pane
	*Window
	plot    *widgets.Plot
	caption *widgets.Text
	play    *widgets.Button
	// onReplay is told when another iteration has been chosen.
	onReplay func()
	// large asks for more room. Until the user has chosen, it does so while runs are being compared.
	large, sizeChosen bool

	fit     *model.Fit
	playing *time.Timer
	drawn   costState
	costState
}

// costState is all that the plot depends on.
type costState struct {
	result *workspace.Result
	live   *model.Fit
	// reached is the live run's iteration. Replay is a position in the trace, or -1 for the end.
	reached, replay   int
	logX, logY, alone bool
}

func newCostPanel(w *Window, onReplay func()) *costPanel {
	p := &costPanel{Window: w, plot: widgets.NewPlot(w.Work.Runner), caption: widgets.NewText(""), onReplay: onReplay}
	p.caption.Points, p.caption.Tone, p.replay, p.drawn.replay = 12, widgets.Muted, -1, -2
	p.play = widgets.NewQuietButton("Replay", theme.MediaPlayIcon(), p.togglePlay)
	p.plot.OnTapped, p.plot.OnDragged = p.scrub, p.scrub
	enlarge := widgets.NewQuietButton("", theme.ViewFullScreenIcon(), func() {
		p.large, p.sizeChosen = !p.large, true
		w.refresh()
	})
	p.root = widgets.NewCard(widgets.Column(secondGrows, widgets.Tight(widgets.Row(firstGrows, widgets.NewHeading("Cost"), p.play, enlarge, w.plotMenu(p.plot, named("cost"), p.menu)), p.caption), p.plot))
	return p
}

func (p *costPanel) menu() []*fyne.MenuItem {
	toggle := func(label string, flag *bool, on bool) *fyne.MenuItem {
		return ticked(label, *flag == on, func() {
			*flag = !*flag
			p.onReplay()
		})
	}
	var trace []solve.Step
	if p.result != nil {
		trace = p.result.Costs
	}
	save := &fyne.MenuItem{Label: "Save the costs as CSV…", Disabled: trace == nil, Action: func() {
		p.chooseDestination("Save the costs", "-cost", func(path string) {
			p.Work.Write(path, func(_ context.Context, out io.Writer) error { return sheet.WriteRecords(out, trace) })
		}, ".csv")
	}}
	return []*fyne.MenuItem{toggle("Earlier runs", &p.alone, false), toggle("Log scale for iterations", &p.logX, true), toggle("Log scale for cost", &p.logY, true), save}
}

// replayed returns the step that the user has gone back to, if any.
func (p *costPanel) replayed() (solve.Step, bool) {
	if p.fit == nil || p.replay < 0 || p.fit.Trace[p.replay].Weights == nil {
		return solve.Step{}, false
	}
	return p.fit.Trace[p.replay], true
}

func (p *costPanel) goTo(step int) {
	if p.replay = step; step >= len(p.fit.Trace)-1 {
		p.replay = -1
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
		p.playing, p.play.Icon = nil, theme.MediaPlayIcon()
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
	timer = p.Work.Runner.After(delay, func() {
		if p.playing == timer {
			p.playFrom(step + 1 + step/12)
		}
	})
	p.playing = timer
	p.goTo(step)
}

func (p *costPanel) refresh(live model.Snapshot) {
	var fit *model.Fit
	if p.result, p.live, p.reached = p.Work.Result, nil, 0; p.result != nil {
		fit = p.result.Fit
	}
	if len(live.Trace) > 0 {
		p.live, p.reached = live.Fit, live.Trace[len(live.Trace)-1].Iteration
	}
	if changed(&p.fit, fit) || p.live != nil {
		p.replay = -1
		p.pause()
	}
	widgets.SetEnabled(p.play, fit != nil && p.live == nil && len(fit.Trace) > 1)
	if !changed(&p.drawn, p.costState) {
		return
	}
	figure := plotting.Cost{Run: plotting.Run{Name: "this run", Steps: live.Trace}, Marked: p.replay, LogX: p.logX, LogY: p.logY}
	switch {
	case p.live != nil:
		p.caption.Set(describeStep(live.Trace[len(live.Trace)-1]))
	case p.result == nil || len(p.result.Costs) == 0:
		p.plot.Empty = ""
		if p.result != nil {
			p.plot.Empty = "The cost plot needs the model's table."
		}
		p.caption.Set("")
		p.plot.Set(nil)
		return
	default:
		figure.Steps = p.result.Costs
		p.caption.Set(phrase.Digits(p.result.Model.Training.Cost, 5) + ", " + p.result.Outcome())
		if step, replaying := p.replayed(); replaying {
			p.caption.Set(describeStep(step))
		}
		if at := p.Work.CurrentAttempt(); at >= 0 && !p.alone {
			figure.Name, figure.Earlier = runName(p.Work.Tried[at]), earlierRuns(p.Work.Tried, at)
		}
		if !p.sizeChosen {
			p.large = len(figure.Earlier) > 0
		}
	}
	p.plot.Set(figure)
}

func describeStep(step solve.Step) string {
	return phrase.Digits(step.Loss, 5) + " at iteration " + phrase.Count(step.Iteration)
}

func runName(attempt workspace.Attempt) string {
	switch spec, number := attempt.Saved.Spec, strconv.Itoa(attempt.Number)+": "; {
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
