// Package app is the window: views wired to a workspace. A view reads the workspace in its refresh method and
// changes it only through the workspace's methods, which lead back to refresh.
package app

import (
	"io/fs"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/workspace"
	"logitlab/model"
	"logitlab/model/format"
	"logitlab/model/score"
	"logitlab/widgets"
)

// Config is what a window needs from outside.
type Config struct {
	Version string
	// Dispatch queues a function to run on the window's goroutine.
	Dispatch func(func())
	// Manual holds the help pages, under docs.
	Manual fs.FS
}

// Window is Logitlab's one window.
type Window struct {
	fyne.Window
	Work *workspace.Workspace

	config      Config
	preferences preferences
	dialogs     []*dialog
	help        fyne.Window
	closed      bool

	welcome *welcome
	sidebar *sidebar
	toolbar *toolbar
	status  *statusBar
	data    *dataTab
	results *resultsTab
	views   map[string]view
	// screen holds the welcome or the work, and page the selected tab.
	screen, page, working *fyne.Container
	seen                  struct {
		source *format.Source
		model  *model.Model
		scored *score.Result
	}
}

// view is a part of the window that follows the workspace.
type view interface {
	content() fyne.CanvasObject
	refresh()
}

// pane gives a view its content.
type pane struct{ root fyne.CanvasObject }

func (p pane) content() fyne.CanvasObject { return p.root }

const (
	tabData     = "Data"
	tabModel    = "Model"
	tabResults  = "Results"
	tabEvaluate = "Evaluate"
	tabScored   = "Scored"
)

// New returns the window, not yet shown, with nothing open.
func New(a fyne.App, config Config) *Window {
	w := &Window{Window: a.NewWindow("Logitlab"), config: config, preferences: preferences{a}, Work: workspace.New("Logitlab "+config.Version, config.Dispatch)}
	w.preferences.applyTheme()
	w.welcome, w.sidebar, w.toolbar, w.status = newWelcome(w), newSidebar(w), newToolbar(w), newStatusBar(w)
	w.data, w.results = newDataTab(w), newResultsTab(w)
	w.views = map[string]view{tabData: w.data, tabModel: newModelTab(w), tabResults: w.results, tabEvaluate: newEvaluateTab(w), tabScored: newScoredTab(w)}
	w.screen, w.page = container.NewStack(), container.NewStack()
	w.working = widgets.Row(secondGrows, widgets.Sized(246, 0, w.sidebar.root), widgets.Column(secondGrows, w.toolbar.root, w.page))
	// A fixed least size keeps long texts from ever stretching the window.
	w.SetContent(container.New(leastSize{}, widgets.Pad(4, 0, widgets.Column(firstGrows, w.screen, w.status.root))))

	w.Work.OnChange, w.Work.Runner.OnProgress = w.refresh, w.showProgress
	w.Work.OnError, w.Work.OnNotice, w.Work.OnOpened = w.showError, w.status.notify, w.remember
	w.SetMainMenu(w.mainMenu())
	w.SetOnDropped(w.dropped)
	w.SetCloseIntercept(w.Quit)
	w.SetOnClosed(w.shutDown)
	w.Canvas().SetOnTypedKey(w.typedKey)
	w.SetMaster()
	w.Resize(w.preferences.windowSize())
	w.refresh()
	return w
}

// The usual ways to share out a row or a column.
var firstGrows, secondGrows, halves = []float32{1}, []float32{0, 1}, []float32{1, 1}

type leastSize struct{}

func (leastSize) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(960, 560) }

func (leastSize) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// changed stores a value, and reports whether it differs from the one stored before.
func changed[T comparable](stored *T, now T) bool {
	differs := *stored != now
	*stored = now
	return differs
}

// fill makes an object a container's only content.
func fill(holder *fyne.Container, object fyne.CanvasObject) {
	if len(holder.Objects) == 0 || holder.Objects[0] != object {
		holder.Objects = []fyne.CanvasObject{object}
		holder.Refresh()
	}
}

func (w *Window) refresh() {
	if w.closed {
		return
	}
	w.followNews()
	if w.Work.IsEmpty() {
		w.welcome.refresh()
		fill(w.screen, w.welcome.root)
	} else {
		w.toolbar.refresh()
		w.sidebar.refresh()
		current := w.views[w.toolbar.tabs.Selected]
		current.refresh()
		fill(w.page, current.content())
		fill(w.screen, w.working)
	}
	w.status.refresh()
	w.showTitle()
	w.arrange()
}

func (w *Window) arrange() { widgets.Arrange(w.Content()) }

// followNews turns to the tab of whatever has just been opened or scored.
func (w *Window) followNews() {
	work, tabs := w.Work, w.toolbar.tabs
	var source *format.Source
	if work.Table != nil {
		source = work.File.Source
	}
	hadModel := w.seen.model != nil
	newTable, newModel, newScores := changed(&w.seen.source, source), changed(&w.seen.model, work.Model()), changed(&w.seen.scored, work.Scored)
	names, selected := []string{tabData, tabModel, tabResults, tabEvaluate}, tabs.Selected
	if work.Scored != nil {
		names = append(names, tabScored)
	}
	switch {
	case newScores && work.Scored != nil:
		selected = tabScored
	case newTable && work.Result == nil:
		selected = tabData
	case newModel && work.Result != nil && (newTable || source == nil || work.Result.Fit == nil || !hadModel && selected == tabData), !slices.Contains(names, selected):
		selected = tabModel
	}
	if newTable || newModel && (source == nil || work.Result == nil) {
		w.forgetWork()
	}
	tabs.Set(names, selected)
}

// forgetWork closes the dialogs about work that is gone, and lets hidden tabs release its rows.
func (w *Window) forgetWork() {
	for _, d := range slices.Clone(w.dialogs) {
		if !d.lasting {
			d.close()
		}
	}
	w.status.notice = ""
	w.sidebar.startAfresh()
	w.sidebar.refresh()
	for _, v := range w.views {
		v.refresh()
	}
}

func (w *Window) showProgress() {
	w.sidebar.train.showProgress()
	w.status.showProgress()
	if tab, is := w.views[w.toolbar.tabs.Selected].(*modelTab); is && w.Work.Live != nil {
		tab.refreshPlots()
	}
}

func (w *Window) showTitle() {
	title := "Logitlab"
	if name := w.Work.Name(); w.Work.IsUnsaved() {
		title = name + " (unsaved) – " + title
	} else if name != "" {
		title = name + " – " + title
	}
	if title != w.Title() {
		w.SetTitle(title)
	}
}

// finishTyping applies what has been typed into the focused field, as leaving it would.
func (w *Window) finishTyping() {
	if field, is := w.Canvas().Focused().(*widgets.Field); is {
		field.Finish()
	}
}

func (w *Window) train() {
	if w.finishTyping(); w.sidebar.train.obstacle() != nil {
		return
	}
	w.Work.Train()
	if w.toolbar.tabs.Selected == tabData {
		w.toolbar.tabs.Select(tabModel)
	}
}

// IsIdle reports that nothing is being worked out or drawn.
func (w *Window) IsIdle() bool { return w.Work.IsIdle() }

// Quit closes the window, after asking about unsaved work.
func (w *Window) Quit() {
	w.unlessUnsaved(func() {
		w.preferences.setWindowSize(w.Canvas().Size())
		w.Close()
	})
}

func (w *Window) shutDown() {
	w.closed = true
	w.Work.Close()
}
