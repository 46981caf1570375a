// Package statusbar holds the cut-off, the headline figure, the check-up's count,
// and the progress of any job but training.
package statusbar

import (
	"fmt"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/model/study"
	"logitlab/widgets"
)

// View is the status bar.
type View struct {
	ui.Pane
	work              *workspace.Workspace
	slider            *widget.Slider
	cutoff            *ui.NumberField
	headline, message *widgets.Text
	bar               *widgets.Bar
	findings, finish  *widgets.Button
	cutoffBox, job    fyne.CanvasObject
	// notice is the last thing done. It stays until another job starts, or the user moves on.
	notice  string
	noticed time.Time
	lastJob workspace.Job
}

// New returns the status bar. It calls showFindings when their count is clicked.
func New(kit *ui.Kit, showFindings func()) *View {
	v := &View{
		work:     kit.Work,
		headline: widgets.NewHeading(""),
		message:  widgets.NewText(""),
		bar:      widgets.NewBar(),
		findings: widgets.NewQuietButton("", nil, showFindings),
	}
	v.headline.Whole = true
	v.message.Points = 12
	v.finish = widgets.NewQuietButton("Finish the figures", theme.MediaPlayIcon(), func() {
		v.work.Finish()
		kit.Refresh()
	})
	v.cutoffBox = v.newCutoffBox()
	v.job = widgets.Row(nil, widgets.Sized(110, 0, v.bar), widgets.NewQuietButton("Stop", nil, v.stop))
	// The headline has room for its usual length, so that the button after it stays put as the figures arrive.
	headline := container.NewStack(widgets.Sized(228, 0, ui.Gap()), v.headline)
	v.Root = widgets.Sized(0, 28, widgets.Row(ui.FourthGrows,
		v.cutoffBox, widgets.Pad(6, 0, headline), v.findings, v.message, v.finish, v.job))
	return v
}

func (v *View) newCutoffBox() fyne.CanvasObject {
	v.slider = widget.NewSlider(0, 1)
	v.slider.Step = 0.01
	v.slider.OnChanged = func(value float64) { v.work.SetCutoff(math.Round(value*100)/100, false) }
	v.cutoff = ui.NewNumberField("", 1, func(value float64) { v.work.SetCutoff(value, false) }, func() {
		if v.cutoff.Problem != nil {
			v.Notify("The cut-off must be a number from 0 to 1.")
		} else {
			v.Notify("")
		}
	})
	label := widgets.NewLabel("Cut-off")
	return widgets.Sized(246, 0, widgets.Row(ui.SecondGrows, label, v.slider, widgets.Sized(58, 0, v.cutoff.Field)))
}

func (v *View) stop() {
	if job, running := v.work.Foremost(); running {
		v.work.Cancel(job.Kind)
	}
}

// Notify says what has just been done, or with no text takes that away.
func (v *View) Notify(text string) {
	v.notice = text
	v.noticed = time.Now()
	v.ShowProgress()
}

// Refresh implements ui.View.
func (v *View) Refresh() {
	m, cutoff := v.work.Model(), v.work.Settings.Cutoff
	if time.Since(v.noticed) > 3*time.Second && v.lastJob.Job == nil {
		v.notice = ""
	}
	widgets.SetVisible(v.cutoffBox, m != nil && m.HasOneProbability())
	if v.slider.Value != cutoff {
		v.slider.Value = cutoff
		v.cutoff.Problem = nil
		v.slider.Refresh()
	}
	v.cutoff.FollowText(phrase.Exact(cutoff))
	widgets.SetVisible(v.finish, v.work.IsUnfinished())
	isTrained := m != nil && m.Training != nil
	// Some checks come with the slower figures, so the all-clear waits for them.
	isChecked := !v.work.IsRunning(workspace.Studying) && !v.work.IsUnfinished()
	widgets.SetVisible(v.findings, isTrained && (isChecked || len(v.work.Result.Findings) > 0))
	headline := ""
	if isTrained {
		v.showFindings(len(v.work.Result.Findings))
		headline = v.describeFigures(v.work.Result.At(cutoff))
	}
	v.headline.Set(headline)
	v.ShowProgress()
}

func (v *View) describeFigures(results study.Results) string {
	held := results.OnHeldOut
	if held == nil && results.OnTraining == nil {
		return ""
	}
	if held == nil {
		return "Training rows: AUC " + results.OnTraining.AUC.Fixed(3)
	}
	text := fmt.Sprintf("Held out: AUC %s, %s right", held.AUC.Fixed(3), held.Accuracy.Percent())
	if held.Samples > 0 {
		text = fmt.Sprintf("Corrected AUC %s; held out, %s right", held.AUC.Fixed(3), held.Accuracy.Percent())
	}
	switch {
	case !v.work.Model().HasOneProbability():
	case held.Cutoff != v.work.Settings.Cutoff:
		text += " at " + phrase.Number(held.Cutoff)
	case v.work.Settings.Tuned:
		text += " (optimistic)"
	}
	return text
}

func (v *View) showFindings(count int) {
	text := phrase.Counted(count, "thing") + " to check"
	var icon fyne.Resource = theme.NewWarningThemedResource(theme.WarningIcon())
	if count == 0 {
		text = "Nothing to check"
		icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
	}
	if text != v.findings.Text {
		v.findings.Icon = icon
		v.findings.Set(text)
	}
}

// ShowProgress shows the foremost job, or else the notice, or else the first finding.
func (v *View) ShowProgress() {
	job, running := v.work.Foremost()
	if ui.Changed(&v.lastJob, job) && running && job.Kind != workspace.Studying {
		v.notice = ""
	}
	showsJob := running && job.Kind != workspace.Training
	text, tone := v.notice, widgets.Muted
	if showsJob {
		name, share := job.Progress()
		text = name + "…"
		v.bar.SetProgress(share)
	}
	v.message.Align = fyne.TextAlignTrailing
	if r := v.work.Result; text == "" && r != nil && len(r.Findings) > 0 {
		text, tone = r.Findings[0].Title, widgets.Warning
		v.message.Align = fyne.TextAlignLeading
	}
	v.message.SetToned(text, tone)
	if showsJob != v.job.Visible() {
		widgets.SetVisible(v.job, showsJob)
		widgets.Arrange(v.Root)
	}
}
