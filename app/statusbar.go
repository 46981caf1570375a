package app

import (
	"fmt"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/workspace"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// statusBar holds the cut-off, the headline figure, the check-up's count, and the progress of any job but training.
type statusBar struct {
	pane
	*Window
	slider            *widget.Slider
	cutoff            *numberField
	headline, message *widgets.Text
	bar               *widgets.Bar
	findings, finish  *widgets.Button
	cutoffBox, job    fyne.CanvasObject
	// notice is the last thing done. It stays until another job starts, or the user moves on.
	notice  string
	noticed time.Time
	lastJob workspace.Job
}

func newStatusBar(w *Window) *statusBar {
	s := &statusBar{Window: w, slider: widget.NewSlider(0, 1), headline: widgets.NewHeading(""), message: widgets.NewText(""), bar: widgets.NewBar()}
	s.slider.Step, s.headline.Whole = 0.01, true
	s.slider.OnChanged = func(value float64) { w.Work.SetCutoff(math.Round(value*100)/100, false) }
	s.cutoff = newNumberField("", 1, func(value float64) { w.Work.SetCutoff(value, false) }, func() {})
	s.cutoff.onProblem = func() {
		if s.cutoff.problem != nil {
			s.notify("The cut-off must be a number from 0 to 1.")
		} else {
			s.notify("")
		}
	}
	s.message.Points = 12
	s.findings = widgets.NewQuietButton("", nil, func() {
		w.toolbar.tabs.Select(tabResults)
		w.results.scroll.ScrollToTop()
	})
	s.finish = widgets.NewQuietButton("Finish the figures", theme.MediaPlayIcon(), func() {
		w.Work.Finish()
		w.refresh()
	})
	s.cutoffBox = widgets.Sized(246, 0, widgets.Row(secondGrows, widgets.NewLabel("Cut-off"), s.slider, widgets.Sized(58, 0, s.cutoff.Field)))
	s.job = widgets.Row(nil, widgets.Sized(110, 0, s.bar), widgets.NewQuietButton("Stop", nil, func() {
		if job, running := w.Work.Foremost(); running {
			w.Work.Cancel(job.Kind)
		}
	}))
	s.root = widgets.Sized(0, 28, widgets.Row([]float32{0, 0, 0, 1}, s.cutoffBox, widgets.Pad(6, 0, s.headline), s.findings, s.message, s.finish, s.job))
	return s
}

func (s *statusBar) notify(text string) {
	s.notice, s.noticed = text, time.Now()
	s.showProgress()
}

func (s *statusBar) refresh() {
	work, m := s.Work, s.Work.Model()
	if time.Since(s.noticed) > 3*time.Second && s.lastJob.Job == nil {
		s.notice = ""
	}
	widgets.SetVisible(s.cutoffBox, m != nil && m.HasOneProbability())
	if cutoff := work.Settings.Cutoff; s.slider.Value != cutoff {
		s.slider.Value, s.cutoff.problem = cutoff, nil
		s.slider.Refresh()
	}
	s.cutoff.follow(phrase.Exact(work.Settings.Cutoff))
	widgets.SetVisible(s.finish, work.IsUnfinished())
	widgets.SetVisible(s.findings, m != nil && m.Training != nil)
	headline := ""
	if r := work.Result; m != nil && m.Training != nil {
		s.showFindings(len(r.Findings))
		if results := r.At(work.Settings.Cutoff); results.OnHeldOut != nil {
			headline = fmt.Sprintf("Held out: AUC %s, %s right", results.OnHeldOut.AUC.Fixed(3), results.OnHeldOut.Accuracy.Percent())
			headline += cutoffCaveat(work, results.OnHeldOut.Cutoff)
		} else if results.OnTraining != nil {
			headline = "Training rows: AUC " + results.OnTraining.AUC.Fixed(3)
		}
	}
	s.headline.Set(headline)
	s.showProgress()
}

// cutoffCaveat qualifies figures that stand at a cut-off.
func cutoffCaveat(work *workspace.Workspace, cutoff float64) string {
	switch {
	case !work.Model().HasOneProbability():
		return ""
	case cutoff != work.Settings.Cutoff:
		return " at " + phrase.Number(cutoff)
	case work.Settings.Tuned:
		return " (optimistic)"
	}
	return ""
}

func (s *statusBar) showFindings(count int) {
	text, icon := phrase.Counted(count, "thing")+" to check", fyne.Resource(theme.NewWarningThemedResource(theme.WarningIcon()))
	if count == 0 {
		text, icon = "Nothing to check", theme.NewSuccessThemedResource(theme.ConfirmIcon())
	}
	if text != s.findings.Text {
		s.findings.Icon = icon
		s.findings.Set(text)
	}
}

func (s *statusBar) showProgress() {
	job, running := s.Work.Foremost()
	if changed(&s.lastJob, job) && running && job.Kind != workspace.Studying {
		s.notice = ""
	}
	shown, text := running && job.Kind != workspace.Training, s.notice
	if shown {
		name, share := job.Progress()
		text = name + "…"
		s.bar.SetProgress(share)
	}
	tone, align := widgets.Muted, fyne.TextAlignTrailing
	if r := s.Work.Result; text == "" && r != nil && len(r.Findings) > 0 {
		text, tone, align = r.Findings[0].Title, widgets.Warning, fyne.TextAlignLeading
	}
	s.message.Align = align
	if s.message.SetToned(text, tone); shown != s.job.Visible() {
		widgets.SetVisible(s.job, shown)
		widgets.Arrange(s.root)
	}
}
